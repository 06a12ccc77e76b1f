"""Unfold's admin classes, with the types of Django's. Every admin page derives from these."""

from typing import Any, TypeVar

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from unfold import admin as unfold

M = TypeVar("M", bound=Model)
Parent = TypeVar("Parent", bound=Model)


class ModelAdmin(unfold.ModelAdmin, admin.ModelAdmin[M]):  # type: ignore[misc]
    def history_view(
        self, request: HttpRequest, object_id: str, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        """Django looks the row up first, which tells any member of staff whether it exists."""
        if not self.has_view_or_change_permission(request):
            raise PermissionDenied
        return super().history_view(request, object_id, extra_context)


class TabularInline(unfold.TabularInline, admin.TabularInline[M, Parent]):  # type: ignore[misc]
    hide_title = True  # a row's own columns already say what it is
