"""The built-in cases on the demo, with faults planted in the agents."""

import pytest
from django.db import connection

from advisor.evaluation import reading
from advisor.evaluation.running import baselines_in, evaluate
from tests.evaluation.faults import FAULTS, planted, swap
from tests.llm.conftest import _only_loopback, server, use  # noqa: F401
from tests.llm.scripted import ANY, READING, REPLY, fail, reads, say, writes
from tests.planner.drafts import TRACKING

CASES = reading.read(reading.installed())
BUDGET = "searching: a colour is ruled out within a budget"
CANCELLING = "orders: an order is cancelled only after a yes"
ANSWERS = {
    READING: reads(
        ("search", "stivali neri", "= black boots", "kind category: Boots", "want color: Black"),
        language="it",
    ),
    "Draft": say(TRACKING),
    REPLY: writes("Have a look at {1}, at {1.price}."),
}

pytestmark = pytest.mark.usefixtures("chat")


def named(name):
    return [case for case in CASES if case.name == name]


def blame_for(cases, baselines=None):
    return evaluate(cases, baselines=baselines)[0].first_failed.blame


@pytest.mark.parametrize(
    ("agent", "name", "evidence"),
    [
        ("reader", BUDGET, "the trace"),
        ("filter", BUDGET, "the trace"),
        ("context_shift", "context: a broader word restores the search as it was", "its own cases"),
        ("cart", "cart: a product that is out of view is added by one word", "the trace"),
        ("recommendation", "searching: a colour in a product's name is no filter", "its own cases"),
        ("response", "no_match: a kind widens only to the category that holds it", "the trace"),
    ],
)
def test_a_quiet_fault_is_laid_at_the_right_door(agent, name, evidence):
    baselines = baselines_in(evaluate(named(name)))
    own = [case for case in CASES if case.agent in (agent, "filter", "guardrail")]
    with planted(agent, FAULTS[agent]):
        compared, alone = blame_for(named(name), baselines), blame_for(named(name) + own)
    assert (compared.agent, compared.evidence, bool(compared.difference)) == (agent, "a passing run", True)
    assert (alone.agent, alone.evidence) == (agent, evidence)


def test_an_earlier_difference_that_does_no_harm_is_passed_over():
    baselines = baselines_in(evaluate(named(BUDGET)))
    with planted("reader", swap("words", "socks", "sock")), planted("filter", FAULTS["filter"]):
        found = blame_for(named(BUDGET), baselines)
    assert found.agent == "filter"
    assert 'commands[0].add[2]: expected "price < 60", found nothing' in found.difference


def test_a_passing_run_in_an_outdated_form_is_set_aside():
    baselines = baselines_in(evaluate(named(BUDGET)))
    next(iter(baselines.values()))[0][0].output["reading"] = "as it once was"
    with planted("filter", FAULTS["filter"]):
        assert blame_for(named(BUDGET), baselines).evidence == "the trace"


def test_a_fault_that_shows_a_step_later_is_traced_to_its_step():
    baselines = baselines_in(evaluate(named(CANCELLING)))
    with planted("planner", swap("question", baselines_question(baselines), "Shall I?")):
        found = blame_for(named(CANCELLING), baselines)
    assert (found.agent, found.step, found.evidence) == ("planner", 0, "a passing run")


def baselines_question(baselines):
    [[runs, _]] = baselines.values()
    [planned] = (run.output for run in runs if run.agent == "planner")
    return next(
        one["question"]["waiting"]["question"] for one in planned["commands"] if one["type"] == "asked"
    )


def test_an_error_is_blamed_and_thin_evidence_names_nobody():
    cases = named("no_match: a bare kind that is not sold")
    with planted("filter", lambda _: connection.cursor().execute("SELECT 1 / 0")):
        found = blame_for(cases)
    assert (found.agent, found.evidence) == ("filter", "error")
    with planted("filter", swap("kind", "unsold", "filler")):
        found = blame_for(cases)
    assert (found.agent, found.verdict) == ("", "Blame: can't tell")


def test_the_cases_of_the_agents_that_ask_a_model(server, use, settings):  # noqa: F811
    cases = [case for case in CASES if case.agent.endswith("_model")]
    for name, answer in ANSWERS.items():
        server.on(name, answer)
    results = evaluate(cases)
    assert {one.agent: one.first_failed and one.first_failed.failure for one in results} == dict.fromkeys(
        case.agent for case in cases
    )
    assert len(server.requests) == len(cases)

    own = [case for case in cases if case.agent == "reader_model"]
    server.on(READING, reads(("offtopic", "stivali neri", "= black boots"), language="it"))
    assert blame_for(own).agent == "reader_model"
    server.reset()
    server.on(ANY, fail(400))
    use(MODEL_MODE="always")
    assert blame_for(named(BUDGET)).evidence == "fallback"  # though the local answer was right
    settings.FLOORWALKER_MODELS = {}
    assert {one.status for one in evaluate(cases)} == {"skipped"}
