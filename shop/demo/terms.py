"""Which terms of sale are still the demo's, and when they hold.

A row is the demo's while it is marked as demo data and says what the demo's files say. Once edited, by
whatever means, it is the merchant's.
"""

from collections.abc import Collection, Iterable, Mapping
from typing import Any, TypeVar

from django.db.models import Model, QuerySet

from catalog.models import Product
from shop.demo.settings import demo_articles, demo_settings
from shop.models import Article, DiscountCode, ExchangeRate, ShippingMethod, TaxRate

M = TypeVar("M", bound=Model)

TERMS: dict[type[Model], str] = {
    ShippingMethod: "name",
    TaxRate: "country",
    DiscountCode: "code",
    ExchangeRate: "currency",
    Article: "slug",
}
"""The kinds of row that tell a shopper the terms of sale, each with the field that names a row."""


def shipped(model: type[Model]) -> Iterable[Mapping[str, Any]]:
    """The fields of the demo's rows of one of the TERMS. The others have their defaults."""
    settings = demo_settings()
    rows: dict[type[Model], Iterable[Mapping[str, Any]]] = {
        ShippingMethod: settings.shipping_methods,
        TaxRate: ({"country": code, "percent": percent} for code, percent in settings.tax_rates.items()),
        DiscountCode: settings.discount_codes,
        ExchangeRate: ({"currency": code, "worth": worth} for code, worth in settings.rates.items()),
        Article: demo_articles(),
    }
    return rows[model]


def is_unedited(row: Model) -> bool:
    model = type(row)
    return bool(row.serializable_value("demo")) and _content(row) in (
        _content(model(**fields, demo=True)) for fields in shipped(model)
    )


def unedited(model: type[Model]) -> list[int]:
    """The ids of the rows that are still the demo's."""
    return [row.pk for row in model._default_manager.filter(demo=True) if is_unedited(row)]


def in_force(model: type[M], *, demo: bool) -> QuerySet[M]:
    """All rows where only demo goods are concerned, and otherwise only the merchant's."""
    return model._default_manager.exclude(pk__in=[] if demo else unedited(model))


def is_demo_store() -> bool:
    return not Product.objects.filter(demo=False).exists()


def are_demo_goods(refs: Collection[str]) -> bool:
    """A product that has been deleted counts as a real one."""
    return Product.objects.filter(ref__in=refs, demo=True).count() == len(set(refs))


def is_demo_wording(payment_instructions: str) -> bool:
    return payment_instructions.strip() == demo_settings().payment_instructions


def _content(row: Model) -> list[object]:
    """What a merchant can edit. A browser sends a text back with other line endings, which is no edit."""
    fields = (field for field in row._meta.fields if field.editable and not field.primary_key)
    values = (field.to_python(field.value_from_object(row)) for field in fields)
    return [value.replace("\r\n", "\n") if isinstance(value, str) else value for value in values]
