"""Figures and prices, whichever way their decimals and thousands are marked."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from decimal import ROUND_HALF_UP, Decimal
from functools import lru_cache

from price_parser.parser import extract_currency_symbol, parse_number

from catalog.currencies import CODES
from catalog.importers.cells import heading_words, is_empty, shown
from catalog.importers.drafts import BadCell
from catalog.importers.lexicon import COLUMNS
from catalog.importers.reading import Figure, Row, Table

HIGHEST_PRICE = Decimal("9999999999.99")
HIGHEST_STOCK = 2**31 - 1
LONGEST_FIGURE = 200

_FIGURE = re.compile(
    r"(\D{0,12}?)\s*([-−+]?)((?:\d|(?<![^\W\d])[.,]\d)[\d.,'’ ]{0,30}?)(?:[.,]-)?\s*(\D{0,20})"
)
_ALSO_WORDS = dict.fromkeys(("all", "top", "cup", "std", "mop"), False)
_ALSO_WORDS |= dict.fromkeys(("pen", "gel", "rub", "mad", "bob", "try", "sos"), True)
"""Each with whether it names a currency in lower case too, when it follows another word."""
_PLAIN = re.compile(r"[0-9]{1,12}(?:\.[0-9]{1,2})?")
_EXPONENT = re.compile(r"-?\d(?:\.\d{1,20})?[eE][-+]\d\d?")
_SHAPES = {
    mark: re.compile(rf"(?:\d*|[1-9]\d{{0,2}}(?:(?:[{other}'’ ]\d\d)*[{other}'’ ]\d{{3}})+)(?:[{mark}]\d+)?")
    for mark, other in (".,", ",.")
}


def parts(cell: str) -> tuple[str, str, str, str] | None:
    """What stands before a cell's one figure, its sign, the figure, and what follows."""
    if _PLAIN.fullmatch(cell):  # nearly all, and the patterns below are slow
        return "", "", str(cell), ""
    if len(cell) > LONGEST_FIGURE:
        return None
    if isinstance(cell, Figure):
        cell = re.sub(r"\.\d{3}\b", r"\g<0>0", cell)  # not to be taken for thousands
    if not cell.isascii():
        cell = unicodedata.normalize("NFKC", cell)  # full-width digits
    if _EXPONENT.fullmatch(cell):
        written = f"{Decimal(cell).normalize():f}"
        cell = f"{written}0" if re.search(r"\.\d{3}$", written) else written  # not to be taken for thousands
    found = _FIGURE.fullmatch(cell) if cell else None
    if found is None or not _marks(found[3].strip()):
        return None
    return found[1].strip(), found[2], found[3].strip(), found[4].strip()


def _marks(figure: str) -> list[str]:
    """The decimal marks under which this is a well-formed number."""
    return [mark for mark, shape in _SHAPES.items() if shape.fullmatch(figure)]


def decimal_mark(cells: Iterable[str]) -> str:
    """The mark that the unambiguous cells agree on, or ''."""
    written = {cell for cell in cells if not isinstance(cell, Figure)}
    figures = (found[2] for cell in written if (found := parts(cell)))
    seen = {marks[0] for figure in figures if len(marks := _marks(figure)) == 1}
    return seen.pop() if len(seen) == 1 else ""


def number(sign: str, figure: str, mark: str) -> Decimal:
    """`mark` settles figures such as 1.250, which can be read both ways."""
    if not sign and _PLAIN.fullmatch(figure):
        return Decimal(figure)
    marks = _marks(figure)
    if len(marks) == 2 and not mark and re.search("[.,]", figure):
        whole = re.sub("[.,]", "", figure)
        raise BadCell(f"{shown(figure)} may have decimals or mean {whole}; write {whole} or use two decimals")
    found = parse_number(re.sub("['’ ]", "", figure), marks[0] if len(marks) == 1 else mark or ".")
    if found is None:
        raise BadCell(f"{shown(figure)} is not a number")
    return -found if sign in ("-", "−") else found


def rounded(amount: Decimal) -> Decimal:
    """To the two decimals that a price is stored with."""
    return amount.quantize(Decimal("0.01"), ROUND_HALF_UP)


def quantity(cell: str, column: str) -> int:
    """A stock level, in whole items. One below zero, as after overselling, is none."""
    found = parts(cell)
    if found and found[0] in ("", ">"):
        # Stock seldom has fractions, so three digits after a mark are thousands.
        grouped = re.fullmatch(r"[1-9]\d{0,2}([.,])\d{3}", found[2])
        amount = number(found[1], found[2], "," if grouped and grouped[1] == "." else ".")
        if amount <= HIGHEST_STOCK:
            return max(int(amount), 0)
    raise BadCell(f"{shown(cell)} is not a number of items", column)


def total(counts: Sequence[str]) -> str:
    """The stock of several locations, as one cell. What one has oversold comes off the others'."""
    filled, found = [cell for cell in counts if not is_empty(cell)], 0
    for cell in filled:
        try:
            found += quantity(cell.lstrip("-"), "") * (-1 if cell.startswith("-") else 1)
        except BadCell:
            return cell
    return str(found) if filled else ""


def currency_named(text: str) -> str:
    return text.upper() if text.upper() in CODES else COLUMNS.currency_signs.get(text.rstrip("."), "")


def may_mean(sign: str, currency: str) -> bool:
    """Whether a sign that names no one currency, such as 'kr', is used for this one."""
    return currency in COLUMNS.shared_signs.get(sign.rstrip("."), ())


def currency_in(heading: str) -> str:
    """EUR for 'price_eur' or 'Price (€)', but nothing for 'Price per cup' or 'Pen price'."""
    found = re.findall(r"[^\s_()\[\]/,-]+", re.sub(r"(?i)(?<![a-z])per[ _]\w+", "", heading))
    codes = (
        word
        for place, word in enumerate(found)
        if word.lower() not in _ALSO_WORDS or (place and (word.isupper() or _ALSO_WORDS[word.lower()]))
    )
    return next(filter(None, map(currency_named, codes)), "")


@lru_cache(maxsize=1000)
def _is_sign(mark: str) -> bool:
    symbol = (extract_currency_symbol(mark, None) or "").strip(".")
    return bool(currency_named(mark)) or symbol == mark.strip(".")


class Prices:
    """Reads a table's price columns, which share one notation and one currency."""

    def __init__(
        self, table: Table, columns: Sequence[int | None], currency_column: int | None = None
    ) -> None:
        self.header = table.header
        self.currency_column = currency_column
        cells = [cell for column in columns for cell in table.column(column)]
        self.stated_mark = decimal_mark(cells)
        self.in_cents = {
            at for at in columns if at is not None and COLUMNS.cent_words & {*heading_words(table.header[at])}
        }
        self.commas_group = table.delimiter == ","
        in_headings = filter(None, (currency_in(table.header[at]) for at in columns if at is not None))
        stated = (cell for cell in table.column(currency_column) if not is_empty(cell))
        signs = Counter(filter(_is_sign, map(self._sign, cells))) + Counter(stated)
        # "$" names no currency, but "€" among dollars is still a stray.
        self.sign = next((sign for sign, _ in signs.most_common() if sign), "")
        self.currency = next(in_headings, "") or currency_named(self.sign)

    @staticmethod
    def _sign(cell: str) -> str:
        found = parts(cell)
        marks = [found[0], found[3]] if found else []
        return max(marks, key=lambda mark: (bool(currency_named(mark)), len(mark)), default="")

    def read(self, row: Row, column: int | None) -> Decimal | None:
        if column is None or is_empty(cell := row.cells[column]):
            return None
        try:
            amount = self._amount(cell, row.get(self.currency_column))
            return rounded(amount / 100) if column in self.in_cents else amount
        except BadCell as error:
            raise BadCell(str(error), self.header[column]) from None

    def change(self, cell: str, price: Decimal, column: str) -> Decimal:
        """What '5', '-5' or '10%' adds to a price."""
        try:
            amount = self._amount(re.sub(r"^[-−+]|\s*%$", "", cell), "")
        except BadCell:
            raise BadCell(f"{shown(cell)} is not an amount or a percentage", column) from None
        if cell.endswith("%"):
            amount = rounded(price * min(amount, Decimal(10_000)) / 100)
        if price + amount > HIGHEST_PRICE:
            raise BadCell(f"{shown(cell)} takes the price above the highest, {HIGHEST_PRICE:,}", column)
        return -amount if cell.startswith(("-", "−")) else amount

    def _amount(self, cell: str, stated_currency: str) -> Decimal:
        found = parts(cell)
        if found is None:
            raise BadCell(f"{shown(cell)} is not a price")
        before, sign, figure, after = found
        if sign in ("-", "−") or before.startswith(("-", "−", "(")):
            raise BadCell(f"the price {shown(cell)} is below zero")
        for mark in filter(None, (before, after)):
            if not _is_sign(mark):
                raise BadCell(f"{shown(cell)} is not a price")
        if (own := self._sign(cell) if is_empty(stated_currency) else stated_currency) and not self._is_ours(
            own
        ):
            raise BadCell(f"this price is in {own[:20]}, and the others in {self.currency or self.sign[:20]}")
        fallback = "." if self.commas_group and "," in figure else ""
        amount = number("", figure, self.stated_mark or fallback)
        if amount > HIGHEST_PRICE:
            raise BadCell(f"{shown(cell)} is above the highest price, {HIGHEST_PRICE:,}")
        return rounded(amount)

    def _is_ours(self, sign: str) -> bool:
        if named := currency_named(sign):
            return named == self.currency or (not self.currency and may_mean(self.sign, named))
        return sign == self.sign or may_mean(sign, self.currency)
