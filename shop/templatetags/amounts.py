from decimal import Decimal

from django import template

from shop.store import money

register = template.Library()


@register.filter
def with_cents(amount: Decimal) -> str:
    """For a column of amounts, in the store's currency."""
    return money(amount, cents=True)
