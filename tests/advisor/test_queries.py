"""What a message costs the database. The shopper waits for nearly every query."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from shop import push
from shop.advice import advisor
from shop.views import frames

pytestmark = pytest.mark.usefixtures("small_shop")

MOST_FOR_A_MESSAGE = 28


@pytest.fixture(autouse=True)
def _warm(small_shop, chat, monkeypatch):
    monkeypatch.setattr("catalog.version.RECHECK_SECONDS", float("inf"))
    frames.reply(0, chat.say("coffee machines").answer)
    frames.state(chat.visit, after=0, search=True, cart=False)


def test_a_message_takes_few_queries_from_the_desk_to_its_frames(chat):
    for text in ("show me sneakers", "not in black", "actually, books under $20"):
        with CaptureQueriesContext(connection) as made:
            turn = advisor().hear_message(chat.visit, text)
            chat.work()
            frames.state(chat.visit, after=0, search=True, cart=False)
        answer = advisor().wait(turn)
        with CaptureQueriesContext(connection) as more:
            frames.reply(turn, answer)
        # A test's transactions are savepoints.
        queries = [one["sql"] for one in (*made, *more) if "SAVEPOINT" not in one["sql"]]
        assert answer.picks
        assert len(queries) <= MOST_FOR_A_MESSAGE, queries


def test_the_words_wait_for_no_record_and_the_reply_for_all(chat, monkeypatch):
    recorded = {}

    def send(_visit, first, *_):
        recorded[first.kind] = any("INTO advisor_agentrun" in one["sql"] for one in made)

    monkeypatch.setattr(push, "send", send)
    with CaptureQueriesContext(connection) as made:
        chat.say("books")
    assert recorded == {"token": False, "answered": True}
