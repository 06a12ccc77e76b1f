from decimal import Decimal
from io import StringIO

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command

from advisor.llm import config, transport
from advisor.llm.consultant import Consultant
from advisor.models import AgentRun
from advisor.registry import agents, waves
from catalog.filters import Filter
from shop.visit import commands as c
from tests.llm.runs import ADVISED, FOREIGN, GAPS, PLAIN, names, run_of
from tests.llm.scripted import ANY, PROSE, ScriptedServer, fail, fill, say, without_schemas
from tests.planner.drafts import TRACKING

ANALYSTS = {"Direction", "Proposals", "NextQuestion", "Purpose"}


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
    for text in (PLAIN, "books", "show more", "tell me about the second one", "add the first one"):
        chat.say(text)
    assert chat.state.cart
    chat.say("remove it from my cart")
    chat.click(c.AddFilter(filter=Filter(key="genre", value="Mystery")))
    assert not chat.state.cart
    assert server.requests == []


@pytest.mark.parametrize(("text", "asked"), [(GAPS, {"Proposals", "Purpose"}), (ADVISED, {PROSE})])
def test_auto_asks_only_where_it_gains(small_shop, chat, server, use, text, asked):
    answer = chat.say(text).answer
    assert set(names(server)) == asked
    assert (answer.model_calls, answer.model_fallbacks) == (len(asked), 0)


def test_auto_reads_another_language_through_the_model(small_shop, chat, server, use):
    server.on("Restatement", fill(english="I want black running shoes"))
    assert {("color", "==", "Black"), ("category", "==", "Running shoes")} <= set(chat.say(FOREIGN).filters)


def test_always_uses_every_agent_that_can_help(small_shop, chat, server, use):
    use(MODEL_MODE="always")
    chat.say(PLAIN)
    assert set(names(server)) == {"Restatement", "Verdict", *ANALYSTS, PROSE}
    chat.say("what is the first one made of?")
    server.on("Draft", say(TRACKING))
    chat.say("where is order 1001?")
    used = AgentRun.objects.filter(calls=1, fallback="", dispatched=True).values_list("agent", flat=True)
    assert set(used) == {name for name, agent in agents().items() if isinstance(agent, Consultant)}


def test_the_model_analysts_share_one_wave_and_a_queue_of_their_own():
    [wave] = [wave for wave in waves() if agents()["filter_model"] in wave]
    analysts = {"context_shift_model", "filter_model", "follow_up_model", "requirements_model"}
    assert analysts <= {agent.name for agent in wave if agent.queue == "models"}


def test_an_agent_has_its_own_server_and_never_the_shared_key(small_shop, chat, server, use, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "shared-key")
    with ScriptedServer() as own:
        use(FILTER_BASE_URL=own.url, FILTER_MODEL="small", FILTER_TIMEOUT=200, RESPONSE_MODEL="off")
        chat.say(GAPS)
        chat.say(ADVISED)
    [small], [large] = own.requests, server.requests
    assert (small.name, small.body["model"]) == ("Proposals", "small")
    assert (large.name, large.body["model"]) == ("Purpose", "scripted")
    assert large.headers["authorization"] == "Bearer shared-key"
    assert "shared-key" not in str(small.headers)
    assert config.server("filter").timeout == 200 != config.server("requirements").timeout


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("MODEL_MODE", "sometimes"),
        ("MODEL_TIMEOUT", "soon"),
        ("MODEL_PRICE", "3"),
        ("MODEL_SPEND_A_DAY", "-1"),
        ("FILTER_TIMEOUT", "nan"),
        ("FILTER_BASE_URL", "127.0.0.1:1/v1"),
        ("FILTER_BASE_URL", "http://["),
        ("FILTER_BASE_URL", "http://127.0.0.1:port/v1"),
    ],
)
def test_a_mistyped_variable_is_refused(use, name, value):
    use(**{name: value})
    with pytest.raises(ImproperlyConfigured):
        config.check()


def test_tokens_and_cost_are_recorded_for_each_run(small_shop, chat, use):
    use(MODEL_PRICE="2,10", FILTER_PRICE="1,1")
    chat.say(GAPS)
    run = run_of("requirements")
    assert (run.model, run.calls, run.prompt_tokens, run.completion_tokens) == ("scripted", 1, 100, 20)
    assert (run.cost, run_of("filter").cost) == (Decimal("0.0004"), Decimal("0.00012"))


def test_the_cap_on_calls_is_for_each_turn(small_shop, chat, server, use):
    use(MODEL_MODE="always", MODEL_CALLS_A_TURN=2)
    for turn in (1, 2):
        assert chat.say(PLAIN).refs
        assert len(server.requests) == 2 * turn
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
    use(**cap)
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
    server.on(ANY, without_schemas())
    assert "after a repair" in check_model()


def test_check_model_names_failures_and_counts_fallbacks(small_shop, chat, server, use):
    server.on(ANY, fail(401, message="Incorrect API key: shared-key"))
    chat.say(GAPS)
    said = check_model(fails=True)
    assert said.count("FAILS, the key was refused (401)") == 3
    assert "2 of 2 model runs fell back" in said
    assert "shared-key" not in said


def test_check_model_with_nothing_set():
    with pytest.raises(CommandError, match="No model is in use"):
        call_command("check_model")
