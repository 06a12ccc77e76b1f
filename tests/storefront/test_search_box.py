"""A sentence in the search box sets filters, where that loses nothing."""

import pytest

from tests.catalogs import product, stock
from tests.storefront.shelves import refs


def searched(tab, text):
    found = refs(tab.refine(q=text))
    search = tab.state.search
    return search.text, {(one.key, one.operator, one.value) for one in search.filters}, found


@pytest.fixture
def awkward(shelves):
    stock(
        product("press", "Orange press", price=20, color="white", category="Kitchen"),
        product("garlic", "Garlic press", price=9, color="orange", category="Kitchen"),
        product("strip", "Under 50 watt strip", price=80, color="white", category="Kitchen"),
    )


def test_a_sentence_becomes_filters_and_the_rest_stays_words(tab):
    lamps, cheap = ("category", "==", "Lamps"), ("price", "<", 70)
    assert searched(tab, "lamps under $70, not red") == ("", {lamps, cheap, ("color", "!=", "red")}, ["lamp"])
    assert "under.price=70" in tab.address
    tab.refine(undo="1")
    assert tab.state.search.empty
    assert searched(tab, "1/2 sleeve Linnen under $70")[0] == "1/2 sleeve Linnen"
    assert searched(tab, "linen under $70") == ("linen", {cheap}, ["shirt"])
    assert [card["ref"] for card in tab.get("/api/v1/products?q=lamps+not+black").json()["products"]] == [
        "lantern"
    ]


def test_a_wrong_guess_loses_no_results(tab, awkward):
    assert searched(tab, "under 50 watt")[:2] == ("under 50 watt", set())
    assert searched(tab, "orange press")[2][0] == "press"
    text, filters, found = searched(tab, "orange press under $30")
    assert (text, filters, found[0]) == ("orange press", {("price", "<", 30)}, "press")
    tab.refine(clear="1")
    text, filters, found = searched(tab, "navy lamps")
    assert (text, filters, "lamp" in found) == ("navy lamps", set(), True)


def test_what_is_ruled_out_is_never_sought(tab):
    assert searched(tab, "lamps -black")[2] == ["lantern"]
    assert searched(tab, "clothing without linen or wool")[2] == ["tee"]
    assert searched(tab, "lamps except desk")[2] == ["lantern"]


def test_a_limit_holds_for_several_kinds(tab):
    assert set(searched(tab, "shirts and lamps under $30")[2]) == {"tee", "lantern"}


def test_a_limit_that_was_spelt_out_holds_though_it_leaves_nothing(tab):
    _, filters, found = searched(tab, "lamps under $5")
    assert (("price", "<", 5) in filters, found) == (True, [])


def test_filters_from_an_earlier_sentence_give_way_but_clicked_ones_stay(tab):
    searched(tab, "black lamps under $70")
    assert searched(tab, "plain") == ("plain", set(), ["tee"])
    assert searched(tab, "linen") == ("linen", set(), ["shirt"])
    tab.refine(add="is.brand=Cedar")
    assert searched(tab, "linen") == ("linen", {("brand", "==", "Cedar")}, [])
