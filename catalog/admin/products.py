from collections.abc import Iterable
from typing import Any

from django.contrib import admin, messages
from django.db import models
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html, strip_tags
from django.utils.safestring import SafeString
from unfold.contrib.filters.admin import AutocompleteSelectFilter
from unfold.widgets import UnfoldAdminTextareaWidget, UnfoldAdminTextInputWidget

from catalog import changes, reading, thumbnails
from catalog.admin import bulk, bulk_forms, filters
from catalog.admin.base import TabularInline
from catalog.admin.forms import ImageForm, ValueFormSet, VariantForm, VariantFormSet
from catalog.admin.publishing import PublishingAdmin
from catalog.models import (
    AttributeValue,
    Document,
    Embedding,
    ImportedEdit,
    Offer,
    Product,
    ProductImage,
    Reading,
    Trait,
    Variant,
)

_INDEX = {
    str(model._meta.verbose_name_plural)
    for model in (Offer, Document, Embedding, Reading, Trait, ImportedEdit)
}
_LOWEST_PRICE = models.Subquery(
    Variant.objects.filter(product=models.OuterRef("pk")).order_by("price").values("price")[:1]
)


def thumbnail(image: ProductImage | None) -> str:
    if image is None or not image.url:
        return ""
    name = image.file.name or ""
    source = (
        reverse("thumbnail", args=[thumbnails.SIZES[0], name]) if thumbnails.is_photo(name) else image.url
    )
    tag = '<img class="thumbnail" src="{}" alt="" loading="lazy" referrerpolicy="no-referrer">'
    return format_html(tag, source)


class VariantInline(TabularInline[Variant, Product]):
    model, form, formset = Variant, VariantForm, VariantFormSet
    verbose_name_plural = "variants, prices and stock"
    fields = (
        *("options", "sku", "barcode", "price", "compare_at_price", "stock", "backorder"),
        *("pool", "sale_price", "sale_starts", "sale_ends"),
    )
    known_by = ("options",)

    def get_extra(self, request: HttpRequest, obj: Product | None = None, **kwargs: Any) -> int:
        return 0 if obj else 1

    def has_add_permission(self, request: HttpRequest, obj: Product | None = None) -> bool:
        """Whoever may add a product may give it its first variants, since it is nothing without one."""
        return request.user.has_perm("catalog.add_variant" if obj else "catalog.add_product")


class ImageInline(TabularInline[ProductImage, Product]):
    model, form = ProductImage, ImageForm
    verbose_name, verbose_name_plural = "image", "images"
    fields = ("preview", "file", "address", "alt", "position")
    known_by = ("file", "address")
    readonly_fields = ("preview",)
    # To staff who may only look, Unfold shows an address as a link, whatever its scheme. Its text is escaped.
    readonly_preprocess_fields = {"address": lambda link: SafeString(strip_tags(link))}
    extra = 0

    def preview(self, image: ProductImage) -> str:
        """A file that was chosen before an error has no address yet."""
        return "" if image.file and not getattr(image.file, "_committed", True) else thumbnail(image)


class ValueInline(TabularInline[AttributeValue, Product]):
    model, formset = AttributeValue, ValueFormSet
    verbose_name, verbose_name_plural = "attribute", "attributes"
    known_by = ("attribute", "value")
    formfield_overrides = {models.TextField: {"widget": UnfoldAdminTextareaWidget({"rows": 1})}}
    extra = 0


class TraitInline(TabularInline[Trait, Product]):
    model = Trait
    verbose_name, verbose_name_plural = "fact", "read from the name and description"
    fields = ("key", "value", "words")
    known_by = ("key", "value")
    readonly_fields = ("words",)
    extra = 0

    def _may_edit(self, request: HttpRequest, obj: Product | None = None) -> bool:
        """They are a part of the product, so they have no permissions of their own."""
        return request.user.has_perm("catalog.change_product")

    has_add_permission = has_change_permission = has_delete_permission = _may_edit

    def has_view_permission(self, request: HttpRequest, obj: Product | None = None) -> bool:
        return True


@admin.register(Product)
class ProductAdmin(PublishingAdmin[Product]):
    list_display = ("picture", "name", "brand", "price", "stock", "advised", "published")
    list_display_links = ("picture", "name")
    list_filter = (
        ("categories", filters.CategoryFilter),
        ("brand", AutocompleteSelectFilter),
        filters.StatusFilter,
        filters.StockFilter,
        filters.SaleFilter,
        filters.AdviceFilter,
        filters.OriginFilter,
    )
    list_filter_submit = True
    show_facets = admin.ShowFacets.NEVER
    list_per_page = 50
    search_fields = ("name", "ref", "brand__name", "variants__sku", "variants__barcode")
    search_help_text = "Name, identifier, brand, SKU or barcode"
    actions: tuple[str, ...] = (
        "change_prices",
        "end_sale",
        "change_stock",
        "publish",
        "unpublish",
        "advise",
        "read_again",
    )
    fieldsets = (
        (None, {"fields": ("name", "ref", "description", "brand", "categories", "tags")}),
        ("In the store", {"fields": ("published", "expires", "advice", "demo")}),
    )
    autocomplete_fields = ("brand", "categories")
    inlines = (VariantInline, ImageInline, ValueInline, TraitInline)
    warn_unsaved_form = True

    change_prices = bulk.action(bulk_forms.PriceForm)
    end_sale = bulk.action(bulk_forms.EndSaleForm)
    change_stock = bulk.action(bulk_forms.StockForm)
    publish = bulk.action(bulk_forms.PublishForm)
    unpublish = bulk.action(bulk_forms.UnpublishForm)
    advise = bulk.action(bulk_forms.AdviceForm)

    def get_queryset(self, request: HttpRequest) -> models.QuerySet[Product]:
        return super().get_queryset(request).select_related("brand").prefetch_related("variants", "images")

    def get_form(
        self, request: HttpRequest, obj: Product | None = None, change: bool = False, **kwargs: Any
    ) -> Any:
        widgets = {"tags": UnfoldAdminTextInputWidget, "description": UnfoldAdminTextareaWidget({"rows": 5})}
        return super().get_form(request, obj, change, widgets=widgets, labels={"ref": "Identifier"}, **kwargs)

    def save_formset(self, request: HttpRequest, form: Any, formset: Any, change: bool) -> None:
        if formset.model is Trait:
            touched = [one for one in formset.forms if one.has_changed()]
            for one in touched:
                one.instance.words = ""
            keys = {key for one in touched for key in (one.initial.get("key"), one.instance.key) if key}
            if keys:
                reading.correct(form.instance, keys)
        super().save_formset(request, form, formset, change)

    @admin.action(description="Read again, dropping corrections", permissions=["change"])
    def read_again(self, request: HttpRequest, chosen: models.QuerySet[Product]) -> None:
        ids = list(chosen.values_list("pk", flat=True))
        reading.forget(ids)
        changes.publish([])
        self.message_user(request, f"{len(ids):,} to be read again.", messages.SUCCESS)

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        if request.method == "GET" and self.has_view_permission(request) and (left := reading.pending()):
            self.message_user(request, f"Reading names and descriptions for kinds and facts: {left:,} to go.")
        return super().changelist_view(request, extra_context)

    def view_on_site(self, product: Product) -> str | None:
        return reverse("product", args=[product.ref]) if product.published else None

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

    @admin.display(ordering=_LOWEST_PRICE)
    def price(self, product: Product) -> str:
        variants = product.variants.all()
        prices = [variant.price for variant in variants]
        span = " – ".join(f"{price:,}" for price in sorted({min(prices), max(prices)})) if prices else ""
        return f"{span} (sale)" if any(map(bulk_forms.former_price, variants)) else span

    def stock(self, product: Product) -> str:
        levels = {one.pool or one.pk: one.stock for one in product.variants.all() if one.stock is not None}
        if not any(variant.available for variant in product.variants.all()):
            return "Sold out"
        return f"{sum(levels.values()):,}" if levels else "Not tracked"

    @admin.display(description="advice", ordering="advice")
    def advised(self, product: Product) -> str:
        return "" if product.advice == Product.Advice.NORMAL else product.get_advice_display()
