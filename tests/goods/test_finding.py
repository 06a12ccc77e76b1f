"""From a shopper's noun to products, in a file whose few categories each hold many kinds."""

import pytest
from django.db import connection, transaction

from advisor.goods.finding import finder
from catalog import version
from catalog.changes import publish
from catalog.models import Product, Trait
from catalog.search import ranked
from tests.catalogs import product, stock

SHOP = {
    "lathe": ("Benchtop Wood Lathe 12 in.", "Lathes & Saws", "Five speeds. Made in the USA."),
    "midi": ("Midi Lathe with Digital Readout", "Lathes & Saws", "Turns bowls and pens. Made in Taiwan."),
    "stand": ("Steel Stand for Midi Lathe", "Lathes & Saws", "Bolts to the floor."),
    "bandsaw": ("14 in. Bandsaw", "Lathes & Saws", "Cuts curves. It takes a lathe's place on a bench."),
    "blade": ("Bandsaw Blade 93 in.", "Lathes & Saws", "Six teeth to the inch."),
    "saw-stand": ("Folding Bandsaw Stand", "Workshop", "On two wheels."),
    "clamp-s": ('6" Quick Bar Clamp', "Workshop", "One hand works it. Magnetic jaws."),
    "clamp-l": ("24 in. Quick Bar Clamp", "Workshop", "For glueing up panels."),
    "apron-s": ("Canvas Apron 28-34 in", "Workshop", "Ties at the waist."),
    "apron-l": ("Canvas Apron 36-46 in", "Workshop", "Ties at the waist."),
    "torch": ("Pocket LED Flashlight", "Workshop", "Runs for nine hours."),
    "spanner": ("Adjustable Wrench 8 in. Gray", "Workshop", "Chrome jaws."),
    "spanner-r": ("Ratchet Wrench Red", "Workshop", "Seventy-two teeth."),
    "rag": ("Polishing Cloth", "Finishing", "100% cotton, and lint-free."),
    "mixed-rag": ("Shop Cloth", "Finishing", "60% cotton, 40% polyester."),
    "kit": ("Turning Chisel with Mallet", "Turning", "For spindles."),
    "mallet": ("Beech Mallet", "Workshop", "A turned head."),
    "visor-m": ("Face Shield M", "Safety", "Keeps chips out of your eyes."),
    "bait": ("Woodworm Spray", "Finishing", "Kills beetles and their grubs in timber. Harmful to bees."),
}


@pytest.fixture(scope="module", autouse=True)
def _loaded(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), transaction.atomic():
        made = (product(ref, name, category=c, description=text) for ref, (name, c, text) in SHOP.items())
        stock(*made, embed=True)
        connection.check_constraints()
        yield
        transaction.set_rollback(True)
    version.forget()


pytestmark = pytest.mark.usefixtures("db")


@pytest.mark.parametrize(
    ("messages", "found"),
    [
        (["show me lathes"], {"lathe", "midi"}),
        (["do you have a torch?"], {"torch"}),
        (["I need a stand for my bandsaw"], {"saw-stand"}),
        (["lathes made in America"], {"lathe"}),
        (["bar clamps", "just the magnetic ones"], {"clamp-s"}),
        (["an apron in 40 inches"], {"apron-l"}),
        (["have you got spanners?"], {"spanner", "spanner-r"}),
        (["wrenches", "grey"], {"spanner"}),
        (["cloths in 100% cotton"], {"rag"}),
        (["a cloth that is at least 50% cotton"], {"rag", "mixed-rag"}),
        (["lathes", "for a beginner"], {"lathe", "midi"}),
    ],
)
def test_what_is_found(chat, messages, found):
    played = [chat.say(text) for text in messages][-1]
    assert (set(ranked(played.state.search.query).refs), set(played.refs)) == (found, found)


def test_a_namesake_is_not_the_thing(chat):
    assert chat.say("do you sell cake stands?").answer.outcome == "no_match"


def test_the_thing_is_likelier_than_its_accessory_and_than_what_only_names_it():
    lathe, stand, bandsaw = finder("lathe").chances(["lathe", "stand", "bandsaw"])
    assert lathe > 0.8 > bandsaw > stand


def test_a_product_is_added_by_a_measure_that_its_title_spells_otherwise(chat):
    played = chat.say("add two of the 6 inch bar clamps to my cart")
    assert [(line.ref, line.quantity) for line in played.state.cart] == [("clamp-s", 2)]


def test_a_kind_with_no_words_breaks_no_search(chat):
    Trait.objects.filter(product__ref="midi", key=Trait.Key.KIND).update(value="--")
    publish([Product.objects.get(ref="midi").pk])
    assert "lathe" in chat.say("show me wood lathes").refs


def test_what_comes_with_a_product_in_view_is_not_that_product(chat):
    chat.say("show me chisels")
    assert [line.ref for line in chat.say("add a mallet to my cart").state.cart] == ["mallet"]


@pytest.mark.parametrize(("size", "added"), [("large", []), ("medium", ["visor-m"])])
def test_a_size_in_the_title_must_be_the_one_asked_for(chat, size, added):
    played = chat.say(f"add the face shield in {size}")
    assert [line.ref for line in played.state.cart] == added


def test_a_listings_warning_rules_it_out(chat):
    assert "bait" in chat.say("beetles and grubs are eating the timber of my shed").refs
    chat.say("start over")
    assert "bait" not in chat.say("beetles and grubs are eating the timber where my bees live").refs
