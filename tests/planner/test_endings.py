"""Each of the planner's five endings, with the plan made by rule and written by a model."""

from dataclasses import replace

import pytest

from advisor.language.reading import Goal
from advisor.models import Turn
from advisor.planning.plans import MOST_ROUNDS
from advisor.planning.tool import Cannot
from advisor.tools.list_orders import list_orders
from advisor.tools.track_shipment import track_shipment
from tests.llm.scripted import say
from tests.planner.conftest import RETURNS, endings, rounds, status, steps
from tests.planner.drafts import CUSTOMER, PLANNER_ONLY, TRACKING, draft, step


@pytest.fixture(params=["rules", "model"])
def script(request):
    """`script(plan, ...)` gives the model its plans, in the runs that have a model."""
    if request.param == "rules":
        yield lambda *plans: None
        return
    server = request.getfixturevalue("server")
    request.getfixturevalue("use")(**PLANNER_ONLY)
    yield lambda *plans: server.on("Draft", *map(say, plans))
    runs = [run for turn in Turn.objects.all() for run in turn.runs.filter(agent="planner_model")]
    assert runs
    assert all(run.output["rounds"][0]["plan"]["by"] == "model" and not run.fallback for run in runs)


def test_it_answers(robin, script):
    script(TRACKING)
    played = robin.say("what's the status of the order with the socks?")
    assert endings(played) == ["answered"]
    assert steps(played) == [
        "customer_profile()",
        "order_details(customer=$1, which=$message.order)",
        "track_shipment(customer=$1, tracking_number=$2.tracking_number)",
    ]
    assert played.answer.outcome == "order"
    assert all(word in played.answer.reply for word in ("1001", "PP4471GB", "Leeds"))


def test_it_plans_again_with_what_it_learned(robin, orders, script):
    script(
        draft(CUSTOMER, step("cancel_order", customer="$1", which="the socks")),
        draft(step("policy_lookup", topic="how long do I have to return something")),
    )
    played = robin.say("please cancel the order with the socks")
    assert endings(played) == ["planned_again", "answered"]
    assert steps(played, 1)[0].startswith("policy_lookup(")
    assert "can't be cancelled" in played.answer.reply
    assert RETURNS in played.answer.reply
    assert status(orders.socks) == "shipped"


def test_it_asks_and_resumes_on_the_reply(robin, script):
    script(draft(CUSTOMER, step("order_details", customer="$1"), TRACKING["steps"][2]))
    asked = robin.say("has my parcel been sent yet?")
    assert endings(asked) == ["asked"]
    assert set(asked.answer.suggestions) == {"Order 1001", "Order 1002"}
    played = robin.say("the white ones")
    assert endings(played) == ["answered"]
    assert "PP4471GB" in played.answer.reply
    assert played.state.question is None


def test_it_says_that_a_tool_failed(robin, script, add_to_toolbox):
    def track_shipment_(**_):
        raise ConnectionError("secret-host is down")

    track_shipment_.__name__ = "track_shipment"
    add_to_toolbox(replace(track_shipment, function=track_shipment_))
    script(TRACKING)
    played = robin.say("where have my socks got to?")
    assert endings(played) == ["failed"]
    assert "went wrong while I was tracking the parcel" in played.answer.reply
    assert "1001" in played.answer.reply  # what it did learn is still said
    assert "secret-host" not in played.answer.reply
    assert "secret-host" in rounds(played)[0].steps[2].note


def test_it_says_that_it_cannot_answer(robin, script):
    script(draft())
    played = robin.say("please e-mail me a VAT invoice for my order")
    assert endings(played) == ["cannot"]
    assert "can't do that" in played.answer.reply
    assert "Leave a message" in played.answer.suggestions


def test_rounds_are_bounded(robin, script, add_to_toolbox):
    def list_orders_(**_):
        raise Cannot("Not now.", then=Goal(tool="list_orders"))

    list_orders_.__name__ = "list_orders"
    add_to_toolbox(replace(list_orders, function=list_orders_))
    script(draft(CUSTOMER, step("list_orders", customer="$1")))
    assert endings(robin.say("list all my orders")) == ["planned_again"] * (MOST_ROUNDS - 1) + ["cannot"]
