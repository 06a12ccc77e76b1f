"""Stores a draft. It changes only what the file has columns for, and only what differs."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from django.db.models import Func, Max, Model, QuerySet, TextField

from catalog.importers import images
from catalog.importers.drafts import AttributeDraft, Draft, Known, ProductDraft, VariantDraft, identity
from catalog.models import Attribute, AttributeValue, Brand, Category, Product, ProductImage, Variant
from catalog.text import fold, key_for

BATCH = 1000
Filing = Product.categories.through


@dataclass
class Written:
    added: set[int]
    changed: set[int]
    left_alone: list[str]
    """Names of the products whose variants the file could not tell apart."""


def known() -> Known:
    stored = [AttributeDraft(a.key, a.name, a.kind, a.unit) for a in Attribute.objects.all()]
    names = Variant.objects.annotate(
        name=Func("options", function="jsonb_object_keys", output_field=TextField())
    )
    options = frozenset(map(key_for, names.order_by().values_list("name", flat=True).distinct()))
    return Known({key_for(a.name): a for a in stored} | {a.key: a for a in stored}, options)


def write(draft: Draft, *, demo: bool, copy_images: bool) -> Written:
    """Call it in a transaction, and publish the products afterwards."""
    writer = _Writer(draft, demo, copy_images)
    for start in range(0, len(draft.products), BATCH):
        writer.write(draft.products[start : start + BATCH])
    return Written(writer.added, writer.touched - writer.added, writer.left_alone)


def _assign(row: Model, **fields: object) -> bool:
    changed = any(getattr(row, name) != value for name, value in fields.items())
    for name, value in fields.items():
        setattr(row, name, value)
    return changed


class _Writer:
    def __init__(self, draft: Draft, demo: bool, copy_images: bool) -> None:
        self.draft, self.demo, self.copy_images = draft, demo, copy_images
        self.added: set[int] = set()
        self.touched: set[int] = set()
        self.left_alone: list[str] = []
        self.files: dict[Path, str] = {}
        self.brands = {fold(brand.name): brand.pk for brand in Brand.objects.all()}
        self.categories = {(c.parent_id, fold(c.name)): c.pk for c in Category.objects.all()}
        self.moved = {name: pk for (_, name), pk in self.categories.items()}
        last = Attribute.objects.aggregate(last=Max("position"))["last"] or 0
        self.attributes = {
            a.key: Attribute.objects.get_or_create(
                key=a.key, defaults={"name": a.name, "kind": a.kind, "unit": a.unit, "position": position}
            )[0].pk
            for position, a in enumerate(draft.attributes, last + 1)
        }

    def write(self, drafts: Sequence[ProductDraft]) -> None:
        by_id = self._products(drafts)
        self._variants(by_id)
        self._values(by_id)
        self._filings({pk: draft.categories for pk, draft in by_id.items() if draft.categories is not None})
        self._images({pk: draft for pk, draft in by_id.items() if draft.images})

    def _products(self, drafts: Sequence[ProductDraft]) -> dict[int, ProductDraft]:
        stored = Product.objects.in_bulk([draft.ref for draft in drafts], field_name="ref")
        products, changed = [], []
        for draft in drafts:
            product = stored.get(draft.ref) or Product(ref=draft.ref)
            given = {"description": draft.description, "tags": draft.tags, "published": draft.published}
            fields: dict[str, object] = {name: value for name, value in given.items() if value is not None}
            if draft.brand is not None:
                fields["brand_id"] = self._brand(draft.brand)
            if _assign(product, name=draft.name, demo=self.demo, **fields) and product.pk:
                changed.append(product)
            products.append(product)
        # An upsert, because bulk_update's CASE expressions take seconds for a batch.
        Product.objects.bulk_create(
            changed,
            update_conflicts=True,
            unique_fields=["id"],
            update_fields=["name", "description", "tags", "published", "brand", "demo"],
        )
        self.added |= {new.pk for new in Product.objects.bulk_create(p for p in products if not p.pk)}
        self.touched |= {product.pk for product in changed}
        return {product.pk: draft for product, draft in zip(products, drafts, strict=True)}

    def _brand(self, name: str) -> int | None:
        if name and fold(name) not in self.brands:
            self.brands[fold(name)] = Brand.objects.create(name=name).pk
        return self.brands.get(fold(name))

    def _category(self, path: tuple[str, ...]) -> int:
        parent = None
        for name in path:
            key = (parent, fold(name))
            if key not in self.categories:
                # The merchant may have filed one of the file's top categories under another since.
                moved = None if parent else self.moved.get(fold(name))
                self.categories[key] = moved or Category.objects.create(name=name, parent_id=parent).pk
            parent = self.categories[key]
        assert parent is not None
        return parent

    def _variants(self, drafts: dict[int, ProductDraft]) -> None:
        stored = defaultdict(list)
        # Locked in the order that checkout takes, so that a sale meanwhile is not written over.
        for variant in Variant.objects.filter(product_id__in=drafts).select_for_update(no_key=True):
            stored[variant.product_id].append(variant)
        new, changed, gone = list[Variant](), list[Variant](), list[Variant]()
        for pk, draft in drafts.items():
            matches, unmatched = _match(draft.variants, stored[pk])
            if not self.draft.has_options and any(variant.options for variant in stored[pk]):
                # A price list: it can speak of a variant, but not of which variants there are.
                only = stored[pk][0] if len(stored[pk]) == 1 else None
                if (meant := matches.get(0, only)) is None:
                    self.left_alone.append(draft.name)
                elif self._update(meant, replace(draft.variants[0], options=meant.options)):
                    changed.append(meant)
                continue
            for index, given in enumerate(draft.variants):
                variant = matches.get(index) or Variant(product_id=pk)
                if self._update(variant, given) or not variant.pk:
                    (changed if variant.pk else new).append(variant)
            gone += unmatched if draft.whole else []
        Variant.objects.filter(pk__in=[variant.pk for variant in gone]).delete()
        Variant.objects.bulk_create(
            changed,
            update_conflicts=True,
            unique_fields=["id"],
            update_fields=["sku", "options", "price", "compare_at_price", "stock", "backorder"],
        )
        Variant.objects.bulk_create(new)
        self.touched |= {variant.product_id for variant in new + changed + gone}

    def _update(self, variant: Variant, given: VariantDraft) -> bool:
        fields: dict[str, object] = {"price": given.price, "options": given.options}
        if given.sku is not None:
            fields["sku"] = given.sku
        if self.draft.has_compare_at_prices:
            fields["compare_at_price"] = given.compare_at_price
        if given.stock:
            fields["stock"] = given.stock.quantity
            if given.stock.backorder is not None:
                fields["backorder"] = given.stock.backorder
        return _assign(variant, **fields)

    def _values(self, drafts: dict[int, ProductDraft]) -> None:
        rows = AttributeValue.objects.filter(attribute_id__in=self.attributes.values())
        wanted = {
            pk: [(id_, value) for key, id_ in self.attributes.items() for value in draft.values.get(key, ())]
            for pk, draft in drafts.items()
        }
        self._replace(rows, ("attribute_id", "value"), wanted)

    def _filings(self, paths: dict[int, list[tuple[str, ...]]]) -> None:
        wanted = {
            pk: list(dict.fromkeys((self._category(path),) for path in own)) for pk, own in paths.items()
        }
        self._replace(Filing.objects.all(), ("category_id",), wanted)

    def _images(self, drafts: dict[int, ProductDraft]) -> None:
        wanted = {
            pk: [(*self._source(image.source), image.alt, n) for n, image in enumerate(draft.images)]
            for pk, draft in drafts.items()
        }
        self._replace(ProductImage.objects.all(), ("file", "address", "alt", "position"), wanted)

    def _source(self, source: Path | str) -> tuple[str, str]:
        if isinstance(source, str):
            return "", source
        if source not in self.files:
            self.files[source] = images.stored_name(source, copy=self.copy_images)
        return self.files[source], ""

    def _replace(
        self, rows: QuerySet[Any], fields: Sequence[str], wanted: Mapping[int, Sequence[tuple[object, ...]]]
    ) -> None:
        """Give each product exactly the wanted rows, leaving alone those that have them."""
        stored = defaultdict(set)
        for pk, *values in rows.filter(product_id__in=wanted).values_list("product_id", *fields):
            stored[pk].add(tuple(values))
        stale = [pk for pk, own in wanted.items() if stored[pk] != set(own)]
        rows.filter(product_id__in=stale).delete()
        rows.bulk_create(
            rows.model(product_id=pk, **dict(zip(fields, values, strict=True)))
            for pk in stale
            for values in wanted[pk]
        )
        self.touched.update(stale)


def _match(given: list[VariantDraft], stored: list[Variant]) -> tuple[dict[int, Variant], list[Variant]]:
    """Pair drafts, by index, with the variants whose ids carts hold; and the variants left over."""
    matches: dict[int, Variant] = {}
    left = {variant.pk: variant for variant in stored}
    # Options first: SKUs are often missing or shared. An SKU then finds a variant whose option was respelt.
    keys: list[Callable[[Variant | VariantDraft], Hashable]] = [
        lambda variant: identity(variant.options),
        lambda variant: variant.sku or object(),
    ]
    for key in keys:
        free = {key(variant): variant for variant in reversed(left.values())}
        for index, draft in enumerate(given):
            if index not in matches and (found := free.pop(key(draft), None)):
                matches[index] = left.pop(found.pk)
    return matches, list(left.values())
