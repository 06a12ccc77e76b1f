import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from django.db import connection, transaction

from catalog import indexing, version
from catalog.models import Offer, Variant
from shop.checkout import placing
from shop.errors import Refused
from shop.models import DiscountCode, Order
from shop.orders import stock
from tests.checkout.buyers import Buyer, buy, cart_of, left, visit_with
from tests.harness.stores import PATIENCE

pytestmark = pytest.mark.usefixtures("committing_shop")


def race(calls):
    """Each call's result, or the code of its refusal."""
    start = threading.Barrier(len(calls), timeout=PATIENCE)

    def run(call):
        start.wait()
        try:
            return call()
        except Refused as refused:
            return refused.code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def test_twenty_buyers_of_the_last_three_units_make_three_orders():
    visits = [visit_with(tee=1) for _ in range(20)]
    results = race([partial(buy, visit) for visit in visits])
    assert (results.count("out_of_stock"), Order.objects.count(), left("tee")) == (17, 3, 0)
    assert [bool(cart_of(visit)) for visit in visits] == [result == "out_of_stock" for result in results]


def test_a_single_use_code_is_used_once():
    # With different products, so that only the code's own lock stands between the buyers.
    visits = [visit_with(**{ref: 1}) for ref in ("tee", "lamp", "rug") * 3]
    results = race([partial(buy, visit, code="once") for visit in visits])
    assert results.count("bad_code") == 8
    assert (Order.objects.get().discount_code, DiscountCode.objects.get().uses) == ("ONCE", 1)


def test_the_constraint_holds_with_the_lock_off(monkeypatch):
    all_checked, number = threading.Barrier(6, timeout=PATIENCE), placing.next_number

    def number_once_all_have_seen_stock():
        all_checked.wait()
        return number()

    monkeypatch.setattr(stock, "locked", lambda ids: Variant.objects.in_bulk(list(ids)))
    monkeypatch.setattr(placing, "next_number", number_once_all_have_seen_stock)
    results = race([partial(buy, visit_with(tee=1)) for _ in range(6)])
    assert (results.count("out_of_stock"), Order.objects.count(), left("tee")) == (3, 3, 0)


def test_carts_filled_in_opposite_orders_do_not_deadlock():
    visits = [visit_with(lamp=1, rug=1) if n % 2 else visit_with(rug=1, lamp=1) for n in range(8)]
    assert len({order.number for order in race([partial(buy, visit) for visit in visits])}) == 8


def test_a_double_submit_makes_one_order_and_both_land_on_it(mailoutbox):
    buyer, twin = Buyer().add("tee"), Buyer()
    form = buyer.review()
    twin.cookies.update(buyer.cookies)
    responses = [*race([partial(buyer.pay, form), partial(twin.pay, form)]), buyer.pay(form)]
    thanks = f"/orders/{Order.objects.get().number}/thanks/"
    assert [(one.status_code, one.request["PATH_INFO"]) for one in responses] == [(200, thanks)] * 3
    assert (left("tee"), len(mailoutbox)) == (2, 1)


def test_the_index_follows_only_when_availability_flips():
    def available():
        return Offer.objects.get(product__ref="tee").available

    before, visit = version.current(), visit_with(tee=2)
    with transaction.atomic():
        indexing.lock()  # as an import would, which a sale must not wait for
        race([partial(buy, visit)])
    assert (available(), version.current(), left("tee")) == (True, before, 1)
    last = buy(visit_with(tee=1))
    assert not available()
    stock.put_back(last.lines.all())
    assert available()
