"""Orders in words."""

from collections.abc import Sequence
from datetime import date, datetime

from django.utils import dateformat, timezone

from shop.cart import title
from shop.describing import listed
from shop.models import Order, OrderLine
from shop.store import money

MOST_NAMED = 3
_STANDING = {
    Order.Status.PLACED.value: "has not shipped yet",
    Order.Status.SHIPPED.value: "has shipped",
    Order.Status.DELIVERED.value: "has been delivered",
    Order.Status.CANCELLED.value: "is cancelled",
}


def day(when: date) -> str:
    when = timezone.localdate(when) if isinstance(when, datetime) else when
    return dateformat.format(when, "j F" if when.year == timezone.localdate().year else "j F Y")


def item(line: OrderLine) -> str:
    return f"{f'{line.quantity} × ' if line.quantity > 1 else ''}{title(line.name, line.options)}"


def items(lines: Sequence[OrderLine]) -> str:
    return listed([item(line) for line in lines])


def summary(order: Order) -> str:
    total = money(order.total, order.currency)
    return f"{order} of {day(order.placed)} ({contents(order)}, {total}) {_STANDING[order.status]}."


def contents(order: Order) -> str:
    """Short enough for a list."""
    names = list(dict.fromkeys(line.name for line in order.lines.all()))
    return listed(names if len(names) <= MOST_NAMED else [*names[:2], f"{len(names) - 2} more"])
