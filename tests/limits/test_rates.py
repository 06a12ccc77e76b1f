import socket
import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest

from advisor.models import Message
from shop import throttle
from shop.accounts.limits import PASSWORDS
from shop.errors import Refused
from shop.models import Order, Visit
from shop.pacing import rates, seats
from shop.throttle import Limit, TooMany
from tests.accounts.people import customer, sign_in
from tests.api.conftest import new_caller  # noqa: F401
from tests.checkout.buyers import Buyer, open_store
from tests.limits.spending import ELSEWHERE, HOME, cookie_of, spend
from tests.storefront.shelves import Tab


def allowed(attempt, *arguments):
    try:
        attempt(*arguments)
    except Refused:
        return False
    return True


@pytest.fixture
def silent_valkey(settings):
    """It takes connections and never answers."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        settings.REDIS_URL, real = f"redis://127.0.0.1:{server.getsockname()[1]}", settings.REDIS_URL
        assert throttle.ask("PING") is None
        throttle._own.until = float("inf")
        settings.REDIS_URL = real  # for all but the counts
        yield


def test_simultaneous_attempts_cannot_slip_past():
    limit = Limit("knocks", most=25, minutes=1)
    with ThreadPoolExecutor(8) as pool:
        assert sum(pool.map(lambda _: allowed(limit.count, "door"), range(100))) == limit.most


@pytest.mark.parametrize("valkey_answers", [True, False])
def test_a_refused_visit_does_not_use_up_its_network(valkey_answers):
    throttle._own.until = 0 if valkey_answers else float("inf")
    rate = rates.Rate("knocks", a_visit=2, a_network=3, minutes=1)
    assert [allowed(rate.count, HOME, visit) for visit in "aaaabc"] == [True, True, False, False, True, False]


def test_an_ipv6_client_is_its_64(db):
    spend(rates.NEW_VISITS, throttle.network_of("2001:db8:0:1::1"))
    statuses = [
        Tab(REMOTE_ADDR=address).post("/api/v1/visits").status_code
        for address in ("2001:db8:0:1:ffff::2", "2001:db8:0:2::1")
    ]
    assert statuses == [429, 201]
    assert throttle.network_of(f"::ffff:{ELSEWHERE}") == ELSEWHERE


def test_a_visit_past_its_clicks_is_told_and_changes_nothing(tab, settings):
    neighbour = Tab()
    tab.refine(add="is.brand=Birch")
    spend(rates.CLICKS, HOME, cookie_of(tab), leaving=1)
    assert tab.click("/products/tee/").status_code == 200
    events = tab.events
    click, load = tab.send("/products/tee/add/", key="one"), tab.get("/products/lamp/")
    for refused in (click, load):
        assert (refused.status_code, 0 < int(refused["Retry-After"]) <= 60) == (429, True)
        assert "Too many clicks. Try again in" in refused.text
    assert ("<" in click.text, "<h1>" in load.text, tab.events) == (False, True, events)
    assert "Too many clicks" in tab.post("/chat/photo/").json()["error"]
    assert neighbour.refine(add="is.brand=Birch").status_code == 200
    settings.FLOORWALKER_RATE_LIMITS = False
    assert tab.click("/products/lamp/").status_code == 200


@pytest.mark.parametrize(
    ("rate", "method", "path"),
    [
        (rates.NEW_VISITS, "POST", "/refine/"),
        (rates.CLICKS, "POST", "/cart/change/"),
        (rates.MESSAGES, "POST", "/chat/say/"),
        (rates.READS, "GET", "/api/v1/reference"),
        (rates.READS, "GET", "/?q=lamp"),
        (rates.COMPLETIONS, "GET", "/suggest/?q=la"),
    ],
)
def test_a_network_past_a_limit_is_refused_and_another_is_not(tab, rate, method, path):
    spend(rate, HOME)
    refused = tab.generic(method, path)
    assert (refused.status_code, f"Too many {rate.what} from your network" in refused.text) == (429, True)
    assert not Visit.objects.exists()
    assert tab.get("/accent.css").status_code == 200
    assert Tab(REMOTE_ADDR=ELSEWHERE).generic(method, path).status_code < 400


def test_only_a_reviewed_order_counts_as_an_attempt_to_pay(db):
    open_store()
    spend(rates.PAYMENTS, HOME, leaving=1)
    assert (Tab().get("/checkout/pay/").status_code, Tab().post("/checkout/pay/").status_code) == (405, 303)
    Buyer().add("tee").pay()
    assert "Too many attempts to pay" in Buyer().add("tee").pay().text
    assert Order.objects.count() == 1


def test_the_api_says_how_long_to_wait(new_caller):  # noqa: F811
    api, neighbour = new_caller(), new_caller()
    token = api.authorization.split()[1]
    spend(rates.MESSAGES, visit=token)
    spend(rates.CLICKS, visit=token)
    spend(rates.NEW_VISITS, HOME)
    spend(rates.READS, HOME, leaving=1)
    api.authorization = f"bEARER   {token}"  # another spelling is no other visit
    assert api.get("visit")["cart"] == []
    event = {"type": "cart_added", "ref": "lamp"}
    for call in [
        ("POST", "visit/messages", {"text": "lamps"}),
        ("POST", "visit/events", event),
        ("POST", "visit/start-over"),
        ("POST", "visits"),
        ("GET", "products?q=lamp"),
    ]:
        refused = api.call(*call)
        assert (refused.status_code, refused.json()["error"]["code"]) == (429, "too_many_attempts")
        assert 0 < int(refused["Retry-After"]) <= 600
    assert (Message.objects.count(), Visit.objects.count(), Visit.objects.filter(last_event=0).count()) == (
        0,
        2,
        2,
    )
    assert neighbour.call("POST", "visit/events", event).status_code == 200


def test_a_seat_is_freed_by_leaving_or_by_lapsing(monkeypatch, valkey):
    monkeypatch.setattr(seats, "A_VISIT", 1)
    monkeypatch.setattr(seats, "A_NETWORK", 2)
    one, again, other, third = (seats.Seat(HOME, visit) for visit in "aabc")
    assert [allowed(seat.take) for seat in (one, again, other, third)] == [True, False, True, False]
    one.leave()
    assert allowed(again.take)
    for key in valkey.keys("throttle:*"):  # as after a lease's time
        valkey.zadd(key, dict.fromkeys(valkey.zrange(key, 0, -1), 0))
    again.renew()
    assert [allowed(seat.take) for seat in (one, third)] == [False, True]


def test_without_valkey_shoppers_buy_and_guessers_are_still_held_up(db, silent_valkey, valkey):
    open_store()
    Buyer().add("tee").pay()
    assert Order.objects.count() == 1
    seats.Seat(HOME, "a").take()
    ada = customer("ada@example.com")
    assert sign_in(Tab(), ada.email).status_code == 302
    statuses = [sign_in(Tab(), ada.email, "wrong").status_code for _ in range(PASSWORDS.most + 1)]
    assert statuses.index(429) == PASSWORDS.most
    assert valkey.keys("throttle:*") == []


def test_a_flood_of_strangers_does_not_push_out_a_passwords_count(monkeypatch):
    monkeypatch.setattr(throttle, "MOST_OWN_COUNTS", 10)
    throttle._own.until = float("inf")
    for _ in range(PASSWORDS.most):
        PASSWORDS.count("ada")
    for _ in range(50):
        rates.CLICKS.count(HOME, uuid.uuid4().hex)
    assert len(throttle._own._counts) <= 10
    with pytest.raises(TooMany):
        PASSWORDS.count("ada")
