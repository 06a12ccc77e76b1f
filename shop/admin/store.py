from typing import Any

from django.contrib import admin
from django.core.files.uploadedfile import UploadedFile
from django.forms import ModelForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from catalog.admin.pictures import check_picture
from catalog.admin.publishing import M, PublishingAdmin
from shop import articles
from shop.admin.marks import MarkedAdmin
from shop.models import Article, ExchangeRate, Store

LARGEST_LOGO = 1_000_000


class StoreForm(ModelForm[Store]):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["test_card"] = self.instance.offers_test_card()

    def save(self, commit: bool = True) -> Store:
        if "test_card" in self.changed_data:
            self.instance.demo_card = False
        return super().save(commit)

    def clean_logo(self) -> object:
        logo = self.cleaned_data["logo"]
        if isinstance(logo, UploadedFile):
            check_picture(logo, LARGEST_LOGO)
        return logo


class SingletonAdmin(PublishingAdmin[M]):
    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        """There is one row, so open it."""
        if not self.has_view_or_change_permission(request):
            return super().changelist_view(request, extra_context)
        rows = self.model._default_manager
        return redirect(
            f"admin:{self.opts.app_label}_{self.opts.model_name}_change", (rows.first() or rows.create()).pk
        )

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return False


@admin.register(Store)
class StoreAdmin(SingletonAdmin[Store]):
    form = StoreForm
    fieldsets = (
        (None, {"fields": ("name", "tagline", "logo", "accent")}),
        ("Payment", {"fields": ("currency", "payment_instructions", "test_card")}),
    )

    def save_model(self, request: HttpRequest, obj: Store, form: "ModelForm[Store]", change: bool) -> None:
        """All but the currency, which has a page that asks first."""
        obj.currency = form.initial["currency"]
        if "currency" in form.changed_data:
            form.changed_data.remove("currency")
        super().save_model(request, obj, form, change)

    def response_change(self, request: HttpRequest, obj: Store) -> HttpResponse:
        wanted = request.POST["currency"].strip().upper()
        if wanted == obj.currency:
            return super().response_change(request, obj)
        self.message_user(request, "The other settings are saved. The currency has not changed yet.")
        return redirect(reverse("confirm_currency", query={"to": wanted}))


@admin.register(ExchangeRate)
class ExchangeRateAdmin(MarkedAdmin[ExchangeRate], PublishingAdmin[ExchangeRate]):
    list_display = ("currency", "worth", "still_demo")
    ordering = ("currency",)


@admin.register(Article)
class ArticleAdmin(MarkedAdmin[Article], PublishingAdmin[Article]):
    list_display = ("title", "published", "still_demo")
    list_filter = ("published",)
    search_fields = ("title", "body")
    prepopulated_fields = {"slug": ("title",)}

    def save_model(
        self, request: HttpRequest, obj: Article, form: "ModelForm[Article]", change: bool
    ) -> None:
        super().save_model(request, obj, form, change)
        articles.index(obj)
