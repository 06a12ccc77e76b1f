"""What the search makes of words. No product is embedded, so words alone decide."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from catalog.arrays import lowest
from catalog.models import Synonym
from catalog.ranking.postings import Fields, Postings
from catalog.ranking.wording import wording
from catalog.search import Query, ranked, respelt
from catalog.version import bump
from tests.catalogs import product, stock, variant

CATALOG = {
    "lamp": ("Brass Table Lamp", {"description": "Stands well beside a hammock."}),
    "shade": ("Linen Shade for Table Lamp", {}),
    "lamp-table": ("Oak Lamp Table", {}),
    "hammock": ("Striped Hammock", {"foldable": True, "brand": "Zorvane"}),
    "bookcase": ("Pine Bookcase", {"foldable": False}),
    "tray": ("Tea Pot Tray", {}),
    "pump-12": ("Air Pump 12-Volt", {}),
    "pump-24": ("Air Pump 24V, 12 Nozzles", {}),
    "pipe-half": ('Copper Pipe 1/2"', {}),
    "pipe-two": ("Copper Pipe 2 in. by 1 ft", {}),
    "radio-4": ("Radio QX-700M4", {}),
    "radio-5": ("Radio QX-700M5", {"variants": [variant(sku="R5-0091-B")]}),
    "tee": ("Plain T-Shirt", {}),
    "shirt": ("Shirt", {}),
    "bench": ("Garden Bench", {}),
    "towel": ("Beach Towel", {}),
}


@pytest.fixture
def catalog(db):
    stock(*(product(ref, name, **more) for ref, (name, more) in CATALOG.items()))


def found(text):
    return ranked(Query(text=text)).refs


FIRST = {
    "hamock": "hammock",
    "zorvain": "hammock",
    "hamocks": "hammock",
    "tshirt": "tee",
    "hammo": "hammock",
    "stripedhammock": "hammock",
    "foldable": "hammock",
    "garden beanch": "bench",
    "beanch towel": "towel",
    "book case": "bookcase",
    "teapot": "tray",
    "12v pump": "pump-12",
    "pump 24 volts": "pump-24",
    "1/2 inch pipe": "pipe-half",
    'pipe 2"': "pipe-two",
    "qx700m5": "radio-5",
    "qx 700 m4": "radio-4",
    "r50091b": "radio-5",
    "table lamp": "lamp",
    "lamp table": "lamp-table",
}


def test_slips_spaces_measures_and_model_numbers_find_the_product_that_was_meant(catalog):
    assert {text: found(text)[:1] for text in FIRST} == {text: [ref] for text, ref in FIRST.items()}
    assert found("hammock") == ["hammock", "lamp"]


def test_only_slips_are_respelt(catalog):
    assert (respelt("stirped hamock"), respelt("book case"), respelt("qx700m5")) == (
        "striped hammock",
        "",
        "",
    )
    assert respelt("Raddio QX-700M5") == "radio QX-700M5"
    assert (respelt("tower"), found("tower")) == ("", [])


def test_a_merchants_synonym_finds_what_it_stands_for(catalog):
    assert found("wireless sets") == []
    Synonym.objects.create(word="wireless set", means="radio")
    bump()
    assert found("wireless sets") == ["radio-4", "radio-5"]


def test_words_found_in_passing_give_way_once_enough_titles_have_them(db):
    stock(product("polish", description="For any boot."), *(product(f"boot-{n}") for n in range(12)))
    assert (len(found("boot")), "polish" in found("boot")) == (12, False)


@settings(derandomize=True, deadline=None, database=None, max_examples=60)
@given(st.lists(st.text(max_size=30), max_size=4), st.text(max_size=60))
def test_any_text_gives_a_share_for_each_product(titles, typed):
    words = wording(typed, Postings(Fields(title, "", "", title, codes=[title]) for title in titles), {})
    assert len(words.share) == len(titles)
    assert all(0 <= share <= 1.001 for share in words.share)


@settings(derandomize=True, deadline=None, database=None, max_examples=60)
@given(st.lists(st.sampled_from([0, 1, 2, np.inf]), max_size=12), st.integers(0, 14))
def test_the_lowest_are_the_start_of_a_stable_sort(keys, most):
    assert lowest(np.array(keys), most).tolist() == sorted(range(len(keys)), key=keys.__getitem__)[:most]
