"""What a running store writes and counts while things go wrong in it."""

import json
import re
import uuid
from contextlib import contextmanager
from http.cookies import SimpleCookie

import pytest
from celery import Celery
from websockets.sync.client import connect

from shop.launcher.places import DataFolder
from shop.site.environment import celery_url
from tests.harness.stores import PATIENCE, eventually
from tests.monitoring.conftest import figures

WORDS = "socks for Zebedee at 12 Quince Yard, zeb@example.com"
PRIVATE = ("Zebedee", "Quince", "zeb@")


class Watched:
    """The store from this moment on."""

    def __init__(self, store):
        self.store, self.start, self.before = store, len(store.output()), {}
        self.before = self.counted()

    def counted(self):
        token = self.store.env["FLOORWALKER_METRICS_TOKEN"]
        with self.store.request("/metrics", headers={"Authorization": f"Bearer {token}"}) as page:
            return {name: n - self.before.get(name, 0) for name, n in figures(page.read().decode()).items()}

    def wrote(self, pattern):
        return eventually(lambda: re.search(pattern, self.store.output()[self.start :]), pattern)

    def keeps_back(self, *secrets):
        written = self.store.output()[self.start :]
        written += "".join(log.read_text() for log in (self.store.data_dir / "logs").iterdir())
        assert not [secret for secret in (*PRIVATE, *secrets) if secret in written], written
        assert "127.0.0.1" not in self.store.output()[self.start :]


@pytest.fixture
def watched(live_store):
    return Watched(live_store)


@contextmanager
def refusing(store, table, column):
    """PostgreSQL refuses rows with the shopper's words, and quotes them in its error."""
    store.sql(f"ALTER TABLE {table} ADD CONSTRAINT fussy CHECK ({column}::text !~ 'Z.bedee') NOT VALID")
    try:
        yield
    finally:
        store.sql(f"ALTER TABLE {table} DROP CONSTRAINT fussy")


def test_a_request_and_a_turn_that_fail(live_store, watched):
    token = json.load(live_store.request("/api/v1/visits", {}))["token"]

    def say():
        return live_store.request(
            "/api/v1/visit/messages", {"text": WORDS}, {"Authorization": f"Bearer {token}"}
        )

    with refusing(live_store, "advisor_message", "text"):
        assert say().status == 500
    with refusing(live_store, "advisor_agentrun", "input"):
        turn = json.load(say())["id"]
    [(visit,)] = live_store.sql("SELECT visit_id FROM advisor_turn WHERE id = %s", [turn])
    watched.wrote(f"ERROR shop.api.protocol visit={visit}: POST /api/v1/visit/messages failed")
    watched.wrote(f"ERROR advisor.turns visit={visit} turn={turn}: Could not record the runs")
    watched.wrote(f"INFO advisor.watching visit={visit} turn={turn}: Answered a message in")
    watched.wrote("CheckViolation: SQLSTATE 23514, table advisor_message, rule fussy")
    watched.keeps_back(token)
    found = watched.counted()
    assert found["errors_total http"] == 1
    assert found["turn_seconds_count message"] >= 1


def test_a_sockets_message_that_fails(live_store, watched):
    csrf = "c" * 32
    started = live_store.request("/chat/start/", {}, {"Cookie": f"csrftoken={csrf}", "X-CSRFToken": csrf})
    session = SimpleCookie("; ".join(c.partition(";")[0] for c in started.headers.get_all("Set-Cookie")))
    key = session["sessionid"].value
    address, cookie = f"ws://127.0.0.1:{live_store.port}/socket/", {"Cookie": f"sessionid={key}"}
    with (
        connect(address, origin=live_store.url, additional_headers=cookie, proxy=None) as socket,
        refusing(live_store, "advisor_message", "text"),
    ):
        socket.send(json.dumps({"text": WORDS}))
        while json.loads(socket.recv(PATIENCE))["kind"] != "refused":
            pass
    watched.wrote(r"ERROR shop.consumers visit=([0-9a-f-]{36}): Could not store a message of visit \1")
    watched.keeps_back(key)
    assert watched.counted()["errors_total socket"] == 1


def test_tasks_that_fail_or_are_unknown(live_store, watched):
    visit, broker = str(uuid.uuid4()), celery_url(DataFolder(live_store.data_dir).redis_url)
    with Celery(set_as_current=False, fixups=[]) as sender, sender.connection_for_write(broker) as connection:
        for name in ("advisor.agent.reader", "advisor.agent.retired"):
            turn = {"visit": visit, "id": 7, "text": WORDS, "findings": {}}
            sender.send_task(name, [turn], connection=connection, ignore_result=True)
    watched.wrote(rf"celery.app.trace visit={visit} turn=7: Task advisor.agent.reader\S+ raised unexpected")
    watched.wrote("(?s)Received unregistered task.*advisor.agent.retired")
    watched.keeps_back()
    assert watched.counted()["errors_total task"] == 1
