"""Pages that change an order through buttons, and who may use them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db.models import Model
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.views.decorators.http import require_POST

from catalog.admin.base import ModelAdmin
from shop.admin.reading import ReadOnly
from shop.errors import Refused

M = TypeVar("M", bound=Model)


def may_change_orders(request: HttpRequest) -> bool:
    return request.user.has_perm("shop.change_order")


def address(row: Model) -> str:
    return reverse(f"admin:shop_{row._meta.model_name}_change", args=[row.pk])


def link(row: Model, text: str = "") -> str:
    return format_html('<a class="order-link" href="{}">{}</a>', address(row), text or row)


class PartOfOrder(ReadOnly):
    """Shown to whoever may see orders, so that a merchant has two permissions to grant and not twenty."""

    def has_view_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return request.user.has_perm("shop.view_order") or may_change_orders(request)


@dataclass(frozen=True)
class Button:
    label: str
    done: str
    offered: Callable[[Any], bool]
    """Of the page's row. This only tidies the page: `press` checks again under the order's lock."""
    press: Callable[..., None]
    """Takes the row and `by`, and `answer` if the button has one."""
    answer: bool = False
    warning: str = ""
    """Read before the button can be pressed."""


class ButtonAdmin(PartOfOrder, ModelAdmin[M]):
    change_form_template = "admin/shop/buttons.html"
    buttons: dict[str, Button]

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(require_POST(self.press))
        name = f"shop_{self.opts.model_name}_press"
        return [path("<int:pk>/press/<slug:name>/", view, name=name), *super().get_urls()]

    def press(self, request: HttpRequest, pk: int, name: str) -> HttpResponse:
        if not may_change_orders(request):
            raise PermissionDenied
        if name not in self.buttons:
            raise Http404
        row, button = get_object_or_404(self.model, pk=pk), self.buttons[name]
        typed = {"answer": request.POST.get("answer", "")} if button.answer else {}
        try:
            button.press(row, by=request.user.get_username(), **typed)
        except Refused as refusal:
            messages.error(request, str(refusal))
        else:
            messages.success(request, button.done)
        return redirect(address(row))

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if may_change_orders(request):
            row = context["original"]
            offered = {name: button for name, button in self.buttons.items() if button.offered(row)}
            context["buttons"] = offered
            context["asks_answer"] = any(button.answer for button in offered.values())
            context["next_page"] = self.next_page(row)
        return super().render_change_form(request, context, *args, **kwargs)

    def next_page(self, row: M) -> tuple[str, str] | None:
        """The label and address of a link to show among the buttons."""
        return None
