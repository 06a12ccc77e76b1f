"""The desk, the orchestrator and the record of turns, with the test doing the worker's job."""

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.urls import reverse

from advisor import registry
from advisor.agent import Finding, fact
from advisor.models import Turn
from advisor.registry import agents
from advisor.wording import word, wordings
from catalog.filters import Filter
from shop import cart
from shop.advice import advisor
from shop.visit import commands as c
from shop.visit import dispatch
from shop.visit.yielding import OVERTAKEN
from tests.advisor.playing import Chat

pytestmark = pytest.mark.usefixtures("small_shop")

APOLOGY = wordings()["failed"][0]


def add(key, value):
    return c.AddFilter(filter=Filter(key=key, value=value))


def test_a_burst_of_clicks_makes_one_turn_but_never_jumps_a_message(chat):
    first, second = (dispatch.click(chat.visit, add("color", one)).turn for one in ("red", "blue"))
    said = advisor().hear_message(chat.visit, "hello")
    assert first == second < said < dispatch.click(chat.visit, c.ClearFilters()).turn


def test_a_click_wins_over_an_earlier_message_that_was_still_waiting(chat):
    advisor().hear_message(chat.visit, "black sneakers")
    assert ("color", "==", "Red") in chat.click(add("color", "red")).filters


def test_an_undo_that_a_click_overtook_is_not_claimed(chat):
    chat.say("books")
    turn = advisor().hear_message(chat.visit, "undo")
    chat.click(cart.addition("emma", {}))
    assert (advisor().wait(turn).reply, len(chat.state.cart)) == (OVERTAKEN, 1)


def test_the_transcript_leaves_out_silent_clicks_and_other_visits(chat):
    Chat().say("hello")
    chat.say("books")
    chat.click(c.ViewProduct(ref="emma"))
    chat.click(add("genre", "Mystery"))
    advisor().hear_message(chat.visit, "thanks")
    shown = [(one.said, one.answer and one.answer.outcome) for one in advisor().transcript(chat.visit)]
    assert shown == [("books", "results"), ("", "noted"), ("thanks", None)]


@pytest.mark.parametrize("name", ["reader", "response"])
def test_the_shopper_is_answered_when_an_essential_agent_fails(chat, monkeypatch, name):
    monkeypatch.setattr(agents()[name], "run", lambda turn: None)
    chat.strict = False
    played = chat.say("hello")
    assert (played.answer.reply, list(played.errors)) == (APOLOGY, [name])


def test_a_run_that_cannot_be_stored_does_not_cost_the_answer(chat, monkeypatch):
    def broken(turn):
        raise ValueError("PostgreSQL stores no \0")

    monkeypatch.setattr(agents()["guardrail"], "run", broken)
    chat.strict = False
    assert chat.say("books").refs


def test_past_the_deadline_no_further_agent_starts(chat, settings):
    settings.FLOORWALKER_TURN_DEADLINE = -1
    played = chat.say("books")
    assert (played.answer.reply, list(played.findings), played.filters) == (APOLOGY, ["response"], [])


def test_a_stop_drops_the_commands_of_its_phase(chat, monkeypatch):
    monkeypatch.setattr(agents()["follow_up"], "run", lambda turn: Finding(stop=True))
    played = chat.say("books")
    assert (played.state, played.refs) == (played.before, [])


@pytest.mark.parametrize("needs", ["nobody", "response", "follow_up"])
def test_needs_that_cannot_be_met_are_named(monkeypatch, needs):
    monkeypatch.setattr(agents()["filter"], "needs", (needs,))
    with pytest.raises(ImproperlyConfigured, match=needs):
        registry.waves.__wrapped__()


def test_wording_starts_with_a_capital_but_respects_a_name():
    assert word(fact("compared", prices="both cost $5"), 0).startswith("Both")
    assert word(fact("compared", prices="eReader costs $5"), 0).startswith("eReader")


def test_staff_can_read_a_turn_and_nobody_can_change_it(chat, admin_client, client):
    chat.say("books <script>alert(1)</script>")
    chat.click(add("genre", "Mystery"))
    advisor().hear_message(chat.visit, "still waiting")
    listing = reverse("admin:advisor_turn_changelist")
    assert admin_client.get(listing).context["cl"].result_count == 3
    assert admin_client.get(listing, {"q": "waiting"}).context["cl"].result_count == 1
    addresses = [reverse("admin:advisor_turn_change", args=[turn.pk]) for turn in Turn.objects.all()]
    said, clicked, waiting = (admin_client.get(address).text for address in addresses)
    assert all(part in said for part in ("&lt;script&gt;alert", "guardrail", "&quot;reading&quot;", " ms"))
    assert "<script>alert" not in said
    assert ("filter_added" in clicked, "still waiting" in waiting) == (True, True)
    for address in (addresses[0], addresses[0].replace("change", "delete"), f"{listing}add/"):
        assert admin_client.post(address, {"post": "yes"}).status_code == 403
    assert client.get(listing).status_code == 302
