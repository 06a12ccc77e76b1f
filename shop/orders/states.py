"""The moves that an order may make, and the lock under which it makes them."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from shop.errors import Refused
from shop.models import Order

Status = Order.Status
Payment = Order.Payment

MOVES: dict[str, set[str]] = {
    Status.PLACED: {Status.SHIPPED, Status.CANCELLED},
    Status.SHIPPED: {Status.DELIVERED},
    Payment.DUE: {Payment.PAID, Payment.VOID},
    Payment.PAID: {Payment.REFUND_DUE, Payment.REFUNDED},
    Payment.REFUND_DUE: {Payment.REFUNDED},
}
"""A state that is no key here is final."""


@contextmanager
def locked(order: Order) -> Iterator[None]:
    """A transaction with `order` reread under its lock, which also guards its shipments and returns."""
    with transaction.atomic():
        order.refresh_from_db(from_queryset=Order.objects.select_for_update(no_key=True))
        before = order.status, order.payment_status
        try:
            yield
        except Exception:  # the row is rolled back, and the caller may go on to show `order`
            order.status, order.payment_status = before
            raise


def can_move(order: Order, to: Status | Payment) -> bool:
    return to in MOVES.get(getattr(order, _field(to)), ())


def move(order: Order, to: Status | Payment) -> None:
    """Call it within `locked`."""
    if not can_move(order, to):
        now = order.get_status_display() if isinstance(to, Status) else order.get_payment_status_display()
        raise Refused("not_allowed", f"{order} is marked “{now}”, so it can't be marked “{to.label}”.")
    setattr(order, _field(to), to)
    order.save(update_fields=[_field(to)])


def _field(state: Status | Payment) -> str:
    return "status" if isinstance(state, Status) else "payment_status"
