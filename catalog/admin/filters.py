"""The product list's filters."""

from collections.abc import Iterable

from django.contrib.admin.options import IncorrectLookupParameters
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.http import HttpRequest
from unfold.contrib.filters.admin import AutocompleteSelectFilter, RadioFilter

from catalog.models import Category, Product, Variant

LOW_STOCK = 5


def filed_under(categories: Iterable[int]) -> QuerySet[Product]:
    """The products in these categories, or in any below them."""
    found = level = set(categories)
    while level := set(Category.objects.filter(parent__in=level).values_list("pk", flat=True)) - found:
        found = found | level
    return Product.objects.filter(categories__in=found)


def _a_variant(condition: Q) -> Exists:
    return Exists(Variant.objects.filter(condition, product=OuterRef("pk")))


_AVAILABLE = _a_variant(Q(stock=None) | Q(stock__gt=0) | Q(backorder=True))
_REDUCED = _a_variant(Q(compare_at_price__gt=F("price")))


class ConditionFilter(RadioFilter):  # type: ignore[misc]
    conditions: dict[str, tuple[str, object]]
    """For each value in the address, its label and what a product must meet."""

    def lookups(self, request: HttpRequest, page: object) -> list[tuple[str, str]]:
        return [(value, label) for value, (label, _) in self.conditions.items()]

    def queryset(self, request: HttpRequest, products: QuerySet[Product]) -> QuerySet[Product]:
        if not self.value():
            return products
        if self.value() not in self.conditions:
            raise IncorrectLookupParameters
        return products.filter(self.conditions[self.value()][1])


class StatusFilter(ConditionFilter):
    title = parameter_name = "status"
    conditions = {
        "published": ("Published", Q(published=True)),
        "unpublished": ("Unpublished", Q(published=False)),
    }


class AdviceFilter(ConditionFilter):
    title = parameter_name = "advice"
    conditions = {value: (label, Q(advice=value)) for value, label in Product.Advice.choices}


class OriginFilter(ConditionFilter):
    title = parameter_name = "origin"
    conditions = {"own": ("Your own", Q(demo=False)), "demo": ("Demo data", Q(demo=True))}


class StockFilter(ConditionFilter):
    title = parameter_name = "stock"
    conditions = {
        "in": ("In stock", _AVAILABLE),
        "low": (f"A variant has {LOW_STOCK} or fewer", _a_variant(Q(stock__lte=LOW_STOCK))),
        "out": ("Sold out", ~_AVAILABLE),
        "untracked": ("Not tracked", ~_a_variant(Q(stock__isnull=False))),
    }


class SaleFilter(ConditionFilter):
    title = parameter_name = "sale"
    conditions = {"yes": ("On sale", _REDUCED), "no": ("Not on sale", ~_REDUCED)}


class CategoryFilter(AutocompleteSelectFilter):  # type: ignore[misc]
    def queryset(self, request: HttpRequest, products: QuerySet[Product]) -> QuerySet[Product]:
        if not self.value():
            return products
        if not self.value().isdecimal():
            raise IncorrectLookupParameters
        return products.filter(pk__in=filed_under([int(self.value())]))
