"""An outsider knows every id of the owner's, but not the cookie or token, and tries each on every route."""

import asyncio
import json
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.contrib.sessions.models import Session
from django.db import close_old_connections

from advisor import signalling
from advisor.models import Message, Turn
from shop import push
from shop.advice import Answer, advisor
from shop.api.views import ROUTES
from shop.consumers import in_thread
from shop.models import Order, Visit
from shop.visit import commands as c
from shop.visit import dispatch
from tests.accounts.people import customer
from tests.checkout.buyers import Buyer, open_store
from tests.limits.routes import addresses
from tests.limits.spending import cookie_of
from tests.storefront.test_socket import frame, opened

PHOTO = "photo:" + "5e" * 16
SECRETS = ("Quillon", "Heron Walk", "for my aunt", "Your aunt may like", "walnut", PHOTO)
KEY, TAB = "owners-key", "ownerstab"


@pytest.fixture
def owner(db, monkeypatch):
    """Has an order, a cart, a search, a photo, a conversation and something to undo."""
    monkeypatch.setattr(signalling, "wait", lambda turn, seconds: Answer(reply="Noted."))  # no worker runs
    open_store()
    tab = Buyer().add("tee")
    form = tab.review(name="Robin Quillon", street="4 Heron Walk") | {"key": KEY}
    tab.pay(form)
    visit = tab.visit.pk
    tab.send("/products/lamp/add/", key=KEY, quantity=1)
    tab.refine(q="walnut")
    dispatch.click(visit, c.SetWishes(like=PHOTO))
    turn = advisor().hear_message(visit, "for my aunt")
    answer = Answer(reply="Your aunt may like this.").model_dump(mode="json")
    Turn.objects.filter(pk=turn).update(status=Turn.Status.DONE, answer=answer)
    order = Order.objects.get()
    ids = {"visit": str(visit), "turn": turn, "number": order.number, "key": KEY}
    ids |= {"variant": tab.state.cart[0].variant, "line": order.lines.get().pk, "like": PHOTO}
    session = Session.objects.get().pk

    def everything():
        return [
            list(rows.order_by("pk").values())
            for rows in (
                Visit.objects.filter(pk=visit),
                Visit.objects.get(pk=visit).events,
                Turn.objects.filter(visit=visit),
                Message.objects.filter(turn__visit=visit),
                Order.objects.filter(pk=order.pk),
                order.visits,
                order.returns,
                Session.objects.filter(pk=session),
            )
        ]

    before = everything()
    yield SimpleNamespace(tab=tab, visit=visit, ids=ids, order=order)
    assert everything() == before


def leaked(*texts):
    return [secret for secret in SECRETS if any(secret in text for text in texts)]


@pytest.mark.parametrize("signed_in", [False, True])
def test_no_page_shows_or_changes_another_visit(owner, signed_in):
    assert leaked(owner.tab.get("/checkout/").text, json.dumps(owner.tab.visit.state)) == list(SECRETS)
    outsider, namesake = Buyer(), customer(owner.order.email)
    fields = owner.ids | {"rating": "down", "undo": 1, "text": "hello", "reason": "x", "provider": "invoice"}
    shown = f"/orders/{owner.order.number}/"
    headers = {"X-Tab": TAB, "HX-Current-URL": f"http://testserver{shown}", "HX-Request": "true"}
    if signed_in:
        outsider.force_login(namesake)
    fields["terms"] = outsider.add("rug").review()["terms"]
    # Signing out comes last, so that the outsider has a visit and an address until then.
    for address in sorted(addresses(**owner.ids), key=lambda address: "sign-out" in address):
        read = outsider.get(address, fields | {"page": shown, "like": ""}, follow=True)
        written = outsider.post(address, fields, headers=headers, follow=True)
        assert leaked(read.text, written.text) == [], address
    states = Visit.objects.exclude(pk=owner.visit).values_list("state", flat=True)
    assert leaked(*map(json.dumps, states)) == []


def test_anothers_key_neither_blocks_a_form_nor_finds_their_order(owner):
    outsider = Buyer()
    outsider.send("/products/lamp/add/", key=KEY, quantity=1)
    assert [line.ref for line in outsider.state.cart] == ["lamp"]
    thanks = outsider.pay(outsider.review() | {"key": KEY})
    assert (thanks.context["order"] != owner.order, leaked(thanks.text)) == (True, [])


def test_no_api_route_shows_or_changes_another_visit(owner):
    def call(method, path, token, body=None):
        # Even beside the owner's cookie, only the token counts.
        headers = {"Authorization": f"Bearer {token}"}
        sent = json.dumps(owner.ids | (body or {}))
        return owner.tab.generic(method, f"/api/v1/{path}", sent, "application/json", headers=headers)

    Visit.objects.create(token_hash=(stored := "ab" * 32))
    token, statuses = call("POST", "visits", "").json()["token"], {}
    body = {"text": "hello", "rating": "down", "type": "undone"}
    for route in ROUTES:
        path = route.path.replace("<path:ref>", "lamp")
        answer = call(route.method, path, token, body)
        statuses[path] = answer.status_code
        assert leaked(answer.text) == [], path
        if "own" in route.types:
            for borrowed in ("", owner.visit, cookie_of(owner.tab), stored):
                assert call(route.method, path, borrowed, body).status_code == 401
    assert [statuses[f"visit/{path}"] for path in ("feedback", "messages", "start-over")] == [404, 200, 200]


@pytest.mark.django_db(transaction=True)
def test_a_socket_hears_and_moves_its_own_visit_alone(owner, monkeypatch):
    monkeypatch.setattr("channels.testing.application.no_op", close_old_connections)
    monkeypatch.setattr(signalling, "stop", lambda visit, turn: stopped.add(visit))
    import_module("shop.site.asgi")  # which reads the database, and so not inside the event loop
    outsider, stopped = Buyer().add("rug"), set()
    other, query = outsider.visit.pk, f"tab={TAB}&visit={owner.visit}"

    async def scenario():
        async with opened(owner.tab, query) as own, opened(outsider, query) as foreign:
            assert "for my aunt" in json.dumps(own.resync)
            push.send(owner.visit, push.Said(turn=0, text="for my aunt"))
            assert (await frame(own))["text"] == "for my aunt"
            await foreign.send_json_to(owner.ids | {"stop": True})
            await foreign.send_json_to(owner.ids | {"text": "hello"})
            heard = [*foreign.resync, await frame(foreign), await frame(foreign)]
            await in_thread(outsider.post, "/refine/", {"q": "rug"}, headers={"X-Tab": TAB})
            push.send(owner.visit, push.Said(turn=0, text="marker"))
            assert (await frame(own))["text"] == "marker"
            return heard

    assert leaked(json.dumps(asyncio.run(scenario()))) == []
    assert stopped == {other}
