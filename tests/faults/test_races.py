from playwright.sync_api import expect

from tests.browser.buying import pay, to_review
from tests.browser.shopping import chips, tick

PRESS_TOGETHER = """(times) => Promise.all(Array.from({ length: times }, () => {
  const more = document.querySelector("[name=more]");
  return fetch(more.form.action, { method: "POST", body: new FormData(more.form, more) });
}))"""
MERCHANTS_EDIT = """
from catalog import changes
Product.objects.filter(ref__in=["the-secret-garden", "a-little-princess"]).delete()
Variant.objects.filter(product__ref="the-time-machine").update(price=21)
changes.publish([Product.objects.get(ref="the-time-machine").pk])
"""


def test_a_click_wins_over_a_slow_turn(shopper):
    with shopper.held("black sneakers") as slow:
        tick(shopper.page, "Red").click()
        expect(chips(shopper.page)).to_contain_text(["Red"])
    shopper.answer_to(slow)
    shopper.settles({})
    assert [one.value for one in shopper.state.search.filters if one.key == "color"] == ["Red"]
    assert len(shopper.state.search.filters) > 1


def test_two_tabs_edit_one_cart(shopper):
    shopper.answer_to(shopper.send("add Around the World in Eighty Days to my cart"))
    one, other = shopper.tab("/cart/"), shopper.tab("/cart/")
    one.evaluate(f"() => {{ ({PRESS_TOGETHER})(4); }}")
    other.evaluate(PRESS_TOGETHER, 4)
    for tab in (one, other):
        expect(tab.get_by_role("spinbutton")).to_have_value("9")

    with shopper.held("add Emma to my cart") as slow:
        one.get_by_role("button", name="Remove Around").click()
        expect(other.locator(".line")).to_have_count(0)
    shopper.answer_to(slow)
    shopper.settles({"emma": 1})
    for tab in (one, other):
        expect(tab.locator(".line h2")).to_have_text(["Emma"])


def test_products_are_deleted_and_repriced_while_shown_and_in_a_cart(shopper):
    store = shopper.store
    for name in ("The Time Machine", "The Secret Garden"):
        shopper.answer_to(shopper.send(f"add {name} to my cart"))
    shown = shopper.send("tell me about A Little Princess")
    shopper.answer_to(shown)
    paying = shopper.tab("/")
    to_review(paying)

    store.manage("shell", "-c", MERCHANTS_EDIT)

    shown.get_by_role("button", name="Add A Little Princess").click()
    expect(shown.locator(".note")).to_contain_text("no longer sold")
    reply = shopper.answer_to(shopper.send("add it to my cart"))
    assert "dded" not in reply
    pay(paying, card=None)
    expect(paying.locator(".notice").first).to_have_text(
        "The Secret Garden is no longer sold. Nothing was charged."
    )
    shopper.settles({"the-time-machine": 1, "the-secret-garden": 1})

    paying.goto(f"{store.url}/cart/")
    expect(paying.locator("#lines .error")).to_have_text(
        ["The price has changed from $9 to $21.", "No longer sold."]
    )
    paying.get_by_role("button", name="Remove").last.click()
    expect(paying.locator(".line")).to_have_count(1)
    to_review(paying)
    pay(paying, card=None)
    expect(paying.get_by_role("heading", name="Thank you for your order")).to_be_visible()
    shopper.settles({}, orders=1)
    bought = "SELECT name, price FROM shop_orderline JOIN shop_order_visits USING (order_id)"
    assert shopper.sql(f"{bought} WHERE visit_id = %s") == [("The Time Machine", 21)]
