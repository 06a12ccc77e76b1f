"""A model's words in the page, with a real worker calling a scripted server."""

import pytest
from playwright.sync_api import expect

from tests.browser.shopping import chips
from tests.catalogs import SMALL_SHOP
from tests.harness.stores import PATIENCE, eventually
from tests.llm.runs import ADVISED, ADVISED_READ
from tests.llm.scripted import READING, REPLY, Gate, ScriptedServer, writes

FIRST, SECOND = "I hope you like them.", "Take your time."


@pytest.fixture(scope="module")
def server():
    with ScriptedServer() as running:
        running.on(READING, ADVISED_READ)
        yield running


@pytest.fixture(scope="module")
def live_store(start_store, server):
    limits = dict.fromkeys(["FLOORWALKER_MODEL_TIMEOUT", "FLOORWALKER_TURN_DEADLINE"], str(PATIENCE))
    return start_store(SMALL_SHOP, env={"OPENAI_BASE_URL": server.url} | limits)


def test_the_grid_moves_first_then_come_cards_and_words_until_stop(page, server):
    gate = Gate()
    server.on(REPLY, writes(gate, "They cost $73.37.", FIRST, Gate(), SECOND, cards=[4, 3, 2, 1]))
    page.goto("/")
    page.get_by_label("Message to the advisor").fill(ADVISED)
    page.keyboard.press("Enter")

    turn = page.locator(".turn").last
    reply, stop = turn.locator(".reply"), turn.get_by_role("button", name="Stop")
    expect(chips(page)).to_contain_text(["$80"])
    expect(turn.locator(".pick")).to_have_count(0)

    gate.set()
    expect(reply).to_contain_text(FIRST)
    cards = turn.locator(".pick .name").all_inner_texts()
    offered = server.asked(REPLY)[0].data["products"]
    assert cards == [offered[number]["name"] for number in "4321"]
    size = turn.get_by_role("combobox").first
    chosen = size.select_option(size.locator("option:enabled").last.get_attribute("value"))

    stop.click()
    expect(turn).to_contain_class("done")
    expect(stop).to_have_count(0)
    expect(page.locator("#log")).to_be_focused()
    eventually(lambda: server.asked(REPLY)[0].hung_up)

    said = reply.inner_text()
    assert (FIRST in said, SECOND in said, "73.37" in said) == (True, False, False)
    assert turn.locator(".pick .name").all_inner_texts() == cards
    expect(size).to_have_value(chosen[0])
    expect(turn.get_by_role("button", name="Not helpful")).to_be_visible()
    page.reload()
    expect(reply).to_have_text(said)


def test_starting_over_ends_the_reply_that_is_being_written(page, server, live_store):
    server.on(REPLY, writes(FIRST, Gate(), SECOND))
    page.goto("/")
    page.get_by_label("Message to the advisor").fill(f"{ADVISED}, please")
    page.keyboard.press("Enter")
    expect(page.locator(".reply")).to_contain_text(FIRST)
    page.get_by_role("button", name="Start over").click()
    expect(page.locator(".turn")).to_have_count(0)

    eventually(lambda: live_store.sql("SELECT 1 FROM advisor_turn WHERE erased AND status = 'done'"))
    assert not live_store.sql("SELECT 1 FROM advisor_agentrun WHERE strpos(input::text, ', please') > 0")
    page.locator("#starters").get_by_role("button").last.click()
    expect(page.locator(".turn.done")).to_have_count(1)
    expect(page.locator(".turn")).to_have_count(1)
