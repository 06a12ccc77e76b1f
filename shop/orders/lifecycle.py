"""Paying for, cancelling and asking to return an order.

Each change rereads the order that it is given, and `by` names the person in its history.
"""

from collections.abc import Sequence

from django.db.models import F

from shop import payments
from shop.checkout.summary import shown
from shop.errors import Refused
from shop.models import DiscountCode, Order, OrderLine, ReturnRequest
from shop.orders import mail, stock
from shop.orders.states import Payment, Status, can_move, locked, move

LONGEST_REASON = 1000


def mark_paid(order: Order, by: str) -> None:
    with locked(order):
        move(order, Payment.PAID)
        order.history.create(by=by, text=f"Payment of {shown(order.total, order)} received.")


def mark_refunded(order: Order, by: str) -> None:
    with locked(order):
        if order.payment_status != Payment.REFUND_DUE:
            raise Refused("no_refund_due", f"No refund is due on order {order.number}.")
        move(order, Payment.REFUNDED)
        order.history.create(by=by, text=f"{shown(order.total, order)} paid back.")


def why_not_cancel(order: Order) -> str:
    """Empty if it can be cancelled."""
    if can_move(order, Status.CANCELLED):
        return ""
    if order.status == Status.CANCELLED:
        return f"{order} is already cancelled."
    return f"{order} has been {order.status}, so it can't be cancelled. It can be returned instead."


def cancel(order: Order, by: str) -> None:
    with locked(order):
        if why := why_not_cancel(order):
            raise Refused("cannot_cancel", why)
        move(order, Status.CANCELLED)
        stock.put_back(order.lines.all())
        DiscountCode.objects.filter(pk=order.code_id or 0, uses__gt=0).update(uses=F("uses") - 1)
        # The provider comes last, as a rollback can't undo what it does.
        order.history.create(by=by, text=f"Cancelled. {_settle(order)}")
        mail.send(order, f"{order} is cancelled", "shop/mail/cancelled.txt", total=shown(order.total, order))


def returnable(order: Order) -> list[OrderLine]:
    """The lines of a sent order that are in no open or approved request."""
    if order.status not in (Status.SHIPPED, Status.DELIVERED):
        return []
    claimed = order.returns.exclude(status=ReturnRequest.Status.REFUSED)
    return list(order.lines.exclude(returns__in=claimed))


def why_not_return(order: Order) -> str:
    """Empty if some of it can be returned."""
    if order.status == Status.CANCELLED:
        return f"{order} is cancelled, so there is nothing to return."
    if order.status == Status.PLACED:
        return f"{order} hasn't been shipped yet, so there is nothing to return. It can still be cancelled."
    if not returnable(order):
        return f"A return has already been requested for everything in order {order.number}."
    return ""


def request_return(order: Order, line_ids: Sequence[int], reason: str, by: str) -> ReturnRequest:
    reason = reason.replace("\0", "").strip()
    if len(reason) > LONGEST_REASON:
        raise Refused("reason_too_long", f"Keep the reason to {LONGEST_REASON:,} characters.")
    with locked(order):
        if why := why_not_return(order):
            raise Refused("cannot_return", why)
        lines = _chosen(order, set(line_ids))
        request = order.returns.create(reason=reason)
        request.lines.set(lines)
        order.history.create(by=by, text=f"Return requested: {', '.join(map(str, lines))}.")
    return request


def _settle(order: Order) -> str:
    """Close a cancelled order's payment, and say how."""
    if order.payment_status != Payment.PAID:
        if can_move(order, Payment.VOID):
            move(order, Payment.VOID)
        return "Nothing is to be paid."
    total = shown(order.total, order)
    if not order.total or payments.refund(order):
        move(order, Payment.REFUNDED)
        return f"{total} paid back."
    move(order, Payment.REFUND_DUE)
    return f"{total} is to be paid back."


def _chosen(order: Order, line_ids: set[int]) -> list[OrderLine]:
    lines = [line for line in order.lines.all() if line.pk in line_ids]
    if not lines or len(lines) < len(line_ids):
        raise Refused("unknown_line", f"Choose what to return from the items of order {order.number}.")
    free = returnable(order)
    for line in lines:
        if line not in free:
            raise Refused("already_requested", f"A return has already been requested for {line}.")
    return lines
