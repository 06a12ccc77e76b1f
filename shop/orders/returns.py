"""The merchant's side of a return: deciding it and paying it back."""

from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal

from django.utils import timezone

from shop.cart import title
from shop.checkout.summary import shown
from shop.errors import Refused
from shop.models import Order, ReturnRequest
from shop.orders import mail, stock
from shop.orders.states import Payment, locked
from shop.store import rounded

Status = ReturnRequest.Status
LONGEST_ANSWER = 1000


def items(request: ReturnRequest) -> list[str]:
    return [f"{line.quantity} × {title(line.name, line.options)}" for line in request.lines.all()]


def to_pay_back(request: ReturnRequest) -> Decimal:
    """The lines' share of the goods after the discount, with tax. Shipping is not paid back."""
    order = request.order
    if request.status != Status.REQUESTED or not order.subtotal:
        return request.amount
    # Counted together with the earlier returns, so that rounding never adds up to more than was paid.
    earlier = list(order.returns.filter(status=Status.APPROVED))
    goods = sum(line.price * line.quantity for one in (*earlier, request) for line in one.lines.all())
    worth = goods * (order.subtotal - order.discount) * (100 + order.tax_percent) / (100 * order.subtotal)
    return rounded(worth, order.currency) - sum(one.amount for one in earlier)


def approve(request: ReturnRequest, answer: str, by: str, *, restock: bool) -> None:
    with _deciding(request, answer) as order:
        request.amount = to_pay_back(request)
        request.status = Status.APPROVED
        if restock:
            stock.put_back(request.lines.all())
        outcome = "approved and restocked" if restock else "approved"
        amount = shown(request.amount, order)
        order.history.create(by=by, text=f"Return {outcome}, for {amount}: {_told(request)}")


def refuse(request: ReturnRequest, answer: str, by: str) -> None:
    with _deciding(request, answer) as order:
        if not request.answer:
            raise Refused("no_answer", "Write an answer that tells the customer why the return is refused.")
        request.status = Status.REFUSED
        order.history.create(by=by, text=f"Return refused: {_told(request)}")


def why_not_pay_back(request: ReturnRequest) -> str:
    """Empty if the merchant owes the customer its amount."""
    if request.status != Status.APPROVED:
        return "Only an approved return is paid back."
    if request.paid_back:
        return "This return has already been paid back."
    if request.order.payment_status != Payment.PAID:
        return f"{request.order} hasn't been paid, so there is nothing to pay back yet."
    return ""


def mark_paid_back(request: ReturnRequest, by: str) -> None:
    with _locked(request) as order:
        if why := why_not_pay_back(request):
            raise Refused("cannot_pay_back", why)
        request.paid_back = timezone.now()
        request.save(update_fields=["paid_back"])
        order.history.create(by=by, text=f"{shown(request.amount, order)} paid back for a return.")


@contextmanager
def _locked(request: ReturnRequest) -> Iterator[Order]:
    order = request.order
    with locked(order):
        request.refresh_from_db()
        request.order = order
        yield order


@contextmanager
def _deciding(request: ReturnRequest, answer: str) -> Iterator[Order]:
    """Refuses a second decision. Afterwards, stores the one that was made and tells the customer."""
    answer = "\n".join(answer.replace("\0", "").strip().splitlines())
    if len(answer) > LONGEST_ANSWER:
        raise Refused("answer_too_long", f"Keep the answer to {LONGEST_ANSWER:,} characters.")
    with _locked(request) as order:
        if request.status != Status.REQUESTED:
            raise Refused("already_decided", f"This return has already been {request.status}.")
        request.answer = answer
        yield order
        request.save()
        subject = f"Your return from order {order.number} is {request.status}"
        told = {"decided": request, "items": items(request), "amount": shown(request.amount, order)}
        mail.send(order, subject, "shop/mail/return_decided.txt", **told)


def _told(request: ReturnRequest) -> str:
    listed = ", ".join(items(request))
    return f"{listed}. Answer: {request.answer}" if request.answer else f"{listed}."
