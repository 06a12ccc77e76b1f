"""What signing in and out does to a visit."""

import uuid
from collections.abc import Iterable

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import F

from shop import push
from shop.models import Order, Visit
from shop.orders.access import buyer_in


@transaction.atomic
def adopt(visit: uuid.UUID, customer: User) -> None:
    """The address is unverified, so it claims only the guest orders that this very visit placed."""
    if Visit.objects.filter(pk=visit, customer=None).update(customer=customer):
        placed = Order.objects.filter(visits=visit, key__startswith=f"{visit}:")  # not just opened by a link
        placed.filter(customer=None, email__iexact=customer.email).update(customer=buyer_in(visit))


@transaction.atomic
def end(visits: Iterable[uuid.UUID]) -> None:
    """They reach no order any more, and their sockets close."""
    ended = list(visits)
    signed_in = Visit.objects.filter(pk__in=ended, customer__isnull=False)
    signed_in.update(former_customer=F("customer"), customer=None)
    Order.visits.through.objects.filter(visit__in=ended).delete()
    transaction.on_commit(lambda: _close_sockets(ended))


def end_all(customer: User, but: uuid.UUID | None = None) -> None:
    end(visit for visit in customer.visits.values_list("pk", flat=True) if visit != but)


def _close_sockets(visits: list[uuid.UUID]) -> None:
    for visit in visits:
        push.send(visit, push.Ended())
