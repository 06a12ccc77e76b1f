"""Whole stores: daphne, the worker and both servers."""

import json
import signal

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from shop.consumers import LARGEST_FRAME
from shop.launcher.places import DataFolder
from shop.launcher.process import Process
from shop.launcher.roles import LARGEST_SOCKET_MESSAGE
from tests.harness.stores import PATIENCE, eventually

CONVERSATIONS = [
    [
        "casual shoes for men, nothing black",
        "show more",
        {"type": "filter_added", "key": "brand", "value": "Larkmoor"},
        "compare the first two",
        "now some books",
        "back to the shoes",
        "undo",
    ],
    [
        "espresso machines under 400 euros",
        {"type": "cart_added", "ref": "piccola-espresso-machine"},
        "add the Walnut Tamper 58 mm to my cart",
        "how long does delivery take?",
        "who won the cup final?",
    ],
    ["I need a present", "for my aunt, who loves gardening", "under $5", "red sneakers and grey socks"],
]


@pytest.fixture(scope="module")
def dispatching(start_store, live_store):
    """It is compared with `live_store`, so all its tests run in that store's process."""
    return start_store(env={"FLOORWALKER_DISPATCH_ALL_AGENTS": "on"})


def play(store, steps):
    headers = {"Authorization": f"Bearer {json.load(store.request('/api/v1/visits', {}))['token']}"}
    for step in steps:
        route, body = ("messages", {"text": step}) if isinstance(step, str) else ("events", step)
        turn = json.load(store.request(f"/api/v1/visit/{route}", body, headers))
        del turn["id"], turn["reply"]  # its wording goes by the turn's number
        yield turn


@pytest.mark.parametrize("steps", CONVERSATIONS, ids=["search", "cart", "gift"])
def test_sending_every_agent_out_gives_the_same_turns(live_store, dispatching, steps):
    in_place = list(play(live_store, steps))
    assert list(play(dispatching, steps)) == in_place
    assert any(turn["cards"] for turn in in_place)
    assert dispatching.sql("SELECT DISTINCT dispatched, error FROM advisor_agentrun") == [(True, "")]
    assert live_store.sql("SELECT DISTINCT dispatched FROM advisor_agentrun") == [(False,)]


def test_a_worker_that_starts_answers_the_turns_left_waiting(dispatching):
    dispatching.request("/api/v1/visits", {}).close()
    [(turn,)] = dispatching.sql(
        "INSERT INTO advisor_turn (visit_id, status, clicks, created, erased, rating) "
        "SELECT id, 'waiting', '[]', now(), false, '' FROM shop_visit LIMIT 1 RETURNING id"
    )
    Process(DataFolder(dispatching.data_dir).run / "worker.pid").send(signal.SIGKILL)
    status = "SELECT status FROM advisor_turn WHERE id = %s"
    assert eventually(lambda: dispatching.sql(status, [turn]) == [("done",)], "the turn")


def test_the_web_server_drops_a_socket_that_sends_too_much(live_store):
    made = "from django.test import Client; c = Client(SERVER_NAME='localhost'); c.post('/chat/start/')"
    session = live_store.manage("shell", "-v0", "-c", f"{made}; print(c.session.session_key)").stdout.strip()
    with connect(
        f"ws://127.0.0.1:{live_store.port}/socket/",
        origin=live_store.url,
        additional_headers={"Cookie": f"sessionid={session}"},
        proxy=None,
    ) as socket:

        def answer_to(size):
            socket.send("x" * size)
            while (frame := json.loads(socket.recv(PATIENCE)))["kind"] != "refused":
                pass
            return frame["code"]

        assert answer_to(LARGEST_FRAME + 1) == "frame_too_large"
        with pytest.raises(ConnectionClosed):
            answer_to(LARGEST_SOCKET_MESSAGE + 1)
