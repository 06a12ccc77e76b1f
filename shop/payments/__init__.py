"""The ways to pay, as listed in the setting FLOORWALKER_PAYMENT_PROVIDERS."""

from django.conf import settings
from django.utils.module_loading import import_string

from shop.models import Order, Store
from shop.payments.provider import Provider
from shop.rehearsal import rehearsing


def providers() -> dict[str, Provider]:
    listed = (import_string(path)() for path in settings.FLOORWALKER_PAYMENT_PROVIDERS)
    return {provider.name: provider for provider in listed}


def offered() -> dict[str, Provider]:
    store = Store.current()
    return {name: provider for name, provider in providers().items() if provider.offered(store)}


def provider_of(order: Order) -> Provider | None:
    """None where there was nothing to pay, or the provider has since left the setting."""
    return providers().get(order.payment_provider)


def refund(order: Order) -> bool:
    """True if the provider paid the whole order back itself, False if the merchant must."""
    provider = provider_of(order)
    return provider is not None and not rehearsing() and provider.refund(order)
