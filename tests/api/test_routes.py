from advisor import desk, signalling
from advisor.models import Message
from catalog import indexing
from catalog.models import Product
from shop.models import Visit
from tests.catalogs import product, stock


def filters(turn):
    return [(one["key"], one["operator"], one["value"]) for one in turn["state"]["filters"]]


def refs(answer):
    return [card["ref"] for card in answer["products"]]


def test_a_new_visit_sees_everything_with_the_sold_out_last(api):
    made = api.call("POST", "visits")
    assert (made.status_code, made.cookies) == (201, {})
    assert not Visit.objects.filter(token_hash=made.json()["token"]).exists()
    state = api.get("visit")
    assert (state["filters"], state["cart"], state["total"], state["grid"][-1]) == ([], [], 5, "coat")


def test_a_message_is_answered_with_cards_and_the_state(api):
    turn = api.say("lamps under $30")
    assert (turn["outcome"], turn["model_calls"]) == ("results", 0)
    assert [(one["ref"], one["name"], one["price"]) for one in turn["cards"]] == [
        ("lantern", "Lantern", "25.00")
    ]
    assert ("category", "==", "Lamps") in filters(turn)
    assert turn["reply"]
    assert turn["state"] == api.get("visit")


def test_filter_events(api):
    turn = api.event("filter_added", key="color", value="BLACK")
    assert (turn["outcome"], turn["state"]["grid"]) == ("noted", ["tee", "lamp"])
    assert turn["reply"]
    assert filters(api.event("filter_added", key="color", value="red")) == [("color", "in", ["black", "red"])]
    assert api.event("filter_added", key="price", operator="<=", value=25)["state"]["total"] == 2
    turn = api.event("filter_removed", key="Color", value="black")
    assert (sorted(filters(turn)), turn["reply"]) == ([("color", "==", "red"), ("price", "<=", 25)], "")
    assert filters(api.event("filter_removed", key="price")) == [("color", "==", "red")]
    assert len(filters(api.event("undone"))) == 2


def test_search_events(api):
    assert api.event("sorted", sort="-price")["state"]["grid"][0] == "lamp"
    assert api.event("searched", text="lantern")["state"]["grid"] == ["lantern"]
    assert api.event("paged", page=2)["state"]["grid"] == ["lantern"]
    state = api.event("filters_cleared")["state"]
    assert (state["text"], state["total"]) == ("", 5)


def test_a_viewed_product_is_what_it_means(api):
    assert api.event("product_viewed", ref="lamp")["reply"] == ""
    assert "$60" in api.say("what does that cost?")["reply"]


def test_cart_events(api):
    api.event("cart_added", ref="shirt", options={"size": "l"})
    state = api.event("cart_added", ref="shirt", options={"SIZE": "m"}, quantity=2)["state"]
    assert state["cart"][1] == {"ref": "shirt", "options": {"Size": "M"}, "quantity": 2}
    assert state["cart_total"] == "120.00"
    assert api.event("cart_removed", ref="shirt", options={"size": "L"})["state"]["cart"] == state["cart"][1:]
    assert api.event("cart_removed", ref="shirt")["state"]["cart"] == []


def test_what_the_cart_cannot_do_is_said_and_changes_nothing(api):
    for type_, fields, code, said in [
        ("cart_added", {"ref": "shirt"}, "variant_needed", "XS"),
        ("cart_added", {"ref": "shirt", "options": {"size": 9}}, "no_such_variant", "9"),
        ("cart_added", {"ref": "coat"}, "out_of_stock", "sold out"),
        ("cart_added", {"ref": "shirt", "options": {"size": "M"}, "quantity": 4}, "out_of_stock", "3"),
        ("cart_added", {"ref": "lamp", "quantity": 10**30}, "too_many", "999"),
        ("cart_removed", {"ref": "lamp"}, "not_in_cart", "Desk lamp"),
    ]:
        turn = api.event(type_, **fields)
        assert (turn["refused"], turn["outcome"], turn["state"]["cart"]) == (code, "cart", [])
        assert said in turn["reply"]
    assert Visit.objects.get().last_event == 0


def test_one_visit_cannot_see_or_change_another(api, new_caller):
    outsider = new_caller()
    fresh = outsider.get("visit")
    api.event("filter_added", key="color", value="red")
    own = api.event("cart_added", ref="lamp")["state"]
    assert outsider.get("visit") == fresh
    assert outsider.event("cart_removed", ref="lamp")["refused"] == "not_in_cart"
    assert "Desk lamp" not in outsider.say("what is in my cart?")["reply"]
    outsider.event("undone")
    assert api.get("visit") == own


def test_with_no_worker_a_click_stands_and_a_message_is_kept(api, monkeypatch, settings):
    settings.FLOORWALKER_TURN_DEADLINE = -desk.GRACE_SECONDS
    monkeypatch.setattr(signalling, "wait", lambda turn, seconds: None)
    turn = api.event("filter_added", key="color", value="red")
    assert (turn["reply"], turn["state"]["grid"]) == ("", ["lantern"])
    late = api.call("POST", "visit/messages", {"text": "hello"})
    assert (late.status_code, late.json()["error"]["code"]) == (503, "advisor_unavailable")
    statuses = [api.call("POST", "visit/messages", {"text": "hello"}).status_code for _ in range(10)]
    assert (statuses, Message.objects.count()) == ([503] * 9 + [429], 10)


def test_products_are_listed_searched_and_paged_without_a_token(api):
    api.authorization = ""
    everything = api.get("products")
    assert (everything["total"], everything["products"][-1]["available"]) == (5, False)
    page = api.get("products?limit=2&offset=1")
    assert (page["total"], refs(page)) == (5, refs(everything)[1:3])
    assert refs(api.get("products?q=lantern")) == ["lantern"]
    assert api.get("products?q=%00'%3B--")["total"] == 0


def test_a_product_has_its_attributes_and_variants(api):
    shirt = api.get("products/shirt")
    assert (shirt["price"], shirt["attributes"]) == ("40.00", {"color": "blue"})
    assert shirt["variants"][2] == {
        "sku": "",
        "options": {"Size": "XL"},
        "price": "40.00",
        "available": False,
    }
    assert api.get("products/lantern")["attributes"]["height"] == 22.5
    stock(product("a/b é", "Odd"))
    assert api.get("products/a%2Fb%20%C3%A9")["name"] == "Odd"


def test_an_unpublished_product_is_nowhere_but_can_leave_the_cart(api):
    api.event("cart_added", ref="lamp")
    Product.objects.filter(ref="lamp").update(published=False)
    indexing.reindex()
    assert "lamp" not in refs(api.get("products"))
    assert api.call("GET", "products/lamp").status_code == 404
    assert api.get("visit")["cart_total"] == "0.00"
    assert api.event("cart_removed", ref="lamp")["state"]["cart"] == []
