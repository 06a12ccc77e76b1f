"""The link that opens an order without an account. Whoever holds it has the order."""

from datetime import timedelta

from django.conf import settings
from django.core.signing import Signer
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from shop.models import Order

LIFETIME = timedelta(days=180)


def signed_address(order: Order) -> str:
    """Absolute, and from the settings: a request's Host header is the sender's to choose."""
    return f"{settings.FLOORWALKER_URL}{reverse('order_link', args=[order.number, _signature(order)])}"


def renew(order: Order) -> None:
    """Only when it is mailed: if a page did this, whoever has the link could keep it alive."""
    Order.objects.filter(pk=order.pk).update(link_sent=timezone.now())


def has_expired(order: Order) -> bool:
    return order.link_sent + LIFETIME < timezone.now()


def signed_order(number: int, signature: str) -> Order | None:
    order = Order.objects.filter(number=number).first()
    return order if order and constant_time_compare(signature, _signature(order)) else None


def _signature(order: Order) -> str:
    # With the key, since a database that is started afresh gives out the same numbers again.
    return Signer(salt="shop.orders.links").signature(f"{order.number}:{order.key}")
