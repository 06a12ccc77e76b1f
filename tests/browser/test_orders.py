"""From a recommendation to a tracked parcel, through the real worker and admin."""

from playwright.sync_api import expect

from tests.browser.buying import check_out
from tests.browser.merchant import enter_shipment
from tests.browser.shopping import say

WATCH_PROGRESS = """() => {
  window.doings = [];
  const note = () => doings.push(document.querySelector(".doing")?.innerText);
  new MutationObserver(note).observe(turns, { childList: true, subtree: true });
}"""


def test_from_the_chat_to_the_parcel_and_back(page, shopper, live_store):
    page.goto("/")
    pick = say(page, "I need a tamper").locator(".pick").first
    name = pick.locator(".name").inner_text()
    pick.get_by_role("button", name="Add").click()
    expect(pick.locator(".note")).to_contain_text("cart")
    number = check_out(page)

    cancel, again = f"Cancel order {number}", f"Reorder order {number}"
    expect(page.locator("#page-starters button")).to_have_text([f"Where is order {number}?", cancel, again])
    expect(say(page, cancel).locator(".suggestions")).to_contain_text("Yes")
    expect(say(page, "has my order shipped?")).to_contain_text("has not shipped yet")
    enter_shipment(shopper(), live_store, number, "Parcel Pigeon", "PP88231", "Leeds")

    page.evaluate(WATCH_PROGRESS)
    reply = say(page, "where is my parcel now?").locator(".reply")
    for words in (f"Order {number}", name, "Parcel Pigeon", "PP88231", "in transit in Leeds"):
        expect(reply).to_contain_text(words)
    assert "Tracking the parcel…" in page.evaluate("doings")
    expect(say(page, again).locator(".reply")).to_contain_text(name)

    outsider = shopper()
    outsider.goto("/")
    assert not outsider.request.get(f"/chat/starters/?page=/orders/{number}/").text()
    refusal = say(outsider, f"where is order {number}?")
    expect(refusal.get_by_role("link", name="Sign in")).to_be_visible()
    expect(refusal).not_to_contain_text("Leeds")
