import re

import pytest
from django.contrib.auth.models import User

from shop.models import Order, Visit
from shop.orders.links import signed_address
from tests.checkout.buyers import Buyer, buy, left, visit_with


@pytest.fixture
def order(buyer):
    buyer.pay(buyer.review(name="<b>Robin</b>"))
    return Order.objects.get()


def link_to(order):
    return re.sub(r"^https?://[^/]+", "", signed_address(order))


def ship(order):
    Order.objects.filter(pk=order.pk).update(status="shipped")
    order.shipments.create(carrier="Heron Post", tracking_number="HP-77").events.create(place="Leeds")


@pytest.mark.parametrize("signed_in", [False, True])
def test_an_outsider_gets_what_a_missing_order_gives(buyer, order, signed_in):
    outsider, pages = Buyer(), ("", "thanks/", "cancel/", "return/")
    if signed_in:
        outsider.force_login(User.objects.create_user("other", order.email))
    outsider.add("lamp").pay()
    own = outsider.state.open_order

    def answers(number):
        found = [outsider.click(f"/orders/{number}/{page}") for page in pages]
        found += [outsider.send(f"/orders/{number}/{page}", line=order.lines.get().pk) for page in pages[2:]]
        return [(one.status_code, one.text.replace(str(number), "N"), sorted(one.headers)) for one in found]

    assert answers(order.number) == answers(987654) == answers(10**30)
    assert {status for status, *_ in answers(order.number)} == {404}
    outsider.post("/cart/change/", {"empty": 1, "from": f"/orders/{order.number}/"})
    order.refresh_from_db()
    assert (order.status, outsider.state.open_order) == ("placed", own)
    assert [buyer.get(f"/orders/{order.number}/{page}", follow=True).status_code for page in pages] == [
        200
    ] * 4


def test_the_signed_link_opens_that_order_alone(order):
    other, guest = buy(visit_with(lamp=1)), Buyer()
    response = guest.get(link_to(order))
    assert (response.status_code, response.url) == (303, f"/orders/{order.number}/")
    page = guest.get(response.url)
    for one in (response, page):
        assert ("no-store" in one["Cache-Control"], "noindex" in one["X-Robots-Tag"]) == (True, True)
    assert "&lt;b&gt;Robin" in page.text
    assert guest.get(f"/orders/{other.number}/").status_code == 404


def test_a_tampered_or_foreign_link_opens_nothing(order, settings):
    other, link = buy(visit_with(lamp=1)), link_to(order)
    visits = Visit.objects.count()
    settings.SECRET_KEY, own_key = "another store's", settings.SECRET_KEY
    foreign, settings.SECRET_KEY = link_to(order), own_key
    moved = link.replace(f"/{order.number}/", f"/{other.number}/")
    for address in (link[:-2] + "/", link[:-1] + "é/", moved, foreign):
        assert Buyer().get(address).status_code == 404
    assert Visit.objects.count() == visits


def test_the_visit_knows_which_order_is_open(buyer, order):
    address = f"/orders/{order.number}/"
    buyer.click("/")
    assert buyer.state.open_order is None
    for _ in range(2):
        buyer.get(address)
    assert (buyer.state.open_order, buyer.events.count("order_viewed")) == (order.number, 1)
    buyer.get("/products/lamp/")
    buyer.post("/cart/change/", {"empty": 1, "from": address})
    assert (buyer.state.open_order, buyer.state.open_product) == (order.number, "")


def test_cancelling_asks_first(buyer, order):
    address = f"/orders/{order.number}/cancel/"
    assert ("Yes, cancel" in buyer.get(address).text, left("tee")) == (True, 2)
    page = buyer.post(address, follow=True).text
    assert ("Refunded" in page, address in page, left("tee")) == (True, False, 3)
    assert ("already cancelled" in buyer.post(address, follow=True).text, left("tee")) == (True, 3)


def test_a_sent_order_shows_its_journey_and_can_be_returned(buyer, order):
    ship(order)
    address = f"/orders/{order.number}/return/"
    page = buyer.get(f"/orders/{order.number}/").text
    assert ("HP-77" in page, "In transit, Leeds" in page, address in page) == (True, True, True)
    page = buyer.post(address, {"reason": "Too small", "line": "x"}).text
    assert ("Choose what to return" in page, "Too small" in page) == (True, True)
    page = buyer.post(address, {"reason": "Too small", "line": order.lines.get().pk}, follow=True).text
    assert ("Return requested" in page, address in page) == (True, False)
    assert order.returns.get().reason == "Too small"
