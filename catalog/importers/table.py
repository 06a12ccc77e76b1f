"""Any table with a name and a price: a row a product, or several rows for its variants."""

import json
from collections.abc import Callable, Collection, Hashable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cache

from catalog.importers import cells, columns, images, inference, numbers, options, pairs, privacy, refs
from catalog.importers.categories import Categories, path
from catalog.importers.choices import Choices
from catalog.importers.columns import PRICES, SWITCHES
from catalog.importers.drafts import (
    HELD,
    SOLD_OUT,
    BadCell,
    ColumnsNeeded,
    Draft,
    FileRefused,
    Known,
    ProductDraft,
    Stock,
    Unpriced,
    VariantDraft,
    identity,
)
from catalog.importers.fields import UNCOUNTED, UNDELIVERABLE, FieldReader
from catalog.importers.reading import Row, Table
from catalog.text import fold

NAME = "plain table"
MOST_VALUES = 2_000_000
PREORDERS = "Preorders are not sold until a file says that they are in stock"
_BLANK = Stock(None, counted=False)
"""Of an empty cell, which leaves a stored count, even one of 0."""
_IDENTIFIERS = ("group", "id", "sku")
_USES = {"private": "private, left out", "held": "held back", "doubtful": "not applied", "ignore": "left out"}


def read(table: Table, known: Known, choices: Choices) -> Draft:
    chosen = pairs.unpack(table, choices.withheld)
    labels = columns.labels(table)
    mapping = columns.work_out(table, choices.among(labels), known.currency)
    for index, heading in enumerate(table.header):  # it only repeats the options
        if chosen is not None and cells.squeezed(heading) in ("varianttitle", "variantname"):
            mapping.others.setdefault(index, "ignore")
    public = choices.public(known)
    offered = set(range(len(labels))) - table.unpacked
    for index in sorted(offered - {*mapping.roles.values(), *mapping.others, *mapping.sources}):
        columns.place(mapping, table, index, public)
    has = mapping.roles.keys()
    changes_something = has & {*PRICES, "stock", "availability", "sold_out"} or mapping.having(*SWITCHES)
    if not (known.has_products and has & {*_IDENTIFIERS} and changes_something):
        for role in (role for role in ("name", "price") if role not in has):
            raise ColumnsNeeded(lacking(role, labels), *columns.shown(table, mapping.by_column(), offered))
    if chosen is not None:
        mapping.roles["options"] = chosen
    return Reader(table, mapping, NAME).read(known, offered)


def lacking(role: str, header: Collection[str]) -> str:
    found = ", ".join(map(cells.shown, list(header)[:12]))
    return f"No column holds the {role}: head one '{role.title()}'. The headings are {found}."


class Reader(FieldReader):
    """Besides the keys of columns.ROLES, it reads the fields that data/platforms.yaml describes."""

    head_decides = False
    """Whether a product is unpublished if its first row is, whatever its other variants' rows say."""

    def __init__(self, table: Table, mapping: columns.Mapping, name: str) -> None:
        super().__init__(table, mapping.roles, name)
        self.mapping = mapping
        self.switches = {index: mapping.others[index] for index in mapping.having(*SWITCHES)}
        self.updates = not {"name", "price"} <= self.at.keys()
        """Whether the file can only change products that the store has."""
        self.categories = Categories(table.column(self.at.get("category")), self._heading("category"))
        self.filed_under: Callable[[str], list[tuple[str, ...]]] = cache(self.categories.read)
        self.pictures: list[int] = []
        self.options: dict[int, str] = {}
        self.typed: dict[int, inference.Typed] = {}

    def read(self, known: Known, correctable: Collection[int]) -> Draft:
        """It empties the table as it goes, so that a large file and its draft are not both held whole."""
        groups = self._find_options(known)
        self.pictures = self.mapping.having("image")
        self._type_attributes(groups.values(), known)
        taken = {attribute.key for attribute in self.draft.attributes}
        for index in self.mapping.having("private"):
            self.draft.withdrawn += inference.stored_keys(self.table.header[index], known, taken)
        self._describe_columns(correctable)
        self.table.rows = []
        for ref in list(groups):
            self._product(ref, groups.pop(ref))
        return self.draft

    def _find_options(self, known: Known) -> dict[str, list[Row]]:
        """Gives each product's rows by its ref, which may depend on the options."""
        chosen, header = self.mapping.chosen, self.table.header
        guessing = "options" not in self.at
        free = [index for index in self.mapping.having("attribute") if guessing and index not in chosen]
        # A file with a few of the products must read as the whole one did.
        only_options = known.options - known.attributes.keys()
        settled = [index for index in free if cells.attribute_key(header[index]) in only_options]
        settled += self.mapping.having("option")
        likely = [index for index in free if columns.is_option(header[index])]
        groups = self._groups(sorted({*settled, *likely}) if guessing else [self.at["options"]])
        several = [rows for rows in groups.values() if len(rows) > 1 and guessing]
        found = {*settled, *(index for index in likely if options.varies(index, several))}
        unsure = [index for index in self.mapping.having("held") if not privacy.is_business(header[index])]
        found |= options.needed(several, self.mapping, found, free, unsure)
        self.options = {index: cells.name_for(header[index]) for index in sorted(found)}
        self.draft.has_options = bool(self.options) or not guessing
        return groups

    def _groups(self, likely_options: list[int]) -> dict[str, list[Row]]:
        roles = [role for role in _IDENTIFIERS if any(self.table.column(self.at.get(role)))]
        for role in roles:
            self.table.restore_whole_numbers(self.at[role])
        groups: dict[str, list[Row]] = {}
        unknown = []
        for row in self.table.rows:
            try:
                name = self._cell(row, "name")
                if ref := next(filter(None, (self._line(row, role, 255) for role in roles)), ""):
                    cells.check_identifier(ref, self._heading(roles[0]))
                    groups.setdefault(ref, []).append(row)
                elif name or ("name" in self.at and not roles):
                    unknown.append(row)
                else:
                    raise BadCell("the identifier is missing", self._heading(next(iter(roles), "")))
            except BadCell as error:
                self.draft.skip(row.number, error)
        if unknown:
            self.draft.note("Products with no id or SKU are known by their names.")
            for ref, rows in refs.made_up(unknown, self.mapping, likely_options).items():
                groups[f"{ref}-unnumbered" if ref in groups else ref] = rows
        return dict(sorted(groups.items(), key=lambda group: group[1][0].number))

    def _type_attributes(self, groups: Iterable[list[Row]], known: Known) -> None:
        # A line of totals or of units is no product, and must not sway the types.
        rows = [row for group in groups if self.updates or self._is_product(group) for row in group]
        wanted = [index for index in self.mapping.having("attribute") if index not in self.options]
        count = (sum(1 for row in rows if row.cells[index]) for index in wanted)
        if len(rows) * len(wanted) > MOST_VALUES and sum(count) > MOST_VALUES:
            raise FileRefused(f"The file has over {MOST_VALUES:,} values of attributes; split it.")
        texts = [f"{self._cell(row, 'name')} {self._cell(row, 'description')[:2000]}" for row in rows]
        mark = self.prices.stated_mark or ("" if self.table.delimiter == ";" else ".")
        for index in wanted:
            column = inference.Column(self.table.header[index], [r.cells[index] for r in rows], texts, mark)
            if typed := inference.infer(column, known, {a.key for a in self.draft.attributes}):
                self.typed[index] = typed
                self.draft.attributes.append(typed.attribute)
                self.draft.notes += filter(None, [typed.note])

    def _is_product(self, rows: list[Row]) -> bool:
        priced = any(numbers.parts(self._cell(row, role)) for row in rows for role in PRICES)
        return priced and any(self._cell(row, "name") for row in rows)

    def _parent(self, rows: list[Row]) -> Row | None:
        """A row that the others name as their parent describes the product, and is no variant of it."""
        parent = next((row for row in rows if not self._cell(row, "group")), None)
        has_options = parent and not all(cells.is_empty(parent.cells[index]) for index in self.options)
        return None if has_options or not any(self._cell(row, "group") for row in rows) else parent

    def _product(self, ref: str, rows: list[Row]) -> None:
        parent = self._parent(rows)
        head = parent or next((row for row in rows if self._cell(row, "name")), rows[0])
        try:
            product = self._start(ref, head)
        except BadCell as error:
            for row in rows:
                self.draft.skip(row.number, error)
            return
        variants: dict[Hashable, VariantDraft] = {}
        for_sale: dict[Hashable, bool | None] = {}
        details = [head]
        offers = [row for row in rows if row is not parent and self._makes_offer(row)] or [head]
        for row in offers:
            try:
                variant = self._variant(row)
                if parent and self._cell(parent, "stock") and not self._cell(row, "stock"):
                    self._share(variant, parent)
                key: Hashable = identity(variant.options) or (self.updates and variant.sku)
                if variants.setdefault(key, variant) is not variant:
                    self._check_repeat(row, product, variant, variants[key])
                for_sale[key] = product.published if row is head else self._for_sale(row)
                details.append(row)
            except BadCell as error:
                self._skip(row, error, product.name or ref)
                if isinstance(error, Unpriced):
                    with suppress(BadCell):
                        whole = product.published is False and (parent or row is head)
                        stock = SOLD_OUT if self._for_sale(row) is False and not whole else self._stock(row)
                        self._amend(ref, self._options(row), None if stock is _BLANK else stock, bool(whole))
                product.whole = False
        if not variants:
            return
        offered = {id(row) for row in offers}
        details += [row for row in rows if id(row) not in offered]
        if parent is None and not self.head_decides and True in for_sale.values():
            product.published = True
        if set(for_sale.values()) == {False}:
            product.published = False
        for key, variant in variants.items():
            if variant.pool and len(variants) == 1 and product.whole:
                variant.pool = ""
            if for_sale[key] is False and product.published is not False:
                variant.stock, variant.pool = SOLD_OUT, ""
        product.variants = list(variants.values())
        self._add_details(product, list({id(row): row for row in details}.values()))
        product.categories = product.categories and list(dict.fromkeys(product.categories))
        product.former = self._former(product, rows)
        self.draft.products.append(product)

    def _share(self, variant: VariantDraft, parent: Row) -> None:
        """A variant with no count of its own sells from its parent's."""
        if (stock := self._stock(parent)) and stock.quantity is not None and "stock" in variant.kept:
            variant.stock, variant.pool, variant.kept = stock, "product", variant.kept - {"stock"}

    def _former(self, product: ProductDraft, rows: list[Row]) -> tuple[tuple[str, str], ...]:
        found = (
            (ref, self._cell(row, "name") or product.name)
            for row in rows
            for role in (*_IDENTIFIERS, "former")
            if (ref := self._cell(row, role)) not in ("", product.ref)
        )
        return tuple(dict.fromkeys(found))

    def _makes_offer(self, row: Row) -> bool:
        return any(self._cell(row, role) for role in PRICES) or bool(self._options(row)) or self.updates

    def _check_repeat(
        self, row: Row, product: ProductDraft, variant: VariantDraft, first: VariantDraft
    ) -> None:
        """A row may list the same thing again, as under a second category."""
        renamed = fold(self._line(row, "name", 500) or product.name) != fold(product.name)
        if variant != first or (renamed and not variant.options):
            cause = "another name" if renamed else "no option differs"
            raise BadCell(f"an earlier row has the id {cells.shown(product.ref)} and {cause}")

    def _start(self, ref: str, row: Row) -> ProductDraft:
        product = ProductDraft(ref, self._line(row, "name", 500) or "", row=row.number)
        if not product.name and not self.updates:
            raise BadCell("the name is missing", self._heading("name"))
        product.new = product.whole = not self.updates
        product.published = self._for_sale(row)
        product.brand = self._optional(row, self._line, row, "brand", 200)
        product.firm = bool(self._cell(row, "group") or self._cell(row, "id"))
        if "description" in self.at:
            product.description = cells.plain_text(self._cell(row, "description"))
        if "tags" in self.at:
            product.tags = ", ".join(cells.split(self._cell(row, "tags")))
        if "category" in self.at:
            product.categories = []
        if cells.yes_or_no(self._cell(row, "undeliverable")):
            self.draft.note(UNDELIVERABLE, product.name)
        return product

    def _for_sale(self, row: Row) -> bool | None:
        """Every column that speaks of it must agree."""
        if reason := self._cell(row, "unsold"):
            self.draft.note(reason, self._cell(row, "name"))
            return False
        said = {
            self._says_published(row, at, reverse=role == "unpublished") for at, role in self.switches.items()
        }
        return False if False in said else True if True in said else None

    def _paths(self, row: Row) -> list[tuple[str, ...]]:
        paths = self.filed_under(self._cell(row, "category"))
        below = path(self._cell(row, "subcategory"), self._heading("subcategory"))
        return [above + below for above in paths or [()] if above + below]

    def _options(self, row: Row) -> dict[str, str]:
        found = json.loads(row.get(self.at.get("options")) or "{}") if "options" in self.at else {}
        found |= {
            name: row.cells[at] for at, name in self.options.items() if not cells.is_empty(row.cells[at])
        }
        return {cells.line(name, 100): cells.line(value, 200, name) for name, value in found.items()}

    def _variant(self, row: Row) -> VariantDraft:
        variant = self._amendment(row) if self.updates and not self._cell(row, "price") else self._offer(row)
        role = "id" if "group" in self.at and "sku" not in self.at else "sku"
        variant.sku = self._optional(row, self._line, row, role, 255)
        variant.options, variant.barcode = self._options(row), self._barcode(row)
        variant.stock = self._stock(row)
        if variant.stock is _BLANK:
            variant.kept |= {"stock"}
        if variant.stock and "backorder" in self.at:
            withheld = cells.in_stock(self._cell(row, "availability")) is False
            backorder = bool(cells.yes_or_no(self._cell(row, "backorder"))) and not withheld
            variant.stock = replace(variant.stock, backorder=backorder)
        if "pool" in self.at and variant.stock and variant.stock.counted:
            variant.pool = self._cell(row, "pool") if variant.stock.quantity is not None else ""
        return variant

    def _stock(self, row: Row) -> Stock | None:
        cell, said = self._cell(row, "stock"), self._cell(row, "availability")
        if cells.is_preorder(cell) or cells.is_preorder(said):
            self.draft.note(PREORDERS, self._cell(row, "name") or f"row {row.number}")
            return SOLD_OUT
        if (said and cells.in_stock(said) is False) or cells.yes_or_no(self._cell(row, "sold_out")):
            return SOLD_OUT
        if said and not cell and cells.in_stock(said) is None:
            cause = f"{cells.shown(said)} does not say if it is in stock"
            self.draft.skip(row.number, BadCell(cause, self._heading("availability")), whole_row=False)
            return Stock(0, counted=False)
        tracked = cells.yes_or_no(self._cell(row, "tracked"))
        if tracked is False:
            return Stock(None)
        if not cell and tracked:
            self.draft.note(UNCOUNTED, self._cell(row, "name") or self._cell(row, "id"))
            return Stock(0, counted=False)
        if not cell:
            return Stock(None, counted=False) if said else _BLANK if "stock" in self.at else None
        if not cell[0].isdigit() and (answer := cells.in_stock(cell)) is not None:
            return Stock(None, counted=cell.lower() == "unlimited") if answer else SOLD_OUT
        return self._count(row, "stock")

    def _add_details(self, product: ProductDraft, rows: list[Row]) -> None:
        for row in rows:
            if product.categories is not None:
                if (paths := self._optional(row, self._paths, row)) is None:
                    product.kept |= {"categories"}
                product.categories += paths or ()
            for index, typed in self.typed.items():
                typed.fill(product, row, index, self.table.header[index], self.draft)
            for index in self.pictures:
                images.add(product, row, index, self.table, self.draft)

    def _uses(self) -> dict[int, str]:
        roles = self.mapping.sources | self.mapping.others
        uses = {index: _USES.get(role, role.replace("_", " ")) for index, role in roles.items()}
        uses |= {index: role.replace("_", " ") for role, index in self.at.items()}
        uses |= dict.fromkeys(self.options, "option of the variants")
        return uses | {index: typed.description for index, typed in self.typed.items()}

    def _describe_columns(self, correctable: Collection[int]) -> None:
        roles = self.mapping.by_column() | dict.fromkeys(self.options, "option")
        self.draft.roles, self.draft.samples = columns.shown(self.table, roles, correctable)
        uses = self._uses()
        for index, label in enumerate(columns.labels(self.table)):
            if index not in uses or index in self.table.unpacked:
                continue
            if any(not cells.is_empty(row.cells[index]) for row in self.table.rows):
                self.draft.columns.append((label, uses[index]))
                if uses[index] == _USES["held"]:
                    self.draft.note(HELD, label)
                elif uses[index] == _USES["doubtful"]:
                    self.draft.questions.append(
                        f"'{label[:100]}' may change prices or what is for sale, and was not applied. "
                        "Say what it holds, or leave it out."
                    )
