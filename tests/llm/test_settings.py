import inspect
from decimal import Decimal
from io import StringIO

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command
from openai.types.shared import chat_model

from advisor.llm import config, transport
from advisor.llm.consultant import Consultant
from advisor.models import AgentRun
from advisor.registry import agents
from catalog.filters import Filter
from shop.visit import commands as c
from tests.llm.runs import ADVISED, ADVISED_READ, FOREIGN, GAPS, PLAIN, names, run_of
from tests.llm.scripted import (
    ANY,
    READING,
    REPLY,
    ScriptedServer,
    fail,
    fill,
    ignore_schema,
    plain,
    reads,
    say,
    writes,
)
from tests.planner.drafts import TRACKING


@pytest.mark.parametrize("variables", [{}, {"FLOORWALKER_MODEL": "x", "FLOORWALKER_MODEL_MODE": "always"}])
def test_with_no_server_set_no_client_is_made(small_shop, chat, use, settings, monkeypatch, variables):
    settings.FLOORWALKER_MODELS = variables
    monkeypatch.setattr(transport, "_client", lambda *_: pytest.fail("a client was made"))
    assert all(chat.say(text).answer.reply for text in (GAPS, FOREIGN, ADVISED))
    assert not AgentRun.objects.filter(agent__endswith="_model")


def test_off_makes_no_call(small_shop, chat, server, use):
    use(MODEL_MODE="off")
    assert chat.say(GAPS).refs
    assert server.requests == []


def test_auto_makes_no_call_for_what_is_plain(small_shop, chat, server, use):
    for text in (
        "hello",
        PLAIN,
        "in navy",
        "books",
        "show more",
        "tell me about the second one",
        "add the first one",
    ):
        chat.say(text)
    assert chat.state.cart
    for text in ("what's in my cart?", "remove it from my cart", "where is my order?", "thanks"):
        chat.say(text)
    chat.click(c.AddFilter(filter=Filter(key="genre", value="Mystery")))
    assert not chat.state.cart
    assert server.requests == []


@pytest.mark.parametrize("text", [GAPS, ADVISED, FOREIGN, "do you sell kayaks", "my feet ache after work"])
def test_auto_asks_about_all_else(small_shop, chat, server, use, text):
    chat.say(text)
    assert names(server)[0] == READING


def test_a_question_that_the_record_leaves_open_goes_to_the_model(small_shop, chat, server, use):
    chat.click(c.ViewProduct(ref="border-spade"))
    use(READER_MODEL="off")
    server.on(REPLY, writes("Its listing doesn't say.", outcome="answer"))
    assert chat.say("is it dishwasher safe?").answer.reply == "Its listing doesn't say."


def test_always_uses_every_agent_that_can_help(small_shop, chat, server, use):
    use(MODEL_MODE="always")
    server.on(READING, reads(("search", PLAIN, "kind shoes")), reads(("track", "where is order 1001")))
    server.on("Draft", say(TRACKING))
    chat.say(PLAIN)
    chat.say("where is order 1001?")
    used = AgentRun.objects.filter(calls=1, fallback="", dispatched=True).values_list("agent", flat=True)
    assert set(used) == {name for name, agent in agents().items() if isinstance(agent, Consultant)}


def test_an_agent_has_its_own_server_and_never_the_shared_key(small_shop, chat, server, use, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "shared-key")
    with ScriptedServer() as own:
        own.on(READING, ADVISED_READ)
        use(READER_BASE_URL=own.url, READER_MODEL="small", READER_TIMEOUT=200, READER_EFFORT="none")
        chat.say(ADVISED)
    [small], [large] = own.requests, server.requests
    assert (small.name, small.body["model"], small.body["reasoning_effort"]) == (READING, "small", "none")
    assert (large.name, large.body["model"], large.body["reasoning_effort"]) == (REPLY, "scripted", "low")
    assert large.headers["authorization"] == "Bearer shared-key"
    assert "shared-key" not in str(small.headers)
    assert config.server("reader").timeout == 200 != config.server("response").timeout


def test_the_default_model_has_no_announced_shutdown():
    listed, _, deprecated = inspect.getsource(chat_model).partition('"""Deprecated values')
    assert "shutdown date" in deprecated, "the openai package lists shutdowns elsewhere now"
    assert f'"{config.DEFAULT_MODEL}"' in listed
    assert f'"{config.DEFAULT_MODEL}"' not in deprecated


@pytest.mark.parametrize(
    ("host", "paid"),
    [
        *((host, True) for host in ("api.openai.com", "llm.example", "localhost.example", "8.8.8.8")),
        *((host, False) for host in ("127.0.0.1:8080", "[::1]", "localhost", "ollama:11434", "192.168.1.20")),
    ],
)
def test_only_a_local_address_is_taken_to_be_free(settings, host, paid):
    settings.FLOORWALKER_MODELS = {"OPENAI_BASE_URL": f"https://{host}/v1"}  # never contacted
    assert all(config.server("reader").prices) is paid


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("MODEL_MODE", "sometimes"),
        ("MODEL_TIMEOUT", "soon"),
        ("MODEL_PRICE", "3"),
        ("MODEL_EFFORT", "lots"),
        ("MODEL_SPEND_A_DAY", "-1"),
        ("READER_TIMEOUT", "nan"),
        ("READER_BASE_URL", "127.0.0.1:1/v1"),
        ("READER_BASE_URL", "http://["),
        ("READER_BASE_URL", "http://127.0.0.1:port/v1"),
    ],
)
def test_a_mistyped_variable_is_refused(use, name, value):
    use(**{name: value})
    with pytest.raises(ImproperlyConfigured):
        config.check()


def test_tokens_and_cost_are_recorded_for_each_run(small_shop, chat, server, use):
    use(MODEL_PRICE="2,10", READER_PRICE="1,1")
    server.on(READING, ADVISED_READ)
    chat.say(ADVISED)
    run = run_of("response")
    assert (run.model, run.calls, run.prompt_tokens, run.completion_tokens) == ("scripted", 1, 100, 20)
    assert (run.cost, run_of("reader").cost) == (Decimal("0.0004"), Decimal("0.00012"))


def test_the_cap_on_calls_is_for_each_turn(small_shop, chat, server, use):
    use(MODEL_CALLS_A_TURN=1)
    server.on(READING, ADVISED_READ)
    for turn in (1, 2):
        assert chat.say(ADVISED).refs
        assert len(server.requests) == turn
    assert run_of("response").fallback == "the cap on calls a turn is reached"


@pytest.mark.parametrize(
    ("cap", "calls"),
    [
        ({"MODEL_TOKENS_A_VISIT": 120}, [1, 0, 1]),
        ({"MODEL_SPEND_A_DAY": "0.0001", "MODEL_PRICE": "1,1"}, [1, 0, 0]),
        ({"MODEL_SPEND_A_DAY": 0, "MODEL_PRICE": "1,1"}, [0, 0, 0]),
        ({"MODEL_SPEND_A_DAY": 0}, [1, 1, 1]),
    ],
)
def test_past_a_cap_the_advisor_carries_on_locally(small_shop, chat, use, cap, calls):
    use(READER_MODEL="off", **cap)
    answers = [one.say(ADVISED).answer for one in (chat, chat, type(chat)())]
    assert [answer.model_calls for answer in answers] == calls
    assert all(answer.picks and answer.model_fallbacks == 1 - answer.model_calls for answer in answers)


def check_model(*, fails=False):
    out = StringIO()
    if fails:
        with pytest.raises(CommandError):
            call_command("check_model", stdout=out)
    else:
        call_command("check_model", stdout=out)
    return out.getvalue()


def test_check_model_says_what_works(db, server, use):
    assert check_model().count(": works") == 3
    server.on(ANY, ignore_schema, ignore_schema, fill(), plain)
    assert "after a repair" in check_model()


def test_check_model_names_failures_and_counts_fallbacks(small_shop, chat, server, use):
    server.on(ANY, fail(401, message="Incorrect API key: shared-key"))
    chat.say(GAPS)
    said = check_model(fails=True)
    assert said.count("FAILS, the key was refused (401)") == 3
    assert "1 of 1 model runs fell back" in said
    assert "shared-key" not in said


def test_check_model_with_nothing_set():
    with pytest.raises(CommandError, match="No model is in use"):
        call_command("check_model")
