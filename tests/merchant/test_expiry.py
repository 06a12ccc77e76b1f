"""What a shopper typed expires in a visit that is still in use."""

from datetime import timedelta

import pytest
from django.db.models import F

from advisor.evaluation.replaying import replay
from advisor.expiry import expire
from advisor.models import AgentRun, Demand, Turn
from catalog.filters import Filter
from shop import cart
from shop.models import CustomerMessage, FrontendEvent, Visit
from shop.visit import commands as c
from shop.visit.values import Requirements
from tests.advisor.playing import Chat
from tests.merchant.test_personal_data import everything
from tests.upkeep.test_upgrading import replayed

pytestmark = pytest.mark.usefixtures("orders")

TYPING = {
    "the search box": [c.SetText(text="xyzzy")],
    "a search in the chat": ["lamps that say xyzzy"],
    "an address": [c.OpenSearch(text="xyzzy")],
    "an earlier search": [c.SetText(text="xyzzy"), c.StartSearch()],
    "the undo history": [c.SetText(text="xyzzy"), c.SetText(text="")],
    "a filter": [c.AddFilter(filter=Filter(key="text", value="xyzzy"))],
    "a need": [c.SetWishes(wishes="xyzzy", need="my xyzzy hurts")],
    "a gift": [c.SetRequirements(requirements=Requirements(recipient="xyzzy", interests=("xyzzy",)))],
    "an agent's memory": [c.Remember(agent="notes", memory={"said": "xyzzy"})],
    "a topic": [c.Focus(refs=("lamp",), topics=("xyzzy",))],
    "a drafted message": ["tell the shop that my gate code is xyzzy"],
    "a declined message": ["tell the shop that my gate code is xyzzy", "no"],
}
GOING_ON = {
    "buying": [cart.addition],
    "narrowing": [c.AddFilter(filter=Filter(key="price", operator="<=", value=50))],
    "thanking": ["thanks"],
    "searching": ["show me shirts"],
    "undoing": [c.Undo()],
    "talking on": ["anything cheaper?", "yes", "only blue", "go back"],
}


def play(chat, *steps):
    for step in steps:
        if isinstance(step, str):
            chat.say(step)
        else:
            chat.click(step("lamp", {}) if callable(step) else step)


def days_pass(days):
    for model, field in ((Visit, "started"), (Turn, "created"), (FrontendEvent, "at")):
        model.objects.update(**{field: F(field) - timedelta(days=days)})


@pytest.mark.parametrize("going_on", GOING_ON)
@pytest.mark.parametrize("typing", TYPING)
def test_no_table_keeps_the_words(robin, typing, going_on):
    play(robin, cart.addition, *TYPING[typing])
    days_pass(60)
    play(robin, *GOING_ON[going_on])
    days_pass(31)
    before = robin.state
    assert "xyzzy" in everything()

    assert expire() == 0

    assert "xyzzy" not in everything()
    assert robin.state.cart == before.cart
    assert replayed(Visit.objects.get(pk=robin.visit)) == robin.state
    assert robin.say("show me socks").refs


def test_what_is_newer_stays_until_its_own_time(chat):
    play(chat, c.SetText(text="xyzzy"), c.StartSearch())
    days_pass(60)
    asked = chat.say("show me lamps under $50")
    play(chat, cart.addition, c.SetText(text="plugh"))
    days_pass(31)
    before, runs = chat.state, AgentRun.objects.filter(turn=asked.turn).count()
    expire()
    assert chat.state.search == before.search
    assert Turn.objects.get(pk=asked.turn).answer["reply"] == asked.answer.reply
    assert len(replay(asked.turn).agents) == runs == AgentRun.objects.filter(turn=asked.turn).count()
    assert [len(chat.click(c.Undo()).state.cart) for _ in range(2)] == [1, 0]

    days_pass(60)
    expire()
    assert "plugh" not in everything()


def test_words_that_were_typed_again_stay(chat):
    play(chat, c.SetText(text="lamp"), c.SetText(text=""))
    days_pass(91)
    play(chat, c.SetText(text="lamp"))
    expire()
    assert chat.state.search.text == "lamp"


def test_expiring_neither_repeats_nor_keeps_a_visit_alive(chat):
    play(chat, c.SetText(text="xyzzy"))
    days_pass(60)
    play(chat, cart.addition)
    days_pass(31)
    expire()
    once = everything()
    expire()
    assert everything() == once
    days_pass(60)
    assert expire() == 1


def test_a_sent_message_stays_with_the_merchant_alone(robin):
    play(robin, "tell the shop that my gate code is xyzzy", "yes")
    days_pass(91)
    play(robin, cart.addition)
    expire()
    assert CustomerMessage.objects.filter(text__contains="xyzzy").delete()[0] == 1
    assert "xyzzy" not in everything()


def test_a_turn_that_never_ran_or_is_kept_for_its_cost_loses_its_words():
    chat = Chat()
    paid = chat.click(c.SetText(text="xyzzy")).turn
    AgentRun.objects.filter(turn=paid).update(calls=1)
    assert Demand.objects.filter(turn=paid, message=None).exists()
    Turn.objects.create(visit_id=chat.visit, clicks=[{"type": "searched", "text": "xyzzy"}])
    days_pass(91)
    FrontendEvent.objects.create(visit_id=chat.visit, number=0, commands=[])
    expire()
    assert ("xyzzy" in everything(), Turn.objects.get().pk) == (False, paid)
