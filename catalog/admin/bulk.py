"""Turns a BulkForm into an action of the product list, with a page that asks first."""

from collections.abc import Callable

from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Max, QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.defaultfilters import pluralize
from django.template.response import TemplateResponse

from catalog import changes, indexing
from catalog.admin.base import ModelAdmin
from catalog.admin.bulk_forms import BulkForm
from catalog.models import Product

NAMED = 5
STALE = (
    "These products have changed since this page was opened. Nothing more was changed: check, then confirm."
)

Action = Callable[[ModelAdmin[Product], HttpRequest, QuerySet[Product]], HttpResponse | None]


def action(kind: type[BulkForm]) -> Action:
    @admin.action(description=f"{kind.title}…", permissions=["change"])
    def run(
        page: ModelAdmin[Product], request: HttpRequest, chosen: QuerySet[Product]
    ) -> HttpResponse | None:
        form = kind(request.POST if "post" in request.POST else None)
        if form.is_valid():
            try:
                page.message_user(request, _apply(form, request, chosen), messages.SUCCESS)
            except ValidationError as error:
                form.add_error(None, error)
            else:
                return None
        ids = _ids(chosen)
        context = {
            "title": kind.title,
            "opts": page.opts,
            "form": form,
            "count": len(ids),
            "named": Product.objects.filter(pk__in=ids[:NAMED]),
            "others": max(len(ids) - NAMED, 0),
            "seen": _stamp(ids),
            "kept": {
                name: request.POST.getlist(name) for name in ("action", "select_across", ACTION_CHECKBOX_NAME)
            },
        }
        return TemplateResponse(
            request, "admin/catalog/bulk.html", page.admin_site.each_context(request) | context
        )

    return run


def _ids(chosen: QuerySet[Product]) -> list[int]:
    return list(chosen.values_list("pk", flat=True))


def _stamp(ids: list[int]) -> str:
    """Differs once the form has been sent, so that a double click doesn't lower prices twice."""
    history = LogEntry.objects.filter(
        content_type=ContentType.objects.get_for_model(Product), object_id__in=map(str, ids)
    )
    return f"{len(ids)}-{history.aggregate(last=Max('pk'))['last']}"


@transaction.atomic
def _apply(form: BulkForm, request: HttpRequest, chosen: QuerySet[Product]) -> str:
    indexing.lock()  # before any row lock, as an import takes it
    ids = _ids(chosen)  # now: the list may be filtered on what is about to change
    if "seen" in request.POST and request.POST["seen"] != _stamp(ids):
        raise ValidationError(STALE)
    notes = form.apply(ids)
    _record(notes, request)
    changes.publish(notes)
    rest = len(ids) - len(notes)
    return f"Changed {len(notes):,} product{pluralize(len(notes))}." + (
        f" Left as before: {rest:,}." if rest else ""
    )


def _record(notes: dict[int, str], request: HttpRequest) -> None:
    kind = ContentType.objects.get_for_model(Product)
    entries = [
        LogEntry(
            user_id=request.user.pk,
            content_type=kind,
            object_id=str(pk),
            object_repr=name[:200],
            action_flag=CHANGE,
            change_message=notes[pk],
        )
        for pk, name in Product.objects.filter(pk__in=list(notes)).values_list("pk", "name")
    ]
    LogEntry.objects.bulk_create(entries, 1000)
