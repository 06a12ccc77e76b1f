import pytest
from playwright.sync_api import expect

from shop.payments.card import DECLINES
from tests.browser.buying import check_out, pay, to_review


@pytest.mark.parametrize("javascript", [True, False])
def test_a_guest_is_declined_then_buys_and_cancels_by_the_link(new_context, live_store, javascript):
    page, elsewhere = (
        new_context(base_url=live_store.url, java_script_enabled=javascript).new_page() for _ in range(2)
    )
    page.goto("/?q=Harbor+Canvas+Sneaker")
    page.get_by_role("link", name="Harbor Canvas Sneaker").click()
    page.get_by_role("link", name="10", exact=True).click()
    page.get_by_role("button", name="Add to cart").click()
    expect(page.locator("#cart-count")).to_have_text("1")

    to_review(page, shipping="Express")
    page.get_by_label("Discount code").fill("welcome10")
    page.get_by_role("button", name="Apply").click()
    expect(page.locator("#amounts")).to_contain_text("Discount (WELCOME10)")
    pay(page, DECLINES)
    expect(page.locator(".notice.error")).to_contain_text("declined")

    number = check_out(page)
    expect(page.locator("#amounts")).to_contain_text("Shipping (Express)$15.00")
    expect(page.locator("#cart-count")).not_to_have_text("1")

    elsewhere.goto(page.locator("#order-link").get_attribute("href"))
    expect(elsewhere).to_have_url(f"/orders/{number}/")
    elsewhere.get_by_role("link", name="Cancel this order").click()
    elsewhere.get_by_role("button", name="Yes, cancel the order").click()
    expect(elsewhere.locator("#order-status")).to_have_text("Cancelled")
