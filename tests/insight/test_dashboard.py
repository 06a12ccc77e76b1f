import json
from datetime import timedelta

import pytest
from django.db.models import F, Sum
from django.utils import timezone

from advisor.insight.figures import figures
from advisor.insight.periods import Period
from advisor.models import AgentRun, Turn
from shop import cart
from shop.advice import advisor
from shop.orders import lifecycle
from tests.advisor.playing import Chat
from tests.checkout.buyers import buy
from tests.llm import scripted


def shopper(*steps):
    """A step is a message, or '+ref' for a click that adds the product."""
    chat = Chat()
    for step in steps:
        if step.startswith("+"):
            chat.click(cart.addition(step[1:], {}))
        else:
            chat.say(step)
    return chat


def test_only_what_was_on_a_card_earlier_in_the_visit_followed_advice(django_assert_max_num_queries):
    buy(shopper("lamps", "+lamp", "+mug", "+lamp").visit)
    shopper("mugs", "add the first one to my cart")
    buy(shopper("boots", "+mug").visit)
    buy(shopper("+lamp").visit)
    shopper("+boot", "boots")
    lifecycle.cancel(buy(shopper("mugs", "+mug").visit), by="admin")
    with django_assert_max_num_queries(7):
        found = figures(Period(90))
    assert (found.total.conversations, found.messages) == (5, 6)
    assert (found.total.carts, found.all_carts) == (3, 6)
    assert (found.total.orders, found.all_orders) == (1, 3)
    assert sum(day.carts for day in found.days.values()) == 3


def test_waits_and_thumbs_within_the_period(admin_client):
    chat = shopper("lamps", "mugs", "boots", "+boot", "lamps")
    turns = list(Turn.objects.all())
    for turn, seconds, rating in zip(
        turns, (1, 2, 12, 99, 50), ("up", "up", "down", "", "down"), strict=True
    ):
        Turn.objects.filter(pk=turn.pk).update(finished=F("created") + timedelta(seconds=seconds))
        if rating:
            advisor().rate(chat.visit, turn.pk, rating)
    long_ago = timezone.now() - timedelta(days=10)
    Turn.objects.filter(pk=turns[-1].pk).update(created=long_ago, finished=long_ago)
    week = admin_client.get("/admin/", {"days": 7})
    tiles = {tile.title: (tile.figure, tile.note) for tile in week.context["tiles"]}
    assert tiles["Response time"] == ("2.00 s", "Median. 95% within 11.00 s")
    assert tiles["Thumbs"] == ("2 up", "1 down")
    assert tiles["Model cost"] == ("0.00", "No model was used")
    assert "95% within 11.00 s" in week.text
    counted = json.loads(week.context["charts"][0].data)["datasets"][0]["data"]
    assert (len(counted), sum(counted)) == (7, 1)
    month = figures(Period(30))
    assert (month.thumbs_down, month.total.conversations) == (2, 1)
    assert month.days[timezone.localdate(long_ago)].conversations == 1


def test_model_cost_and_fallbacks(chat, use, server, admin_client):
    use(MODEL_MODE="always", MODEL_PRICE="100,100")
    server.on(scripted.ANY, scripted.refuse)
    answer = chat.say("lamps").answer
    spending = figures(Period()).total.spending
    assert (spending.calls, spending.fallbacks) == (answer.model_calls, answer.model_fallbacks) != (0, 0)
    assert spending.cost == AgentRun.objects.aggregate(all=Sum("cost"))["all"] > 0
    assert "Fallbacks" in [chart.title for chart in admin_client.get("/admin/").context["charts"]]


def test_an_unused_store_says_so(admin_client):
    page = admin_client.get("/admin/").text
    assert "Nobody has talked to the advisor" in page
    assert "<canvas" not in page


@pytest.mark.parametrize(
    ("permissions", "expected"),
    [((), (False, False)), (("view_conversation",), (True, False)), (("view_demand",), (False, True))],
)
def test_each_part_needs_its_permission(chat, staff, permissions, expected):
    chat.say("do you sell kayaks?")
    page = staff(*permissions).get("/admin/").text
    assert ("Response time" in page, "kayaks" in page) == expected
