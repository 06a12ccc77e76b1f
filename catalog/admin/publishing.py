"""Admin pages whose changes shoppers must see at once."""

from collections.abc import Iterable
from typing import Any, TypeVar

from django.db import models, transaction
from django.forms import ModelForm
from django.http import HttpRequest

from catalog import changes, indexing
from catalog.admin.shared import SharedAdmin

M = TypeVar("M", bound=models.Model)


class PublishingAdmin(SharedAdmin[M]):
    """After any save or delete, reindexes the affected products and has every process drop its caches."""

    def affected(self, rows: Iterable[M]) -> list[int]:
        """Ids of the products whose search entries depend on these rows."""
        return []

    def save_related(self, request: HttpRequest, form: "ModelForm[M]", formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        changes.publish(self.affected([form.instance]))

    def delete_model(self, request: HttpRequest, obj: M) -> None:
        self.delete_queryset(request, self.get_queryset(request).filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: models.QuerySet[M]) -> None:
        with transaction.atomic():
            indexing.lock()
            affected = self.affected(queryset)
            super().delete_queryset(request, queryset)
            changes.publish(affected)
