"""Unfold's admin classes, with the types of Django's. Every admin page derives from these."""

from typing import Any, TypeVar

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from unfold import admin as unfold

from catalog.admin import chosen_files

M = TypeVar("M", bound=Model)
Parent = TypeVar("Parent", bound=Model)


class ModelAdmin(unfold.ModelAdmin, admin.ModelAdmin[M]):  # type: ignore[misc]
    def changeform_view(
        self,
        request: HttpRequest,
        object_id: str | None = None,
        form_url: str = "",
        extra_context: dict[str, Any] | None = None,
    ) -> HttpResponse:
        if request.method != "POST":
            return super().changeform_view(request, object_id, form_url, extra_context)
        chosen_files.restore(request)
        return self.save_page(request, object_id, form_url, extra_context)

    def save_page(self, request: HttpRequest, object_id: str | None, *args: Any) -> HttpResponse:
        """Answer a form that was sent. The files that it had before an error are in the request again."""
        return super().changeform_view(request, object_id, *args)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if request.method == "POST":
            rows = [form for inline in context["inline_admin_formsets"] for form in inline.formset]
            chosen_files.keep(request, [context["adminform"].form, *rows])
        return super().render_change_form(request, context, *args, **kwargs)

    def history_view(
        self, request: HttpRequest, object_id: str, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        """Django looks the row up first, which tells any member of staff whether it exists."""
        if not self.has_view_or_change_permission(request):
            raise PermissionDenied
        return super().history_view(request, object_id, extra_context)


class TabularInline(unfold.TabularInline, admin.TabularInline[M, Parent]):  # type: ignore[misc]
    hide_title = True  # a row's own columns already say what it is
    known_by: tuple[str, ...] = ()
    """The fields by which an open page finds a row that was stored anew, as an import stores them."""
