"""What products are described with: categories, brands, attributes, fit rules, sizes and synonyms."""

from collections.abc import Iterable

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from catalog.admin import term_forms
from catalog.admin.filters import filed_under
from catalog.admin.publishing import PublishingAdmin
from catalog.models import Attribute, Brand, Category, FitRule, Product, Size, Synonym


def _ids(products: QuerySet[Product]) -> list[int]:
    return list(products.values_list("pk", flat=True).distinct())


@admin.register(Category)
class CategoryAdmin(PublishingAdmin[Category]):
    form = term_forms.CategoryForm
    list_display = ("name", "parent")
    search_fields = ("name",)
    autocomplete_fields = ("parent",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Category]:
        return super().get_queryset(request).select_related("parent")

    def affected(self, rows: Iterable[Category]) -> list[int]:
        return _ids(filed_under(category.pk for category in rows))


@admin.register(Brand)
class BrandAdmin(PublishingAdmin[Brand]):
    form = term_forms.BrandForm
    search_fields = ("name",)

    def affected(self, rows: Iterable[Brand]) -> list[int]:
        return _ids(Product.objects.filter(brand__in=list(rows)))


@admin.register(Attribute)
class AttributeAdmin(PublishingAdmin[Attribute]):
    form = term_forms.AttributeForm
    list_display = ("name", "key", "kind", "unit", "position")
    list_filter = ("kind",)
    search_fields = ("name", "key")

    def affected(self, rows: Iterable[Attribute]) -> list[int]:
        return _ids(Product.objects.filter(values__attribute__in=list(rows)))


@admin.register(FitRule)
class FitRuleAdmin(PublishingAdmin[FitRule]):
    form = term_forms.FitRuleForm
    list_display = ("accessory", "main", "attribute")
    autocomplete_fields = ("accessory", "main", "attribute")


@admin.register(Size)
class SizeAdmin(PublishingAdmin[Size]):
    form = term_forms.SizeForm
    list_display = ("listed", "category", "wearer", "uk", "eu", "us")
    list_filter = ("wearer",)
    list_select_related = ("category",)
    autocomplete_fields = ("category",)


@admin.register(Synonym)
class SynonymAdmin(PublishingAdmin[Synonym]):
    form = term_forms.SynonymForm
    list_display = ("word", "means", "language")
    list_filter = ("language",)
    search_fields = ("word", "means")
    ordering = ("word",)
