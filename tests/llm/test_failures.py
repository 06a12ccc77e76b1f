import socket
import time
from dataclasses import replace
from typing import Literal

import pytest
from django.core.cache import cache
from openai.types.chat.completion_create_params import CompletionCreateParamsStreaming
from pydantic import BaseModel, TypeAdapter

from advisor.llm import breaker, config, transport
from advisor.llm.failures import ModelFailure
from advisor.llm.model import RESERVE_SECONDS, Model
from tests.harness.stores import PATIENCE, eventually
from tests.llm import scripted as s
from tests.llm.runs import ADVISED, ADVISED_READ, GAPS, PLAIN, run_of

GOOD = s.say({"color": "red"})
STREAM = "text/event-stream"

pytestmark = pytest.mark.usefixtures("db", "use")


class Sample(BaseModel):
    color: Literal["red", "green"]


def model(seconds=PATIENCE):
    return Model(config.server("reader"), time.time() + RESERVE_SECONDS + seconds)


def ask(asked=None):
    return (asked or model()).ask(Sample, "Name the color.", "A red scarf.").color


REPAIRABLE = {
    "429": (s.fail(429, retry_after=0), "rate limited"),
    "429 in milliseconds": (s.raw("", status=429, headers={"retry-after-ms": 1}), "rate limited"),
    "no quota": (s.fail(429, code="insufficient_quota", retry_after=0.01), "no credit"),
    "no credit": (s.fail(429, code="credit_balance_exhausted", retry_after=0.01), "no credit"),
    "a limit": (s.fail(429, code="project_spend_limit_exceeded", retry_after=0.01), "spend limit"),
    "500": (s.fail(500), "server error"),
    "a gateway's page": (s.raw("<h1>Bad gateway</h1>", status=502, kind="text/html"), "server error"),
    "empty": (s.empty, "schema"),
    "prose": (s.ignore_schema, "schema"),
    "another shape": (s.say({"color": "mauve"}), "schema"),
}
FINAL = {
    "429 for too long": (s.fail(429, retry_after=PATIENCE * 2), "rate limited"),
    "429 until a date": (s.fail(429, retry_after="Fri, 31 Dec 2100 23:59:59 GMT"), "rate limited"),
    "503 for too long": (s.fail(503, retry_after=600), "server error"),
    "no credit, as a 400": (s.fail(400, message="Your credit balance is too low."), "no credit"),
    "401": (s.fail(401), "key was refused"),
    "404": (s.fail(404), "no such model"),
    "refusal": (s.refuse, "refused"),
    "filtered": (s.say("{", finish="content_filter"), "refused"),
    "out of tokens": (s.say("{", finish="length"), "ran out"),
    "no finish": (s.say({"color": "red"}, finish=None), "cut short"),
    "dropped": (s.cut('{"color": '), "connection broke"),
    "endless": (s.say("x" * 13_000), "too long"),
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


def parameters(request):
    return set(request.body) - {"model", "messages", "stream", "stream_options"}


def test_it_sends_an_effort_room_to_think_and_no_temperature(server, use):
    server.on(s.ANY, GOOD)
    for effort in ("", "high", "default"):
        use(MODEL_EFFORT=effort)
        ask()
    assert [one.body.get("reasoning_effort") for one in server.requests] == ["low", "high", None]
    assert parameters(server.requests[0]) == {"max_tokens", "reasoning_effort", "response_format"}
    assert server.requests[0].body["max_tokens"] >= 4000


def test_openai_is_told_where_the_prefix_to_cache_ends():
    server = replace(config.server("reader"), base_url=config.OPENAI)
    request = transport._request(server, transport.Prompt("Stable.", "Varies.", Sample), frozenset())
    assert TypeAdapter(CompletionCreateParamsStreaming).validate_python(request).keys() == request.keys()
    assert (request["prompt_cache_options"], "max_tokens" in request) == ({"mode": "explicit"}, False)
    [part] = request["messages"][0]["content"]
    assert part == {"type": "text", "text": "Stable.", "prompt_cache_breakpoint": {"mode": "explicit"}}


def test_a_server_without_schemas_gets_it_in_the_prompt(server):
    server.on(s.ANY, s.without_schemas(s.say('```json\n{"color": "red"}\n```')))
    assert ask() == "red"
    first, second = server.requests
    assert (second.form, second.schema) == (None, first.schema)


@pytest.mark.parametrize(
    ("refusal", "then"),
    [
        ({"param": "max_tokens"}, {"max_completion_tokens", "reasoning_effort", "response_format"}),
        ({"param": "reasoning_effort"}, {"max_tokens", "response_format"}),
        ({"message": "This model does not think."}, {"max_tokens", "response_format"}),
    ],
)
def test_a_rejected_parameter_is_not_sent_again(server, refusal, then):
    server.on(s.ANY, s.fail(400, **refusal), GOOD)
    assert ask() == ask() == "red"
    assert [parameters(one) for one in server.requests[1:]] == [then, then]


def test_a_request_that_is_rejected_in_any_form_teaches_nothing(server):
    server.on(s.ANY, *[s.fail(400)] * 3, GOOD)
    with pytest.raises(ModelFailure, match="rejected"):
        ask()
    assert (ask(), server.requests[-1].body) == ("red", server.requests[0].body)


@pytest.mark.parametrize("reply", [s.say("", finish="length"), s.ignore_schema, s.refuse])
def test_useless_answers_open_the_breaker_too(server, reply):
    server.on(s.ANY, reply)
    for _ in range(breaker.FAILURES):
        with pytest.raises(ModelFailure):
            ask()
    with pytest.raises(ModelFailure, match="left alone"):
        ask()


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
    assert (asked.usage().calls, asked.usage().prompt_tokens) == (1, 100)


def trip(server):
    server.on(s.ANY, s.fail(404))
    for _ in range(breaker.FAILURES):
        with pytest.raises(ModelFailure, match="404"):
            ask()
    server.reset()


def end_the_pause():
    cache.delete(breaker._key(config.server("reader"), "pause"))


def test_the_breaker_opens_then_lets_one_call_try(server):
    trip(server)
    with pytest.raises(ModelFailure, match=r"404.*left alone"):
        ask()
    end_the_pause()
    server.on(s.ANY, s.fail(404), GOOD)
    for reason in (r"\(404\)$", "left alone"):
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
@pytest.mark.parametrize("call", [s.READING, s.REPLY])
def test_a_failing_model_leaves_the_local_answer_and_is_counted(small_shop, chat, server, use, call, reply):
    use(MODEL_MODE="off")
    local = type(chat)().say(ADVISED)
    use(**({f"{'READER' if call == s.READING else 'RESPONSE'}_TIMEOUT": 0.2} if reply is s.stall else {}))
    server.on(s.READING, ADVISED_READ)
    server.on(call, reply)
    played = chat.say(ADVISED)
    assert (len(played.filters), played.refs) == (len(local.filters), local.refs)
    assert local.answer.picks[0].card.name in played.answer.reply
    assert "These cost" not in played.answer.reply
    assert (played.answer.model_fallbacks, server.requests[-1].name) == (1, call)


def test_a_server_that_is_down_is_soon_left_alone(small_shop, chat, settings):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))  # ours, and not listening
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}/v1"
        settings.FLOORWALKER_MODELS = {"OPENAI_BASE_URL": url, "FLOORWALKER_MODEL_MODE": "always"}
        answers = [chat.say(text).answer for text in (PLAIN, ADVISED, "books", GAPS)]
    assert [one.model_calls for one in answers] == [1, 1, 1, 0]
    assert all(one.picks for one in answers)
    assert run_of("reader").fallback.startswith("could not connect")


def test_admin_shows_a_fallback(small_shop, chat, server, admin_client):
    server.on(s.ANY, s.refuse)
    chat.say(ADVISED)
    assert "fallbacks: 1" in admin_client.get("/admin/advisor/turn/").text
    page = admin_client.get(f"/admin/advisor/turn/{run_of('reader').turn_id}/change/")
    assert "FELL BACK: the model refused" in page.text


def test_admins_front_page_names_the_cause_while_a_model_keeps_failing(
    small_shop, chat, server, admin_client
):
    def warned():
        return "The account has no credit (429)." in admin_client.get("/admin/").text

    server.on(s.ANY, s.fail(429, code="credit_balance_exhausted", retry_after=0.01))
    warnings = [chat.say(ADVISED) and warned() for _ in range(breaker.FAILURES + 1)]
    assert warnings == [False, False, True, True]
    server.reset()
    server.on(s.READING, ADVISED_READ)
    end_the_pause()
    chat.say(ADVISED)
    assert not warned()
