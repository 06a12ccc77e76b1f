"""What the formats' readers share: a row's cells by their field, and the offer that they make."""

import re
from collections.abc import Callable
from datetime import datetime
from decimal import Decimal
from typing import ParamSpec, TypeVar

from catalog import sales
from catalog.importers import cells, numbers
from catalog.importers.columns import DISCOUNTS, PRICES
from catalog.importers.dates import Dates
from catalog.importers.drafts import BadCell, Draft, FileRefused, ProductDraft, Stock, Unpriced, VariantDraft
from catalog.importers.reading import MOST_ROWS, Row, Table

P = ParamSpec("P")
T = TypeVar("T")

MOST_COMBINATIONS = 2500
"""Of the options that one row leaves open."""
UNPRICED = "Held back, because their price is 0 or missing"
UNDELIVERABLE = "The store sends no codes or files, so you must deliver these gift cards and downloads"
UNCOUNTED = "Stock is tracked but came with no counts, so these are sold out until you give some"


class FieldReader:
    literal = False
    """Whether a cell such as 'n/a' means what it says, and is not empty."""

    def __init__(self, table: Table, at: dict[str, int], name: str) -> None:
        """`at` gives the columns by field, which are named as in columns.ROLES."""
        self.table, self.at = table, at
        self.prices = numbers.Prices(table, [at.get(field) for field in PRICES], at.get("currency"))
        dated = ("sale_starts", "sale_ends", "dated")
        self.draft = Draft(name, currency=self.prices.currency, sign=self.prices.sign)
        self.dates = Dates((cell for field in dated for cell in table.column(at.get(field))), self.draft.note)
        self.draft.has_sales = not at.keys().isdisjoint({"sale_price", *DISCOUNTS})
        self.draft.has_compare_at_prices = self.draft.has_sales or "compare_at_price" in at
        self.combined = 0

    def _cell(self, row: Row, field: str) -> str:
        cell = row.get(self.at.get(field))
        return cell if self.literal or not cells.is_empty(cell) else ""

    def _heading(self, field: str) -> str:
        return self.table.header[self.at[field]] if field in self.at else ""

    def _line(self, row: Row, field: str, longest: int) -> str | None:
        return cells.line(self._cell(row, field), longest, self._heading(field)) if field in self.at else None

    def _optional(self, row: Row, read: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T | None:
        """None for a bad cell, which is reported and costs nothing else."""
        try:
            return read(*args, **kwargs)
        except BadCell as error:
            self.draft.skip(row.number, error, whole_row=False)
            return None

    def _skip(self, row: Row, error: BadCell, name: str) -> None:
        self.draft.skip(row.number, error)
        if isinstance(error, Unpriced):
            self.draft.note(UNPRICED, name)

    def _amend(self, ref: str, options: dict[str, str], stock: Stock | None, withdrawn: bool) -> None:
        """A row with no price still says whether a stored product is for sale, and how many are left."""
        if stock or withdrawn:
            variant = VariantDraft(Decimal(0), options, stock=stock, kept=frozenset(sales.FIELDS))
            product = ProductDraft(ref, "", published=False if withdrawn else None, variants=[variant])
            product.new = product.whole = False
            self.draft.unpriced.append(product)

    def _barcode(self, row: Row) -> str | None:
        """None leaves the stored one: so does one that a spreadsheet has rounded to 4.00638E+12."""
        cell = re.sub(r"(?<=\d)[,. ](?=\d{3}\b)", "", self._cell(row, "barcode"))  # formatted as a number
        if found := re.fullmatch(r"'?(\d[\d -]{4,17}[\dXx])(?:\.0)?", cell):
            return found[1]
        if cell:
            heading = self._heading("barcode")
            self.draft.note(f"Some cells of “{heading}” are rounded or no barcodes, and are left out.")
        return None if cell or "barcode" not in self.at else ""

    def _says_published(self, row: Row, index: int, *, reverse: bool = False) -> bool | None:
        """None for an empty cell. One that can't be read keeps the product from shoppers."""
        if cells.is_empty(cell := row.cells[index]):
            return None
        if (answer := (cells.yes_or_no if reverse else cells.is_published)(cell)) is None:
            cause = f"{cells.shown(cell)} does not say if it is for sale, so it is not published"
            self.draft.skip(row.number, BadCell(cause, self.table.header[index]), whole_row=False)
        return answer is not None and answer != reverse

    def _count(self, row: Row, field: str) -> Stock:
        """A count that can't be read adds nothing to sell."""
        count = self._optional(row, numbers.quantity, self._cell(row, field), self._heading(field))
        return Stock(count or 0, counted=count is not None)

    def _offer(self, row: Row) -> VariantDraft:
        """The row's prices as they are now, and its sale if that is still to start or end."""
        price = self.prices.read(row, self.at.get("price"))
        sale, was = (self._optional(row, self.prices.read, row, self.at.get(field)) for field in PRICES[1:])
        for surcharge in filter(None, self._cell(row, "surcharge").split("|")):
            extra = self.prices.change(surcharge, price or Decimal(0), self._heading("surcharge"))
            price, sale = None if price is None else price + extra, sale and sale + extra
        if price and not sale:
            sale = self._optional(row, self._discounted, row, price)
        if not self._is_active(row):
            sale = None
        dated = self._cell(row, "sale_starts") or self._cell(row, "sale_ends")
        if price is None and not dated:
            price, sale = sale, None
        if dated and was and sale and price == sale < was:  # the price shows the sale already
            price, was = was, None
        if not price or price < 0:
            raise Unpriced(f"the price is {'missing' if price is None else price}", self._heading("price"))
        variant = VariantDraft(price, compare_at_price=was or None, row=row.number)
        if sale and sale < price:
            self._optional(row, self._plan_sale, row, variant, sale)
        return variant

    def _amendment(self, row: Row) -> VariantDraft:
        """Of a row with no price, which may still give a stored one a sale or a former price."""
        sale, was = (self._optional(row, self.prices.read, row, self.at.get(field)) for field in PRICES[1:])
        variant = VariantDraft(Decimal(0), compare_at_price=was or None, row=row.number)
        variant.kept = frozenset(sales.FIELDS) - ({"compare_at_price"} if was else set())
        if sale and self._is_active(row) and (dates := self._optional(row, self._sale_dates, row)):
            variant.sale_price, (variant.sale_starts, variant.sale_ends) = sale, dates
            variant.kept -= set(sales.PLAN)
        return variant

    def _is_active(self, row: Row) -> bool:
        return "sale_active" not in self.at or bool(cells.yes_or_no(self._cell(row, "sale_active")))

    def _count_combinations(self, count: int) -> None:
        """Before the variants that one row stands for are made."""
        if count > MOST_COMBINATIONS:
            raise BadCell(f"its options make more than {MOST_COMBINATIONS:,} combinations")
        self.combined += count
        if self.combined > MOST_ROWS:
            raise FileRefused(f"The file's options make more than {MOST_ROWS:,} variants; split it.")

    def _discounted(self, row: Row, price: Decimal) -> Decimal | None:
        for field in DISCOUNTS:
            if re.search("[1-9]", cell := self._cell(row, field)):
                cell = re.sub(r"(?i)\s*off$", "", cell)
                if field == "discount_percent":
                    cell = f"{cell.removesuffix('%')}%"
                off = abs(self.prices.change(cell, price, self._heading(field)))
                if off >= price:
                    raise BadCell(f"a discount of {cells.shown(cell)} leaves no price", self._heading(field))
                return numbers.rounded(price - off)
        return None

    def _sale_dates(self, row: Row) -> tuple[datetime | None, datetime | None]:
        starts, ends = (
            self.dates.read(self._cell(row, field), self._heading(field), end=field == "sale_ends")
            for field in ("sale_starts", "sale_ends")
        )
        if starts and ends and ends <= starts:
            raise BadCell("the sale ends before it starts", self._heading("sale_ends"))
        return starts, ends

    def _plan_sale(self, row: Row, variant: VariantDraft, sale: Decimal) -> None:
        (starts, ends), was = self._sale_dates(row), variant.compare_at_price
        variant.sale_price, variant.sale_starts, variant.sale_ends = sale, starts, ends
        sales.advance(variant, self.dates.now)
        if was and not variant.sale_ends:  # at an end, the former price becomes the price again
            variant.compare_at_price = was
