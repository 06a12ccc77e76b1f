from decimal import Decimal

import pytest

from catalog.models import Product
from shop.errors import Refused
from shop.models import DiscountCode, Order, Shipment, ShipmentEvent
from shop.orders import lifecycle, returns, shipments
from tests.orders.looking import history, in_stock, line_ids, states
from tests.orders.making import make_order, ship


def change(order, **fields):
    """Behind the back of `order`, as another request would."""
    Order.objects.filter(pk=order.pk).update(**fields)


def parcel(order, number="PP1"):
    shipment = Shipment(order=order, carrier="Parcel Pigeon", tracking_number=number)
    shipments.ship(shipment, "ada")
    return shipment


@pytest.mark.parametrize(
    ("provider", "before", "after", "told"),
    [
        ("invoice", "due", "void", "There is nothing to pay."),
        ("invoice", "paid", "refund_due", "We will pay back $50.00."),
        ("test_card", "paid", "refunded", "We have paid back $50.00."),
    ],
)
def test_cancelling_restocks_and_settles(order, committed, mailoutbox, provider, before, after, told):
    change(order, payment_provider=provider, payment_status=before)
    with committed():
        lifecycle.cancel(order, "ada")
    assert states(order) == ("cancelled", after)
    assert in_stock() == [5, 5]
    assert order.history.get().by == "ada"
    [mail] = mailoutbox
    assert mail.to == [order.email]
    assert told in mail.body


def test_a_repeated_cancel_gives_nothing_more_back(order):
    code = DiscountCode.objects.create(code="TEN", value=10, uses=2)
    change(order, code=code)
    stale = Order.objects.get()
    lifecycle.cancel(order, "ada")
    with pytest.raises(Refused, match="already cancelled"):
        lifecycle.cancel(stale, "ada")
    code.refresh_from_db()
    assert (code.uses, in_stock(), len(history(order))) == (1, [5, 5], 1)


def test_an_order_can_be_cancelled_after_its_product_is_deleted(order):
    Product.objects.filter(ref="shirt").delete()
    lifecycle.cancel(order, "ada")
    assert in_stock() == [5]


def test_a_refund_that_the_provider_refuses_leaves_the_order_as_it_was(order, monkeypatch):
    def refuse(order):
        raise Refused("refund_failed", "The bank is closed.")

    monkeypatch.setattr("shop.payments.refund", refuse)
    change(order, payment_status="paid")
    with pytest.raises(Refused, match="bank"):
        lifecycle.cancel(order, "ada")
    assert (order.status, in_stock()) == ("placed", [3, 4])
    assert states(order) == ("placed", "paid")


def test_payment_goes_from_due_to_refunded_one_step_at_a_time(order):
    lifecycle.mark_paid(order, "ada")
    for too_soon_or_again in (lifecycle.mark_paid, lifecycle.mark_refunded):
        with pytest.raises(Refused):
            too_soon_or_again(order, "ada")
    lifecycle.cancel(order, "ada")
    lifecycle.mark_refunded(order, "ada")
    assert states(order) == ("cancelled", "refunded")
    assert history(order) == [
        "Payment of $50.00 received.",
        "Cancelled. $50.00 is to be paid back.",
        "$50.00 paid back.",
    ]


@pytest.mark.parametrize("move", [lifecycle.mark_paid, shipments.mark_delivered, parcel])
def test_a_cancelled_order_goes_no_further(order, move):
    lifecycle.cancel(order, "ada")
    with pytest.raises(Refused):
        move(order, "ada")
    assert states(order) == ("cancelled", "void")
    assert not order.shipments.exists()


def test_a_shipment_tells_the_customer_and_ends_cancelling(order, committed, mailoutbox):
    with committed():
        parcel(order, "PP<1>&")
    assert "Tracking number: PP<1>&" in mailoutbox[0].body
    with pytest.raises(Refused, match="has been shipped"):
        lifecycle.cancel(order, "ada")
    assert in_stock() == [3, 4]


def test_an_order_is_delivered_with_its_last_parcel(order):
    first, second = parcel(order, "PP1"), parcel(order, "PP2")
    shipments.track(first, [ShipmentEvent(status="delivered")], "ada")
    shipments.track(second, [ShipmentEvent(status="delayed", place="Leeds")], "ada")
    assert states(order)[0] == "shipped"
    shipments.mark_delivered(order, "ada")
    assert states(order)[0] == "delivered"
    assert (first.events.count(), second.events.count()) == (1, 2)
    assert history(order)[-3:] == [
        "Parcel Pigeon PP2: Delayed, Leeds",
        "Parcel Pigeon PP2: Delivered",
        "Delivered.",
    ]


def test_only_what_was_sent_can_be_returned(order):
    assert lifecycle.returnable(order) == []
    with pytest.raises(Refused, match="hasn't been shipped"):
        lifecycle.request_return(order, line_ids(order), "", "robin")
    lifecycle.cancel(order, "robin")
    assert "is cancelled" in lifecycle.why_not_return(order)


def test_a_return_needs_this_orders_lines_and_a_reason_that_fits(order):
    ship(order)
    own, foreign = line_ids(order), line_ids(make_order(lines=[("socks", {}, 1)]))
    for lines, reason in [([], ""), (foreign, ""), (own + foreign, ""), ([10**30], ""), (own, "x" * 1001)]:
        with pytest.raises(Refused):
            lifecycle.request_return(order, lines, reason, "robin")
    assert not order.returns.exists()


def test_a_line_is_free_again_only_after_a_refusal(order, committed, mailoutbox):
    ship(order)
    shirt, socks = line_ids(order)
    request = lifecycle.request_return(order, [shirt], "Too small", "robin")
    with pytest.raises(Refused, match="already been requested for Shirt"):
        lifecycle.request_return(order, [shirt, socks], "", "robin")
    with pytest.raises(Refused, match="Write an answer"):
        returns.refuse(request, " ", "ada")
    with committed():
        returns.refuse(request, "It's been worn.", "ada")
    assert "It's been worn." in mailoutbox[0].body
    assert "pay back" not in mailoutbox[0].body
    returns.approve(lifecycle.request_return(order, [shirt, socks], "", "robin"), "", "ada", restock=False)
    assert "everything" in lifecycle.why_not_return(order)
    assert in_stock() == [3, 4]


def test_an_approved_return_is_restocked_and_paid_back_once(order, committed, mailoutbox):
    change(order, discount=5, shipping=4, tax_percent=20)
    ship(order)
    request = lifecycle.request_return(order, line_ids(order)[:1], "", "robin")
    with committed():
        returns.approve(request, "", "ada", restock=True)
    assert (request.amount, in_stock()) == (Decimal("43.20"), [5, 4])
    assert "$43.20" in mailoutbox[0].body
    with pytest.raises(Refused, match="already been approved"):
        returns.refuse(request, "No.", "ada")
    with pytest.raises(Refused, match="hasn't been paid"):
        returns.mark_paid_back(request, "ada")
    lifecycle.mark_paid(order, "ada")
    returns.mark_paid_back(request, "ada")
    with pytest.raises(Refused, match="already been paid back"):
        returns.mark_paid_back(request, "ada")
    assert history(order)[-1] == "$43.20 paid back for a return."


def test_returns_one_by_one_add_up_to_what_was_paid(order):
    thirds = make_order(lines=[("socks", {}, 1)] * 3, discount=10)
    ship(thirds)
    requests = [lifecycle.request_return(thirds, [line], "", "robin") for line in line_ids(thirds)]
    for request in requests:
        returns.approve(request, "", "ada", restock=False)
    assert [str(request.amount) for request in requests] == ["6.67", "6.66", "6.67"]
