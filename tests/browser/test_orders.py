"""From a recommendation to a tracked parcel, through the real worker and admin."""

from playwright.sync_api import expect

from tests.browser.buying import check_out
from tests.browser.merchant import enter_shipment
from tests.browser.shopping import frames_of, say


def test_from_the_chat_to_the_parcel_and_back(page, shopper, live_store):
    frames = frames_of(page)
    page.goto("/")
    pick = say(page, "I need a tamper").locator(".pick").first
    name = pick.locator(".name").inner_text()
    pick.get_by_role("button", name="Add").click()
    expect(pick.locator(".note")).to_contain_text("cart")
    number = check_out(page)

    expect(say(page, "has my order shipped?")).to_contain_text("has not shipped yet")
    enter_shipment(shopper(), live_store, number, "Parcel Pigeon", "PP88231", "Leeds")

    reply = say(page, "where is my parcel now?").locator(".reply")
    for words in (f"Order {number}", name, "Parcel Pigeon", "PP88231", "in transit in Leeds"):
        expect(reply).to_contain_text(words)
    assert "Tracking the parcel" in [frame["text"] for frame in frames if frame["kind"] == "progress"]

    outsider = shopper()
    outsider.goto("/")
    refusal = say(outsider, f"where is order {number}?")
    expect(refusal.get_by_role("link", name="Sign in")).to_be_visible()
    expect(refusal).not_to_contain_text("Leeds")
