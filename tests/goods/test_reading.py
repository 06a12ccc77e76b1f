from urllib.parse import urlencode

import pytest
from django.http import QueryDict
from django.urls import reverse

from catalog import changes, preparing, reading
from catalog.filters import Filter
from catalog.models import Category, Product, Size
from catalog.records import record
from catalog.schema import KIND, schema
from catalog.search import Query, ranked, search
from shop.importing import import_file
from shop.views.controls import commands_for
from shop.views.departments import departments
from shop.views.grid import grid
from shop.visit.commands import ViewProduct
from shop.visit.state import preview
from tests.catalog.test_admin import submit, url  # noqa: F401  # a fixture
from tests.catalogs import embed_pending, product, stock, variant, write_csv

pytestmark = pytest.mark.django_db
FAN = product("fan", "Breeza 44 in. White Ceiling Fan with Remote", description="Blades of 100% bamboo.")


def test_a_products_kind_and_facts_are_read_once():
    stock(FAN, product("blades", "Replacement Blades for Breeza Ceiling Fan"))
    assert (reading.pending(), reading.read_batch(), reading.read_batch()) == (2, 2, 0)
    assert record("fan").traits == {
        KIND: ["Ceiling fans"],
        "listed_color": ["White"],
        "listed_size": ["44 in"],
        "listed_material": ["Bamboo"],
    }
    blades = record("blades").traits
    assert (blades[KIND][0].lower().endswith("blades"), "Ceiling Fan" in blades["listed_for"]) == (True, True)
    stock(product("fan", FAN[0].name, description=FAN[0].description, price=99))
    assert reading.pending() == 0


def test_an_edit_or_a_new_reader_has_it_read_again(monkeypatch):
    stock(FAN, embed=True)
    stock(product("fan", "Breeza Desk Lamp"))
    assert (reading.pending(), preparing.pending()) == (1, 2)
    embed_pending()
    assert record("fan").traits[KIND] == ["Desk lamps"]
    monkeypatch.setattr(reading, "EDITION", reading.EDITION + 1)
    assert reading.pending() == 1


def test_a_product_that_changes_while_it_is_read_is_read_again(monkeypatch):
    fan = stock(FAN)["fan"]

    def editing(name, description):
        Product.objects.update(name="Breeza Desk Lamp")
        changes.publish([fan.pk])
        return []

    monkeypatch.setattr("advisor.goods.reader.traits", editing)
    assert (reading.read_batch(), reading.pending()) == (1, 1)


def test_a_correction_outlasts_imports_until_it_is_dropped(submit, admin_client):  # noqa: F811
    fan = stock(FAN, embed=True)["fan"]
    assert "White Ceiling Fan with" in admin_client.get(url(fan)).text
    place = {trait.key: number for number, trait in enumerate(fan.traits.all())}
    corrections = {
        f"traits-{place[KIND]}-value": "Air movers",
        f"traits-{place['listed_color']}-DELETE": "on",
    }
    assert submit(fan, corrections) == ""
    assert list(schema().keys[KIND].values) == ["air movers"]
    stock(product("fan", "Breeza 52 in. White Ceiling Fan"), embed=True)
    assert record("fan").traits == {KIND: ["Air movers"], "listed_size": ["52 in"]}

    listing = reverse("admin:catalog_product_changelist")
    page = admin_client.post(listing, {"action": "read_again", "_selected_action": fan.pk}, follow=True)
    assert "1 to go" in page.text
    embed_pending()
    assert record("fan").traits[KIND] == ["Ceiling fans"]


def test_the_merchants_own_column_wins():
    stock(product("fan", FAN[0].name, colour="Ivory"), embed=True)
    assert ("listed_color" in schema().keys, "listed_size" in schema().keys) == (False, True)


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("WX-9051-B", ["a"]),
        ("wx9051b", ["a"]),
        ("WX-9051", ["a", "b"]),
        ("5901234123457", ["b"]),
        ("MK 2207", ["c"]),
        ("F#", ["c"]),
        ("Z4+", ["e"]),
    ],
)
def test_codes_are_found_whole_or_in_part(tmp_path, typed, found):
    columns = ("id", "name", "sku", "ean", "mpn")
    rows = [
        ("a", "Black kettle", "WX-9051-B", "", "MK-1101"),
        ("b", "White kettle", "WX-9051-W", "5901234123457", "MK-1102"),
        ("c", "Programming in F#", "B1", "4.00638E+12", "MK-2207"),
        ("d", "Z4 tablet sleeve", "S1", "", "MK-3001"),
        ("e", "Z4+ tablet sleeve", "S2", "", "MK-3002"),
    ]
    import_file(
        write_csv(tmp_path / "codes.csv", [dict(zip(columns, row, strict=True), price=9) for row in rows])
    )
    assert ranked(Query(text=typed)).refs == found


def test_a_rounded_barcode_leaves_the_stored_one(tmp_path):
    for code in ("4006381333931", "4.00638E+12"):
        import_file(write_csv(tmp_path / "codes.csv", [{"id": "a", "name": "Pen", "ean": code, "price": 2}]))
    assert Product.objects.get().variants.get().barcode == "4006381333931"


def test_a_size_on_another_scale_is_converted_by_the_table(chat):
    sizes = [variant(50, Size=size) for size in ("7", "8", "9")]
    stock(product("boot", "Moor Boot", variants=sizes, category="Boots"))
    Size.objects.create(category=Category.objects.get(), listed="9", uk="7", eu="40")
    changes.publish([])
    assert ("size", "==", "9") in chat.say("boots in a UK 7").filters
    chat.click(ViewProduct(ref="boot"))
    played = chat.say("add it in EU 40")
    assert (played.state.cart[0].options, "EU 40 as our size 9" in played.answer.reply) == (
        {"Size": "9"},
        True,
    )


def test_spellings_of_one_category_are_one():
    names = ("Dresses", "Dresses", "Dress", "Women's dresses", "Womens Dresses", "Mens hats", "Women's hats")
    stock(*(product(f"p{place}", category=name) for place, name in enumerate(names)))
    assert sorted(one.text for one in departments()) == ["Dresses", "Mens hats", "Women's hats"]
    assert len(search(Query([Filter(key="category", value="Dresses")])).cards) == 5


def test_one_wish_is_one_chip(chat):
    stock(
        product("top", "Spinning top", category="Toys", minimum_age=3, maximum_age=5),
        product("kite", category="Toys", minimum_age=6),
        product("mug", category="Kitchen"),
    )
    state = chat.say("toys for a 7 year old").state
    [_, chip] = grid(state).chips
    assert chip.text == "for a 7-year-old"
    left = preview(state, commands_for(QueryDict(urlencode({"remove": chip.removal})), state))
    assert [one.key for one in left.search.filters] == ["category"]
