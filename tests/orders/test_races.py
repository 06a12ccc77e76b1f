import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from shop.errors import Refused
from shop.models import DiscountCode, Order, ReturnRequest, Shipment, ShipmentEvent
from shop.orders import lifecycle, returns, shipments
from tests.orders.looking import history, in_stock, line_ids, states
from tests.orders.making import make_order, ship

pytestmark = pytest.mark.django_db(transaction=True)


def race(order, *moves):
    """Whether each move went through. Each gets its own copy of the order, read before any of them starts."""
    start = threading.Barrier(len(moves))

    def run(move):
        try:
            copy = Order.objects.get(pk=order.pk)
            start.wait(30)
            move(copy)
        except Refused:
            return False
        finally:
            connection.close()
        return True

    with ThreadPoolExecutor(len(moves)) as pool:
        return list(pool.map(run, moves))


def cancel(order):
    lifecycle.cancel(order, "robin")


def send(order):
    shipments.ship(Shipment(order=order, carrier="Parcel Pigeon", tracking_number="PP1"), "ada")


def test_racing_cancels_restock_once(order, mailoutbox):
    code = DiscountCode.objects.create(code="TEN", value=10, uses=5)
    Order.objects.update(code=code)
    assert sum(race(order, *[cancel] * 8)) == 1
    code.refresh_from_db()
    assert (in_stock(), code.uses, len(history(order)), len(mailoutbox)) == ([5, 5], 4, 1, 1)


def test_an_order_is_cancelled_or_shipped_but_never_both(order):
    for moves in [(cancel, send), (send, cancel)] * 2:
        before = in_stock()[1]
        raced = make_order(lines=[("socks", {}, 1)])
        assert sum(race(raced, *moves)) == 1
        outcome = (*states(raced), raced.shipments.count(), before - in_stock()[1])
        assert outcome in [("cancelled", "void", 0, 0), ("shipped", "due", 1, 1)]


def test_two_parcels_arriving_together_deliver_the_order(order):
    def arrival(shipment):
        def arrive(copy):
            shipments.track(copy.shipments.get(pk=shipment.pk), [ShipmentEvent(status="delivered")], "ada")

        return arrive

    race(order, arrival(ship(order)), arrival(ship(order)))
    assert states(order)[0] == "delivered"
    assert history(order).count("Delivered.") == 1


def test_a_return_is_requested_once_and_decided_once(order):
    ship(order)
    lines = line_ids(order)
    assert sum(race(order, *[lambda copy: lifecycle.request_return(copy, lines, "", "robin")] * 6)) == 1
    decisions = [
        lambda copy: returns.approve(copy.returns.get(), "", "ada", restock=True),
        lambda copy: returns.refuse(copy.returns.get(), "Worn.", "ada"),
    ]
    assert sum(race(order, *decisions * 3)) == 1
    assert (ReturnRequest.objects.get().status, in_stock()) in [("approved", [5, 5]), ("refused", [3, 4])]
