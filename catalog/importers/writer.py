"""Stores a draft. It changes only what the file has columns for, and only what differs."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from operator import attrgetter
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.files.storage import default_storage
from django.db.models import Max, Q, QuerySet

from catalog import bulk
from catalog.importers import images
from catalog.importers.drafts import Draft, ProductDraft, RowKey, StoredPicture, value_field
from catalog.importers.report import Change, assign
from catalog.importers.stored import category_paths, variant_ids
from catalog.importers.variants import Variants
from catalog.models import (
    Attribute,
    AttributeValue,
    Brand,
    Category,
    ImportedEdit,
    Product,
    ProductImage,
    Variant,
)
from catalog.text import fold

BATCH = 1000
Filing = Product.categories.through
_PRODUCT_FIELDS = ("name", "description", "tags", "published", "brand_id", "demo", "alias", "expires")


@dataclass
class Written:
    added: set[int] = field(default_factory=set)
    changed: defaultdict[int, list[Change]] = field(default_factory=lambda: defaultdict(list))
    products: dict[int, ProductDraft] = field(default_factory=dict)
    """All of the file's, in its order."""
    names: dict[int, str] = field(default_factory=dict)
    """Of those that the file does not name."""


def write(draft: Draft, *, demo: bool, copy_files: bool, progress: Callable[[int, int], None]) -> Written:
    """Call it in a transaction, and publish the products afterwards."""
    writer, total = _Writer(draft, demo, copy_files), len(draft.products)
    _lock_variants(draft.products)
    for start in range(0, total, BATCH):
        progress(start, total)
        writer.write(draft.products[start : start + BATCH])
    _remember_edits(draft.applied)
    progress(total, total)
    return writer.written


def _remember_edits(applied: Mapping[tuple[str, RowKey], str]) -> None:
    keys = [key for _, key in applied]
    listed = Q(pk__in=[key for key in keys if isinstance(key, int)])
    listed |= Q(product__ref__in=[key[0] for key in keys if isinstance(key, tuple)])
    ids = variant_ids(Variant.objects.filter(listed))
    by_variant = {(export, ids[key]): entries for (export, key), entries in applied.items() if key in ids}
    rows = [
        ImportedEdit(export=export, variant_id=pk, entries=own) for (export, pk), own in by_variant.items()
    ]
    ImportedEdit.objects.bulk_create(
        rows, BATCH, update_conflicts=True, unique_fields=["export", "variant"], update_fields=["entries"]
    )


def _lock_variants(drafts: Sequence[ProductDraft]) -> None:
    """So that no sale is written over. All at once and by id, as checkout does, or the two could deadlock."""
    listed = Q(ref__in=[one.ref for one in drafts]) | Q(pk__in=[pk for one in drafts for pk in one.absorbs])
    bulk.lock(Variant.objects.filter(product__in=Product.objects.filter(listed)))


class _Writer:
    def __init__(self, draft: Draft, demo: bool, copy_files: bool) -> None:
        self.draft, self.demo, self.copy_files = draft, demo, copy_files
        self.written = Written()
        self.files: dict[Path, str] = {}
        self.own_pictures = Path(settings.MEDIA_ROOT, "products")
        # The store may hold both "Café" and "Cafe", and its own export tells them apart.
        self.spelling: Callable[[str], str] = str.lower if draft.exact else fold
        self.brand_names: dict[int | None, str] = {**dict(Brand.objects.values_list("pk", "name"))}
        self.brands = {self.spelling(name): pk for pk, name in self.brand_names.items()}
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
        self.misread = set(draft.misread) - {*self.attributes, *draft.withdrawn}
        self.attributes |= Attribute.objects.in_bulk([*draft.withdrawn, *self.misread], field_name="key")
        self.read_before: set[int] = set()
        """The products that have been imported in their platform's own format."""

    def write(self, drafts: Sequence[ProductDraft]) -> None:
        by_id = self._products(drafts)
        self.written.products |= by_id
        self._absorb(by_id)
        variants = Variants(self.draft, self._old(by_id))
        for pk, draft in by_id.items():
            self._note(pk, *variants.update(pk, draft, draft.name or self.written.names[pk]))
        variants.save()
        self._values(by_id)
        self._filings({pk: d.categories for pk, d in by_id.items() if self._gives(pk, d, "categories")})
        self._images({pk: d for pk, d in by_id.items() if self._gives(pk, d, "images")})

    def _old(self, ids: Iterable[int]) -> list[int]:
        return [pk for pk in ids if pk not in self.written.added]

    def _gives(self, pk: int, draft: ProductDraft, name: str) -> bool:
        if name == "images" and not (draft.images or draft.imageless):
            return False
        return getattr(draft, name) is not None and (pk in self.written.added or not draft.keeps(name))

    def _note(self, pk: int, *changes: Change) -> bool:
        """Record what differs in a product, and say whether anything does."""
        if changes and pk not in self.written.added:
            self.written.changed[pk] += changes
        return bool(changes)

    def _products(self, drafts: Sequence[ProductDraft]) -> dict[int, ProductDraft]:
        stored = Product.objects.in_bulk([draft.ref for draft in drafts], field_name="ref")
        new, changed = [], []
        for draft in drafts:
            product = stored.get(draft.ref) or Product(ref=draft.ref)
            if product.alias:
                self.read_before.add(product.pk)
            if not draft.name:
                self.written.names[product.pk] = product.name
            differs = draft.alias not in ("", product.alias)
            product.alias = draft.alias or product.alias
            changes = self._update(product, draft)
            if not product.pk:
                new.append(product)
            elif self._note(product.pk, *changes) or differs:
                changed.append(product)
        # An upsert, because bulk_update's CASE expressions take seconds for a batch.
        Product.objects.bulk_create(
            changed, update_conflicts=True, unique_fields=["id"], update_fields=_PRODUCT_FIELDS
        )
        ids = {ref: product.pk for ref, product in stored.items()} | self._add(new)
        return {ids[draft.ref]: draft for draft in drafts}

    def _update(self, product: Product, draft: ProductDraft) -> list[Change]:
        given = {"name": draft.name or None, "description": draft.description, "tags": draft.tags}
        fields: dict[str, object] = {**given, "published": draft.published, "brand": draft.brand}
        if draft.new:
            fields["demo"] = self.demo or bool(draft.demo)
        fields = {n: v for n, v in fields.items() if v is not None and not (product.pk and draft.keeps(n))}
        if not draft.keeps("expires"):
            fields["expires"] = draft.expires if draft.published else None
        changes = []
        if "brand" in fields and (brand := self._brand(str(fields.pop("brand")))) != product.brand_id:
            changes.append(Change.of("brand", self.brand_names.get(product.brand_id), draft.brand))
            product.brand_id = brand
        return assign(product, fields) + changes

    def _add(self, products: list[Product]) -> dict[str, int]:
        """Insert them, and give their ids by ref."""
        last = Product.objects.aggregate(last=Max("id"))["last"] or 0
        columns = ("ref", *_PRODUCT_FIELDS)
        bulk.insert(Product, columns, list(map(attrgetter(*columns), products)))
        ids = dict(Product.objects.filter(id__gt=last).values_list("ref", "id"))
        self.written.added.update(ids[product.ref] for product in products)
        return ids

    def _absorb(self, drafts: dict[int, ProductDraft]) -> None:
        """The variants keep their ids, which orders hold."""
        into = {other: pk for pk, draft in drafts.items() for other in draft.absorbs}
        for other in (absorbed := Product.objects.filter(pk__in=into)):
            other.variants.update(product=into[other.pk])
            self._note(
                into[other.pk], Change.of("merged", f"{other.name} ({other.ref})", "a variant of this")
            )
        absorbed.delete()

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

    def _values(self, drafts: dict[int, ProductDraft]) -> None:
        rows = AttributeValue.objects.filter(attribute__in=self.attributes.values())
        stored = bulk.by_product(rows, self._old(drafts), "attribute_id", "value")
        wanted = {}
        for pk, draft in drafts.items():
            own = [(self.attributes[key].pk, one) for key, values in draft.values.items() for one in values]
            if pk in self.written.added:
                wanted[pk] = own
            elif set(own) != set(stored[pk]):
                own, changes = [], []
                for key, attribute in self.attributes.items():
                    old = [value for its, value in stored[pk] if its == attribute.pk]
                    kept = draft.keeps(value_field(key)) or (key in self.misread and pk in self.read_before)
                    new = old if kept else draft.values.get(key, [])
                    own += [(attribute.pk, value) for value in new]
                    if set(old) != set(new):
                        changes.append(Change.of(attribute.name, old, new))
                if self._note(pk, *changes):
                    wanted[pk] = own
        self._replace(rows, ("attribute_id", "value"), wanted)

    def _filings(self, paths: dict[int, list[tuple[str, ...]] | None]) -> None:
        stored = bulk.by_product(Filing.objects.all(), self._old(paths), "category_id")
        wanted = {}
        for pk, given in paths.items():
            # By name first, since two categories may share one.
            if set(old := [self.paths[category] for (category,) in stored[pk]]) != set(given or ()):
                own = list(dict.fromkeys((self.category(path),) for path in given or ()))
                if set(own) != set(stored[pk]):
                    before, after = ([" > ".join(path) for path in some] for some in (old, given or ()))
                    self._note(pk, Change.of("categories", before, after))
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
            old, new = ([f"{a or f} {alt}".strip() for f, a, alt in some] for some in (stored[pk], own))
            if old != new:
                self._note(pk, Change.of("images", old, new))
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
