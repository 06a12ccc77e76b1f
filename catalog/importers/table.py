"""Any table with a name and a price: a row a product, or several rows for its variants."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property

from catalog.importers import cells, columns, images, inference, numbers, options, refs
from catalog.importers.categories import Categories, path
from catalog.importers.drafts import (
    BadCell,
    ColumnsNeeded,
    Draft,
    Known,
    ProductDraft,
    Stock,
    VariantDraft,
    identity,
)
from catalog.importers.fields import FieldReader
from catalog.importers.reading import Row, Table
from catalog.text import fold, key_for, words

NAME = "plain table"
PRICES = ("price", "sale_price", "compare_at_price")


def known_headings(header: Sequence[str]) -> int:
    return columns.known_headings(header)


def read(table: Table, known: Known, given: dict[str, str] | None = None) -> Draft:
    mapping = columns.work_out(table, given or {})
    for role in ("name", "price"):
        if role not in mapping.roles:
            found = ", ".join(cells.shown(heading) for heading in table.header[:12])
            raise ColumnsNeeded(
                f"No column holds the {role}: head one '{role.title()}'. The headings are {found}.",
                *columns.shown(table, mapping.by_column()),
            )
    reader = _Reader(table, mapping)
    draft = reader.read(known)
    draft.roles, draft.samples = columns.shown(
        table, mapping.by_column() | dict.fromkeys(reader.options, "option")
    )
    return draft


def read_mapped(table: Table, mapping: columns.Mapping, known: Known) -> Draft:
    """For a format whose columns are fixed."""
    return _Reader(table, mapping).read(known)


class _Reader(FieldReader):
    def __init__(self, table: Table, mapping: columns.Mapping) -> None:
        super().__init__(table, mapping.roles)
        self.mapping = mapping
        self.prices = numbers.Prices(table, [self.at.get(role) for role in PRICES], self.at.get("currency"))
        self.categories = Categories(table.column(self.at.get("category")), self._heading("category"))
        self.filed_under = cache(self.categories.read)
        self.draft = Draft(NAME, currency=self.prices.currency)
        self.draft.has_compare_at_prices = "sale_price" in self.at or "compare_at_price" in self.at
        self.options: dict[int, str] = {}
        self.typed: dict[int, inference.Typed] = {}

    def read(self, known: Known) -> Draft:
        chosen, header = self.mapping.chosen, self.table.header
        names = {index: inference.name_for(header[index]) for index in self.mapping.attributes}
        free = [index for index in names if index not in chosen]
        # A file with a few of the products must read as the whole one did.
        settled = [
            index for index in free if key_for(names[index]) in known.options - known.attributes.keys()
        ]
        settled += [index for index in names if chosen.get(index) == "option"]
        likely = [index for index in free if columns.is_option(header[index])]
        groups = self._groups(sorted({*settled, *likely}))
        several = [rows for rows in groups.values() if len(rows) > 1]
        found = {*settled, *(index for index in likely if options.varies(index, several))}
        found |= options.needed(several, self.mapping, found, free)
        self.options = {index: names[index] for index in sorted(found)}
        self.draft.has_options = bool(self.options)
        self._type_attributes(groups.values(), known)
        taken = {attribute.key for attribute in self.draft.attributes}
        for index in (index for index, role in chosen.items() if role == "private"):
            self.draft.withdrawn += inference.stored_keys(header[index], known, taken)
        for ref, rows in groups.items():
            self._product(ref, rows)
        self._describe_columns()
        return self.draft

    def _groups(self, likely_options: list[int]) -> dict[str, list[Row]]:
        roles = [role for role in ("group", "id", "sku") if any(self.table.column(self.at.get(role)))]
        if not roles:
            self.draft.notes.append("There is no id column, so products are known by their names.")
            return refs.made_up(self.table.rows, self.mapping, likely_options)
        for role in roles:
            self.table.restore_whole_numbers(self.at[role])
        groups: dict[str, list[Row]] = {}
        for row in self.table.rows:
            try:
                ref = next(filter(None, (self._line(row, role, 255) for role in roles)), "")
                if not ref:
                    raise BadCell("the identifier is missing", self._heading(roles[0]))
                cells.check_identifier(ref, self._heading(roles[0]))
                groups.setdefault(ref, []).append(row)
            except BadCell as error:
                self.draft.skip(row.number, error)
        return groups

    def _type_attributes(self, groups: Iterable[list[Row]], known: Known) -> None:
        # A line of totals or of units is no product, and must not sway the types.
        rows = [row for group in groups if self._is_product(group) for row in group]
        texts = [f"{self._cell(row, 'name')} {self._cell(row, 'description')[:2000]}" for row in rows]
        mark = self.prices.stated_mark or ("" if self.table.delimiter == ";" else ".")
        for index in self.mapping.attributes:
            column = inference.Column(
                self.table.header[index], [row.cells[index] for row in rows], texts, mark
            )
            taken = {attribute.key for attribute in self.draft.attributes}
            if index not in self.options and (typed := inference.infer(column, known, taken)):
                self.typed[index] = typed
                self.draft.attributes.append(typed.attribute)
                self.draft.notes += filter(None, [typed.note])

    def _is_product(self, rows: list[Row]) -> bool:
        priced = any(numbers.parts(self._cell(row, role)) for row in rows for role in PRICES)
        return priced and any(self._cell(row, "name") for row in rows)

    def _product(self, ref: str, rows: list[Row]) -> None:
        product, whole = None, True
        variants: dict[frozenset[tuple[str, str]], VariantDraft] = {}
        # A row that the others name as their parent describes the product, and is no variant of it.
        parent = next((row for row in rows if not self._cell(row, "group")), None)
        has_options = parent and not all(cells.is_empty(parent.cells[index]) for index in self.options)
        if has_options or not any(self._cell(row, "group") for row in rows):
            parent = None
        for row in sorted(rows, key=lambda row: row is not parent):
            try:
                own = product or self._start(ref, row)
                paths = self._paths(row)
                offers = (
                    product is None or any(self._cell(row, role) for role in PRICES) or self._options(row)
                )
                if offers and row is not parent:
                    variant = self._variant(row)
                    earlier = variants.setdefault(identity(variant.options), variant)
                    if earlier is not variant and not self._repeats(row, own, variant, earlier):
                        renamed = fold(self._line(row, "name", 500) or own.name) != fold(own.name)
                        cause = "another name" if renamed else "no option differs"
                        raise BadCell(f"an earlier row has the id {cells.shown(ref)} and {cause}")
            except BadCell as error:
                self.draft.skip(row.number, error)
                whole = False
                continue
            product = own
            if product.categories is not None:
                product.categories += paths
            self._add_details(product, row)
        if product and variants:
            product.variants, product.whole = list(variants.values()), whole
            product.categories = product.categories and list(dict.fromkeys(product.categories))
            self.draft.products.append(product)

    def _repeats(self, row: Row, product: ProductDraft, variant: VariantDraft, earlier: VariantDraft) -> bool:
        """Whether the row only lists the same thing again, as under a second category."""
        name = self._line(row, "name", 500)
        return variant == earlier and (not name or bool(variant.options) or fold(name) == fold(product.name))

    def _start(self, ref: str, row: Row) -> ProductDraft:
        product = ProductDraft(ref, self._line(row, "name", 500) or "", brand=self._line(row, "brand", 200))
        if not product.name:
            raise BadCell("the name is missing", self._heading("name"))
        if "description" in self.at:
            product.description = cells.plain_text(self._cell(row, "description"))
        if "tags" in self.at:
            product.tags = ", ".join(cells.split(self._cell(row, "tags")))
        if "category" in self.at:
            product.categories = []
        product.published = self._on_sale(row, "published")
        return product

    def _paths(self, row: Row) -> list[tuple[str, ...]]:
        paths = self.filed_under(self._cell(row, "category"))
        below = path(self._cell(row, "subcategory"), self._heading("subcategory"))
        return [above + below for above in paths or [()] if above + below]

    def _options(self, row: Row) -> dict[str, str]:
        return {
            name: cells.line(row.cells[index], 200, self.table.header[index])
            for index, name in self.options.items()
            if not cells.is_empty(row.cells[index])
        }

    def _variant(self, row: Row) -> VariantDraft:
        price, sale, was = (self.prices.read(row, self.at.get(role)) for role in PRICES)
        if sale and (price is None or sale < price):
            price, was = sale, was or price
        if price is None:
            raise BadCell("the price is missing", self._heading("price"))
        sku = self._line(row, "id" if "group" in self.at and "sku" not in self.at else "sku", 255)
        return VariantDraft(price, self._options(row), sku, was or None, self._stock(row), self._barcode(row))

    def _stock(self, row: Row) -> Stock | None:
        if "stock" not in self.at:
            return None
        cell = self._cell(row, "stock")
        if not cell[:1].isdigit() or not self.counts_stock:
            in_stock = cells.in_stock(cell) if cell else True
            if in_stock is not None:
                return Stock(None if in_stock else 0)
        return Stock(numbers.quantity(cell, self._heading("stock")))

    @cached_property
    def counts_stock(self) -> bool:
        """Under 'In stock', nothing but ones and zeros means yes and no."""
        asks = words(self._heading("stock")) in (
            ["in", "stock"],
            ["instock"],
            ["available"],
            ["availability"],
        )
        return not asks or not set(self.table.column(self.at["stock"])) <= {"", "0", "1", "0.0", "1.0"}

    def _add_details(self, product: ProductDraft, row: Row) -> None:
        for index, typed in self.typed.items():
            typed.fill(product, row, index, self.table.header[index], self.draft)
        for index in self.mapping.images:
            images.add(product, row, index, self.table, self.draft)

    def _describe_columns(self) -> None:
        uses = {index: role.replace("_", " ") for role, index in self.at.items()}
        uses |= dict.fromkeys(self.mapping.images, "image")
        uses |= dict.fromkeys(self.mapping.private, "private, left out")
        uses |= dict.fromkeys(self.options, "option of the variants")
        uses |= {index: typed.description for index, typed in self.typed.items()}
        self.draft.columns = [
            (heading or f"column {index + 1}", uses.get(index, "left out"))
            for index, heading in enumerate(self.table.header)
            if index in uses or any(self.table.column(index))
        ]
