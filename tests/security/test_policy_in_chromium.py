"""Unfold's controls under the policy. Every other browser test also fails on a violation.

Nothing is saved, since the store is shared.
"""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.merchant import sign_in
from tests.harness import chromium

PRODUCTS = "/admin/catalog/product/"


@pytest.fixture(scope="module")
def signed_in(browser, live_store):
    with browser.new_context() as context:
        chromium.confine(context, [live_store])
        sign_in(context.new_page(), live_store)
        return context.storage_state()


@pytest.fixture
def page(new_context, live_store, signed_in):
    return new_context(base_url=live_store.url, storage_state=signed_in).new_page()


def test_a_list_with_its_sidebar_theme_filters_and_actions(page):
    page.goto(PRODUCTS)
    sidebar = page.locator("#nav-sidebar-apps")
    sidebar.get_by_text("Records").click()
    expect(sidebar.get_by_text("Turns", exact=True)).to_be_visible()
    page.locator("[x-on\\:click^=openUserLinks]").click()
    page.get_by_text("Dark", exact=False).filter(visible=True).last.click()
    page.locator("[x-on\\:click^=sidebarDesktopOpen]").click()
    expect(sidebar).to_be_hidden()

    page.get_by_role("link", name="2", exact=True).click()
    expect(page).to_have_url(re.compile("p=2"))
    expect(page.locator("html")).to_have_class("dark")
    expect(sidebar).to_be_hidden()

    page.set_viewport_size({"width": 390, "height": 800})
    page.locator("[x-on\\:click^=sidebarMobileOpen]").filter(visible=True).click()
    expect(sidebar).to_be_visible()
    page.locator("[x-on\\:click^=sidebarMobileOpen]").first.click()
    page.locator("[x-on\\:click='filterOpen = true']").click()
    page.locator("#changelist-filter .admin-autocomplete + .select2").last.click()
    page.locator(".select2-search__field").fill("Larkm")
    page.get_by_role("option", name="Larkmoor").click()
    page.get_by_role("button", name="Apply Filters").click()
    expect(page).to_have_url(re.compile("brand"))

    page.locator(".action-select").first.check()
    page.locator("[name=action]").select_option("change_stock")
    page.locator("button[name=index]").click()
    expect(page.locator("#content")).to_contain_text("1 product")


def test_a_form_with_its_inlines_files_and_popups(page):
    page.goto(f"{PRODUCTS}add/")
    page.locator("#images-group .add-row").click()
    file = {"name": "mug.png", "mimeType": "image/png", "buffer": b""}
    page.locator("[name=images-0-file]").set_input_files(file)
    expect(page.locator("#images-group [value='mug.png']")).to_be_visible()

    page.locator("#values-group .add-row").click()
    page.locator("#values-group [x-on\\:click^=openRelated]").first.click()
    with page.expect_popup() as opened:
        page.locator("#add_id_values-0-attribute").filter(visible=True).click()
    expect(opened.value.locator("[name=name]")).to_be_visible()

    page.goto("/admin/shop/shipment/add/")
    page.locator(".field-expected .date-icon").click()
    page.locator(".calendarbox").filter(visible=True).get_by_text("15", exact=True).click()
    expect(page.locator("[name=expected]")).to_have_value(re.compile("-15$"))


@pytest.mark.parametrize("address", ["/cart/", "/admin/password_change/"])
def test_markup_that_got_into_a_page_would_run_nothing(browser, live_store, signed_in, address):
    planted = """<img src="/none" onerror="document.title = 'ran'">
        <b hx-get="/cart/" hx-trigger="load[document.title = 'ran']" hx-swap="none"></b>
        <b x-data x-init="document.title = 'ran'"></b> <b x-data x-init="open('/')"></b>
        <b x-data x-init="$el.ownerDocument"></b>"""
    with browser.new_context(storage_state=signed_in) as context, chromium.policed(context) as violations:
        chromium.confine(context, [live_store])
        page = context.new_page()
        page.goto(live_store.url + address)
        with page.expect_console_message(lambda message: "blocked inline" in message.text):
            page.evaluate("html => htmx.swap('body', html, {swapStyle: 'beforeend'})", planted)
        assert page.title() != "ran"
        assert page.evaluate("[htmx.config.allowEval, htmx.config.allowScriptTags]") == [False, False]
        assert any("blocked inline" in violation for violation in violations)
        refused = [v for v in violations if "cannot read" in v or "is unknown" in v]
        assert len(refused) == (3 if "admin" in address else 0)
        violations.clear()
