"""What is still to set up before selling, for admin's front page."""

from collections.abc import Iterator
from dataclasses import dataclass

from django import template
from django.contrib import admin
from django.db.models import Model
from django.http import HttpRequest
from django.urls import reverse

from catalog import currencies
from catalog.models import Product
from shop.checkout import shipping
from shop.demo import terms
from shop.demo.settings import demo_settings
from shop.describing import listed
from shop.models import Article, ExchangeRate, ShippingMethod, Store, TaxRate

register = template.Library()


@dataclass(frozen=True)
class Task:
    model: type[Model]
    """Its list is where the task is done."""
    text: str
    why: str

    @property
    def link(self) -> str:
        return reverse(f"admin:{self.model._meta.app_label}_{self.model._meta.model_name}_changelist")


@register.simple_tag
def still_to_set_up(request: HttpRequest) -> list[Task]:
    """Only the tasks whose page this user may open."""
    return [
        task
        for task in (*_catalog_and_terms(), *_settings(Store.current()))
        if admin.site.get_model_admin(task.model).has_view_or_change_permission(request)
    ]


def _catalog_and_terms() -> Iterator[Task]:
    if terms.is_demo_store():
        yield Task(Product, "Add or import your products", "The store has none of its own.")
    if shipping.active(demo=False):
        yield from _left_over(ShippingMethod)
    else:
        yield Task(ShippingMethod, "Set up shipping", "Your products ship to every country for nothing.")
    if terms.in_force(TaxRate, demo=False).exists():
        yield from _left_over(TaxRate)
    else:
        why = "None is added to your products. Add a rate, even of 0, or edit one of the demo’s."
        yield Task(TaxRate, "Set up tax", why)
    if terms.in_force(Article, demo=False).filter(published=True).exists():
        yield from _left_over(Article)
    else:
        why = "Shoppers and the advisor have no article of yours on returns or delivery."
        yield Task(Article, "Write your policies", why)
    for rate in ExchangeRate.objects.exclude(currency__in=currencies.CODES):
        yield Task(ExchangeRate, "Correct an exchange rate", f"No currency has the code {rate.currency}.")


def _left_over(model: type[Model]) -> Iterator[Task]:
    """Beside the merchant's own rows, the demo's look as if they were in force."""
    if rows := model._default_manager.filter(pk__in=terms.unedited(model)):
        why = f"These do not apply to your products: {listed([str(row) for row in rows])}."
        yield Task(model, f"Edit or delete the demo’s {model._meta.verbose_name_plural}", why)


def _settings(store: Store) -> Iterator[Task]:
    if store.name == Store().name:
        yield Task(Store, "Name the store", f"It is called {store.name} on its pages and in its e-mail.")
    if store.currency not in currencies.CODES:
        yield Task(Store, "Correct the currency", f"No currency has the code {store.currency}.")
    if not store.payment_instructions:
        yield Task(Store, "Write payment instructions", "Customers are not told how to pay an invoice.")
    elif demo_settings().payment_instructions in store.payment_instructions:
        yield Task(Store, "Write payment instructions", "They have the demo’s wording.")
    if store.test_card and not store.demo_card:
        yield Task(Store, "Switch off the test card", "With it, anyone can order without paying.")
