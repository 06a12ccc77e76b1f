"""A visit's cart becomes an order, in one transaction."""

import uuid
from collections.abc import Mapping
from dataclasses import dataclass, field

from django.db import connection, transaction
from django.db.models import F
from django.views.decorators.debug import sensitive_variables

from shop import payments
from shop.checkout.details import Details
from shop.checkout.quoting import Quote, difference, quote
from shop.checkout.summary import summary
from shop.errors import Refused
from shop.models import DiscountCode, Order, OrderLine
from shop.orders import mail, stock
from shop.orders.access import buyer_in
from shop.visit import dispatch
from shop.visit.commands import CheckOut


@dataclass(frozen=True)
class Payment:
    provider: str
    answers: Mapping[str, str] = field(default_factory=dict, repr=False)
    """What was typed into the provider's form."""


@sensitive_variables()
def place(
    visit_id: uuid.UUID,
    details: Details,
    payment: Payment,
    *,
    key: str,
    seen: Mapping[str, str] | None = None,
) -> Order:
    """Give the order, or raise Refused with nothing changed.

    A repeat of `key` (up to 50 characters) gives the first order again. `seen` is the `Quote.terms` that the
    shopper reviewed; None takes today's.
    """
    key = f"{visit_id}:{key}"  # by this beginning, signing in claims the orders that a guest placed
    with transaction.atomic():
        visit = dispatch.locked(visit_id)
        cart = dispatch.state_of(visit).cart
        if earlier := Order.objects.filter(key=key).first():
            return earlier
        stock.locked(line.variant for line in cart)  # before pricing, so that what is checked stays true
        offer = quote(cart, details, lock_code=True)
        _check(offer, seen)
        order = offer.order
        order.number, order.key, order.customer_id = next_number(), key, buyer_in(visit_id)
        order.save()
        order.visits.add(visit)
        lines = OrderLine.objects.bulk_create(offer.lines)
        stock.take(lines)
        if order.code_id:
            DiscountCode.objects.filter(pk=order.code_id).update(uses=F("uses") + 1)
        dispatch.click(visit_id, CheckOut(number=order.number))
        _pay(order, payment)
        bought = summary(order, lines)
        mail.send(order, f"Your order {order.number}", "shop/mail/confirmation.txt", summary=bought)
    return order


def _check(offer: Quote, seen: Mapping[str, str] | None) -> None:
    if offer.problems:
        raise Refused("out_of_stock", " ".join([*offer.problems, "Nothing was charged."]))
    if seen is None:
        if offer.code_problem:
            raise Refused("bad_code", offer.code_problem)
    elif changes := difference(seen, offer.terms):
        raise Refused(
            "changed", f"Your order changed after you reviewed it, so nothing was charged. {changes}"
        )


def next_number() -> int:
    with connection.cursor() as cursor:
        cursor.execute("SELECT nextval('shop_order_number')")
        return int(cursor.fetchone()[0])


def _pay(order: Order, payment: Payment) -> None:
    if order.total:
        provider = payments.offered().get(payment.provider)
        if provider is None:
            raise Refused("bad_payment", "Choose one of the ways to pay.")
        form = provider.form(payment.answers)
        if not form.is_valid():
            raise Refused("bad_payment", " ".join(str(text) for one in form.errors.values() for text in one))
        receipt = provider.charge(order, form.cleaned_data)
        order.payment_provider, order.payment_reference = provider.name, receipt.reference
        order.payment_status = Order.Payment.PAID if receipt.paid else Order.Payment.DUE
        how = f"{provider.label}: {order.get_payment_status_display().lower()}"
    else:
        order.payment_status = Order.Payment.VOID
        how = order.get_payment_status_display()
    order.save()
    order.history.create(by="customer", text=f"Placed. {how}.")
