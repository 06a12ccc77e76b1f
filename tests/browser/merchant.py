"""What a merchant does in admin, for the Chromium tests."""

from playwright.sync_api import expect


def sign_in(page, store):
    page.goto(f"{store.url}/admin/")
    if "/login/" in page.url:
        page.fill("[name=username]", "admin")
        page.fill("[name=password]", store.admin_password)
        page.get_by_role("button", name="Log in").click()
    expect(page.locator("#logout-form")).to_be_attached()


def enter_shipment(page, store, number, carrier, tracking_number, place):
    """With one event, in transit at `place`. Give it a page of its own context: it signs in as `admin`."""
    sign_in(page, store)
    page.goto(f"{store.url}/admin/shop/order/?q={number}")
    page.get_by_role("link", name=str(number), exact=True).click()
    page.get_by_role("link", name="Enter a shipment").click()
    page.get_by_label("Carrier").fill(carrier)
    page.get_by_label("Tracking number").fill(tracking_number)
    page.select_option("[name=events-0-status]", label="In transit")
    page.fill("[name=events-0-place]", place)
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("#shipments-group")).to_contain_text(tracking_number)
