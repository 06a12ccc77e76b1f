"""Breaks the parts of a running store, and checks what a shopper is left with."""

from contextlib import contextmanager
from pathlib import Path

import psutil
from playwright.sync_api import expect

from shop.launcher.places import DataFolder
from shop.views.address import address_of
from shop.visit.commands import BATCH
from shop.visit.state import apply_batch
from shop.visit.values import VisitState
from tests.browser.shopping import chips, names
from tests.harness.stores import eventually


def part(store, name):
    return psutil.Process(int((DataFolder(store.data_dir).run / f"{name}.pid").read_text()))


def recovered(store):
    eventually(lambda: store.health() == (200, {"pending": 0}), "the store to recover")


@contextmanager
def down(store, name):
    """Kill a part. `up` is held still meanwhile, and starts it again after the block."""
    supervisor, victim = psutil.Process(store.process.pid), part(store, name)
    supervisor.suspend()
    try:
        victim.kill()
        eventually(lambda: not victim.is_running() or victim.status() == psutil.STATUS_ZOMBIE)
        yield
    finally:
        supervisor.resume()
    recovered(store)


class Shopper:
    """A browser with a visit of its own, and what the database holds of that visit."""

    def __init__(self, store, context):
        self.store, self.context, self.page = store, context, context.new_page()
        self.page.goto(f"{store.url}/?all")
        self.answer_to(self.send("hello"))
        [(self.visit,)] = store.sql("SELECT visit_id FROM advisor_turn ORDER BY id DESC LIMIT 1")

    def tab(self, path):
        """With its socket open."""
        tab = self.context.new_page()
        with tab.expect_websocket() as opened:
            tab.goto(self.store.url + path)
        opened.value.wait_for_event("framereceived", lambda frame: '"transcript"' in frame)
        return tab

    def send(self, text):
        """Returns the message's place in the chat, once it is stored."""
        self.page.wait_for_load_state()
        box = self.page.get_by_label("Message to the advisor")
        box.fill(text)
        box.press("Enter")
        expect(box).to_have_value("")
        return self.page.locator(".turn", has=self.page.locator(".said", has_text=text)).last

    def answer_to(self, turn):
        expect(turn).to_contain_class("done")
        return turn.locator(".reply").inner_text()

    @contextmanager
    def held(self, text):
        """Send a message whose turn stays on a worker's thread until the block ends."""
        gate = Path(self.store.env["HOLDUP_GATE"])
        gate.write_text("")
        try:
            turn = self.send(text)
            eventually(gate.read_text, "the turn to start")
            yield turn
        finally:
            gate.unlink()

    def sql(self, query):
        return self.store.sql(query, [self.visit])

    @property
    def state(self):
        [(stored,)] = self.sql("SELECT state FROM shop_visit WHERE id = %s")
        return VisitState.model_validate(stored)

    def settles(self, cart, orders=0):
        """Every message has its answer, the cart and the orders are these, and each tab shows as much."""
        eventually(
            lambda: not self.sql("SELECT 1 FROM advisor_turn WHERE visit_id = %s AND status <> 'done'")
        )
        exchanges = self.sql(
            "SELECT text, answer ->> 'reply' FROM advisor_turn t JOIN advisor_message ON turn_id = t.id "
            "WHERE visit_id = %s ORDER BY t.id"
        )
        assert all(reply for _, reply in exchanges)
        assert {line.ref: line.quantity for line in self.state.cart} == cart
        assert len(self.sql("SELECT 1 FROM shop_order_visits WHERE visit_id = %s")) == orders
        replayed = VisitState()
        for (batch,) in self.sql(
            "SELECT commands FROM shop_frontendevent WHERE visit_id = %s ORDER BY number"
        ):
            replayed = apply_batch(replayed, BATCH.validate_python(batch))
        assert replayed == self.state

        for tab in self.context.pages:
            spoken = tab.locator(".turn:has(.said:not(:empty))")
            expect(spoken.locator(".said")).to_have_text([said for said, _ in exchanges])
            expect(spoken.locator(".reply")).to_have_text([reply for _, reply in exchanges])
            expect(tab.locator(".turn:not(.done)")).to_have_count(0)
            expect(tab.locator("#cart-count")).to_have_text(str(sum(cart.values())))
            expect(tab.locator("#chat-error")).to_be_empty()
            if tab.locator("#grid").count():
                self._shows_the_search(tab)

    def _shows_the_search(self, tab):
        fresh = self.context.new_page()
        fresh.goto(self.store.url + address_of(self.state.search))
        expect(chips(tab)).to_have_text(chips(fresh).all_text_contents())
        expect(names(tab)).to_have_text(names(fresh).all_text_contents())
        fresh.close()
