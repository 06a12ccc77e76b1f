"""The advisor's panel as a shopper uses it, on the demo."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.shopping import chips, is_marked, mark, say, tick

SHOES = "casual shoes for men"
LISTEN = """addEventListener("DOMContentLoaded", () => {
  window.heard = [];
  new MutationObserver((changes) => heard.push(...changes.map((one) => one.addedNodes[0]?.data)))
    .observe(document.getElementById("announcer"), { childList: true });
});
window.sockets = [];
window.WebSocket = class extends WebSocket { constructor(url) { super(url); sockets.push(this); } };"""


def press(page, button):
    """Click a prompt and wait for its finished answer, which is returned."""
    text = button.inner_text()
    button.click()
    turn = page.locator(".turn.done", has=page.locator(".said", has_text=text))
    expect(turn).to_be_attached()
    return turn


def start_over(page):
    page.get_by_role("button", name="Start over").click()
    expect(page.locator(".turn")).to_have_count(0)


def test_every_starter_finds_something(page):
    page.goto("/")
    *searches, policy = page.locator("#starters button").all()
    assert len(searches) == 3
    for button in searches:
        turn = press(page, button)
        expect(turn.locator(".pick").first).to_be_visible()
        expect(turn.locator("h3")).to_have_count(0)  # no alternatives
        expect(chips(page).nth(1)).to_be_visible()
        start_over(page)
    expect(press(page, policy).get_by_role("link", name="Returns")).to_be_visible()


def test_a_product_page_brings_its_own_prompts(page):
    page.goto("/")
    link = say(page, SHOES).locator(".pick .name").first
    link.click()
    sizes = page.locator("#page-starters").get_by_role("button", name="Which sizes")
    expect(press(page, sizes).locator(".reply")).to_contain_text(link.inner_text())
    page.reload()
    expect(sizes).to_be_visible()
    page.go_back()
    expect(sizes).to_be_hidden()


@pytest.mark.parametrize("javascript", [True, False])
def test_a_size_is_picked_in_the_card_and_a_thumb_stays(shopper, javascript):
    page = shopper(java_script_enabled=javascript)
    page.goto("/")
    page.locator("#message").fill(SHOES)
    page.get_by_role("button", name="Send").click()
    pick = page.locator(".pick").first
    size = pick.locator("option:enabled").last.get_attribute("value")
    pick.get_by_role("combobox").select_option(size)
    pick.get_by_role("button", name="Add").click()
    expect(page.locator("#cart-count")).to_have_text("1")

    down = page.get_by_role("button", name="Not helpful").first
    down.press("Enter")
    expect(down).to_have_attribute("aria-pressed", "true")
    if javascript:
        expect(down).to_be_focused()
    page.goto("/cart/")
    expect(down).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#view .line")).to_contain_text(re.compile(rf"Size:? {re.escape(size)}\b"))


def test_chips_and_marks_tell_what_the_advisor_did(page):
    page.goto("/")
    for text in (SHOES, "show more"):
        first = say(page, text).locator(".pick .name").first.inner_text()
        marked = page.locator("#grid .card", has=page.locator(".picked", has_text="pick 1"))
        expect(marked.locator("h2")).to_have_text(first)
    expect(page.get_by_role("button", name=re.compile("Casual shoes ?, set by the advisor"))).to_be_visible()
    tick(page, "Quillstep").click()
    own = page.get_by_role("button", name=re.compile("Quillstep ?, set by you"))
    expect(own).to_be_visible()
    page.locator("#undo").click()
    expect(own).to_be_hidden()


def test_starting_over_clears_every_tab_and_keeps_the_cart_and_the_draft(page, live_store):
    page.goto("/")
    say(page, "board games for my zany nephew")
    say(page, "put the first in my basket")
    other = page.context.new_page()
    other.goto(page.url)
    expect(chips(other).first).to_be_visible()
    page.locator("#message").fill("a draft")
    mark(page)
    start_over(page)
    for tab in (page, other):
        expect(tab.locator(".turn")).to_have_count(0)
        expect(chips(tab)).to_have_count(0)
        expect(tab.locator("#starters")).to_be_visible()
        expect(tab.locator("#cart-count")).to_have_text("1")
    expect(page.locator("#message")).to_have_value("a draft")
    assert is_marked(page)
    assert not live_store.sql("SELECT id FROM advisor_message WHERE strpos(text, 'zany') > 0")


def test_an_update_leaves_focus_text_and_scrolling_alone(page):
    page.goto("/")
    say(page, SHOES)
    say(page, "show more")
    other = page.context.new_page()
    other.goto(page.url)
    page.locator("#search").fill("half a wor")
    page.evaluate("log.scrollTop = 150; scrollTo(0, 200)")
    say(other, "cheapest first")
    expect(page.locator("#sort")).to_have_value("price")
    expect(page.locator(".turn.done")).to_have_count(3)
    assert page.evaluate("[log.scrollTop, scrollY, document.activeElement.value]") == [150, 200, "half a wor"]
    page.get_by_role("button", name="New reply").click()
    expect(page.locator(".reply").last).to_be_in_viewport()


def test_a_screen_reader_hears_each_reply_once(page):
    page.add_init_script(LISTEN)
    page.goto("/")
    replies = [f"Advisor: {say(page, text).locator('.reply').text_content()}" for text in (SHOES, "thanks")]
    page.evaluate("sockets[0].close()")
    page.wait_for_function("() => sockets[1]?.readyState === WebSocket.OPEN")
    expect(page.locator("#connection")).to_contain_text("Automated")
    assert page.evaluate("heard") == replies
    page.reload()
    reply = say(page, "hello").locator(".reply").text_content()
    assert page.evaluate("heard") == [f"Advisor: {reply}"]


def test_closed_stays_closed_from_the_first_paint(page):
    page.goto("/")
    page.locator("#message").press("Escape")
    expect(page.locator("#open-chat")).to_be_focused()
    page.route("**/js/main*.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.goto("/cart/")  # with only the script that runs before painting
    expect(page.locator(".chat-panel")).to_be_hidden()


def test_on_a_phone_the_sheet_makes_way_for_a_product(shopper):
    page = shopper(viewport={"width": 390, "height": 800}, reduced_motion="reduce")
    page.goto("/")
    page.locator("#open-chat").click()
    sheet = page.locator(".chat-panel").bounding_box()
    assert (sheet["width"], round(sheet["y"] + sheet["height"])) == (390, 800)
    say(page, SHOES).locator(".pick .name").first.click()
    expect(page.locator("#buy")).to_be_visible()
    expect(page.locator(".chat-panel")).to_be_hidden()
