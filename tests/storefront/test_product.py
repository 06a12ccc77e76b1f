"""What stands around a product: shelves, badges and the cart's drawer."""

import pytest

from catalog.models import Attribute, Category, FitRule, Product
from catalog.search import cards_for
from catalog.version import bump
from tests.catalogs import product, stock, variant

DRAWER = {"HX-Request": "true", "HX-Target": "drawer-cart"}


def shelves_of(tab, address):
    return {one.heading: [card.ref for card in one.cards] for one in tab.get(address).context["shelves"]}


def test_accessories_follow_the_fit_rules_both_ways(tab):
    stock(
        product("torch", category="Lamps > Torches", socket="E14"),
        product("either", category="Lamps", variants=[variant(Socket="E14"), variant(Socket="E27")]),
        product("small", category="Bulbs", socket="E14"),
        product("large", category="Bulbs", socket="E27"),
    )
    bulbs, lamps = (Category.objects.get(name=name) for name in ("Bulbs", "Lamps"))
    FitRule.objects.create(accessory=bulbs, main=lamps, attribute=Attribute.objects.get(key="socket"))
    bump()
    assert shelves_of(tab, "/products/torch/")["Accessories that fit"] == ["small"]
    assert shelves_of(tab, "/products/either/?option.Socket=E27")["Accessories that fit"] == ["large"]
    assert shelves_of(tab, "/products/small/")["It fits these"] == ["torch", "either"]
    assert "Accessories that fit" not in shelves_of(tab, "/products/lamp/")  # its socket is unknown


def test_related_products_come_from_its_own_category_first(tab):
    assert shelves_of(tab, "/products/shirt/") == {"You may also like": ["tee", "coat"]}


@pytest.mark.parametrize(
    ("variants", "left"),
    [
        ([variant(stock=2, Size="S"), variant(stock=1, Size="M")], 3),
        ([variant(stock=2, Size="S"), variant(Size="M")], None),
        ([variant(stock=2, backorder=True)], None),
    ],
)
def test_few_left_counts_all_variants(tab, variants, left):
    stock(product("cap", variants=variants))
    assert cards_for(["cap"])[0].left == left
    assert ('class="few"' in tab.get("/?q=cap").text) == bool(left)


def test_only_demo_products_are_marked(tab):
    assert "demo data" not in tab.get("/products/tee/").text.lower()
    Product.objects.filter(ref="tee").update(demo=True)
    bump()
    assert tab.get("/products/tee/").text.lower().count("demo data") == 2
    assert tab.get("/products/lamp/").text.lower().count("demo data") == 1  # the footer


def test_the_drawer_comes_with_an_addition_and_not_with_a_refusal(tab):
    assert "drawer-cart" not in tab.send("/products/shirt/add/", key="a", drawer="1").text
    assert "drawer-cart" not in tab.send("/products/lamp/add/", key="b").text
    assert "Subtotal, 2 items" in tab.send("/products/tee/add/", key="c", drawer="1").text
    changed = tab.post("/cart/change/", {"variant": tab.state.cart[0].variant, "more": "1"}, headers=DRAWER)
    assert "Subtotal, 3 items" in changed.text
    assert 'id="view"' not in changed.text
