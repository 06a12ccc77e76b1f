"""The home page, the header's menus and the cart's drawer."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.shopping import chips, is_marked, mark, names, say


def test_from_home_and_back_the_head_follows_the_page(page):
    page.goto("/")
    mark(page)
    title, canonical = page.title(), page.locator("head link[rel=canonical]")
    page.locator(".tiles").get_by_role("link", name="Books").click()
    expect(page.locator("h1")).to_be_focused()
    expect(canonical).to_have_attribute("href", page.url)
    expect(page.locator("meta[name=description]")).to_have_attribute("content", re.compile("^Books"))
    page.locator(".chip").click()
    expect(page.locator("h1")).to_have_text("All products")
    page.locator('.header a[href="/cart/"]').click()
    expect(canonical).to_have_count(0)
    for heading in ("All products", "Books"):
        page.go_back()
        expect(page.locator("h1")).to_have_text(heading)
    page.go_back()
    expect(page.locator(".hero")).to_be_visible()
    expect(page).to_have_title(title)
    expect(canonical).to_have_attribute("href", page.url)
    assert is_marked(page)


def test_only_a_search_leads_the_conversation_away_from_home(page):
    page.goto("/")
    page.get_by_role("link", name="Ask a question").click()
    expect(page.locator("#message")).to_be_focused()
    say(page, "hello")
    expect(page.locator(".hero")).to_be_visible()
    say(page, "show me watering cans")
    expect(names(page).filter(has_text="Watering Can").first).to_be_visible()
    page.go_back()
    expect(page.locator(".hero")).to_be_visible()


@pytest.mark.parametrize("javascript", [True, False])
def test_a_departments_menu_by_keyboard(shopper, javascript):
    page = shopper(java_script_enabled=javascript)
    page.goto("/")
    shoes = page.locator(".departments summary", has_text="Shoes")
    shoes.press("Enter")
    if javascript:
        page.keyboard.press("Tab")
        page.keyboard.press("Escape")
        expect(page.locator(".menu:visible")).to_have_count(0)
        page.keyboard.press("Enter")
    page.locator(".menu").get_by_role("link", name="Heels").press("Enter")
    expect(chips(page)).to_have_text(["Heels", re.compile("^Women")])
    expect(page.get_by_label("Breadcrumb").get_by_role("link")).to_have_text(["Home", "Shoes", "Heels"])
    expect(page.locator(".menu:visible")).to_have_count(0)


def test_suggestions_by_keyboard_and_mouse(page):
    page.goto("/")
    mark(page)
    box, options = (
        page.get_by_role("combobox", name="Search"),
        page.get_by_role("listbox").get_by_role("option"),
    )
    box.fill("harbor canv")
    expect(options.first).to_contain_text("Harbor Canvas Sneaker")
    assert "sessionid" not in [cookie["name"] for cookie in page.context.cookies()]
    box.press("Escape")
    expect(box).to_have_attribute("aria-expanded", "false")
    box.press("ArrowDown")
    expect(options.first).to_be_visible()
    box.press("ArrowDown")
    expect(box).to_have_attribute("aria-activedescendant", options.first.get_attribute("id"))
    box.press("Enter")
    expect(page.locator("h1")).to_have_text("Harbor Canvas Sneaker")
    expect(page.locator("h1")).to_be_focused()
    box.fill("larkm")
    options.filter(has_text="Brand").click()
    expect(chips(page)).to_have_text(["Larkmoor"])
    expect(box).to_have_value("")
    assert is_marked(page)


def test_the_drawer_takes_the_focus_follows_the_cart_and_gives_it_back(page):
    page.goto("/products/emma/")
    add, drawer = page.get_by_role("button", name="Add to cart"), page.get_by_role("dialog", name="Your cart")
    add.press("Enter")
    expect(drawer.get_by_role("heading", name="Your cart")).to_be_focused()
    drawer.get_by_label("One more").press("Enter")
    expect(drawer).to_contain_text("2 items")
    expect(drawer.get_by_label("One more")).to_be_focused()

    other = page.context.new_page()
    other.goto("/products/persuasion/")
    drawer.get_by_label("Quantity of Emma").fill("4")
    other.get_by_role("button", name="Add to cart").click()
    expect(drawer.locator(".line")).to_have_count(2)
    expect(drawer.get_by_label("Quantity of Emma")).to_have_value("4")
    expect(page.locator("#cart-count")).to_have_text("3")
    drawer.get_by_label("Remove Emma").click()
    expect(drawer.locator(".line h2")).to_have_text(["Persuasion"])
    say(page, "empty my cart")
    expect(drawer).to_contain_text("Your cart is empty")
    expect(page.locator("#message")).to_be_focused()

    drawer.get_by_label("Close the cart").press("Escape")
    expect(drawer).to_be_hidden()
    expect(add).to_be_focused()
    add.click()
    drawer.get_by_role("link", name="Checkout").click()
    expect(page).to_have_url("/checkout/")
    expect(drawer).to_be_hidden()


def test_the_gallery_marks_the_picture_in_view(page):
    page.goto("/products/harbor-canvas-sneaker/")
    second = page.get_by_role("link", name="Picture 2")
    second.click()
    expect(page.locator("#slide-2")).to_be_in_viewport(ratio=0.9)
    expect(second).to_have_attribute("aria-current", "true")
