import pytest
from django.urls import reverse

from catalog.indexing import reindex
from catalog.models import Product, Variant
from tests.catalogs import product, stock, variant
from tests.storefront.shelves import Tab


def add_shirt(tab, size="M", key="one", quantity="1"):
    return tab.send("/products/shirt/add/", key=key, quantity=quantity, **{"option.Size": size})


def test_opening_a_product_and_picking_a_variant_are_events_and_a_reload_is_not(tab):
    [sizes] = tab.click("/products/shirt/").context["picker"].options
    assert [(value.label, value.available) for value in sizes.values] == [
        ("XS", True),
        ("M", True),
        ("L", True),
        ("XL", False),
    ]
    assert "Only 3 left" in tab.click(sizes.values[1].address).text
    tab.get(tab.address)
    assert tab.events == ["product_viewed", "variant_picked"]
    assert tab.state.picked_variant == Variant.objects.get(options={"Size": "M"}).pk


def test_a_choice_that_rules_out_an_earlier_one_replaces_it(tab):
    variants = [{"Color": "red", "Size": "S"}, {"Color": "red", "Size": "M"}, {"Color": "tan", "Size": "M"}]
    stock(product("cap", variants=[variant(**options) for options in variants]))
    picker = tab.click("/products/cap/?option.Size=S").context["picker"]
    colors = next(option for option in picker.options if option.name == "Color")
    assert colors.chosen == "red"
    assert tab.click(colors.values[1].address).context["picker"].offer.options == variants[2]


@pytest.mark.parametrize(
    ("search", "own", "chosen"),
    [
        ("is.size=10&is.color=red", "", {"Color": "red", "Size": "10"}),
        ("is.size=9&is.size=10", "", {}),
        ("not.color=red", "", {"Color": "tan"}),
        ("over.size=9", "", {"Size": "10"}),
        ("is.size=10&is.color=red", "?option.Size=9", {"Color": "red", "Size": "9"}),
    ],
)
def test_the_search_preselects_the_options_that_it_settles(tab, search, own, chosen):
    variants = [variant(Color=color, Size=size) for color in ("red", "tan") for size in ("9", "10")]
    stock(product("cap", variants=variants))
    tab.click(f"/?{search}")
    assert tab.click(f"/products/cap/{own}").context["picker"].chosen == chosen
    tab.get(tab.address)
    assert bool(tab.state.picked_variant) == bool(own)


@pytest.mark.parametrize("ref", ["a/b/add", "..", "50% off?#", "two\nlines", "ünï ~2F"])
def test_a_ref_may_hold_any_character(tab, ref):
    stock(product(ref, "Odd one"))
    assert reverse("product", args=[ref]) in tab.get("/?all").text
    assert "Odd one" in tab.click(reverse("product", args=[ref])).text
    tab.send(reverse("add_to_cart", args=[ref]), key="one")
    assert [line.ref for line in tab.state.cart] == [ref]


def test_a_form_sent_twice_adds_once(tab):
    add_shirt(tab)
    assert "1 in" in add_shirt(tab).text
    add_shirt(tab, size="L")
    add_shirt(tab, key="two")
    assert [(line.options["Size"], line.quantity) for line in tab.state.cart] == [("M", 2), ("L", 1)]


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"size": "XL"}, "sold out"),
        ({"size": "XXL"}, "come in XXL"),
        ({"quantity": "4"}, "Only 3 left"),
        ({"quantity": "1.5"}, "whole number"),
        ({"key": ""}, "no valid key"),
    ],
)
def test_a_refused_addition_says_why(tab, fields, reason):
    assert reason in add_shirt(tab, **fields).text
    assert tab.state.cart == ()


def test_without_javascript_a_refusal_returns_to_the_product(tab):
    fields = {"key": "one", "from": "/products/shirt/"}
    response = tab.post("/products/shirt/add/", fields, follow=True)
    assert response.redirect_chain == [("/products/shirt/", 303)]
    assert "Which size" in response.text
    assert tab.post("/products/shirt/add/", fields | {"option.Size": "M"}).url == "/cart/"


def test_a_form_never_redirects_off_the_site(tab):
    for foreign in ("https://shop.example/cart/", "//shop.example/", "/\\shop.example", "http://["):
        assert tab.post("/products/shirt/add/", {"key": "one", "from": foreign}).url in ("/cart/", "/")


def test_changing_the_cart(tab):
    add_shirt(tab)
    variant = tab.state.cart[0].variant

    def change(**fields):
        return tab.send("/cart/change/", variant=variant, **fields)

    assert change(more="1").context["basket"].total == 80
    assert "Only 3 left" in change(quantity="7").text
    assert change(quantity="3").context["basket"].count == 3
    assert change(fewer="1").context["basket"].count == 2
    assert "Your cart is empty" in change(remove="1").text
    assert change(undo="1").context["basket"].count == 2
    change(empty="1")
    assert tab.events == ["cart_added", *["cart_changed"] * 3, "cart_removed", "undone", "cart_emptied"]


def test_an_outsider_neither_sees_nor_changes_a_cart(tab):
    add_shirt(tab)
    outsider = Tab()
    assert "Linen shirt" not in outsider.get("/cart/").text
    response = outsider.send("/cart/change/", variant=tab.state.cart[0].variant, remove="1")
    assert "no longer in your cart" in response.text
    assert len(tab.state.cart) == 1


def test_a_withdrawn_product_has_no_page_and_can_leave_the_cart(tab):
    add_shirt(tab)
    Product.objects.filter(ref="shirt").update(published=False)
    reindex()
    assert tab.get("/products/shirt/").status_code == 404
    assert "No longer sold" in tab.get("/cart/").text
    tab.send("/cart/change/", variant=tab.state.cart[0].variant, remove="1")
    assert tab.state.cart == ()
