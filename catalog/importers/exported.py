"""The store's own export: a row a variant, the product on its first row, and nothing to guess."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from django.core.exceptions import ValidationError
from django.core.files.storage import default_storage

from catalog import sales
from catalog.importers import categories, cells, images, marks, notation, numbers
from catalog.importers.drafts import (
    MARK,
    AttributeDraft,
    BadCell,
    Draft,
    FileRefused,
    ImageDraft,
    Known,
    ProductDraft,
    RowKey,
    Stock,
    StoredPicture,
    Unpriced,
    VariantDraft,
    identity,
    value_field,
)
from catalog.importers.fields import FieldReader
from catalog.importers.marks import Mark
from catalog.importers.reading import Row, Table
from catalog.models import Attribute, AttributeValue
from catalog.text import fold, plain_number

NAME = "Floorwalker export"
REF = "Floorwalker ref"
HEADINGS = (
    *(REF, "Name", "Options", "SKU", "Price", "Compare-at price", "Currency", "Stock", "Backorder"),
    *("Published", "Brand", "Categories", "Tags", "Description", "Images", "Image descriptions", "Demo"),
    *("Barcode", "Sale price", "Sale starts", "Sale ends", "Shared stock"),
)
AMOUNTS = {"Price": "price", "Compare-at price": "compare_at_price", "Sale price": "sale_price"}
MOMENTS = {"Sale starts": "sale_starts", "Sale ends": "sale_ends"}
_OF_VARIANT = AMOUNTS | MOMENTS | {"Shared stock": "pool"}
_OF_VARIANT |= {heading: heading.lower() for heading in ("Options", "SKU", "Barcode", "Stock", "Backorder")}
UNKNOWN = "Not applied, because an export has no such columns; a new attribute's is like 'Attribute: Fit'"
NEW_REF = f"a ref cannot be changed here; to make a new product of the row, empty its cell under '{MARK}'"
STEP, CHOICE = " > ", ": "
"""What joins a category to the one above, and an option's name to its value."""
_ATTRIBUTE = "Attribute: "
_WEB = re.compile(r"(?:http|ftp)s?://", re.IGNORECASE)


class _Marked(NamedTuple):
    mark: Mark
    unedited: frozenset[str]
    """Headings, and attributes as `value_field` names them."""
    entries: str
    """Of the row as it is now, if that is not as it was."""


def heading_of(attribute: Attribute) -> str:
    """'Attribute: Weight | weight | number | kg'."""
    unit = [attribute.unit] if attribute.unit else []
    return _ATTRIBUTE + notation.write_list([attribute.name, attribute.key, attribute.kind, *unit])


def _columns(header: Sequence[str]) -> dict[str, int]:
    given = [fold(heading) for heading in header]
    return {heading: given.index(fold(heading)) for heading in (*HEADINGS, MARK) if fold(heading) in given}


def known_headings(header: Sequence[str]) -> int:
    found = _columns(header)
    return len(found) if REF in found else 0


def read(table: Table, known: Known) -> Draft:
    return _Reader(table, known).read()


def _attribute(heading: str) -> Attribute:
    parts = notation.read_list(heading[len(_ATTRIBUTE) :])
    # The id is a stand-in: values are checked only against an attribute that has one.
    attribute = Attribute(id=0, **dict(zip(("name", "key", "kind", "unit"), parts, strict=False)))
    try:
        attribute.clean()
        attribute.clean_fields()
    except ValidationError as error:
        raise FileRefused(
            f"The heading {cells.shown(heading)} should be like '{_ATTRIBUTE}Weight | weight | number | kg'. "
            + error.messages[0]
        ) from error
    return attribute


def figure(cell: str) -> str:
    """One spelling for a number that a spreadsheet may save as 0.5, 0.50 or 0,5."""
    try:
        return plain_number(float(cell.replace(",", ".")))
    except ValueError:
        return cell


class _Reader(FieldReader):
    literal = True

    def __init__(self, table: Table, known: Known) -> None:
        at = _columns(table.header)
        for needed in ("Name", "Price"):
            if needed not in at:
                raise FileRefused(f"The export has lost its column '{needed}'; put it back.")
        fields = {**AMOUNTS, **MOMENTS, "Currency": "currency"}
        super().__init__(table, at | {fields[h]: index for h, index in at.items() if h in fields}, NAME)
        self.draft.exact = self.draft.has_compare_at_prices = self.draft.has_sales = True
        self.applied, self.export = cache(known.applied), ""
        self.draft.has_options = "Options" in at
        self.absent = frozenset(field for heading, field in _OF_VARIANT.items() if heading not in at)
        self.attributes: dict[int, Attribute] = {}
        uses = {index: heading.lower() for heading, index in at.items()} | {at[REF]: "id"}
        for index, heading in enumerate(table.header):
            if heading.lower().startswith(_ATTRIBUTE.lower()):
                uses[index] = self._add_attribute(index, _attribute(heading), known)
            elif index not in uses and any(table.column(index)):
                self.draft.note(UNKNOWN, heading or f"column {index + 1}")
        self.draft.columns = [(name, uses.get(index, "left out")) for index, name in enumerate(table.header)]
        self.named = {heading: index for heading, index in at.items() if heading != MARK}
        self.named |= {value_field(one.key): index for index, one in self.attributes.items()}
        self.of_product = self.named.keys() - {REF, "Currency", *_OF_VARIANT}

    def _add_attribute(self, index: int, attribute: Attribute, known: Known) -> str:
        """Say what became of the column."""
        if any(attribute.key == other.key for other in self.attributes.values()):
            raise FileRefused(f"Two columns hold the attribute '{attribute.key}'; remove one.")
        if (stored := known.attributes.get(attribute.key)) and stored.key == attribute.key:
            if stored.unit != attribute.unit:
                self.draft.note(
                    "Not applied, because a unit is changed under Attributes in admin", stored.name
                )
                return f"left out, since the store's unit is {stored.unit or 'none'}"
            if (stored.name, stored.kind) != (attribute.name, attribute.kind):
                self.draft.note("These keep their name and kind, which are changed in admin", stored.name)
            attribute.kind = stored.kind
        self.attributes[index] = attribute
        self.draft.attributes.append(
            AttributeDraft(attribute.key, attribute.name, attribute.kind, attribute.unit)
        )
        return "attribute"

    def read(self) -> Draft:
        groups: dict[str, list[Row]] = {}
        marked = self._marks()
        for row in self.table.rows:
            groups.setdefault(notation.read_text(self._cell(row, REF)), []).append(row)
        self.table.rows = []
        for rows in map(groups.pop, list(groups)):
            head = next((row for row in rows if self._cell(row, "Name")), rows[0])
            try:
                product = self._product(
                    head, {r.number: marked[r.number] for r in rows if r.number in marked}
                )
            except BadCell as error:
                for row in rows:
                    self.draft.skip(row.number, error)
                continue
            seen: set[object] = set()
            for row in rows:
                self._add_variant(product, row, marked.get(row.number), seen)
                for name in self.of_product if row is not head else ():
                    if row.cells[at := self.named[name]] not in ("", head.cells[at]):
                        cause = f"it belongs to the whole product, so it is read from row {head.number} only"
                        self.draft.skip(row.number, BadCell(cause, self.table.header[at]), whole_row=False)
            if product.variants:
                self.draft.products.append(product)
        return self.draft

    def _marks(self) -> dict[int, _Marked]:
        """By row number. A row that was copied to make a new variant or product has none."""
        by_variant: dict[int, tuple[int, _Marked]] = {}
        moved: dict[int, int] = {}
        for row in self.table.rows:
            if mark := Mark.read(self._cell(row, MARK)):
                # An edit that was imported before is no edit now, or it would put sold stock back.
                self.export = self.export or mark.export
                mark = replace(
                    mark, entries=self.applied(mark.export).get(mark.variant, (0, mark.entries))[1]
                )
                written = self._written(row)
                unedited, earlier = mark.unedited(written), by_variant.get(mark.variant)
                if REF not in unedited:
                    moved[row.number] = mark.variant
                elif earlier is None or "Options" in unedited - earlier[1].unedited:
                    entries = marks.entries(written) if len(unedited) < len(written) else ""
                    by_variant[mark.variant] = row.number, _Marked(mark, unedited, entries)
        moved = {number: variant for number, variant in moved.items() if variant not in by_variant}
        for number in moved:
            self.draft.skip(number, BadCell(NEW_REF, REF))
        self.draft.spared = set(moved.values())
        self.table.rows = [row for row in self.table.rows if row.number not in moved]
        marked = dict(by_variant.values())
        for row in self.table.rows if self.export else ():
            if row.number not in marked and (added := self.applied(self.export).get(self._key(row))):
                mark = Mark(self.export, added[0], 0, added[1])  # an earlier import of this sheet added it
                written = self._written(row)
                marked[row.number] = _Marked(mark, mark.unedited(written), marks.entries(written))
        return marked

    def _key(self, row: Row) -> RowKey:
        options = notation.read_groups(self._cell(row, "Options"), CHOICE)
        return notation.read_text(self._cell(row, REF)), identity({o[0]: o[-1] for o in options})

    def _written(self, row: Row) -> dict[str, str]:
        return {name: self._as_written(row, name) for name in self.named}

    def _as_written(self, row: Row, name: str) -> str:
        """The cell as the export would spell what it says."""
        if not (cell := row.cells[index := self.named[name]]):
            return ""
        with suppress(BadCell):
            if name in AMOUNTS:
                return str(self.prices.read(row, index) or "0.00")
            if name == "Stock":
                return str(numbers.quantity(cell, name))
            if name in ("Backorder", "Published", "Demo"):
                return "yes" if self._flag(row, name) else "no"
        is_number = index in self.attributes and self.attributes[index].kind == Attribute.Kind.NUMBER
        return figure(cell) if is_number else cell

    def _text(self, row: Row, heading: str, longest: int | None = None) -> str | None:
        if heading not in self.at:
            return None
        return _within(notation.read_text(self._cell(row, heading)), longest, heading)

    def _flag(self, row: Row, heading: str) -> bool | None:
        cell = self._cell(row, heading)
        if (answer := cells.yes_or_no(cell)) is None and cell:
            raise BadCell(f"{cells.shown(cell)} is neither yes nor no", heading)
        return answer

    def _product(self, head: Row, marked: dict[int, _Marked]) -> ProductDraft:
        ref, name = self._text(head, REF, 255), self._text(head, "Name", 500)
        own = marked.get(head.number)
        if not ref or not (name or (own and "Name" in own.unedited)):
            raise BadCell(*(("the name is missing", "Name") if ref else ("the ref is missing", REF)))
        product = ProductDraft(ref, name or "", self._text(head, "Description"), row=head.number)
        product.newest = max((one.mark.newest for one in marked.values()), default=None)
        product.tags = self._text(head, "Tags")
        product.brand = self._optional(head, self._text, head, "Brand", 200)
        product.published = self._optional(head, self._flag, head, "Published")
        product.demo = self._optional(head, self._flag, head, "Demo")
        if "Categories" in self.at:
            product.categories = self._optional(head, _paths, self._cell(head, "Categories"))
        for index, attribute in self.attributes.items():
            if cell := head.cells[index]:
                values = self._optional(head, _values, cell, attribute, self.table.header[index])
                if values is None:
                    product.kept |= {value_field(attribute.key)}
                else:
                    product.values[attribute.key] = values
        self._images(product, head, own.unedited if own else frozenset())
        if own:
            product.unedited = marks.shared(n if n not in HEADINGS else n.lower() for n in own.unedited)
            if "Image descriptions" in self.at.keys() - own.unedited:
                product.unedited -= {"images"}
            for heading in {"Published", "Demo"} & self.at.keys() - own.unedited:
                if not self._cell(head, heading):
                    self.draft.skip(head.number, BadCell("it needs yes or no", heading), whole_row=False)
                    product.kept |= {heading.lower()}
        return product

    def _add_variant(
        self, product: ProductDraft, row: Row, marked: _Marked | None, seen: set[object]
    ) -> None:
        try:
            variant = self._variant(row, marked.unedited if marked else frozenset())
            if marked and not variant.price and "Price" not in marked.unedited:
                raise Unpriced("the price is 0", "Price")
            if identity(variant.options) in seen:
                raise BadCell("an earlier row has this ref and these options", "Options")
        except BadCell as error:
            self._skip(row, error, product.name or product.ref)
            product.whole = False
            return
        if marked:
            variant.pk = marked.mark.variant
            if marked.entries:
                self.draft.applied[marked.mark.export, variant.pk] = marked.entries
        elif self.export:
            self.draft.applied[self.export, self._key(row)] = marks.entries(self._written(row))
        seen.add(identity(variant.options))
        product.variants.append(variant)

    def _variant(self, row: Row, unedited: frozenset[str]) -> VariantDraft:
        price = self.prices.read(row, self.at["Price"])
        if price is None:
            raise BadCell("the price is missing", "Price")
        options = notation.read_groups(self._cell(row, "Options"), CHOICE)
        if any(len(option) != 2 for option in options):
            raise BadCell("options are written as in 'Size: M | Color: Red'", "Options")
        variant = VariantDraft(price, {o[0]: o[1] for o in options}, kept=self.absent, row=row.number)
        found: dict[str, Any] = {}
        for heading in _OF_VARIANT.keys() & self.at.keys() - {"Price", "Options"}:
            try:
                found[_OF_VARIANT[heading]] = self._variant_cell(row, heading)
            except BadCell as error:
                self.draft.skip(row.number, error, whole_row=False)
                variant.kept |= set() if heading == "Stock" else {_OF_VARIANT[heading]}
                if heading in MOMENTS:  # or the sale would run without that date
                    variant.kept |= set(sales.PLAN)
        counted = "stock" in found
        variant.stock = Stock(found.pop("stock", 0), found.pop("backorder", None), counted)
        variant = replace(variant, **found)
        variant.unedited = marks.shared(_OF_VARIANT[name] for name in unedited & _OF_VARIANT.keys())
        if unedited and set(sales.PLAN) - variant.unedited - variant.kept:
            if fault := sales.fault(variant, self.dates.now):
                self.draft.skip(row.number, BadCell(fault[1], self._heading(fault[0])), whole_row=False)
                variant.kept |= set(sales.PLAN)
            else:  # its sale may have started or ended since, and these cells only make sense together
                variant.unedited -= set(sales.FIELDS)
        return variant

    def _variant_cell(self, row: Row, heading: str) -> object:
        cell = self._cell(row, heading)
        if heading in AMOUNTS:
            return self.prices.read(row, self.at[heading])
        if heading in MOMENTS:
            return self.dates.read(cell, heading, end=heading == "Sale ends")
        if heading == "Stock":
            return numbers.quantity(cell, heading) if cell else None
        if heading == "Backorder":
            return self._flag(row, heading)
        cells.check_identifier(cell if heading == "Barcode" else "", heading)
        return self._text(row, heading, {"SKU": 255, "Barcode": 20, "Shared stock": 50}[heading])

    def _images(self, product: ProductDraft, head: Row, unedited: frozenset[str]) -> None:
        alts = iter(notation.read_list(self._cell(head, "Image descriptions")))
        described = "Image descriptions" in self.at
        names = notation.read_list(self._cell(head, "Images"))
        product.imageless = bool(unedited) and "Images" in self.at and not names
        for name in names:
            try:
                alt = _within(next(alts, ""), 500, "Image descriptions")
                product.images.append(ImageDraft(self._source(name), alt if described else None))
            except BadCell as error:
                self.draft.skip(head.number, error, whole_row=False)

    def _source(self, name: str) -> Path | StoredPicture | str:
        if _WEB.match(name):
            return _within(name, images.LONGEST_ADDRESS, "Images")
        if re.fullmatch(r"products/[^/\\.][^/\\]{0,245}", name) and default_storage.exists(name):
            return StoredPicture(name)
        return images.find(name, self.table.folder, "Images").source


def _within(text: str, longest: int | None, heading: str) -> str:
    if longest and len(text) > longest:
        raise BadCell(f"{cells.shown(text)} is longer than {longest} characters", heading)
    return text


def _paths(cell: str) -> list[tuple[str, ...]]:
    paths = notation.read_groups(cell, STEP)
    if any(len(path) > categories.DEEPEST for path in paths):
        raise BadCell(f"categories nest at most {categories.DEEPEST} deep", "Categories")
    return [tuple(_within(step, categories.LONGEST_NAME, "Categories") for step in path) for path in paths]


def _values(cell: str, attribute: Attribute, heading: str) -> list[str]:
    values = notation.read_list(cell)
    if attribute.kind == Attribute.Kind.NUMBER:
        values = [re.sub(r"^(-?\d+),(\d\d?|\d{4,})$", r"\1.\2", value) for value in values]
    if attribute.kind in (Attribute.Kind.NUMBER, Attribute.Kind.BOOLEAN):
        try:
            for value in values:
                AttributeValue(attribute=attribute, value=value).clean()
        except ValidationError as error:
            raise BadCell(error.messages[0].removesuffix("."), heading) from error
    return values
