"""What the store holds already, in a file's terms."""

from django.db.models import Func, TextField

from catalog.importers.drafts import AttributeDraft, Known
from catalog.models import Attribute, Category, Variant
from catalog.text import key_for


def known() -> Known:
    stored = [AttributeDraft(a.key, a.name, a.kind, a.unit) for a in Attribute.objects.all()]
    names = Variant.objects.annotate(
        name=Func("options", function="jsonb_object_keys", output_field=TextField())
    )
    options = frozenset(map(key_for, names.order_by().values_list("name", flat=True).distinct()))
    return Known({key_for(a.name): a for a in stored} | {a.key: a for a in stored}, options)


def category_paths() -> dict[int, tuple[str, ...]]:
    """Each category's names from the top."""
    rows = {pk: (parent, name) for pk, parent, name in Category.objects.values_list("id", "parent", "name")}

    def path(pk: int) -> tuple[str, ...]:
        parent, name = rows[pk]
        return (*path(parent), name) if parent else (name,)

    return {pk: path(pk) for pk in rows}
