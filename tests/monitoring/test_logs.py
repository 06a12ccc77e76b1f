"""Real failures, as the log shows them."""

import asyncio
import json
import logging
import smtplib
import traceback
import uuid

import pytest
import redis
from django.contrib.auth.models import User
from django.core.mail import send_mail
from django.db import IntegrityError
from pydantic import ValidationError

from advisor.registry import agents
from shop.monitoring import ids, scrubbing
from shop.monitoring.lines import Lines
from shop.views import orders
from shop.visit.commands import SetPage
from tests.harness.stores import free_port

logger = logging.getLogger("shop.example")

WORDS = "my niece at 12 Quince Yard"
SIGNATURE = "q7Zp-0aBcD_eFgH1-jKlMn2oPq-RsT3uVw_XyZ4aB5c"


def fail(problem):
    raise problem


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("mail to jo.o'neil+x@example.co.uk failed", "mail to [hidden] failed"),
        (
            "from 203.0.113.9:5123, 2001:db8::8a2e:7334 or [::1]:80",
            "from [hidden]:5123, [hidden] or [[hidden]]:80",
        ),
        ("at postgresql://shop:p@ss@db/shop", "at postgresql://[hidden]@db/shop"),
        ("host=db password=hunter2 user=shop", "host=db password=[hidden] user=shop"),
        ("Authorization: Bearer abc.def", "Authorization: Bearer [hidden]"),
        (f"/orders/1001/link/{SIGNATURE}/", "/orders/1001/link/[hidden]/"),
        (f"/account/reset/Mg/d1x2ab-{'0f' * 16}/", "/account/reset/Mg/[hidden]/"),
        (f"session {'k3' * 16} ended", "session [hidden] ended"),
        ("https://example.com/?q=my+niece does not match", "https://example.com/?[hidden] does not match"),
        (f"DETAIL:  Failing row contains ({WORDS}).", "DETAIL:  [hidden]"),
        (f"Expected `int` [input_value='{WORDS}']", "Expected `int` [input_value=[hidden]"),
    ],
)
def test_what_has_the_shape_of_a_secret_or_an_address_is_hidden(log, text, left):
    logger.error("%s", text)
    assert log().endswith(f"ERROR shop.example: {left}\n")


def test_ids_times_and_names_stay(log):
    text = (
        f"{uuid.UUID(int=7**45)} at 12:30:45 in 5.2.1, /products/harbor-canvas-sneaker-in-washed-navy/. Why?"
    )
    logger.error(text)
    assert text in log()


def test_the_stores_own_secrets_are_hidden_whatever_their_shape(log, monkeypatch, request):
    request.addfinalizer(scrubbing._secrets.cache_clear)
    scrubbing._secrets.cache_clear()
    monkeypatch.setenv("OPENAI_API_KEY", "plain words")
    monkeypatch.setenv("FLOORWALKER_SMTP_URL", "smtp://shop:open%20sesame@mail")
    logger.error("refused plain words and open sesame")
    assert log().endswith("refused [hidden] and [hidden]\n")


def test_an_exception_keeps_its_place_and_kind_and_loses_what_it_quotes(log, db):
    User.objects.create(username=WORDS)
    refused = smtplib.SMTPResponseException(550, WORDS.encode())
    for work in (
        lambda: SetPage(page=WORDS),
        lambda: {}[WORDS],
        lambda: fail(refused),
        lambda: fail(ExceptionGroup(WORDS, [ValueError(WORDS)])),
        lambda: User.objects.create(username=WORDS),
    ):
        with pytest.raises((ValidationError, KeyError, OSError, ExceptionGroup, IntegrityError)) as caught:
            work()
        assert "Quince" in str(caught.value)
        logger.error("It failed", exc_info=caught.value)
    assert "Quince" not in log()
    assert "ValidationError: SetPage: int_parsing" in log()
    assert "KeyError: [hidden]" in log()
    assert "UniqueViolation: SQLSTATE 23505, table auth_user, rule auth_user_username_key" in log()
    assert "lambda: {}[WORDS]" in log()


def test_a_server_that_is_down_is_named_as_the_cause(log):
    nobody = redis.Redis.from_url(f"redis://127.0.0.1:{free_port()}")
    with pytest.raises(redis.ConnectionError) as caught:
        nobody.ping()
    logger.error("It failed", exc_info=caught.value)
    assert "ConnectionRefusedError: Connection refused" in log()
    assert "127.0.0.1" not in log()


def test_the_lines_of_daphne_and_asyncio_quote_nothing(log):
    try:
        int(WORDS)
    except ValueError as problem:
        logging.getLogger("daphne.http_protocol").error(traceback.format_exc())
        logging.getLogger("daphne.server").error("Exception inside application: %s", problem)
    logging.getLogger("daphne.server").warning("Connection %s took too long", repr({"path": WORDS}))
    loop = asyncio.new_event_loop()
    loop.call_soon(int, "Quince")
    loop.call_soon(loop.stop)
    loop.run_forever()
    loop.close()
    assert "Quince" not in log()
    assert log().count("ValueError: [hidden]") == 3


def test_a_failed_page_names_its_visit_and_not_its_link(log, db, client, monkeypatch):
    client.post("/chat/start/")
    client.raise_request_exception = False
    monkeypatch.setattr(orders, "signed_order", lambda _, signature: int(signature))
    assert client.get(f"/orders/1001/link/{SIGNATURE}/").status_code == 500
    assert f"django.request visit={client.session['visit']}: Internal Server Error: /orders/1001/" in log()
    assert SIGNATURE not in log()
    assert ids.current() == {}


def test_an_exception_takes_its_ids_out_of_their_scope(log):
    with pytest.raises(KeyError) as caught, ids.scope("v", 3):
        fail(KeyError())
    logger.error("late", exc_info=caught.value)
    logger.error("unrelated")
    assert "shop.example visit=v turn=3: late" in log()
    assert "shop.example: unrelated" in log()


def test_a_failed_agent_is_logged_with_its_ids_and_no_words(log, chat, monkeypatch):
    chat.strict = False
    monkeypatch.setattr(type(agents()["reader"]), "run", lambda _, turn: float(turn.text))
    with ids.scope():  # as the worker gives each task
        played = chat.say(WORDS)
    assert f"advisor.runs visit={chat.visit} turn={played.turn}: The agent reader failed" in log()
    assert "Quince" not in log()
    assert WORDS in played.errors["reader"]  # admin has it whole


def test_no_text_passes_for_a_line_of_its_own(log):
    logger.error("one%s", "\n2030-01-01 ERROR two\r\x1b[2J")
    assert log().splitlines()[1:] == ["  2030-01-01 ERROR two  [2J"]


@pytest.mark.parametrize("private", [False, True])
def test_json_lines(log, private):
    log.handler.setFormatter(Lines(as_json=True, private=private))
    with ids.scope("v", 3):
        logger.error("for jo@example.com", exc_info=KeyError(WORDS))
    [line] = map(json.loads, log().splitlines())
    assert line.items() >= {"level": "ERROR", "logger": "shop.example", "visit": "v", "turn": "3"}.items()
    assert ("jo@" in line["message"], WORDS in line["exception"]) == (private, private)


@pytest.mark.parametrize(
    ("url", "host", "private", "printed"),
    [
        ("http://127.0.0.1:8000", "[::1]", False, True),
        ("http://127.0.0.1:8000", "shop.example.com", False, False),
        ("https://shop.example.com", "[::1]", False, False),
        ("https://shop.example.com", "shop.example.com", True, True),
    ],
)
def test_a_public_store_prints_no_mail(log, settings, capsys, url, host, private, printed):
    settings.EMAIL_BACKEND = "shop.monitoring.mail.Printed"
    settings.FLOORWALKER_URL, settings.ALLOWED_HOSTS, settings.FLOORWALKER_LOG_PRIVATE = url, [host], private
    send_mail("Your order 1001", WORDS, None, ["jo@example.com"])
    assert (WORDS in capsys.readouterr().out) == printed
    assert ('"Your order 1001" was not sent' in log()) != printed
