import socket
from datetime import timedelta

from django.db import connection
from django.utils import timezone

from advisor import turns
from advisor.models import Turn
from advisor.registry import agents
from shop.advice import advisor
from shop.monitoring import counting
from shop.monitoring.counting import Count
from shop.rehearsal import rehearsal
from shop.visit.commands import ClearFilters
from tests.advisor.playing import Chat
from tests.harness.stores import free_port
from tests.llm import scripted
from tests.llm.conftest import server, use  # noqa: F401
from tests.llm.runs import FOREIGN
from tests.storefront.shelves import stock_shelves


def test_the_page_needs_its_token(client, db, settings):
    assert client.get("/metrics", headers={"Authorization": "Bearer "}).status_code == 404
    settings.FLOORWALKER_METRICS_TOKEN = "scrape-me"
    for given in ("", "Bearer ", "Bearer scrape", "Bearer scrapé-me", "Basic scrape-me"):
        refusal = client.get("/metrics", headers={"Authorization": given})
        assert (refusal.status_code, b"floorwalker_" in refusal.content) == (401, False)


def test_a_turn_is_timed_from_when_its_message_was_stored(scrape, chat):
    turn = advisor().hear_message(chat.visit, "hello")
    Turn.objects.filter(pk=turn).update(created=timezone.now() - timedelta(seconds=100))
    chat.work()
    chat.work()  # delivered twice
    chat.click(ClearFilters())
    found = scrape()
    assert (found["turn_seconds_count message"], found["turn_seconds_count click"]) == (1, 1)
    assert (found["turn_seconds_bucket message 60.0"], found["turn_seconds_bucket message +Inf"]) == (0, 1)
    assert found["turn_seconds_sum message"] >= 100
    assert found["apologies_total"] == found["errors_total agent"] == 0


def test_buckets_hold_all_that_is_within_their_bound(scrape):
    for seconds in (0.04, 0.05, 0.3):
        counting.add(counting.turn_time("message", seconds))
    found = scrape()
    assert [found[f"turn_seconds_bucket message {le}"] for le in (0.025, 0.05, 0.25, 0.5, 1.0)] == [
        0,
        2,
        2,
        3,
        3,
    ]


def test_failures_are_counted(scrape, chat, client, monkeypatch):
    chat.strict = False
    monkeypatch.setattr(type(agents()["response"]), "run", lambda *_: 1 / 0)
    chat.say("hello")
    monkeypatch.setattr("shop.api.views.search", lambda *_, **__: 1 / 0)
    assert [client.get(path).status_code for path in ("/api/v1/products", "/healthz", "/no/")] == [
        500,
        503,
        404,
    ]
    found = scrape()
    assert found["errors_total agent"] == found["apologies_total"] == found["errors_total http"] == 1


def test_a_models_failure_is_counted_as_a_fallback(scrape, chat, server, use):  # noqa: F811
    stock_shelves()
    server.on(scripted.ANY, scripted.fail(401))
    answer = chat.say(FOREIGN).answer
    found = scrape()
    assert found["model_fallbacks_total"] == answer.model_fallbacks > 0
    assert found["model_calls_total"] == len(server.requests)


def test_a_rehearsal_counts_for_nothing(scrape, chat):
    with rehearsal():
        chat.say("hello")
    assert scrape()["turn_seconds_count message"] == 0


def test_waiting_work_and_a_turn_that_lost_its_worker(scrape, transactional_db):
    visit = Chat().visit
    first, *_ = (advisor().hear_message(visit, text) for text in ("hello", "thanks", "bye"))
    turns.claim(visit)
    long_ago = timezone.now() - timedelta(seconds=100)
    Turn.objects.filter(pk=first).update(created=long_ago, held_until=long_ago)
    assert turns.claim(visit).id == first
    found = scrape()
    assert (found["open_turns waiting"], found["open_turns running"]) == (2, 1)
    assert found["oldest_open_turn_seconds"] >= 100
    assert (found["queue_depth celery"], found["queue_depth index"]) == (3, 0)
    assert found["turns_run_again_total"] == 1


def test_a_scrape_says_that_the_database_is_down(scrape, monkeypatch):
    monkeypatch.setitem(connection.settings_dict, "HOST", "127.0.0.1")
    monkeypatch.setitem(connection.settings_dict, "PORT", free_port())
    found = scrape()
    assert (found["up database"], found["up broker"], found["queue_depth celery"]) == (0, 1, 0)
    assert "open_turns waiting" not in found


def test_counts_outlast_a_broker_that_hangs(scrape, settings):
    real = settings.REDIS_URL
    with socket.create_server(("127.0.0.1", 0)) as silent:
        settings.REDIS_URL = f"redis://127.0.0.1:{silent.getsockname()[1]}"
        for _ in range(3):
            counting.count(Count.HTTP_ERRORS)
        found = scrape()
    assert (found["up database"], found["up broker"], found["open_turns waiting"]) == (1, 0, 0)
    assert "errors_total http" not in found
    settings.REDIS_URL = real
    assert scrape()["errors_total http"] == 3
