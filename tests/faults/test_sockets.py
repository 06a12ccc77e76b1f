import json
import time

from playwright.sync_api import expect

from tests.browser.shopping import chips
from tests.harness.stores import PATIENCE, eventually
from tests.llm.runs import ADVISED
from tests.llm.scripted import REPLY, Gate, writes

FIRST, SECOND, THIRD = "I hope you like them.", "Take your time.", "Enjoy the choice."


class Line:
    """Stands between a page and its socket, as a network does."""

    def __init__(self, shopper):
        self.is_up, self.passes_back, self.ends = True, True, []
        shopper.page.route_web_socket("**/socket/**", self._connect)
        shopper.page.reload()

    def _connect(self, page):
        if not self.is_up:
            return page.close(code=4000)
        server = page.connect_to_server()
        server.on_message(lambda frame: self.passes_back and page.send(frame))
        self.ends = [page, server]
        return None

    def cut(self):
        self.is_up = False
        for end in self.ends:
            end.close(code=4000)

    def mend(self):
        self.is_up = self.passes_back = True


def test_the_socket_drops_in_the_middle_of_a_reply(shopper, model):
    line, unheard, last = Line(shopper), Gate(), Gate()
    model.on(REPLY, writes(FIRST, unheard, SECOND, last, THIRD))
    turn = shopper.send(f"add Emma to my cart and show me {ADVISED}")
    expect(turn).to_contain_text(FIRST)
    line.cut()
    expect(shopper.page.locator("#connection")).to_have_text("Reconnecting…")
    unheard.set()
    line.mend()
    expect(shopper.page.locator("#connection")).not_to_have_text("Reconnecting…")
    last.set()
    assert f"{FIRST} {SECOND} {THIRD}" in shopper.answer_to(turn)
    shopper.settles({"emma": 1})


def test_a_message_whose_receipt_is_lost_is_not_sent_again(shopper):
    page, line = shopper.page, Line(shopper)
    shopper.answer_to(shopper.send("show me books"))
    line.passes_back = False
    box = page.get_by_label("Message to the advisor")
    box.fill("add Emma to my cart")
    box.press("Enter")
    eventually(lambda: page.wait_for_timeout(50) or shopper.state.cart)
    line.cut()
    expect(page.locator("#chat-error")).to_contain_text("The connection dropped")
    box.press("Enter")
    line.mend()
    expect(box).to_have_value("")
    shopper.settles({"emma": 1})
    expect(chips(page)).to_contain_text(["Books"])


def test_a_socket_that_sat_idle_for_a_minute_is_answered(idle_socket):
    socket, since = idle_socket
    time.sleep(max(0, since + 61 - time.monotonic()))
    socket.send(json.dumps({"text": "show me books"}))
    kinds = []
    while "reply" not in kinds:
        kinds.append(json.loads(socket.recv(PATIENCE))["kind"])
    assert {"accepted", "said", "state", "token"} <= set(kinds)
