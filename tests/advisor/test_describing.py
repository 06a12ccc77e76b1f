"""Searches in words, their cards and their ways out, on a catalog that shares nothing with the demo."""

import pytest

from advisor.searching.describing import describe
from advisor.searching.spreading import handful
from advisor.searching.ways_out import ways_out
from catalog.filters import Filter
from catalog.records import records
from shop.describing import listed
from shop.visit.values import Search
from tests.catalogs import product, stock


@pytest.fixture
def shop(db):
    lamp = {"category": "Lighting > Lamp", "material": "Brass", "bulb_socket": "Edison", "color": "Red"}
    stock(
        *(product(f"lamp-{n}", f"Lamp {n}", price=40, brand="Alder", bulbs=2, **lamp) for n in range(30)),
        product("sconce", "Sconce", price=20, category="Lighting > Sconces", color="Blue", finish="Matte"),
        product("rug", "Rug", price=10, category="Rugs", color="Green", origin="Peru", washable=True),
        product("bench", "Bench", price=90, category="Furniture", color="Blue"),
    )


def where(*triples):
    return tuple(Filter(key=key, operator=operator, value=value) for key, operator, value in triples)


LAMPS = ("category", "==", "Lamp")
PHRASES = {
    "red Alder brass lamps": [
        ("material", "==", "Brass"),
        LAMPS,
        ("brand", "==", "Alder"),
        ("color", "==", "Red"),
    ],
    "lamps between $20 and $50": [LAMPS, ("price", "<=", 50.0), ("price", ">=", 20.0)],
    "lamps in red or blue under $50": [LAMPS, ("price", "<", 50.0), ("color", "in", ("Red", "Blue"))],
    "lamps with an Edison bulb socket": [LAMPS, ("bulb_socket", "==", "Edison")],
    "lamps with 2 bulbs": [LAMPS, ("bulbs", "==", 2.0)],
    "lamps (not red, not Alder)": [LAMPS, ("color", "!=", "Red"), ("brand", "!=", "Alder")],
    "washable rugs from Peru": [("origin", "==", "Peru"), ("washable", "==", True)],
    "matte finish sconces": [("category", "==", "Sconces"), ("finish", "==", "Matte")],
    "furniture items on sale": [("category", "==", "Furniture"), ("on_sale", "==", True)],
}


def test_a_search_reads_as_a_plural_phrase(shop):
    assert [describe(where(*triples)) for triples in PHRASES.values()] == list(PHRASES)


def test_a_list_keeps_items_with_and_apart():
    assert listed(["rugs", "pots and pans"]) == "rugs, and pots and pans"
    assert listed(["rugs", "lamps", "pots"], "or") == "rugs, lamps or pots"


def test_a_broad_search_shows_each_department(shop):
    cards, count = handful(Search(), 3, [])
    filed = {name for one in records([card.ref for card in cards]) for name in one.categories}
    assert (count, filed) == (33, {"Lamp", "Rugs", "Furniture"})


def test_colour_gives_way_before_an_exclusion_and_the_kind_stays(shop):
    filters = where(("category", "==", "Lighting"), ("color", "==", "Red"), ("material", "!=", "Brass"))
    assert [way.choice.label for way in ways_out(filters, "")] == ["Any color", "Allow brass"]


def test_no_way_out_leads_to_another_department(shop):
    [way] = ways_out(where(("category", "==", "Sconces"), ("color", "==", "Green"), ("price", "<", 15.0)), "")
    assert way.choice.filters == where(("category", "==", "Sconces"))
