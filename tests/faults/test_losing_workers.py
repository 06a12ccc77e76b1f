import json
from contextlib import ExitStack

from playwright.sync_api import expect

from advisor.wording import wordings
from shop.views.frames import AWAY
from tests.browser.buying import check_out
from tests.browser.shopping import chips, names, tick
from tests.faults.shaking import Shopper, down
from tests.llm.runs import ADVISED
from tests.llm.scripted import REPLY, Gate, writes


def test_a_killed_workers_turn_is_run_again_unless_it_has_changed_something(shopper, new_context, model):
    store, other = shopper.store, Shopper(shopper.store, new_context())
    model.on(REPLY, writes("I hope you like them.", Gate()))
    halfway = other.send(f"add Persuasion to my cart and show me {ADVISED}")
    expect(halfway).to_contain_text("I hope you like them.")

    with ExitStack() as stack, shopper.held("add Emma to my cart") as untouched:
        behind = shopper.send("show me sneakers")
        stack.enter_context(down(store, "worker"))

    assert "Emma" in shopper.answer_to(untouched)
    assert "neakers" in shopper.answer_to(behind)
    shopper.settles({"emma": 1})
    assert shopper.sql("SELECT max(attempts) FROM advisor_turn WHERE visit_id = %s") == [(2,)]
    assert other.answer_to(halfway) == wordings()["interrupted"][0]
    other.settles({"persuasion": 1})


def test_with_no_worker_the_shop_sells_and_the_chat_says_so(shopper):
    page, store = shopper.page, shopper.store
    with down(store, "worker"):
        waiting = shopper.send("hello again")
        expect(page.locator("#chat-error")).to_have_text(AWAY)
        page.goto(f"{store.url}/?is.category=Books")
        expect(page.locator("#chat-error")).to_have_text(AWAY)
        tick(page, "Mystery").click()
        expect(chips(page).last).to_contain_text("Mystery")
        names(page).get_by_text("A Study in Scarlet").click()
        page.locator("#buy").get_by_role("button", name="Add to cart").click()
        page.locator("#close-drawer").click()
        check_out(page, card=None)
        token = json.load(store.request("/api/v1/visits", {}))["token"]
        event, bearer = {"type": "cart_added", "ref": "emma"}, {"Authorization": f"Bearer {token}"}
        assert json.load(store.request("/api/v1/visit/events", event, bearer))["state"]["cart"]

    assert shopper.answer_to(waiting)
    shopper.settles({}, orders=1)


def test_tasks_that_are_delivered_twice_add_once(shopper, broker):
    """Each task is queued a second time: at once, and again when the turn is over."""
    copied = {}
    with broker.monitor() as commands:
        turn = shopper.send(f"add Emma to my cart and show me {ADVISED}")
        while not any(name == "advisor.resume" for name, _, _ in copied.values()):
            verb, _, rest = commands.next_command()["command"].partition(" ")
            if verb == "LPUSH":
                queue, _, message = rest.partition(" ")
                task = json.loads(message)["headers"]
                if task["id"] not in copied:
                    copied[task["id"]] = (task["task"], queue, message)
                    broker.lpush(queue, message)
    assert "Emma" in shopper.answer_to(turn)
    for _, queue, message in copied.values():
        broker.lpush(queue, message)

    shopper.answer_to(shopper.send("thanks"))
    shopper.settles({"emma": 1})
    assert {"advisor.advance", "advisor.agent.response_model"} <= {name for name, _, _ in copied.values()}
    assert shopper.sql("SELECT max(attempts) FROM advisor_turn WHERE visit_id = %s") == [(1,)]
