from contextlib import ExitStack, closing

import psycopg
from playwright.sync_api import expect

from shop.launcher.places import DataFolder
from shop.views.address import address_of
from tests.browser.buying import pay, to_review
from tests.browser.shopping import chips, tick
from tests.faults.shaking import down, part
from tests.harness.stores import eventually
from tests.llm.runs import ADVISED
from tests.llm.scripted import REPLY, Gate, writes

FIRST, SECOND = "I hope you like them.", "Take your time."


def test_valkey_restarts_and_loses_its_queue(shopper, broker):
    page, store, worker = shopper.page, shopper.store, part(shopper.store, "worker")
    shopper.answer_to(shopper.send(ADVISED))
    eventually(lambda: broker.hlen("unacked"), "the worker to hold that turn's timed task")
    other = shopper.tab(address_of(shopper.state.search))
    with ExitStack() as stack:
        worker.suspend()
        try:
            eventually(lambda: not broker.info()["blocked_clients"], "the worker's last request to end")
            queued = shopper.send("add Emma to my cart")
            eventually(lambda: broker.llen("celery"))
            stack.enter_context(down(store, "valkey"))
        finally:
            worker.resume()
        tick(page, "Red").click()
        expect(chips(page)).to_contain_text(["Red"])
        unqueued = shopper.send("add Persuasion to my cart")
        expect(page.locator("#chat-error")).to_contain_text("isn’t available")

    assert "Emma" in shopper.answer_to(queued)
    assert "Persuasion" in shopper.answer_to(unqueued)
    expect(chips(other)).to_contain_text(["Red"])
    shopper.settles({"emma": 1, "persuasion": 1})
    assert worker == part(store, "worker")


def test_postgresql_restarts_under_a_turn_and_a_checkout(shopper):
    store = shopper.store
    shopper.answer_to(shopper.send("add The Tale of Peter Rabbit to my cart"))
    paying = shopper.tab("/")
    to_review(paying)

    with closing(psycopg.connect(DataFolder(store.data_dir).database_url)) as blocker:
        blocker.execute("LOCK shop_historyentry")  # the last table that placing an order writes to
        with ExitStack() as stack, shopper.held("show me sneakers") as turn:
            paying.get_by_role("radio", name="Invoice").check()
            paying.get_by_role("button", name="Place the order").click(no_wait_after=True)
            eventually(lambda: store.sql("SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock'"))
            stack.enter_context(down(store, "postgresql"))

    assert shopper.answer_to(turn)
    shopper.settles({"the-tale-of-peter-rabbit": 1})
    paying.goto(f"{store.url}/checkout/review/")
    pay(paying, card=None)
    expect(paying.get_by_role("heading", name="Thank you for your order")).to_be_visible()
    shopper.settles({}, orders=1)
    stock = "SELECT stock FROM catalog_variant JOIN catalog_product p ON p.id = product_id WHERE ref = %s"
    assert store.sql(stock, ["the-tale-of-peter-rabbit"]) == [(11,)]


def test_daphne_restarts_while_a_reply_is_written(shopper, model):
    gate = Gate()
    model.on(REPLY, writes(FIRST, gate, SECOND))
    turn = shopper.send(f"add Emma to my cart and show me {ADVISED}")
    expect(turn).to_contain_text(FIRST)
    with down(shopper.store, "web-server"):
        expect(shopper.page.locator("#connection")).to_have_text("Reconnecting…")
        gate.set()
        box = shopper.page.get_by_label("Message to the advisor")
        box.fill("in red")
        box.press("Enter")
    expect(box).to_have_value("")
    assert f"{FIRST} {SECOND}" in shopper.answer_to(turn)
    shopper.settles({"emma": 1})
    expect(chips(shopper.page)).to_contain_text(["Red"])
