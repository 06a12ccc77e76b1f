"""The whole ASGI application with the real channel layer. No worker runs, so the tests play its notices."""

import asyncio
import json
from contextlib import asynccontextmanager
from importlib import import_module
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest
from channels.testing import WebsocketCommunicator
from django.db import close_old_connections

from advisor.models import Message
from catalog.search import cards_for
from shop import push
from shop.advice import LONGEST_MESSAGE, Answer, Pick, advisor
from shop.consumers import CLOSED_WITHOUT_VISIT, LARGEST_FRAME, VisitConsumer, in_thread
from shop.visit import commands as c
from shop.visit import dispatch
from tests.harness.stores import PATIENCE
from tests.storefront.shelves import Tab

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def _give_connections_back(monkeypatch):
    """The communicator switches this off, and each thread would keep its connection."""
    monkeypatch.setattr("channels.testing.application.no_op", close_old_connections)


@pytest.fixture(autouse=True)
def _started(transactional_db):
    """Importing the application warms it up, which reads the database."""
    import_module("shop.site.asgi")


def visitor():
    tab = Tab()
    tab.send("/chat/start/")
    return tab


@pytest.fixture
def owner(shelves):
    return visitor()


def communicator(tab, query="seen=0", origin="http://localhost"):
    cookie = f"sessionid={tab.cookies['sessionid'].value}" if "sessionid" in tab.cookies else ""
    headers = {"host": "localhost", "origin": origin, "cookie": cookie}
    application = import_module("shop.site.asgi").application
    return WebsocketCommunicator(
        application, f"/socket/?{query}", [(name.encode(), value.encode()) for name, value in headers.items()]
    )


async def frame(socket):
    return await socket.receive_json_from(PATIENCE)


@asynccontextmanager
async def opened(tab, query="seen=0"):
    """The socket, with the frames of its resync in `.resync`."""
    socket = communicator(tab, query)
    assert (await socket.connect(PATIENCE))[0]
    socket.resync = [await frame(socket)]
    while socket.resync[-1]["kind"] != "transcript":
        socket.resync.append(await frame(socket))
    yield socket
    await socket.disconnect(timeout=PATIENCE)


@pytest.mark.parametrize("origin", ["http://shop.example", "http://localhost:9", ""])
def test_another_origin_is_turned_away(owner, origin):
    async def scenario():
        return await communicator(owner, origin=origin).connect(PATIENCE)

    assert not asyncio.run(scenario())[0]


def test_a_socket_without_a_visit_is_closed(shelves):
    async def scenario():
        socket = communicator(Tab())
        await socket.connect(PATIENCE)
        return await socket.receive_output(PATIENCE)

    assert asyncio.run(scenario())["code"] == CLOSED_WITHOUT_VISIT


def test_a_message_reaches_the_owners_tabs_and_no_outsider(owner):
    outsider = visitor()
    foreign = outsider.visit.pk

    async def scenario():
        async with opened(owner) as one, opened(owner) as two, opened(outsider) as other:
            await one.send_json_to({"text": " any lamps? ", "visit": str(foreign)})
            assert {(await frame(one))["kind"], (await frame(one))["kind"]} == {"accepted", "said"}
            assert (await frame(two))["text"] == "any lamps?"
            push.send(foreign, push.Said(turn=0, text="marker"))
            assert (await frame(other))["text"] == "marker"

    asyncio.run(scenario())
    assert list(Message.objects.values_list("turn__visit", "text")) == [(owner.visit.pk, "any lamps?")]


def test_bad_frames_are_refused_and_the_socket_lives_on(owner):
    cases = [
        (json.dumps({"text": "  "}), "empty_message"),
        (json.dumps({"text": "x" * (LONGEST_MESSAGE + 1)}), "message_too_long"),
        (json.dumps({"text": 5}), "bad_message"),
        (json.dumps({"text": "\ud800"}), "bad_message"),
        ("x" * (LARGEST_FRAME + 1), "frame_too_large"),
        ("[" * 10_000, "bad_frame"),
        ("[]", "bad_frame"),
    ]

    async def scenario():
        async with opened(owner) as socket:
            for text, code in cases:
                await socket.send_to(text)
                assert (await frame(socket))["code"] == code
            await socket.send_to(bytes_data=b"\x01")
            assert (await frame(socket))["code"] == "bad_frame"
            await socket.send_json_to({"text": "😀" * LONGEST_MESSAGE})
            assert (await frame(socket))["kind"] in ("accepted", "said")

    asyncio.run(scenario())
    assert Message.objects.count() == 1


def test_a_change_is_pushed_to_every_tab_but_the_one_that_made_it(owner):
    visit = owner.visit.pk

    async def scenario():
        async with opened(owner, "seen=0&tab=one") as one, opened(owner, "seen=0&tab=two") as two:
            headers = {"HX-Request": "true", "X-Tab": "one"}
            await in_thread(owner.post, "/refine/", {"add": "is.brand=Birch"}, headers=headers)
            regions = (await frame(two))["regions"]
            assert 'data-address="/?is.brand=Birch"' in regions["listing"]
            assert "Plain tee" in regions["listing"]
            assert "Desk lamp" not in regions["listing"]
            await in_thread(dispatch.commit, visit, [c.ClearFilters()], key="turn", seen=1)
            first = await frame(one)
            assert (first["number"], first["by_advisor"]) == (2, True)

    asyncio.run(scenario())


def test_new_cards_mark_the_grid_without_drawing_it_again(owner):
    visit, shown = owner.visit.pk, c.ShowProducts(refs=("lantern", "lamp"), search=1)

    async def scenario():
        async with opened(owner) as socket:
            await in_thread(dispatch.commit, visit, [shown], key="turn", seen=0)
            return await frame(socket)

    marks = asyncio.run(scenario())
    assert (marks["kind"], marks["number"]) == ("marks", 1)
    assert "Number 2 in the chat" in marks["marks"]["card:/products/lamp/"]


def test_tokens_and_the_answer_arrive_in_order(owner):
    visit = owner.visit.pk

    async def scenario():
        async with opened(owner) as socket:
            tokens = [push.Token(turn=5, number=n, text=text) for n, text in enumerate(["A <b> ", "lamp."])]
            push.send(visit, *tokens, push.Answered(turn=5, answer=Answer(reply="A <b> lamp.")))
            return [await frame(socket) for _ in range(3)]

    first, second, last = asyncio.run(scenario())
    assert first["text"] + second["text"] == last["text"]
    assert "A &lt;b&gt; lamp." in last["html"]


def test_cards_come_before_the_words_and_stop_reaches_the_advisor(owner, monkeypatch):
    visit, stopped = owner.visit.pk, []
    answer = Answer(picks=[Pick(card=card) for card in cards_for(["lamp"])])
    monkeypatch.setattr(advisor(), "stop", stopped.append)

    async def scenario():
        async with opened(owner) as socket:
            push.send(visit, push.Shown(turn=5, answer=answer))
            shown = await frame(socket)
            await socket.send_json_to({"stop": True})
            await socket.send_json_to({"stop": "no"})
            return shown, await frame(socket)

    shown, refusal = asyncio.run(scenario())
    assert (shown["kind"], shown["turn"]) == ("shown", 5)
    assert "Desk lamp" in shown["html"]
    assert ">Stop</button>" in shown["html"]
    assert (stopped, refusal["code"]) == ([visit], "bad_message")


def test_connecting_brings_what_the_page_missed(owner):
    owner.send("/products/lamp/add/", key="one")
    advisor().hear_message(owner.visit.pk, "thanks")

    async def resync(seen):
        async with opened(owner, f"seen={seen}") as socket:
            return socket.resync

    state, transcript = asyncio.run(resync(0))
    assert ">1</span>" in state["regions"]["count"]
    assert "Desk lamp" in state["regions"]["cart"]
    assert [one["text"] for one in transcript["frames"]] == ["thanks"]
    assert asyncio.run(resync(state["number"])) == [transcript]


@pytest.mark.parametrize("lost", [False, True])
def test_a_late_push_is_waited_for_and_a_lost_one_made_up_for(owner, monkeypatch, lost):
    visit = owner.visit.pk
    consumer = VisitConsumer()
    consumer.visit, consumer.send = visit, AsyncMock()
    consumer.scope = {"session": SimpleNamespace(session_key=owner.cookies["sessionid"].value)}
    consumer.told.event = owner.visit.last_event
    coming = [push.Said(turn=0, text="first"), push.Said(turn=0, text="second")]
    monkeypatch.setattr(push, "send", lambda _, *notices: lost or coming.extend(notices))
    dispatch.click(visit, c.SetSort(sort="price"))

    async def one_push_a_pause(_):
        if coming:
            await consumer.notice({"json": [coming.pop(0).model_dump_json()]})

    monkeypatch.setattr(asyncio, "sleep", one_push_a_pause)
    asyncio.run(consumer._check(visit))
    kinds = [json.loads(call.args[0])["kind"] for call in consumer.send.mock_calls]
    assert kinds == ["said", "said", "state"] + ["transcript"] * lost
