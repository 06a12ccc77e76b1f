"""Whole stores: daphne, the worker and both servers."""

import json
import signal

import pytest

from shop.launcher.places import DataFolder
from shop.launcher.process import Process
from tests.harness.stores import eventually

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
