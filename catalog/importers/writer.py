"""Stores a draft. It changes only what the file has columns for, and only what differs."""

import json
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from operator import attrgetter
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.files.storage import default_storage
from django.db.models import Max, Model, QuerySet

from catalog import bulk
from catalog.importers import images
from catalog.importers.drafts import Draft, ProductDraft, StoredPicture, VariantDraft, identity
from catalog.importers.stored import category_paths
from catalog.models import Attribute, AttributeValue, Brand, Category, Product, ProductImage, Variant
from catalog.text import fold

BATCH = 1000
Filing = Product.categories.through
_PRODUCT_FIELDS = ("name", "description", "tags", "published", "brand_id", "demo")
_VARIANT_FIELDS = ("sku", "barcode", "price", "compare_at_price", "stock", "backorder", "options")
_LABELS = {"brand_id": "brand", "sku": "SKU", "compare_at_price": "compare-at price"}


@dataclass
class Written:
    added: set[int] = field(default_factory=set)
    changed: defaultdict[int, set[str]] = field(default_factory=lambda: defaultdict(set))
    """What differed in each product, in a merchant's words."""
    products: dict[int, ProductDraft] = field(default_factory=dict)
    """All of the file's, in its order."""
    left_alone: list[str] = field(default_factory=list)
    """Names of the products whose variants the file could not tell apart."""


def write(draft: Draft, *, demo: bool, copy_files: bool, progress: Callable[[int, int], None]) -> Written:
    """Call it in a transaction, and publish the products afterwards."""
    writer, total = _Writer(draft, demo, copy_files), len(draft.products)
    _lock_variants([product.ref for product in draft.products])
    for start in range(0, total, BATCH):
        progress(start, total)
        writer.write(draft.products[start : start + BATCH])
    progress(total, total)
    return writer.written


def _lock_variants(refs: Sequence[str]) -> None:
    """So that no sale is written over. All at once and by id, as checkout does, or the two could deadlock."""
    variants = Variant.objects.filter(product__in=Product.objects.filter(ref__in=refs))
    list(variants.select_for_update(no_key=True).order_by("pk").values_list("pk", flat=True))


def _assign(row: Model, **fields: object) -> list[str]:
    """Set the fields, and name those that differed."""
    differing = [name for name, value in fields.items() if getattr(row, name) != value]
    for name in differing:
        setattr(row, name, fields[name])
    return [_LABELS.get(name, name) for name in differing]


class _Writer:
    def __init__(self, draft: Draft, demo: bool, copy_files: bool) -> None:
        self.draft, self.demo, self.copy_files = draft, demo, copy_files
        self.written = Written()
        self.files: dict[Path, str] = {}
        self.own_pictures = Path(settings.MEDIA_ROOT, "products")
        # The store may hold both "Café" and "Cafe", and its own export tells them apart.
        self.spelling: Callable[[str], str] = str.lower if draft.exact else fold
        self.brands = {self.spelling(brand.name): brand.pk for brand in Brand.objects.all()}
        self.categories = {(c.parent_id, self.spelling(c.name)): c.pk for c in Category.objects.all()}
        self.moved = {} if draft.exact else {name: pk for (_, name), pk in self.categories.items()}
        self.paths = category_paths()
        self.category = cache(self._category)
        last = Attribute.objects.aggregate(last=Max("position"))["last"] or 0
        self.attributes = {
            a.key: Attribute.objects.get_or_create(
                key=a.key, defaults={"name": a.name, "kind": a.kind, "unit": a.unit, "position": position}
            )[0]
            for position, a in enumerate(draft.attributes, last + 1)
        }
        # No product of the file has a value for these, so the stored ones go.
        self.attributes |= Attribute.objects.in_bulk(draft.withdrawn, field_name="key")

    def write(self, drafts: Sequence[ProductDraft]) -> None:
        by_id = self._products(drafts)
        self.written.products |= by_id
        self._variants(by_id)
        self._values(by_id)
        self._filings({pk: draft.categories for pk, draft in by_id.items() if draft.categories is not None})
        self._images({pk: draft for pk, draft in by_id.items() if draft.images})

    def _old(self, ids: Iterable[int]) -> list[int]:
        return [pk for pk in ids if pk not in self.written.added]

    def _note(self, pk: int, *differences: str) -> bool:
        """Record what differs in a product, and say whether anything does."""
        if differences and pk not in self.written.added:
            self.written.changed[pk].update(differences)
        return bool(differences)

    def _products(self, drafts: Sequence[ProductDraft]) -> dict[int, ProductDraft]:
        stored = Product.objects.in_bulk([draft.ref for draft in drafts], field_name="ref")
        new, changed = [], []
        for draft in drafts:
            product = stored.get(draft.ref) or Product(ref=draft.ref)
            given = {"description": draft.description, "tags": draft.tags, "published": draft.published}
            fields: dict[str, object] = {name: value for name, value in given.items() if value is not None}
            if draft.brand is not None:
                fields["brand_id"] = self._brand(draft.brand)
            differences = _assign(product, name=draft.name, demo=self.demo or bool(draft.demo), **fields)
            if not product.pk:
                new.append(product)
            elif self._note(product.pk, *differences):
                changed.append(product)
        # An upsert, because bulk_update's CASE expressions take seconds for a batch.
        Product.objects.bulk_create(
            changed, update_conflicts=True, unique_fields=["id"], update_fields=_PRODUCT_FIELDS
        )
        ids = {ref: product.pk for ref, product in stored.items()} | self._add(new)
        return {ids[draft.ref]: draft for draft in drafts}

    def _add(self, products: list[Product]) -> dict[str, int]:
        """Insert them, and give their ids by ref."""
        last = Product.objects.aggregate(last=Max("id"))["last"] or 0
        columns = ("ref", *_PRODUCT_FIELDS)
        bulk.insert(Product, columns, list(map(attrgetter(*columns), products)))
        ids = dict(Product.objects.filter(id__gt=last).values_list("ref", "id"))
        self.written.added.update(ids[product.ref] for product in products)
        return ids

    def _brand(self, name: str) -> int | None:
        key = self.spelling(name)
        if name and key not in self.brands:
            self.brands[key] = Brand.objects.create(name=name).pk
        return self.brands.get(key)

    def _category(self, path: tuple[str, ...]) -> int:
        parent = None
        for name in path:
            key = (parent, self.spelling(name))
            if key not in self.categories:
                # The merchant may have filed one of the file's top categories under another since.
                moved = None if parent else self.moved.get(key[1])
                self.categories[key] = moved or Category.objects.create(name=name, parent_id=parent).pk
            parent = self.categories[key]
        assert parent is not None
        return parent

    def _variants(self, drafts: dict[int, ProductDraft]) -> None:
        stored = defaultdict(list)
        for variant in Variant.objects.filter(product_id__in=self._old(drafts)):
            stored[variant.product_id].append(variant)
        new, changed, gone = list[Variant](), list[Variant](), list[Variant]()
        for pk, draft in drafts.items():
            matches, unmatched = _match(draft.variants, stored[pk])
            if not self.draft.has_options and any(variant.options for variant in stored[pk]):
                # A price list: it can speak of a variant, but not of which variants there are.
                only = stored[pk][0] if len(stored[pk]) == 1 else None
                if (meant := matches.get(0, only)) is None:
                    self.written.left_alone.append(draft.name)
                elif self._note(pk, *self._update(meant, replace(draft.variants[0], options=meant.options))):
                    changed.append(meant)
                continue
            for index, given in enumerate(draft.variants):
                variant = matches.get(index) or Variant(product_id=pk)
                differences = self._update(variant, given)
                if self._note(pk, *(differences if variant.pk else ["variants added"])):
                    (changed if variant.pk else new).append(variant)
            if unmatched and draft.whole:
                self._note(pk, "variants removed")
                gone += unmatched
        Variant.objects.filter(pk__in=[variant.pk for variant in gone]).delete()
        Variant.objects.bulk_create(
            changed, update_conflicts=True, unique_fields=["id"], update_fields=_VARIANT_FIELDS
        )
        rows = [
            (v.product_id, *(getattr(v, name) for name in _VARIANT_FIELDS[:-1]), json.dumps(v.options))
            for v in new
        ]
        bulk.insert(Variant, ("product_id", *_VARIANT_FIELDS), rows)

    def _update(self, variant: Variant, given: VariantDraft) -> list[str]:
        fields: dict[str, object] = {"price": given.price, "options": given.options}
        codes = {"sku": given.sku, "barcode": given.barcode}
        fields |= {name: code for name, code in codes.items() if code is not None}
        if self.draft.has_compare_at_prices:
            fields["compare_at_price"] = given.compare_at_price
        if given.stock:
            fields["stock"] = given.stock.quantity
            if given.stock.backorder is not None:
                fields["backorder"] = given.stock.backorder
        return _assign(variant, **fields)

    def _values(self, drafts: dict[int, ProductDraft]) -> None:
        names = {attribute.pk: attribute.name for attribute in self.attributes.values()}
        rows = AttributeValue.objects.filter(attribute_id__in=names)
        stored = bulk.by_product(rows, self._old(drafts), "attribute_id", "value")
        wanted = {}
        for pk, draft in drafts.items():
            own = [(a.pk, value) for key, a in self.attributes.items() for value in draft.values.get(key, ())]
            if self._note(pk, *(names[attribute] for attribute, _ in set(own) ^ set(stored[pk]))):
                wanted[pk] = own
        self._replace(rows, ("attribute_id", "value"), wanted)

    def _filings(self, paths: dict[int, list[tuple[str, ...]]]) -> None:
        stored = bulk.by_product(Filing.objects.all(), self._old(paths), "category_id")
        wanted = {}
        for pk, given in paths.items():
            # By name first, since two categories may share one.
            if {self.paths.get(category) for (category,) in stored[pk]} != set(given):
                own = list(dict.fromkeys((self.category(path),) for path in given))
                if set(own) != set(stored[pk]):
                    self._note(pk, "categories")
                    wanted[pk] = own
        self._replace(Filing.objects.all(), ("category_id",), wanted)

    def _images(self, drafts: dict[int, ProductDraft]) -> None:
        stored = bulk.by_product(ProductImage.objects.all(), self._old(drafts), "file", "address", "alt")
        wanted = {}
        for pk, draft in drafts.items():
            copies = {address: file for file, address, _ in stored[pk]}
            alts = {address or file: alt for file, address, alt in stored[pk]}
            own = []
            for image in draft.images:
                file, address = self._source(image.source, copies)
                own.append((file, address, alts.get(address or file, "") if image.alt is None else image.alt))
            if [(a or f, alt) for f, a, alt in own] != [(a or f, alt) for f, a, alt in stored[pk]]:
                self._note(pk, "images")
                wanted[pk] = [(*image, position) for position, image in enumerate(own)]
        self._replace(ProductImage.objects.all(), ("file", "address", "alt", "position"), wanted)

    def _source(self, source: Path | StoredPicture | str, copies: Mapping[str, str]) -> tuple[str, str]:
        """The image's file and address. One that was copied from the web has both."""
        if isinstance(source, str):
            return copies.get(source, ""), source
        if isinstance(source, StoredPicture):
            return source.name, ""
        if source.is_relative_to(self.own_pictures):  # the file lies in the media folder itself
            name = source.relative_to(self.own_pictures.parent).as_posix()
            if default_storage.exists(name):
                return name, ""
        if source not in self.files:
            self.files[source] = images.stored_name(source, copy=self.copy_files)
        return self.files[source], ""

    def _replace(
        self, rows: QuerySet[Any], fields: Sequence[str], wanted: Mapping[int, Sequence[tuple[object, ...]]]
    ) -> None:
        """Give each of these products exactly the wanted rows."""
        rows.filter(product_id__in=self._old(wanted)).delete()
        bulk.insert(rows.model, ("product_id", *fields), [(pk, *row) for pk in wanted for row in wanted[pk]])


def _match(given: list[VariantDraft], stored: list[Variant]) -> tuple[dict[int, Variant], list[Variant]]:
    """Pair drafts, by index, with the variants whose ids carts hold; and the variants left over."""
    matches: dict[int, Variant] = {}
    if not stored:
        return matches, []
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
