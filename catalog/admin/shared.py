"""Admin pages for rows that others may change while a page is open."""

from collections.abc import Iterable, Iterator
from typing import Any

from django.contrib.admin.utils import unquote
from django.core import signing
from django.core.exceptions import BadRequest
from django.db import transaction
from django.http import HttpRequest, HttpResponse

from catalog import bulk, indexing
from catalog.admin.base import M, ModelAdmin
from catalog.admin.merge import Form, FormSet, Merge, stored_values

SHOWN = "_shown"


class SharedAdmin(ModelAdmin[M]):
    """Saves only what this person changed on the page, and asks where someone else changed the same.

    The page carries the stored values that it showed. Any field of its form or its inlines is covered.
    """

    change_form_after_template = "admin/catalog/shown.html"

    def save_page(self, request: HttpRequest, object_id: str | None, *args: Any) -> HttpResponse:
        with transaction.atomic():
            row = self.get_object(request, unquote(object_id)) if object_id else None
            if self.has_change_permission(request, row) if object_id else self.has_add_permission(request):
                indexing.lock()  # before any row lock, as an import takes it; the other order could deadlock
                if row is not None:
                    self._merge(request, row)
            return super().save_page(request, object_id, *args)

    def _merge(self, request: HttpRequest, row: M) -> None:
        """The rows are locked, so that no sale comes between the merge and the save."""
        inlines = list(self.get_formsets_with_inlines(request, row))
        for kind, _ in inlines:
            bulk.lock(kind.model._default_manager.filter(**{kind.fk.name: row}))
        bulk.lock(self.model._default_manager.filter(pk=row.pk))
        if (stored := self.get_object(request, str(row.pk))) is None:
            return
        form = self.get_form(request, stored, change=True)(instance=stored)
        formsets = [(kind(instance=stored, queryset=one.get_queryset(request)), one) for kind, one in inlines]
        shown = _shown(request) or _snapshot(request, form, formsets)
        merge = Merge(request)
        merge.add_form(form, shown["form"])
        for formset, inline in formsets:
            merge.add_rows(formset, shown["rows"].get(formset.prefix, {}), getattr(inline, "known_by", ()))
        vars(request)["merge"] = merge
        request.POST = merge.data  # type: ignore[assignment]  # the stubs want an immutable one

    def get_form(
        self, request: HttpRequest, obj: M | None = None, change: bool = False, **kwargs: Any
    ) -> Any:
        return _merged(request, super().get_form(request, obj, change, **kwargs))

    def get_formsets_with_inlines(self, request: HttpRequest, obj: M | None = None) -> Iterator[Any]:
        for kind, inline in super().get_formsets_with_inlines(request, obj):
            kind.form = _merged(request, kind.form)
            yield kind, inline

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        """A page that comes back with an error shows merged data, so it starts from what is stored now."""
        if context["original"] and self.has_change_permission(request, context["original"]):
            formsets = [(inline.formset, inline.opts) for inline in context["inline_admin_formsets"]]
            snapshot = _snapshot(request, context["adminform"].form, formsets)
            context["shown"] = {"name": SHOWN, "value": signing.dumps(snapshot, salt=SHOWN, compress=True)}
        return super().render_change_form(request, context, *args, **kwargs)


def _merged(request: HttpRequest, form: type[Form]) -> type[Form]:
    merge: Merge | None = getattr(request, "merge", None)
    return merge.applied_to(form) if merge else form


def _snapshot(request: HttpRequest, form: Form, formsets: Iterable[tuple[FormSet, Any]]) -> dict[str, Any]:
    """It leaves out the rows that this person can only look at, since the page has no inputs for them."""
    rows = {
        formset.prefix: {str(row.instance.pk): stored_values(row) for row in formset.initial_forms}
        for formset, inline in formsets
        if inline.has_change_permission(request, form.instance)
    }
    return {"form": stored_values(form), "rows": rows}


def _shown(request: HttpRequest) -> Any:
    try:
        return signing.loads(request.POST[SHOWN], salt=SHOWN) if SHOWN in request.POST else None
    except signing.BadSignature as error:
        raise BadRequest("The page's record of what it showed is damaged.") from error
