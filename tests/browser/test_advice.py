"""The page and the conversation as two views of one visit, with a real worker answering."""

import re

from playwright.sync_api import expect

from tests.browser.shopping import chips, frames_of, is_marked, mark, names, say, tick


def test_a_sentence_changes_the_page_and_its_reply_streams(page):
    frames = frames_of(page)
    page.goto("/?is.category=Casual+shoes&is.gender=Men&is.color=Black")
    black = set(names(page).all_inner_texts())
    assert black
    page.goto("/")
    mark(page)
    turn = say(page, "casual shoes for men, anything but black")

    expect(tick(page, "Men")).to_be_checked()
    expect(tick(page, "Casual shoes")).to_be_checked()
    expect(page.get_by_label("Exclude Black")).to_have_attribute("aria-pressed", "true")
    expect(page).to_have_url(re.compile(r"not\.color=Black"))
    assert "Harbor Canvas Sneaker" in names(page).all_inner_texts()
    assert black.isdisjoint(names(page).all_inner_texts())
    assert is_marked(page)
    expect(page.locator("#message")).to_be_focused()
    expect(page.locator("#message")).to_have_value("")

    tokens = [frame["text"] for frame in frames if frame["kind"] == "token"]
    assert len(tokens) > 2
    assert "".join(tokens) == turn.locator(".reply").text_content()
    expect(turn.locator(".pick .number").first).to_have_text("1")

    page.go_back()
    expect(page).to_have_url("/")
    expect(chips(page)).to_have_count(0)


def test_the_advisor_acknowledges_a_click_on_a_brand(page):
    page.goto("/")
    say(page, "show me casual shoes")
    tick(page, "Quillstep").click()
    heard = page.locator(".turn.done", has=page.locator(".said:empty"))
    expect(heard.locator(".reply")).to_contain_text("Quillstep")


def test_the_cart_follows_a_chat_command_in_two_tabs(page):
    page.goto("/")
    other = page.context.new_page()
    other.goto("/cart/")
    first = say(page, "show me board games").locator(".pick .name").first.inner_text()
    expect(other.locator("h1")).to_have_text("Your cart")
    say(page, "put the first in my basket")
    for tab in (page, other):
        expect(tab.locator("#cart-count")).to_have_text("1")
        expect(tab.locator(".said").last).to_have_text("put the first in my basket")
    expect(other.locator(".line h2")).to_have_text(first)


def test_the_conversation_survives_navigation_and_reloads(page):
    page.goto("/")
    turn = say(page, "show me board games")
    reply = turn.locator(".reply").inner_text()
    turn.locator(".pick .name").first.click()
    expect(page.locator("#buy")).to_be_visible()
    for move in (page.reload, page.go_back, lambda: page.goto("/cart/")):
        move()
        expect(page.locator(".said:not(:empty)")).to_have_text(["show me board games"])
        expect(turn.locator(".reply")).to_have_text(reply)
    turn.get_by_role("button", name="Add").first.click()
    expect(page.locator(".line")).to_have_count(1)


def test_a_new_search_leads_from_a_product_to_the_results(page):
    page.goto("/products/emma/")
    mark(page)
    say(page, "show me watering cans")
    expect(page.locator("h1")).to_have_text(re.compile("watering", re.IGNORECASE))
    expect(names(page).filter(has_text="Watering Can").first).to_be_visible()
    assert is_marked(page)
    page.go_back()
    expect(page.locator("h1")).to_have_text("Emma")


def test_a_quick_reply_is_sent_as_a_message_and_only_the_latest_stay(page):
    page.goto("/")
    first = say(page, "show me shoes").locator(".suggestions button").first
    text = first.inner_text()
    page.locator("#message").fill("a draft")
    first.click()
    expect(page.locator(".turn.done .said").last).to_have_text(text)
    expect(first).to_be_hidden()
    expect(page.locator("#message")).to_have_value("a draft")


def test_markup_in_a_message_stays_text(page):
    page.goto("/")
    say(page, "<b id=typed>boots</b>")
    expect(page.locator("#typed")).to_have_count(0)


def test_the_advisor_answers_without_javascript(shopper):
    page = shopper(java_script_enabled=False)
    page.goto("/")
    page.locator("#message").fill("show me board games")
    page.get_by_role("button", name="Send").click()
    expect(tick(page, "Board games")).to_be_checked()
    expect(page.locator(".pick").first).to_be_visible()
