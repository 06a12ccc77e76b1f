"""Two tabs through signing up and signing out."""

from playwright.sync_api import expect

from tests.browser.shopping import say

ADDRESS = "two-tabs@example.com"


def test_a_visit_survives_signing_up_and_nothing_survives_signing_out(page, shopper):
    outsider = shopper()
    outsider.goto("/")
    say(outsider, "hello")
    page.goto("/")
    say(page, "show me board games")
    say(page, "put the first in my basket")
    other = page.context.new_page()
    other.goto("/cart/")

    page.get_by_role("link", name="Sign in").click()
    page.get_by_role("link", name="Create an account").click()
    expect(page.locator("h1")).to_have_text("Create an account")
    page.get_by_label("E-mail").fill(ADDRESS)
    for label in ("Password", "Password again"):
        page.get_by_label(label, exact=True).fill("seven green kettles")
    page.get_by_role("button", name="Create account").click()
    expect(page.locator("#view")).to_contain_text(ADDRESS)
    for tab in (page, other):
        expect(tab.get_by_role("link", name="Account", exact=True)).to_be_visible()
        expect(tab.locator("#cart-count")).to_have_text("1")
        expect(tab.locator(".said").last).to_have_text("put the first in my basket")
    other.get_by_role("button", name="One more of").click()  # with the new CSRF token
    expect(page.locator("#cart-count")).to_have_text("2")  # through the new socket

    page.get_by_role("button", name="Sign out").click()
    expect(page.locator(".notice")).to_have_text("You are signed out.")

    def is_clean(tab):
        expect(tab.locator(".header").get_by_role("link", name="Sign in")).to_be_visible()
        expect(tab.locator("#cart-count")).to_have_text("0")
        expect(tab.locator(".turn")).to_have_count(0)
        typed = tab.evaluate("[...document.querySelectorAll('input')].map((one) => one.value)")
        assert ADDRESS not in tab.content() + str(typed) + str(tab.context.storage_state())

    is_clean(other)
    is_clean(page)
    for _ in range(2):  # the account, then the form that made it
        page.go_back()
        is_clean(page)
    say(outsider, "thanks")
    expect(outsider.locator(".said").first).to_have_text("hello")


def test_a_page_that_was_still_loading_gives_way_too(page):
    page.goto("/account/sign-in/")
    page.get_by_role("button", name="Sign in as the demo customer").click()
    page.wait_for_url("**/account/")
    say(page, "hello")
    other, held = page.context.new_page(), []

    def hold(route):
        held.append(route)

    other.route("**/js/main.js", hold, times=1)
    other.goto("/cart/", wait_until="commit")
    expect(other.locator("#signed-in")).to_be_attached()

    page.get_by_role("button", name="Sign out").click()
    expect(page.locator(".notice")).to_have_text("You are signed out.")
    held[0].continue_()

    expect(other.locator(".header").get_by_role("link", name="Sign in")).to_be_visible()
    expect(other.locator(".turn")).to_have_count(0)
