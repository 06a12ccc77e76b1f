"""A real Celery worker on the run's broker. It runs in this process, so that a test can hold up an agent."""

import threading
from datetime import timedelta

import pytest
from celery.contrib.testing.worker import start_worker
from django.utils import timezone

from advisor import orchestrator, recovering, signalling, turns
from advisor.models import AgentRun, Turn
from advisor.registry import agents
from advisor.wording import wordings
from catalog.filters import Filter
from shop.advice import advisor
from shop.site.celery import app
from shop.visit import commands as c
from shop.visit import dispatch
from tests.advisor.playing import Chat
from tests.harness.stores import PATIENCE, eventually
from tests.storefront.shelves import stock_shelves

pytestmark = pytest.mark.django_db(transaction=True)

APOLOGY = wordings()["failed"][0]


@pytest.fixture
def worker(chat):
    stock_shelves()
    options = {"pool": "threads", "concurrency": 4, "queues": ["celery"], "shutdown_timeout": PATIENCE}
    with start_worker(app, perform_ping_check=False, **options):
        yield


@pytest.fixture(params=["in place", "sent out"])
def either_way(request, settings):
    settings.FLOORWALKER_DISPATCH_ALL_AGENTS = request.param == "sent out"


@pytest.fixture
def hold(worker, monkeypatch):
    """`hold(agent)` stops that agent's next run until `.release` is set; `.reached` says that it is there."""
    gate = threading.Event()

    class Hold:
        reached, release = threading.Event(), gate

        def __init__(self, name):
            run = agents()[name].run

            def held(turn):
                if not self.reached.is_set():
                    self.reached.set()
                    gate.wait(PATIENCE)
                return run(turn)

            monkeypatch.setattr(agents()[name], "run", held)

    yield Hold
    gate.set()


def send(chat, text):
    return advisor().hear_message(chat.visit, text)


def color(value):
    return c.AddFilter(filter=Filter(key="color", value=value))


def held_filters(chat):
    return {one.key: one.value for one in chat.state.search.filters}


def test_a_turn_records_each_run(chat, worker, either_way, settings, valkey):
    turn = send(chat, "red lamps")
    assert [pick.card.ref for pick in advisor().wait(turn).picks] == ["lantern"]
    runs = {run.agent: run for run in AgentRun.objects.filter(turn=turn)}
    names = list(runs)
    assert (names[0], names[-1]) == ("reader", "response")
    assert "cart" not in runs
    assert "filter" in runs["recommendation"].input["findings"]
    assert runs["recommendation"].output["picks"][0]["card"]["ref"] == "lantern"
    for run in runs.values():
        assert (run.input["text"], run.error, run.milliseconds > 0) == ("red lamps", "", True)
        assert run.dispatched == settings.FLOORWALKER_DISPATCH_ALL_AGENTS
    assert valkey.pubsub_channels("celery-task-meta-*") == []


def test_a_visits_turns_run_in_order_and_other_visits_do_not_wait(chat, hold, either_way):
    first, ids = hold("reader"), [send(chat, "lamps")]
    assert first.reached.wait(PATIENCE)
    ids += [send(chat, "in black"), send(chat, "in red instead")]
    assert advisor().wait(send(Chat(), "shirts")).outcome == "results"
    assert [row.status for row in Turn.objects.filter(pk__in=ids)] == ["running", "waiting", "waiting"]
    first.release.set()
    assert [len(advisor().wait(turn).picks) for turn in ids] == [2, 1, 1]
    assert held_filters(chat) == {"category": "Lamps", "color": "red"}


def test_clicks_during_a_turn_win_and_make_one_turn(chat, hold):
    reading, turn = hold("reader"), send(chat, "blue lamps")
    assert reading.reached.wait(PATIENCE)
    [burst] = {dispatch.click(chat.visit, color(value)).turn for value in ("red", "black", "navy")}
    reading.release.set()
    assert advisor().wait(burst).reply
    assert held_filters(chat) == {"category": "Lamps", "color": ("red", "black", "navy")}
    assert [(row.pk, len(row.clicks)) for row in Turn.objects.all()] == [(turn, 0), (burst, 3)]


@pytest.mark.parametrize("method", ["run", "applies"])
def test_an_agent_that_raises_costs_only_its_own_part(chat, worker, either_way, monkeypatch, method):
    monkeypatch.setattr(agents()["follow_up"], method, lambda turn: 1 / 0)
    answer = advisor().wait(send(chat, "lamps"))
    assert (len(answer.picks), APOLOGY in answer.reply) == (2, True)
    assert AgentRun.objects.get(agent="follow_up").error.startswith("ZeroDivisionError")


def test_a_turn_past_its_deadline_is_answered_and_changes_nothing_later(
    chat, hold, either_way, settings, monkeypatch
):
    ended = threading.Semaphore(0)
    advisor().wait(send(chat, "lamps"))  # with the models loaded, the agent is reached before the deadline
    stuck, is_running = hold("cart"), turns.is_running

    def asked(turn):
        running = is_running(turn)
        if not running:
            ended.release()
        return running

    monkeypatch.setattr(turns, "is_running", asked)
    settings.FLOORWALKER_TURN_DEADLINE = 3
    turn = send(chat, "put the first in my basket")
    assert stuck.reached.wait(PATIENCE)
    assert eventually(lambda: signalling.wait(turn, 1)).reply == APOLOGY
    settings.FLOORWALKER_TURN_DEADLINE = PATIENCE
    assert advisor().wait(send(chat, "shirts")).outcome == "results"
    stuck.release.set()
    assert ended.acquire(timeout=PATIENCE)
    assert (chat.state.cart, Turn.objects.get(pk=turn).answer["reply"]) == ((), APOLOGY)


def test_a_message_behind_a_turn_whose_worker_died_is_answered(chat, request, settings):
    lost = send(chat, "lamps")
    assert turns.claim(chat.visit).id == lost
    request.getfixturevalue("worker")
    Turn.objects.update(started=timezone.now(), held_until=timezone.now() + timedelta(seconds=PATIENCE))
    settings.FLOORWALKER_TURN_DEADLINE = 3
    later = send(chat, "hello")
    assert eventually(lambda: recovering.sweep() or signalling.wait(later, 1)).reply
    assert Turn.objects.get(pk=lost).answer["reply"] == APOLOGY


def test_redelivered_tasks_add_nothing_twice(chat, hold, settings, monkeypatch):
    settings.FLOORWALKER_DISPATCH_ALL_AGENTS = True
    play, again = orchestrator.play, threading.Event()

    def twice(turn, first=0, runs=(), returned=None):
        play(turn, first, runs, returned)
        if any(run.agent == "cart" for run in returned or ()):
            play(turn, first, runs, returned)
            again.set()

    monkeypatch.setattr(orchestrator, "play", twice)
    answering, turn = hold("response"), send(chat, "add the Lantern to my cart")
    for _ in range(3):
        signalling.wake(chat.visit)
    assert again.wait(PATIENCE)
    answering.release.set()
    assert "Lantern" in advisor().wait(turn).reply
    assert [(line.ref, line.quantity) for line in chat.state.cart] == [("lantern", 1)]
    assert AgentRun.objects.filter(turn=turn, agent="response").count() == 1
