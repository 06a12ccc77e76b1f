"""Changing the store's currency. Amounts keep their figures, and no exchange rate keeps its old meaning."""

from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

from django.db import transaction

from catalog import currencies, indexing, version
from shop.demo import terms
from shop.errors import Refused
from shop.models import ExchangeRate, Store

STEP, TOO_MUCH = Decimal("0.000001"), 10**8  # what a rate's column holds


@dataclass(frozen=True)
class Rate:
    currency: str
    before: Decimal | None
    """In the old currency. None: the rate is added."""
    after: Decimal | None
    """In the new currency. None: the rate is deleted."""


def rates_after(old: str, new: str) -> list[Rate]:
    """The merchant's rates are worked out anew from their rate for `new`. Without one, all are deleted."""
    stored = dict(ExchangeRate.objects.values_list("currency", "worth"))
    own = dict(terms.in_force(ExchangeRate, demo=False).values_list("currency", "worth"))
    if old in currencies.CODES:
        own[old] = Decimal(1)
    after = {}
    if unit := own.pop(new, None):
        worths = {code: (worth / unit).quantize(STEP, ROUND_HALF_UP) for code, worth in own.items()}
        after = {code: worth for code, worth in worths.items() if 0 < worth < TOO_MUCH}
    return [Rate(code, stored.get(code), after.get(code)) for code in sorted({*stored, *after})]


@transaction.atomic
def change_currency(new: str) -> None:
    """Set it, with the rates that `rates_after` gives. Raises Refused for a code that ISO 4217 lacks."""
    if problem := currencies.problem_with(new):
        raise Refused("bad_currency", problem)
    indexing.lock()  # as imports and admin's edits of rates do
    store = Store.current()
    if store.currency == new:
        return
    for rate in rates_after(store.currency, new):
        if rate.after is None:
            ExchangeRate.objects.filter(currency=rate.currency).delete()
        else:
            fields = {"worth": rate.after, "demo": False}
            ExchangeRate.objects.update_or_create(currency=rate.currency, defaults=fields)
    store.currency = new
    store.save()
    version.bump()
