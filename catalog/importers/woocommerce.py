"""WooCommerce's export: a row for each product, and one for each variation, which names its parent."""

import itertools
import json
import math
import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from catalog.importers import categories, cells, columns, images, inference, privacy
from catalog.importers import woocommerce_columns as layout
from catalog.importers.drafts import (
    SOLD_OUT,
    BadCell,
    Draft,
    Known,
    ProductDraft,
    Stock,
    Unpriced,
    VariantDraft,
    identity,
)
from catalog.importers.fields import UNDELIVERABLE, FieldReader
from catalog.importers.reading import Row, Table
from catalog.text import fold, key_for

NAME = "WooCommerce export"
MEASURES = ("weight", "length", "width", "height")
UNSOLD = {
    "grouped": "a grouped product only lists others, which are imported from their own rows",
    "external": "an external product is sold on another site",
}
# WordPress runs these in a description: [gallery ids="1"], [vc_row] and [/vc_row], but not [new].
_SHORTCODE = re.compile(r"\[(?:/[\w-]+|[a-z]+_\w++[^][]*+|[a-z][\w-]*+ [\w-]++=[^][]*+|gallery)]")
HIDDEN = "Products that are hidden from the catalog were imported unpublished."


def known_headings(header: Sequence[str]) -> int:
    found = layout.by_heading(header)
    return len(found) if {"name", "price"} <= found.keys() else 0


def recognises(table: Table) -> bool:
    at = layout.by_order(table) | layout.by_heading(table.header)
    its_own = layout.holds(table, at.get("type"), layout.KINDS) or "visibility" in at
    return its_own and {"name", "price"} <= at.keys() and not at.keys().isdisjoint({"id", "sku"})


def read(table: Table, known: Known, withheld: Collection[str]) -> Draft:
    """`withheld` holds the folded names of the attributes that the merchant keeps from shoppers."""
    return _Reader(table, withheld).read(known)


def _listed(cell: str) -> list[str]:
    """Commas and line breaks separate, unless a backslash stands before the comma."""
    return cells.unique(item.replace("\\,", ",") for item in re.split(r"(?<!\\),|\n|\\n", cell))


def _plain(description: str) -> str:
    closed = set(re.findall(r"\[/([\w-]+)]", description))
    bare = re.sub(r"\[([\w-]+)]", lambda found: " " if found[1] in closed else found[0], description)
    return cells.plain_text(_SHORTCODE.sub(" ", bare))


class _Reader(FieldReader):
    def __init__(self, table: Table, withheld: Collection[str]) -> None:
        self.withheld = withheld
        named = layout.by_heading(table.header)
        by_order = {f: index for f, index in layout.by_order(table).items() if index not in named.values()}
        super().__init__(table, by_order | named, NAME)
        self.table.restore_whole_numbers(self.at.get("id"))
        self.attribute_columns = layout.attributes(table)
        self.draft.has_options = bool(self.attribute_columns)
        self.details: dict[str, tuple[str, list[tuple[ProductDraft, Row]]]] = {}
        """By key, an attribute's name and each product's cell."""
        if self.at.keys() - named.keys():
            self.draft.note(
                "Some headings are in an unknown language, so their columns were known by their order."
            )

    def read(self, known: Known) -> Draft:
        heads = [row for row in self.table.rows if "variation" not in self._kinds(row)]
        variations = self._variations(heads)
        first: dict[str, tuple[Row, ProductDraft]] = {}
        for head in heads:
            own = variations.get(head.number, [])
            try:
                ref = self._line(head, "sku", 255) or self._line(head, "id", 255) or ""
                cells.check_identifier(ref, self._heading("sku"))
                if ref in first:
                    self._again(head, *first[ref])
                else:
                    first[ref] = head, self._product(ref, head, own)
            except BadCell as error:
                reported = {problem.row for problem in self.draft.problems[-len(own) - 1 :]}
                self._skip(head, error, self._cell(head, "name"))
                if isinstance(error, Unpriced):
                    stock = self._stock(head) if self.at.keys() & {"stock", "in stock"} else None
                    self._amend(ref, {}, stock, self._published(head) is False)
                for row in own:
                    if row.number not in reported:
                        self.draft.skip(row.number, BadCell(f"its product, in row {head.number}, is skipped"))
        self.draft.products = [product for _, product in first.values()]
        for product in self.draft.products:
            product.categories = product.categories and list(dict.fromkeys(product.categories))
        self._type_attributes(known)
        return self.draft

    def _kinds(self, row: Row) -> list[str]:
        return _listed(
            self._cell(row, "type").lower() or ("variation" if self._cell(row, "parent") else "simple")
        )

    def _variations(self, heads: list[Row]) -> dict[int, list[Row]]:
        """By the number of their product's row."""
        parents = {f"id:{self._cell(head, 'id')}": head.number for head in reversed(heads)}
        parents |= {fold(self._cell(head, "sku")): head.number for head in reversed(heads)}
        found: dict[int, list[Row]] = {}
        for row in self.table.rows:
            if "variation" in self._kinds(row):
                parent = self._cell(row, "parent")
                key = re.sub(r"^id: ", "id:", fold(parent))
                if parent and (number := parents.get(key) or parents.get(f"id:{key}")):
                    found.setdefault(number, []).append(row)
                else:
                    cause = f"its parent {cells.shown(parent)} is not in the file"
                    self.draft.skip(row.number, BadCell(cause, self._heading("parent")))
        return found

    def _again(self, row: Row, head: Row, product: ProductDraft) -> None:
        """A product may be listed once for each of its categories."""
        if any(
            self._cell(row, field) != self._cell(head, field) for field in self.at.keys() - {"categories"}
        ):
            raise BadCell(f"row {head.number} has the same SKU or ID", self._heading("sku"))
        if product.categories is not None:
            product.categories += self._paths(row)

    def _paths(self, row: Row) -> list[tuple[str, ...]]:
        heading = self._heading("categories")
        return [
            path
            for item in _listed(self._cell(row, "categories"))
            if (path := categories.path(item, heading))
        ]

    def _product(self, ref: str, head: Row, variations: list[Row]) -> ProductDraft:
        kinds = self._kinds(head)
        if {"simple", "variable"}.isdisjoint(kinds):
            kind = next(iter(kinds), "")
            raise BadCell(
                UNSOLD.get(kind, f"the type {cells.shown(kind)} cannot be sold here"), self._heading("type")
            )
        if not ref:
            raise BadCell("it has neither a SKU nor an ID", self._heading("sku"))
        product = ProductDraft(ref, self._line(head, "name", 500) or "", published=self._published(head))
        if not product.name:
            raise BadCell("the name is missing", self._heading("name"))
        if self._cell(head, "visibility").lower() == "hidden":
            product.published = False
            self.draft.note(HIDDEN)
        if number := self._cell(head, "id"):
            product.alias, product.former = f"woocommerce:{number[:100]}", ((number, product.name),)
        product.firm, product.row = False, head.number
        if any("downloadable" in self._kinds(row) for row in (head, *variations)):
            self.draft.note(UNDELIVERABLE, product.name)
        self._describe(product, head)
        if variations or "variable" in kinds:
            self._add_variations(product, head, variations)
        else:
            product.variants = [self._variant(head, head)]
        self._add_details(product, head)
        self._add_images(product, [head, *variations])
        return product

    def _describe(self, product: ProductDraft, head: Row) -> None:
        if fields := [field for field in ("short description", "description") if field in self.at]:
            # The export writes a line break as \n.
            texts = (_plain(self._cell(head, field).replace("\\n", "\n")) for field in fields)
            product.description = "\n".join(dict.fromkeys(filter(None, texts)))
        if "tags" in self.at:
            product.tags = ", ".join(_listed(self._cell(head, "tags")))
        if "categories" in self.at:
            product.categories = self._optional(head, self._paths, head)
        if "brand" in self.at:
            brand = next(iter(_listed(self._cell(head, "brand"))), "")
            product.brand = self._optional(
                head, cells.line, brand.rpartition(">")[2], 200, self._heading("brand")
            )

    def _published(self, row: Row) -> bool | None:
        """1 is published, 0 private, -1 a draft and 2 awaits review."""
        if self._cell(row, "published").removesuffix(".0") in ("-1", "−1", "2"):
            return False
        return self._says_published(row, self.at["published"]) if "published" in self.at else None

    def _attributes(self, row: Row, *, only_visible: bool = False) -> dict[str, list[str]]:
        found = {}
        for at in self.attribute_columns:
            name = cells.line(row.cells[at["name"]], cells.LONGEST_NAME, self.table.header[at["name"]])
            if key_for(name) and not (only_visible and cells.yes_or_no(row.get(at.get("visible"))) is False):
                heading = self.table.header[at["values"]]
                found[name] = [cells.line(value, 2000, heading) for value in _listed(row.cells[at["values"]])]
        return found

    def _add_variations(self, product: ProductDraft, head: Row, rows: list[Row]) -> None:
        offered = {fold(name): values for name, values in self._attributes(head).items()}
        found = []
        for row in rows:
            try:
                variant, options = self._variant(row, head), self._attributes(row)
                combinations = self._combinations(options, offered)
                found.append(
                    (row, self._published(row) is not False, all(options.values()), variant, combinations)
                )
            except BadCell as error:
                self._skip(row, error, product.name)
                product.whole = False
        if not found:
            raise BadCell("it has no variation with a usable price", self._heading("price"))
        if any(enabled for _, enabled, *_ in found):
            found = [one for one in found if one[1]]
        else:
            product.published = False
        variants: dict[frozenset[tuple[str, str]], VariantDraft] = {}
        # A variation for one size counts before one for any size.
        for row, _, exact, variant, combinations in sorted(found, key=lambda one: not one[2]):
            if len(combinations) > 1 and variant.stock and variant.stock.quantity is not None:
                variant.pool = variant.pool or f"variation {self._cell(row, 'id')[:30] or row.number}"
            for chosen in combinations:
                own = replace(variant, options=chosen)
                if variants.setdefault(identity(chosen), own) != own and exact:
                    self.draft.skip(row.number, BadCell("an earlier variation has the same options"))
                    product.whole = False
        product.variants = list(variants.values())

    def _variant(self, row: Row, head: Row) -> VariantDraft:
        variant = self._offer(row)
        variant.sku, variant.barcode = self._optional(row, self._line, row, "sku", 255), self._barcode(row)
        if self.at.keys() & {"stock", "in stock"}:
            own = self._cell(row, "stock").lower() not in ("parent", "")
            shared = row is not head and not own and self._cell(head, "stock")
            variant.stock, variant.pool = (self._stock(head), "product") if shared else (self._stock(row), "")
        return variant

    def _stock(self, row: Row) -> Stock:
        state, allowed = self._cell(row, "in stock").lower(), self._cell(row, "backorders").lower()
        backorder = state == "backorder" or allowed == "notify" or bool(cells.yes_or_no(allowed))
        if self._cell(row, "stock").lower() not in ("parent", ""):
            return replace(self._count(row, "stock"), backorder=backorder)
        in_stock = state in ("", "backorder") or cells.in_stock(state)
        if in_stock is None:
            error = BadCell(f"{cells.shown(state)} does not say if it is in stock", self._heading("in stock"))
            self.draft.skip(row.number, error, whole_row=False)
            return Stock(0, counted=False)
        return Stock(None, backorder, counted=False) if in_stock else SOLD_OUT

    def _add_details(self, product: ProductDraft, head: Row) -> None:
        options = {fold(name) for variant in product.variants for name in variant.options}
        found = {self._heading(field): self._cell(head, field) for field in MEASURES if field in self.at}
        for name, values in self._attributes(head, only_visible=True).items():
            if values and (columns.role_of(name) or ("",))[0] == "brand":
                product.brand = product.brand or cells.line(values[0], 200, name)
            elif values and fold(name) not in options and not privacy.is_private(name):
                found[name] = values[0] if len(values) == 1 else json.dumps(values, ensure_ascii=False)
        for name, cell in found.items():
            if cell and fold(name) not in self.withheld:
                self.details.setdefault(key_for(name), (name, []))[1].append(
                    (product, Row(head.number, [cell]))
                )

    def _add_images(self, product: ProductDraft, rows: list[Row]) -> None:
        for row in rows:
            images.add(product, row, self.at.get("images"), self.table, self.draft)

    def _type_attributes(self, known: Known) -> None:
        taken: set[str] = set()
        for name, found in self.details.values():
            texts = [product.name for product, _ in found]
            # WooCommerce writes its measures with a point, whatever the shop's decimal mark is.
            own = [row.cells[0] for _, row in found]
            pointed = name in map(self._heading, MEASURES) and not any("," in cell for cell in own)
            column = inference.Column(name, own, texts, "." if pointed else self.prices.stated_mark or ".")
            if typed := inference.infer(column, known, taken):
                taken.add(typed.attribute.key)
                self.draft.attributes.append(typed.attribute)
                self.draft.columns.append((name, typed.description))
                self.draft.notes += filter(None, [typed.note])
                for product, row in found:
                    typed.fill(product, row, 0, name, self.draft)

    def _combinations(
        self, options: dict[str, list[str]], offered: dict[str, list[str]]
    ) -> list[dict[str, str]]:
        """An option with no value stands for any that the product offers."""
        choices = {
            name: values
            for name, own in options.items()
            if (values := [",".join(own)] if own else offered.get(fold(name)))
        }
        self._count_combinations(math.prod(map(len, choices.values())))
        cleaned = ([cells.line(value, 200, name) for value in values] for name, values in choices.items())
        return [dict(zip(choices, values, strict=True)) for values in itertools.product(*cleaned)]
