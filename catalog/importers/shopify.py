"""Shopify's product CSV: a product's first row describes it, and each row may add a variant or an image."""

from collections.abc import Sequence
from functools import partial

from catalog.importers import categories, cells, images, inference, numbers
from catalog.importers.drafts import BadCell, Draft, Known, ProductDraft, Stock, VariantDraft
from catalog.importers.fields import FieldReader
from catalog.importers.reading import Row, Table
from catalog.text import key_for

NAME = "Shopify product CSV"
# Each field's old heading, then its new one.
HEADINGS = {
    "handle": ("handle", "url_handle"),
    "title": ("title",),
    "description": ("body_html", "description"),
    "vendor": ("vendor",),
    "type": ("type", "custom_product_type"),
    "category": ("product_category", "standardized_product_type"),
    "google category": ("google_shopping_google_product_category",),
    "tags": ("tags",),
    "published": ("published", "published_on_online_store"),
    "status": ("status",),
    "sku": ("variant_sku", "sku"),
    "barcode": ("variant_barcode", "barcode"),
    "price": ("variant_price", "price"),
    "compare at price": ("variant_compare_at_price", "compare_at_price"),
    "tracker": ("variant_inventory_tracker", "inventory_tracker"),
    "quantity": ("variant_inventory_qty", "inventory_quantity"),
    "policy": ("variant_inventory_policy", "continue_selling_when_out_of_stock"),
    "image": ("image_src", "product_image_url"),
    "image description": ("image_alt_text",),
    "variant image": ("variant_image", "variant_image_url"),
    **{f"option {n} {part}": (f"option{n}_{part}",) for n in "123" for part in ("name", "value")},
}
ATTRIBUTES = {"google_shopping_gender": "Gender", "google_shopping_age_group": "Age group"}
MOST = 0.8
"""The share of products that need a value: a filter on a patchy column would hide good matches."""


def _columns(header: Sequence[str]) -> dict[str, int]:
    keys = [key_for(heading) for heading in header]
    return {
        field: keys.index(key) for field, names in HEADINGS.items() for key in reversed(names) if key in keys
    }


def known_headings(header: Sequence[str]) -> int:
    """None unless the header is Shopify's."""
    found, keys = _columns(header), set(map(key_for, header))
    its_own = "option 1 value" in found or not keys.isdisjoint({"variant_price", "url_handle"})
    return len(found) if its_own and {"handle", "title", "price"} <= found.keys() else 0


def read(table: Table, known: Known) -> Draft:
    return _Reader(table).read(known)


class _Reader(FieldReader):
    literal = True

    def __init__(self, table: Table) -> None:
        super().__init__(table, _columns(table.header))
        self.prices = numbers.Prices(table, [self.at["price"], self.at.get("compare at price")])
        self.draft = Draft(NAME, currency=self.prices.currency)
        self.draft.has_compare_at_prices = "compare at price" in self.at

    def read(self, known: Known) -> Draft:
        groups: dict[str, list[Row]] = {}
        for row in self.table.rows:
            if handle := self._cell(row, "handle"):
                groups.setdefault(handle, []).append(row)
            else:
                self.draft.skip(row.number, BadCell("the handle is missing", self._heading("handle")))
        heads = []
        for rows in groups.values():
            head = next((row for row in rows if self._cell(row, "title")), rows[0])
            try:
                self.draft.products.append(self._product(head, rows))
                heads.append(head)
            except BadCell as error:
                reported = {
                    problem.row for problem in self.draft.problems[-len(rows) * 3 :] if problem.skipped
                }
                for row in rows:
                    if row.number not in reported:
                        self.draft.skip(row.number, error)
        self._attributes(heads, known)
        return self.draft

    def _product(self, head: Row, rows: list[Row]) -> ProductDraft:
        product = ProductDraft(self._line(head, "handle", 255) or "", self._line(head, "title", 500) or "")
        if not product.name:
            raise BadCell("no row with this handle has a title", self._heading("title"))
        product.brand = self._line(head, "vendor", 200)
        product.published = self._published(head)
        if "description" in self.at:
            product.description = cells.plain_text(self._cell(head, "description"))
        if "tags" in self.at:
            product.tags = ", ".join(cells.split(self._cell(head, "tags"), ","))
        if fields := [field for field in ("type", "category", "google category") if field in self.at]:
            paths = (categories.path(self._cell(head, field), self._heading(field)) for field in fields)
            # Google's categories may be given by number, which names nothing.
            product.categories = [path for path in paths if path and not path[0].isdigit()][:1]
        self._variants(product, head, rows)
        self._images(product, rows)
        return product

    def _published(self, head: Row) -> bool | None:
        answers = [self._on_sale(head, field) for field in ("published", "status") if self._cell(head, field)]
        return all(answers) if answers else None

    def _variants(self, product: ProductDraft, head: Row, rows: list[Row]) -> None:
        offers = (row for row in rows if any(self._cell(row, f) for f in ("price", "sku", "option 1 value")))
        repeat = BadCell("an earlier row has this handle and these options", self._heading("handle"))
        self._add_variants(product, offers, partial(self._variant, head), repeat)
        if not product.variants:
            raise BadCell("no row with this handle has a usable price", self._heading("price"))
        # "Title" is Shopify's stand-in for no option. Only where it tells variants apart is it a real one.
        real = len({variant.options.get("Title") for variant in product.variants}) > 1 or not product.whole
        for variant in product.variants:
            title = variant.options.pop("Title", "")
            if title and real:
                variant.options["Option"] = title

    def _variant(self, head: Row, row: Row) -> VariantDraft:
        price = self.prices.read(row, self.at["price"])
        if price is None:
            raise BadCell("the price is missing", self._heading("price"))
        options = {}
        for n in "123":
            value = self._line(row, f"option {n} value", 200)
            if value and value.lower() != "default title":
                name = self._line(head, f"option {n} name", 100) or f"Option {n}"
                options["Title" if name.lower() == "title" else name] = value
        was = self.prices.read(row, self.at.get("compare at price"))
        sku = self._line(row, "sku", 255)
        return VariantDraft(price, options, sku, was or None, self._stock(row), self._barcode(row))

    def _stock(self, row: Row) -> Stock | None:
        if "quantity" not in self.at:  # as in the export of a store with several locations
            return None
        cell, policy = self._cell(row, "quantity"), self._cell(row, "policy").lower()
        tracked = bool(self._cell(row, "tracker") if "tracker" in self.at else cell)
        quantity = numbers.quantity(cell or "0", self._heading("quantity")) if tracked else None
        return Stock(quantity, policy == "continue" or bool(cells.yes_or_no(policy)))

    def _images(self, product: ProductDraft, rows: list[Row]) -> None:
        seen = {""}
        for field in ("image", "variant image"):
            for row in rows:
                if (name := self._cell(row, field)) in seen:
                    continue
                seen.add(name)
                described = field == "image" and "image description" in self.at
                alt = self._cell(row, "image description") if described else None
                try:
                    product.images.append(images.find(name, self.table.folder, self._heading(field), alt))
                except BadCell as error:
                    self.draft.skip(row.number, error, whole_row=False)

    def _attributes(self, heads: list[Row], known: Known) -> None:
        for index, heading in enumerate(self.table.header):
            name = ATTRIBUTES.get(key_for(heading))
            column = [head.cells[index] for head in heads] if name else []
            if not name or not any(column):
                continue
            if (filled := sum(map(bool, column))) < MOST * len(heads):
                self.draft.notes.append(
                    f"'{heading}' is left out: {filled} of {len(heads)} products have it."
                )
                continue
            typed = inference.infer(inference.Column(name, column, [""] * len(column)), known, ())
            if typed is None:
                continue
            self.draft.attributes.append(typed.attribute)
            self.draft.columns.append((heading, typed.description))
            for product, head in zip(self.draft.products, heads, strict=True):
                typed.fill(product, head, index, heading, self.draft)
