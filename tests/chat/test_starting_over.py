"""What starting over erases and what it keeps. tests/llm/test_erasing.py has the turns that use a model."""

from django.apps import apps

from advisor import orchestrator, signalling, turns
from advisor.models import AgentRun, Message, Turn
from shop import cart
from shop.advice import Answer, advisor
from shop.models import FrontendEvent, Visit
from shop.visit import commands as c
from shop.visit import dispatch
from shop.visit.state import apply_batch
from shop.visit.values import VisitState
from tests.advisor.playing import Chat
from tests.api.conftest import api, new_caller  # noqa: F401


def stored():
    tables = [Visit, FrontendEvent, *apps.get_app_config("advisor").get_models()]
    return str([list(table.objects.values()) for table in tables]).lower()


def test_only_the_cart_is_left_and_the_events_still_replay(shelves, chat):
    chat.click(cart.addition("tee", {}, 2))
    chat.say("a lamp for my grandmother")
    chat.say("now shirts")
    before = chat.state
    assert "grandmother" in stored()

    dispatch.start_over(chat.visit)
    assert chat.state == VisitState(cart=before.cart)
    assert "grandmother" not in stored()
    assert "lamp" not in stored()
    assert [table.objects.count() for table in (Turn, Message, AgentRun)] == [0, 0, 0]

    assert chat.say("red lamps").refs == ["lantern"]
    replayed = VisitState()
    for event in FrontendEvent.objects.order_by("number"):
        replayed = apply_batch(replayed, c.BATCH.validate_python(event.commands))
    assert replayed == chat.state


def test_another_visit_keeps_its_conversation(shelves, chat):
    other = Chat()
    state = other.say("red lamps").state
    chat.say("shirts")
    dispatch.start_over(chat.visit)
    assert (other.state, [one.said for one in advisor().transcript(other.visit)]) == (state, ["red lamps"])
    assert Visit.objects.get(pk=other.visit).events.exists()


def test_a_running_turn_holds_nothing_up_and_leaves_nothing(
    shelves, chat, django_capture_on_commit_callbacks
):
    asked = [advisor().hear_message(chat.visit, text) for text in ("a lamp for my grandmother", "in red")]
    running = turns.claim(chat.visit)
    with django_capture_on_commit_callbacks(execute=True):
        dispatch.start_over(chat.visit)
    assert "grandmother" not in stored()
    assert [signalling.wait(turn, 1) for turn in asked] == [Answer(), Answer()]

    state = chat.say("shirts").state
    orchestrator.play(running)
    assert chat.state == state
    assert "grandmother" not in stored()
    assert [turn.text for turn in Turn.objects.all()] == ["shirts"]


def test_the_page_keeps_the_sign_in_and_the_open_product(tab, django_user_model):
    customer = django_user_model.objects.create_user("robin@example.com")
    tab.force_login(customer)
    tab.refine(add="is.color=red")
    tab.click("/products/lantern/")
    assert tab.send("/chat/start-over/").status_code == 204
    assert (tab.state.search.empty, tab.state.open_product) == (True, "lantern")
    assert (tab.visit.customer, tab.get("/account/").status_code) == (customer, 200)


def test_without_javascript_it_leaves_the_filtered_address(tab):
    tab.refine(add="is.color=red")
    response = tab.post("/chat/start-over/", {"from": tab.address}, follow=True)
    assert "The conversation is erased" in response.text
    assert (tab.state, tab.events) == (VisitState(), ["started_over"])


def test_without_a_visit_it_starts_none(tab):
    assert tab.post("/chat/start-over/").status_code == 303
    assert not Visit.objects.exists()


def test_the_api_starts_over_and_keeps_the_token(api):  # noqa: F811
    api.event("cart_added", ref="tee")
    api.say("red lamps")
    state = api.call("POST", "visit/start-over").json()
    assert (state["filters"], [line["ref"] for line in state["cart"]]) == ([], ["tee"])
    assert (state, Turn.objects.count()) == (api.get("visit"), 0)
