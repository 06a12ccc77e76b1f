from typing import Any

from django.contrib import admin
from django.forms import ModelForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from catalog.admin.publishing import PublishingAdmin
from shop import articles
from shop.models import Article, ExchangeRate, Store


@admin.register(Store)
class StoreAdmin(PublishingAdmin[Store]):
    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        """There is one row, so open it."""
        if not self.has_view_or_change_permission(request):
            return super().changelist_view(request, extra_context)
        return redirect("admin:shop_store_change", (Store.objects.first() or Store.objects.create()).pk)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Store | None = None) -> bool:
        return False


@admin.register(ExchangeRate)
class ExchangeRateAdmin(PublishingAdmin[ExchangeRate]):
    list_display = ("currency", "worth")
    ordering = ("currency",)


@admin.register(Article)
class ArticleAdmin(PublishingAdmin[Article]):
    list_display = ("title", "published", "demo")
    list_filter = ("published", "demo")
    search_fields = ("title", "body")
    prepopulated_fields = {"slug": ("title",)}

    def save_model(
        self, request: HttpRequest, obj: Article, form: "ModelForm[Article]", change: bool
    ) -> None:
        super().save_model(request, obj, form, change)
        articles.index(obj)
