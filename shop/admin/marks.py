"""The mark "demo data" on the pages of the terms of sale."""

from typing import Any

from django.contrib import admin
from django.db.models import Model
from django.forms import ModelForm
from django.http import HttpRequest

from catalog.admin.base import M
from catalog.admin.shared import SharedAdmin
from shop.demo import terms

MARK_HELP = "Until you change this or switch the mark off, it does not apply to your own products."


class MarkedAdmin(SharedAdmin[M]):
    """Only a row that is still the demo's shows the mark, and an edit takes it off for good."""

    def get_exclude(self, request: HttpRequest, obj: M | None = None) -> tuple[str, ...]:
        return () if obj and terms.is_unedited(obj) else ("demo",)

    def get_form(
        self, request: HttpRequest, obj: M | None = None, change: bool = False, **kwargs: Any
    ) -> Any:
        return super().get_form(request, obj, change, help_texts={"demo": MARK_HELP}, **kwargs)

    def save_model(self, request: HttpRequest, obj: M, form: "ModelForm[M]", change: bool) -> None:
        obj.demo = terms.is_unedited(obj)  # type: ignore[attr-defined]
        super().save_model(request, obj, form, change)

    @admin.display(description="demo data", boolean=True)
    def still_demo(self, row: Model) -> bool:
        return terms.is_unedited(row)
