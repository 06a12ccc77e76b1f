"""What the store holds already, in a file's terms."""

from collections import defaultdict
from functools import cache

from django.db.models import Func, QuerySet, TextField

from catalog.importers.drafts import AttributeDraft, Known, RowKey, identity
from catalog.models import Attribute, Category, ImportedEdit, Product, Variant
from catalog.text import key_for


def known() -> Known:
    stored = [AttributeDraft(a.key, a.name, a.kind, a.unit) for a in Attribute.objects.all()]
    names = Variant.objects.order_by().annotate(
        name=Func("options", function="jsonb_object_keys", output_field=TextField())
    )

    @cache
    def by_product() -> dict[str, set[str]]:
        found = defaultdict(set)
        for *refs, name in names.values_list("product__ref", "product__alias", "name").distinct():
            for ref in filter(None, refs):
                found[ref].add(key_for(name))
        return found

    return Known(
        {key_for(a.name): a for a in stored} | {a.key: a for a in stored},
        frozenset(map(key_for, names.values_list("name", flat=True).distinct())),
        has_products=Product.objects.exists(),
        applied=_applied,
        options_of=lambda ref: frozenset(by_product().get(ref, ())),
    )


def variant_ids(variants: QuerySet[Variant]) -> dict[RowKey, int]:
    """By each key that an export's row may know them by."""
    rows = variants.values_list("pk", "product__ref", "options")
    return {key: pk for pk, ref, options in rows for key in (pk, (ref, identity(options)))}


def _applied(export: str) -> dict[RowKey, tuple[int, str]]:
    entries = dict(ImportedEdit.objects.filter(export=export).values_list("variant", "entries"))
    return {key: (pk, entries[pk]) for key, pk in variant_ids(Variant.objects.filter(pk__in=entries)).items()}


def category_paths() -> dict[int, tuple[str, ...]]:
    """Each category's names from the top."""
    rows = {pk: (parent, name) for pk, parent, name in Category.objects.values_list("id", "parent", "name")}

    def path(pk: int) -> tuple[str, ...]:
        parent, name = rows[pk]
        return (*path(parent), name) if parent else (name,)

    return {pk: path(pk) for pk in rows}
