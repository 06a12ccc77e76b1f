"""The store's own export: a row a variant, the product on its first row, and nothing to guess."""

import re
from collections.abc import Sequence
from pathlib import Path

from django.core.exceptions import ValidationError
from django.core.files.storage import default_storage

from catalog.importers import categories, cells, images, notation, numbers
from catalog.importers.drafts import (
    AttributeDraft,
    BadCell,
    Draft,
    FileRefused,
    ImageDraft,
    Known,
    ProductDraft,
    Stock,
    StoredPicture,
    VariantDraft,
)
from catalog.importers.fields import FieldReader
from catalog.importers.reading import Row, Table
from catalog.models import Attribute, AttributeValue
from catalog.text import fold

NAME = "Floorwalker export"
REF = "Floorwalker ref"
HEADINGS = (
    *(REF, "Name", "Options", "SKU", "Price", "Compare-at price", "Currency", "Stock", "Backorder"),
    *("Published", "Brand", "Categories", "Tags", "Description", "Images", "Image descriptions", "Demo"),
    "Barcode",
)
STEP, CHOICE = " > ", ": "
"""What joins a category to the one above, and an option's name to its value."""
_ATTRIBUTE = "Attribute: "
_WEB = re.compile(r"(?:http|ftp)s?://", re.IGNORECASE)


def heading_of(attribute: Attribute) -> str:
    """'Attribute: Weight | weight | number | kg'."""
    unit = [attribute.unit] if attribute.unit else []
    return _ATTRIBUTE + notation.write_list([attribute.name, attribute.key, attribute.kind, *unit])


def _columns(header: Sequence[str]) -> dict[str, int]:
    given = [fold(heading) for heading in header]
    return {heading: given.index(fold(heading)) for heading in HEADINGS if fold(heading) in given}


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


class _Reader(FieldReader):
    literal = True

    def __init__(self, table: Table, known: Known) -> None:
        super().__init__(table, _columns(table.header))
        for needed in ("Name", "Price"):
            if needed not in self.at:
                raise FileRefused(f"The export has lost its column '{needed}'; put it back.")
        priced = [self.at["Price"], self.at.get("Compare-at price")]
        self.prices = numbers.Prices(table, priced, self.at.get("Currency"))
        code = self.prices.sign if re.fullmatch("[A-Z]{3}", self.prices.sign) else self.prices.currency
        self.draft = Draft(NAME, currency=code, exact=True, has_options="Options" in self.at)
        self.draft.has_compare_at_prices = "Compare-at price" in self.at
        self.attributes: dict[int, Attribute] = {}
        uses = {index: heading.lower() for heading, index in self.at.items()} | {self.at[REF]: "id"}
        for index, heading in enumerate(table.header):
            if heading.lower().startswith(_ATTRIBUTE.lower()):
                uses[index] = self._add_attribute(index, _attribute(heading), known)
        self.draft.columns = [(name, uses.get(index, "left out")) for index, name in enumerate(table.header)]

    def _add_attribute(self, index: int, attribute: Attribute, known: Known) -> str:
        """Say what became of the column."""
        if any(attribute.key == other.key for other in self.attributes.values()):
            raise FileRefused(f"Two columns hold the attribute '{attribute.key}'; remove one.")
        if (stored := known.attributes.get(attribute.key)) and stored.key == attribute.key:
            if stored.unit != attribute.unit:
                return f"left out, since the store's unit is {stored.unit or 'none'}"
            attribute.kind = stored.kind
        self.attributes[index] = attribute
        self.draft.attributes.append(
            AttributeDraft(attribute.key, attribute.name, attribute.kind, attribute.unit)
        )
        return "attribute"

    def read(self) -> Draft:
        groups: dict[str, list[Row]] = {}
        for row in self.table.rows:
            groups.setdefault(notation.read_text(self._cell(row, REF)), []).append(row)
        for rows in groups.values():
            head = next((row for row in rows if self._cell(row, "Name")), rows[0])
            try:
                product = self._product(head)
            except BadCell as error:
                for row in rows:
                    self.draft.skip(row.number, error)
                continue
            repeat = BadCell("an earlier row has this ref and these options", "Options")
            self._add_variants(product, rows, self._variant, repeat)
            if product.variants:
                self._images(product, head)
                self.draft.products.append(product)
        return self.draft

    def _text(self, row: Row, heading: str, longest: int | None = None) -> str | None:
        if heading not in self.at:
            return None
        return _within(notation.read_text(self._cell(row, heading)), longest, heading)

    def _flag(self, row: Row, heading: str) -> bool | None:
        cell = self._cell(row, heading)
        if (answer := cells.yes_or_no(cell)) is None and cell:
            raise BadCell(f"{cells.shown(cell)} is neither yes nor no", heading)
        return answer

    def _product(self, head: Row) -> ProductDraft:
        ref, name = self._text(head, REF, 255), self._text(head, "Name", 500)
        if not ref or not name:
            raise BadCell(*(("the name is missing", "Name") if ref else ("the ref is missing", REF)))
        product = ProductDraft(ref, name, self._text(head, "Description"), self._text(head, "Brand", 200))
        product.tags = self._text(head, "Tags")
        product.published, product.demo = self._flag(head, "Published"), self._flag(head, "Demo")
        if "Categories" in self.at:
            paths = notation.read_groups(self._cell(head, "Categories"), STEP)
            if any(len(path) > categories.DEEPEST for path in paths):
                raise BadCell(f"categories nest at most {categories.DEEPEST} deep", "Categories")
            product.categories = [
                tuple(_within(step, categories.LONGEST_NAME, "Categories") for step in path) for path in paths
            ]
        for index, attribute in self.attributes.items():
            if cell := head.cells[index]:
                product.values[attribute.key] = _values(cell, attribute, self.table.header[index])
        return product

    def _variant(self, row: Row) -> VariantDraft:
        price = self.prices.read(row, self.at["Price"])
        if price is None:
            raise BadCell("the price is missing", "Price")
        options = notation.read_groups(self._cell(row, "Options"), CHOICE)
        if any(len(option) != 2 for option in options):
            raise BadCell("options are written as in 'Size: M | Color: Red'", "Options")
        was = self.prices.read(row, self.at.get("Compare-at price"))
        variant = VariantDraft(price, {o[0]: o[1] for o in options}, self._text(row, "SKU", 255), was)
        variant.barcode = self._text(row, "Barcode", 20)
        if "Stock" in self.at:
            count = self._cell(row, "Stock")
            quantity = numbers.quantity(count, "Stock") if count else None
            variant.stock = Stock(quantity, self._flag(row, "Backorder"))
        return variant

    def _images(self, product: ProductDraft, head: Row) -> None:
        alts = iter(notation.read_list(self._cell(head, "Image descriptions")))
        described = "Image descriptions" in self.at
        for name in notation.read_list(self._cell(head, "Images")):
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


def _values(cell: str, attribute: Attribute, heading: str) -> list[str]:
    values = notation.read_list(cell)
    if attribute.kind in (Attribute.Kind.NUMBER, Attribute.Kind.BOOLEAN):
        try:
            for value in values:
                AttributeValue(attribute=attribute, value=value).clean()
        except ValidationError as error:
            raise BadCell(error.messages[0].removesuffix("."), heading) from error
    return values
