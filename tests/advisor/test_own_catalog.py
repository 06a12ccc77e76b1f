"""What a merchant teaches the advisor, on a catalog that is not the small shop."""

from pathlib import Path

import pytest

from catalog import version
from catalog.models import Brand, Category, Synonym
from shop.importing import import_file
from tests.catalogs import product, stock


@pytest.fixture(autouse=True)
def _shelves(db):
    stock(
        product("arc", "Arc lamp", price=90, category="Lamps", color="black", finish="Brushed"),
        product("dome", "Dome lamp", price=30, category="Lamps", color="red", finish="Polished"),
        product("jute", "Jute rug", price=60, category="Rugs", color="red"),
        embed=True,
    )


def teach(word, means):
    Synonym.objects.create(word=word, means=means)
    version.bump()


def test_the_catalogs_own_words_become_filters(chat):
    assert chat.say("red lamps").refs == ["dome"]


def test_a_material_that_also_names_a_kind_narrows_what_is_sought(chat):
    stock(
        product("soft", "Soft throw", category="Throws", material="Fleece"),
        product("fine", "Fine throw", category="Throws", material="Linen"),
        product("zip", "Zip jacket", category="Jackets", material="Fleece"),
    )
    chat.say("show me throws")
    assert chat.say("made of fleece").refs == ["soft"]


def test_a_merchants_synonym_names_a_category(chat):
    assert not chat.say("show me glimmers").filters
    teach("glimmer", "lamps")
    played = chat.say("show me glimmers")
    assert played.filters == [("category", "==", "Lamps")]
    assert sorted(played.refs) == ["arc", "dome"]


def test_a_merchants_synonym_of_two_words_can_be_excluded(chat):
    teach("mirror look", "polished")
    played = chat.say("lamps, but no mirror look")
    assert ("finish", "!=", "Polished") in played.filters
    assert played.refs == ["arc"]


def test_what_is_entered_in_admin_is_understood_in_the_next_message(chat, admin_client):
    def enter(page, **fields):
        assert admin_client.post(f"/admin/catalog/{page}/", fields).status_code == 302

    assert not chat.say("show me glimmers").filters
    enter("synonym/add", word="glimmer", means="lamps")
    assert chat.say("show me glimmers").filters == [("category", "==", "Lamps")]

    enter("brand/add", name="Vorlane")
    enter("category/add", name="Hammocks")
    parts = ("variants", "images", "values", "traits")
    rows = {f"{part}-{n}_FORMS": 0 for part in parts for n in ("TOTAL", "INITIAL")}
    filed = {"brand": Brand.objects.get().pk, "categories": Category.objects.get(name="Hammocks").pk}
    priced = rows | {"variants-TOTAL_FORMS": 1, "variants-0-price": 50}
    enter("product/add", name="Siesta", ref="siesta", published="on", advice="normal", **filed, **priced)
    played = chat.say("Vorlane hammocks")
    assert sorted(played.filters) == [("brand", "==", "Vorlane"), ("category", "==", "Hammocks")]
    assert played.refs == ["siesta"]


@pytest.mark.parametrize(
    ("text", "refs"),
    [
        *(("K7730215", "5"), ("7730215", "5"), ("ZED.0412", "3"), ("21-04", "4"), ("LMP220", "1 2")),
        *(("4006381333931", "1"), ("C++", "7"), ("c#?", "8"), ("S20+", "10")),
    ],
)
def test_a_code_or_a_name_with_a_sign_is_found_by_itself(chat, text, refs):
    import_file(Path(__file__).parents[1] / "catalog/samples/platforms/product_codes.csv")
    assert sorted(chat.say(text).refs) == refs.split()
