"""Checkout, for the Chromium tests."""

from playwright.sync_api import expect

from shop.payments.card import PAYS


def to_review(page, *, email="robin@example.com", name="Robin Vale", country="US", shipping=None):
    page.locator('.header a[href="/cart/"]').click()
    page.locator("#checkout").click()
    form = page.locator(".address-fields")
    typed = {"E-mail": email, "Full name": name, "Street": "12 Alder Row", "City": "Springfield"}
    for label, text in typed.items():
        form.get_by_label(label, exact=True).fill(text)
    form.get_by_label("Country").select_option(country)
    page.get_by_role("button", name="Continue to shipping").click()
    if shipping:
        page.get_by_role("radio", name=shipping).check()
    page.get_by_role("button", name="Continue to review").click()
    expect(page.locator("#amounts")).to_be_visible()


def pay(page, card=PAYS):
    """With `card=None`, by invoice."""
    page.get_by_role("radio", name="Test card" if card else "Invoice").check()
    if card:
        page.get_by_label("Test card number").fill(card)
    page.get_by_role("button", name="Place the order").click()


def check_out(page, *, card=PAYS, **address):
    """Take a page with a filled cart to the confirmation, and return the order's number."""
    to_review(page, **address)
    pay(page, card)
    expect(page.get_by_role("heading", name="Thank you for your order")).to_be_visible()
    return int(page.locator("#view").get_attribute("data-order"))
