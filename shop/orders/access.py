"""Whose orders are whose. Every page, tool and command that touches an order for a shopper starts here."""

import uuid
from dataclasses import dataclass

from django.contrib.auth.models import User
from django.db.models import Q, QuerySet

from shop.errors import Refused
from shop.models import Order, Visit

DEMO_USERNAME = "demo-customer"  # no e-mail address, so nobody can sign up under it


@dataclass(frozen=True)
class Owner:
    """Made from the session or the visit's row, and never from anything that was typed."""

    customer: int | None = None
    visit: uuid.UUID | None = None


def owner_of(visit: uuid.UUID) -> Owner:
    signed_in = Visit.objects.filter(pk=visit, customer__is_active=True)
    return Owner(signed_in.values_list("customer", flat=True).first(), visit)


def buyer_in(visit: uuid.UUID) -> int | None:
    """Whose a new order is. Strangers share the demo's account, so what they order stays with their visit."""
    customer = User.objects.filter(pk=owner_of(visit).customer or 0).exclude(username=DEMO_USERNAME)
    return customer.values_list("pk", flat=True).first()


def orders_of(owner: Owner) -> QuerySet[Order]:
    """The customer's own, and those that this visit placed or opened by their signed link."""
    own = Q(pk__in=[])
    if owner.customer is not None:
        own |= Q(customer=owner.customer)
    if owner.visit is not None:
        own |= Q(pk__in=Order.visits.through.objects.filter(visit=owner.visit).values("order"))
    return Order.objects.filter(own)


def own_order(owner: Owner, number: int) -> Order:
    """Another customer's order is refused in the same words as one that doesn't exist."""
    order = orders_of(owner).filter(number=number).first()
    if order is None:
        raise Refused("unknown_order", f"There is no order {number} among yours.")
    return order
