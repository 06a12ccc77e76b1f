"""Small catalogs for tests. Each function needs the `db` fixture.

stock(
    product("runner", price=80, brand="Quillstep", category="Shoes > Sports", color="red", weight=0.3),
    product("tee", variants=[variant(20, stock=0, Size="S"), variant(25, Size="M")]),
    units={"weight": "kg"},
)
"""

import csv
from decimal import Decimal
from pathlib import Path

from catalog import preparing
from catalog.importers import importing
from catalog.importers.drafts import AttributeDraft, Draft, ProductDraft, Stock, VariantDraft
from catalog.importers.stored import category_paths
from catalog.models import Attribute, Product

SMALL_SHOP = Path(__file__).parent / "advisor" / "small_shop.csv"


def variant(price=10, *, stock=None, backorder=False, sku="", was=None, **options):
    was = None if was is None else Decimal(str(was))
    return VariantDraft(Decimal(str(price)), options, sku, was, Stock(stock, backorder))


def product(
    ref, name=None, *, price=10, stock=None, variants=None, brand="", category=(), description="", tags="",
    published=True, **attributes,
):  # fmt: skip
    """An attribute's kind follows its Python type: str, list, number or bool."""
    paths = [category] if isinstance(category, str) else category
    draft = ProductDraft(ref, name or ref.replace("-", " ").capitalize(), description, brand, tags, published)
    draft.categories = [tuple(path.split(" > ")) for path in paths]
    draft.variants = variants or [variant(price, stock=stock)]
    return draft, attributes


def stock(*products, units=None, embed=False):
    """Store and index products, and return them by ref. Without `embed`, only words rank them."""
    attributes = {}
    for draft, values in products:
        for key, value in values.items():
            name, unit = key.replace("_", " ").capitalize(), (units or {}).get(key, "")
            attributes.setdefault(key, AttributeDraft(key, name, _kind(value), unit))
            draft.values[key] = [_text(one) for one in (value if isinstance(value, list) else [value])]
    drafts = [draft for draft, _ in products]
    importing.store(Draft("test", drafts, list(attributes.values()), has_compare_at_prices=True))
    if embed:
        embed_pending()
    return Product.objects.in_bulk([draft.ref for draft in drafts], field_name="ref")


def embed_pending():
    """Do the worker's job here."""
    while preparing.work_on():
        pass


def write_csv(path, rows):
    """A file for `import_catalog` or `start_store`, from dicts."""
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, list(dict.fromkeys(key for row in rows for key in row)))
        writer.writeheader()
        writer.writerows(rows)
    return path


def _kind(value):
    return {str: "choice", list: "choices", bool: "boolean"}.get(type(value), "number")


def _text(value):
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def snapshot(*, local_pictures=True):
    """Everything that the catalog says, without the database's ids."""
    paths = category_paths()
    related = ("variants", "values__attribute", "images", "categories", "brand")
    products = {
        p.ref: (
            (p.name, p.description, p.tags, p.published, p.demo, p.brand and p.brand.name),
            sorted(paths[category.pk] for category in p.categories.all()),
            [
                (v.options, v.sku, v.barcode, v.price, v.compare_at_price, v.stock, v.backorder)
                for v in p.variants.all()
            ],
            sorted(((v.attribute.key, v.value) for v in p.values.all()), key=lambda value: value[0]),
            [(i.file.name, i.address, i.alt) for i in p.images.all() if local_pictures or i.address],
        )
        for p in Product.objects.prefetch_related(*related)
    }
    return products, list(Attribute.objects.values_list("key", "name", "kind", "unit"))
