from collections.abc import Iterable
from typing import Any

from django import forms
from django.contrib import admin
from django.db import models, transaction
from django.http import HttpRequest
from django.utils.html import format_html

from catalog import changes, indexing
from catalog.admin.base import TabularInline
from catalog.admin.forms import ImageForm, ValueFormSet, VariantForm, VariantFormSet
from catalog.admin.publishing import PublishingAdmin
from catalog.models import AttributeValue, Document, Embedding, Offer, Product, ProductImage, Variant

_INDEX = {str(model._meta.verbose_name_plural) for model in (Offer, Document, Embedding)}


def thumbnail(image: ProductImage | None) -> str:
    if image is None or not image.url:
        return ""
    tag = '<img src="{}" alt="" width="56" height="56" loading="lazy" style="object-fit: contain">'
    return format_html(tag, image.url)


class VariantInline(TabularInline[Variant, Product]):
    model, form, formset = Variant, VariantForm, VariantFormSet
    fields = ("options", "sku", "price", "compare_at_price", "stock", "backorder")
    formfield_overrides = {
        models.CharField: {"widget": forms.TextInput(attrs={"size": 16})},
        models.DecimalField: {"widget": forms.NumberInput(attrs={"style": "width: 7em"})},
    }

    def get_extra(self, request: HttpRequest, obj: Product | None = None, **kwargs: Any) -> int:
        return 0 if obj else 1


class ValueInline(TabularInline[AttributeValue, Product]):
    model, formset = AttributeValue, ValueFormSet
    formfield_overrides = {models.TextField: {"widget": forms.Textarea(attrs={"rows": 1, "cols": 60})}}
    extra = 0


class ImageInline(TabularInline[ProductImage, Product]):
    model, form = ProductImage, ImageForm
    fields = ("preview", "file", "address", "alt", "position")
    readonly_fields = ("preview",)
    formfield_overrides = {models.CharField: {"widget": forms.TextInput(attrs={"size": 20})}}
    extra = 0

    def preview(self, image: ProductImage) -> str:
        return thumbnail(image)


@admin.register(Product)
class ProductAdmin(PublishingAdmin[Product]):
    list_display = ("picture", "name", "brand", "price", "stock", "published")
    list_display_links = ("picture", "name")
    list_filter = ("published", "demo", "categories", "brand")
    list_per_page = 50
    search_fields = ("name", "ref", "brand__name", "variants__sku")
    actions = ("publish", "unpublish")
    fields = ("name", "ref", "published", "description", "brand", "categories", "tags", "demo")
    autocomplete_fields = ("brand", "categories")
    inlines = (VariantInline, ValueInline, ImageInline)

    def get_queryset(self, request: HttpRequest) -> models.QuerySet[Product]:
        return super().get_queryset(request).select_related("brand").prefetch_related("variants", "images")

    def get_form(
        self, request: HttpRequest, obj: Product | None = None, change: bool = False, **kwargs: Any
    ) -> Any:
        widgets = {
            "name": forms.TextInput(attrs={"class": "vLargeTextField"}),
            "tags": forms.TextInput(attrs={"class": "vLargeTextField"}),
            "description": forms.Textarea(attrs={"class": "vLargeTextField", "rows": 5}),
        }
        return super().get_form(request, obj, change, widgets=widgets, **kwargs)

    def affected(self, rows: Iterable[Product]) -> list[int]:
        return [product.pk for product in rows]

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Name the products, and spare the merchant the rows of the search index."""
        _, counts, permissions, protected = super().get_deleted_objects(objs, request)
        own = {name: count for name, count in counts.items() if str(name) not in _INDEX}
        return [str(product) for product in objs], own, permissions, protected

    @admin.display(description="")
    def picture(self, product: Product) -> str:
        return thumbnail(next(iter(product.images.all()), None))

    def price(self, product: Product) -> str:
        prices = [variant.price for variant in product.variants.all()]
        return " – ".join(map(str, sorted({min(prices), max(prices)}))) if prices else ""

    def stock(self, product: Product) -> str:
        levels = [variant.stock for variant in product.variants.all() if variant.stock is not None]
        if not any(variant.available for variant in product.variants.all()):
            return "Sold out"
        return f"{sum(levels):,}" if levels else "Not tracked"

    @admin.action(description="Publish selected products", permissions=["change"])
    def publish(self, request: HttpRequest, queryset: models.QuerySet[Product]) -> None:
        self.message_user(request, f"Published: {self._set_published(queryset, True):,}.")

    @admin.action(description="Unpublish selected products", permissions=["change"])
    def unpublish(self, request: HttpRequest, queryset: models.QuerySet[Product]) -> None:
        self.message_user(request, f"Unpublished: {self._set_published(queryset, False):,}.")

    @transaction.atomic
    def _set_published(self, queryset: models.QuerySet[Product], published: bool) -> int:
        indexing.lock()
        ids = list(queryset.values_list("pk", flat=True))  # now: the list may be filtered on `published`
        Product.objects.filter(pk__in=ids).update(published=published)
        changes.publish(ids)
        return len(ids)
