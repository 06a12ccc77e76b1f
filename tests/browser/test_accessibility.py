"""axe-core on the way from the home page to the last step of checkout."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.buying import to_review
from tests.browser.shopping import say

# Only the colours differ in the dark, so one rule is enough there.
SCHEMES = {"light": {}, "dark": {"runOnly": ["color-contrast", "link-in-text-block"]}}


def faults_of(page, name):
    found = []
    for scheme, rules in SCHEMES.items():
        page.emulate_media(color_scheme=scheme)
        results = Axe().run(page, options={"resultTypes": ["violations"], **rules}).response
        assert results["passes"]
        found += [
            f"{name}, {scheme}: {fault['id']} at {node['target']}: {node['failureSummary']}"
            for fault in results["violations"]
            for node in fault["nodes"]
            if node["impact"] in ("serious", "critical")
        ]
    return found


@pytest.mark.parametrize("width", [1440, 390])
def test_no_page_has_a_serious_fault(shopper, width):
    page = shopper(viewport={"width": width, "height": 900}, reduced_motion="reduce")
    page.goto("/")
    faults = faults_of(page, "home")

    if width < 1100:
        page.locator("#open-chat").click()
    pick = say(page, "casual shoes for men, anything but black").locator(".pick").first
    expect(say(page, "compare the first two").locator("table")).to_be_visible()
    pick.get_by_role("combobox").select_option(pick.locator("option:enabled").last.get_attribute("value"))
    pick.get_by_role("button", name="Add").click()
    expect(page.locator("#cart-count")).to_have_text("1")
    faults += faults_of(page, "chat")

    product = pick.locator(".name").get_attribute("href")
    page.get_by_role("button", name="Close the advisor").click()
    expect(page.locator("#grid .picked").first).to_be_visible()
    faults += faults_of(page, "listing")
    for address in (product, "/cart/", "/checkout/"):
        page.goto(address)
        faults += faults_of(page, address)
    to_review(page)
    faults += faults_of(page, "review")
    page.goto("/checkout/shipping/")
    expect(page.get_by_role("button", name="Continue to review")).to_be_visible()
    faults += faults_of(page, "shipping")
    assert not faults, "\n".join(faults)
