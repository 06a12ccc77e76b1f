import socket
import time
from typing import Literal

import pytest
from django.core.cache import cache
from pydantic import BaseModel

from advisor.llm import breaker, config
from advisor.llm.failures import ModelFailure
from advisor.llm.model import RESERVE_SECONDS, Model
from tests.harness.stores import PATIENCE, eventually
from tests.llm import scripted as s
from tests.llm.runs import ADVISED, GAPS, PLAIN, run_of

GOOD = s.say({"color": "red"})
STREAM = "text/event-stream"

pytestmark = pytest.mark.usefixtures("db", "use")


class Sample(BaseModel):
    color: Literal["red", "green"]


def model(seconds=PATIENCE):
    return Model(config.server("filter"), time.time() + RESERVE_SECONDS + seconds)


def ask(asked=None):
    return (asked or model()).ask(Sample, "Name the color.", "A red scarf.").color


REPAIRABLE = {
    "429": (s.fail(429, retry_after=0), "rate limited"),
    "429 in milliseconds": (s.raw("", status=429, headers={"retry-after-ms": 1}), "rate limited"),
    "500": (s.fail(500), "server error"),
    "a gateway's page": (s.raw("<h1>Bad gateway</h1>", status=502, kind="text/html"), "server error"),
    "400": (s.fail(400), "rejected"),
    "empty": (s.empty, "schema"),
    "prose": (s.ignore_schema, "schema"),
    "another shape": (s.say({"color": "mauve"}), "schema"),
}
FINAL = {
    "429 for too long": (s.fail(429, retry_after=PATIENCE * 2), "rate limited"),
    "429 until a date": (s.fail(429, retry_after="Fri, 31 Dec 2100 23:59:59 GMT"), "rate limited"),
    "503 for too long": (s.fail(503, retry_after=PATIENCE * 2), "server error"),
    "no quota": (s.fail(429, code="insufficient_quota"), "quota"),
    "401": (s.fail(401), "key was refused"),
    "404": (s.fail(404), "no such model"),
    "refusal": (s.refuse, "refused"),
    "filtered": (s.say("{", finish="content_filter"), "refused"),
    "out of tokens": (s.say("{", finish="length"), "ran out"),
    "no finish": (s.say({"color": "red"}, finish=None), "cut short"),
    "dropped": (s.cut('{"color": '), "connection broke"),
    "endless": (s.say("x" * 9000), "too long"),
    "error event": (s.raw('data: {"error": {"message": "busy"}}\n\n', kind=STREAM), "reported an error"),
    "not JSON": (s.raw("data: hello\n\n", kind=STREAM), "not a Chat Completions stream"),
    "not a chunk": (s.raw("data: [5]\n\n", kind=STREAM), "not a Chat Completions stream"),
    "a web page": (s.raw("<p>Welcome</p>", kind="text/html"), "cut short"),
}


def test_the_request_streams_and_carries_a_strict_schema(server):
    server.on(s.ANY, GOOD)
    assert ask() == "red"
    [request] = server.requests
    assert (request.body["stream"], request.form["strict"], request.name) == (True, True, "Sample")
    assert (request.schema["additionalProperties"], request.schema["required"]) == (False, ["color"])


@pytest.mark.parametrize(("reply", "reason"), REPAIRABLE.values(), ids=REPAIRABLE)
def test_it_is_repaired_once(server, reply, reason):
    server.on(s.ANY, reply, GOOD, reply)
    assert ask() == "red"
    with pytest.raises(ModelFailure, match=reason):
        ask()
    assert len(server.requests) == 4


@pytest.mark.parametrize(("reply", "reason"), FINAL.values(), ids=FINAL)
def test_it_is_not_tried_again_where_that_cannot_help(server, reply, reason):
    server.on(s.ANY, reply, GOOD)
    with pytest.raises(ModelFailure, match=reason):
        ask()
    assert len(server.requests) == 1


def test_retry_after_is_obeyed(server, monkeypatch):
    waits = []
    monkeypatch.setattr("advisor.llm.model.time.sleep", waits.append)
    server.on(s.ANY, s.fail(429, retry_after=7), GOOD)
    assert (ask(), waits) == ("red", [7])


def test_a_server_without_schemas_gets_it_in_the_prompt(server):
    server.on(s.ANY, s.without_schemas(s.say('```json\n{"color": "red"}\n```')))
    assert ask() == "red"
    first, second = server.requests
    assert (second.form, second.schema) == (None, first.schema)


def test_a_reasoning_model_gets_the_parameters_that_it_takes(server, use):
    use(MODEL="reasoner")
    server.on(s.ANY, s.fail(400, code="unsupported_parameter", param="max_tokens"), GOOD)
    assert ask() == ask() == "red"
    limits = [
        {"max_tokens", "max_completion_tokens", "temperature"} & set(one.body) for one in server.requests
    ]
    assert limits == [{"max_tokens", "temperature"}, *[{"max_completion_tokens"}] * 2]


@pytest.mark.parametrize("reply", [s.stall, s.dribble, s.keep_alive, s.say("{", s.Gate())])
def test_a_server_that_never_finishes_is_hung_up_on(server, reply):
    server.on(s.ANY, reply)
    asked = model(0.5)
    with pytest.raises(ModelFailure, match="timed out"):
        ask(asked)
    eventually(lambda: all(request.hung_up for request in server.requests))
    assert asked.usage().prompt_tokens > 0


def test_no_call_is_made_once_the_turn_is_out_of_time(server):
    with pytest.raises(ModelFailure, match="no time"):
        ask(model(0))
    assert server.requests == []


@pytest.mark.parametrize("tokens", [None, -5, 10**12, "many"])
def test_wild_usage_is_replaced_by_an_estimate(server, tokens):
    server.on(s.ANY, s.say({"color": "red"}, usage={"prompt_tokens": tokens, "completion_tokens": tokens}))
    asked = model()
    assert ask(asked) == "red"
    assert 0 < asked.usage().completion_tokens < asked.usage().prompt_tokens < 20


def test_an_error_costs_nothing(server):
    server.on(s.ANY, s.fail(500), GOOD)
    asked = model()
    ask(asked)
    assert (asked.usage().calls, asked.usage().prompt_tokens) == (2, 100)


def trip(server):
    server.on(s.ANY, s.fail(404))
    for _ in range(breaker.FAILURES):
        with pytest.raises(ModelFailure, match="404"):
            ask()
    server.reset()


def end_the_pause():
    cache.delete(breaker._key(config.server("filter"), "pause"))


def test_the_breaker_opens_then_lets_one_call_try(server):
    trip(server)
    with pytest.raises(ModelFailure, match="breaker"):
        ask()
    end_the_pause()
    server.on(s.ANY, s.fail(404), GOOD)
    for reason in ("404", "breaker"):
        with pytest.raises(ModelFailure, match=reason):
            ask()
    end_the_pause()
    assert ask() == ask() == "red"
    assert len(server.requests) == 3


def test_prose_that_the_caller_leaves_early_closes_the_breaker(server):
    trip(server)
    end_the_pause()
    pieces = model().write("Advise.", "Hello.")
    assert next(filter(None, pieces))
    pieces.close()
    assert ask() == "red"


def test_one_models_breaker_leaves_another_alone(server, use):
    trip(server)
    use(MODEL="another")
    assert ask() == "red"


@pytest.mark.parametrize("reply", [s.fail(500), s.refuse, s.empty, s.cut("These cost"), s.stall])
def test_a_failing_model_leaves_the_local_answer_and_is_counted(small_shop, chat, server, use, reply):
    use(MODEL_MODE="off")
    local = type(chat)().say(ADVISED)
    use(MODEL_MODE="always", **({"MODEL_TIMEOUT": 0.2} if reply is s.stall else {}))
    server.on(s.ANY, reply)
    played = chat.say(ADVISED)
    assert (played.filters, played.refs) == (local.filters, local.refs)
    assert played.answer.reply
    assert "These cost" not in played.answer.reply
    assert played.answer.model_fallbacks == sum(name.endswith("_model") for name in played.findings) == 7


def test_a_server_that_is_down_is_soon_left_alone(small_shop, chat, settings):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))  # ours, and not listening
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}/v1"
        settings.FLOORWALKER_MODELS = {"OPENAI_BASE_URL": url, "FLOORWALKER_MODEL_MODE": "always"}
        first, second = chat.say(PLAIN).answer, chat.say(GAPS).answer
    assert (first.model_calls, second.model_calls) == (breaker.FAILURES, 0)
    assert first.picks
    assert second.picks
    assert run_of("filter").fallback == "the circuit breaker is open"


def test_admin_shows_a_fallback(small_shop, chat, server, admin_client):
    server.on(s.ANY, s.refuse)
    chat.say(ADVISED)
    assert "fallbacks: 1" in admin_client.get("/admin/advisor/turn/").text
    page = admin_client.get(f"/admin/advisor/turn/{run_of('response').turn_id}/change/")
    assert "FELL BACK: the model refused" in page.text
