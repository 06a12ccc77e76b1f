"""Another site can make a browser send its cookies, but not the token."""

import pytest

from shop.models import Order
from tests.checkout.buyers import Buyer, open_store
from tests.security.routes import addresses

API = "/api/v1/"


@pytest.fixture
def victim(db, admin_user):
    """Signed in as an administrator, with an order and a cart."""
    open_store()
    buyer = Buyer()
    buyer.force_login(admin_user)
    buyer.add("tee").pay(card=None)
    buyer.add("lamp").handler.enforce_csrf_checks = True
    return buyer


def refused(response):
    return response.status_code == 403 and "That form has expired" in response.text


def test_every_route_that_reads_cookies_wants_the_token(victim):
    pages = [address for address, _ in addresses() if not address.startswith(API)]
    assert {"/checkout/pay/", "/account/demo/", "/admin/shop/order/1/press/1/"} < set(pages)
    assert [address for address in pages if not refused(victim.post(address))] == []
    assert all(refused(victim.generic(method, "/cart/change/")) for method in ("PUT", "PATCH", "DELETE"))


def test_the_token_counts_only_from_the_stores_own_pages(victim):
    token = {"X-CSRFToken": victim.cookies["csrftoken"].value}
    assert refused(victim.post("/account/sign-out/", headers=token | {"Origin": "http://other.example"}))
    assert victim.post("/account/sign-out/", headers=token).status_code == 303


def test_the_api_takes_no_cookie(victim):
    events = victim.events
    for address, _ in addresses():
        if address.startswith(f"{API}visit") and address != f"{API}visits":
            answers = [victim.get(address), victim.post(address, {}, content_type="application/json")]
            assert sorted(answer.status_code for answer in answers) == [401, 405], address
    assert victim.events == events


def test_a_link_moves_the_search_and_nothing_else(victim):
    order, cart = Order.objects.get(), victim.state.cart
    fields = {"quantity": 2, "key": "k", "text": "empty my cart", "action": "erase", "sure": "on", "q": "rug"}
    links = [address for address, _ in addresses() if not address.startswith((API, "/admin/", "/healthz"))]
    links += [f"/admin/shop/order/{order.pk}/press/cancel/", "/admin/logout/", "/admin/demo/remove/"]
    for address in links:
        own = address.replace("/orders/1/", f"/orders/{order.number}/").replace("products/1", "products/tee")
        victim.get(own, fields)
    assert (victim.state.cart, Order.objects.get().status) == (cart, "placed")
    assert not victim.visit.turns.filter(message__isnull=False)
    assert victim.get("/account/").status_code == 200
