"""Catalogs whose categories, titles and columns disagree."""

import pytest

from catalog.records import record
from catalog.schema import KIND
from catalog.search import ranked
from tests.catalogs import product, stock

pytestmark = pytest.mark.usefixtures("db")

GADGETS = {
    "seven": "Orbo Nimbus 7 64GB Cell Phone",
    "plus": "Orbo Nimbus 7 Plus 128GB Cell Phone",
    "case-a": "Leather Case for Orbo Nimbus 7",
    "case-b": "Clear Case for Orbo Nimbus 7",
    "case-c": "Rugged Case for Orbo Nimbus 7 Plus",
    "case-d": "Slim Case for Orbo Nimbus 7 Plus",
    "case-e": "Slim Case for Vela Arc 2",
    "glass": "Screen Protector for Orbo Nimbus 7",
    "glass-e": "Screen Protector for Vela Arc 2",
}


def grid(played):
    return set(ranked(played.state.search.query).refs)


@pytest.mark.parametrize(
    ("messages", "found"),
    [
        (["do you have the Nimbus 7?"], {"seven"}),
        (["I need a case for my Nimbus 7 Plus"], {"case-c", "case-d"}),
        (["nimbus 7 cases"], {"case-a", "case-b"}),
        (["cases for the Nimbus 7", "sorry, for the Nimbus 7 Plus"], {"case-c", "case-d"}),
        (["do you have the Nimbus 7?", "I need a case for it too"], {"case-a", "case-b"}),
        (["do you have the Nimbus 7?", "now a screen protector"], {"glass"}),
        (["a case and a screen protector for a Nimbus 7"], {"glass"}),
    ],
)
def test_a_name_that_goods_are_made_for_is_told_from_them_and_from_a_longer_one(chat, messages, found):
    stock(*(product(ref, name) for ref, name in GADGETS.items()), embed=True)
    assert grid([chat.say(text) for text in messages][-1]) == found


def test_a_set_is_for_the_model_that_the_shopper_owns(chat):
    stock(*(product(ref, name) for ref, name in GADGETS.items()), embed=True)
    picks = chat.say("I bought a Vela Arc 2, I need a case and a screen protector, 30 in total").answer.picks
    assert {pick.card.ref for pick in picks} == {"case-e", "glass-e"}


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("a wristband for my Orbo Watch", {"band-0", "band-1", "band-2"}),
        ("a case for my Vela", {"case-e"}),
        ("a wall charger for my Vela", {"charger"}),
    ],
)
def test_goods_are_found_for_a_makers_product_by_any_noun(chat, text, found):
    stock(
        *(product(ref, name, brand="Shellco") for ref, name in GADGETS.items()),
        *(product(f"band-{n}", f"Strand {n} Watch Band for Orbo Watch", brand="Strand") for n in range(3)),
        product("watch", "Orbo Watch 40mm", brand="Orbo"),
        product("arc", "Vela Arc 2 Cell Phone", brand="Vela"),
        product("charger", "Dual Wall Charger", brand="Strand"),
        embed=True,
    )
    assert grid(chat.say(text)) == found


@pytest.mark.parametrize(
    "messages",
    [
        ["please add the screen protector for the Orbo Nimbus 7 64GB"],
        ["add the Orbo Nimbus 7 64GB Cell Phone", "add the leather case for it as well"],
    ],
)
def test_what_goods_are_for_is_not_added_with_them(chat, messages):
    stock(*(product(ref, name) for ref, name in GADGETS.items()), embed=True)
    cart = [chat.say(text) for text in messages][-1].state.cart
    assert sum(line.quantity for line in cart if line.ref == "seven") == len(messages) - 1
    cart = cart if len(cart) == len(messages) else chat.say("yes").state.cart  # it may ask back
    assert [line.ref for line in cart] == (["glass"] if len(messages) == 1 else ["seven", "case-a"])


NURSERY = {
    "two": ("Dryling Diapers Size 2, 80 Count", "Soft at the waist."),
    "four": ("Dryling Diapers Size 4, 60 Count", "Soft at the legs."),
    "balm": ("Calmo Diaper Rash Ointment", "For sore skin."),
    "light": ("Flit Travel Stroller", "Weighs 12 lb and holds up to 40 lb."),
    "heavy": ("Trek Jogging Stroller", "Weighs 27 lb and holds up to 60 lb."),
    "watch": ('Owly 5" Video Monitor', "Shows the cot in the dark. The handset runs 9 hours on a charge."),
}


@pytest.fixture
def nursery():
    stock(*(product(ref, name, description=text) for ref, (name, text) in NURSERY.items()), embed=True)


@pytest.mark.parametrize(
    ("text", "found"), [("diapers in size 4", {"four"}), ("a stroller that weighs under 20 lb", {"light"})]
)
def test_a_size_in_titles_and_a_weight_beside_a_load_are_filters(chat, nursery, text, found):
    assert grid(chat.say(text)) == found


def test_a_noun_means_the_line_of_that_kind(chat, nursery):
    chat.say("add Dryling Diapers Size 2")
    chat.say("add Calmo Diaper Rash Ointment")
    played = chat.say("remove the diapers")
    assert [line.ref for line in played.state.cart] == ["balm"]


def test_a_size_that_is_a_product_of_its_own_takes_the_lines_place(chat, nursery):
    chat.say("add 2 of the Dryling Diapers Size 2")
    cart = chat.say("change the diapers to size 4").state.cart
    assert [(line.ref, line.quantity) for line in cart] == [("four", 2)]


@pytest.mark.parametrize(
    ("text", "line"), [("add a 6-pack of bibs", ("six", 1)), ("Add two 3-packs of the bibs", ("three", 2))]
)
def test_a_pack_size_is_no_count(chat, text, line):
    stock(product("six", "Cotton Bibs, 6-Pack"), product("three", "Cotton Bibs, 3-Pack"), embed=True)
    assert [(one.ref, one.quantity) for one in chat.say(text).state.cart] == [line]


def test_a_name_that_fits_two_products_by_halves_adds_neither(chat):
    stock(product("six", "Bandana Bibs, 6-Pack"), product("two", "Silicone Bibs, 2-Pack"), embed=True)
    assert chat.say("add the 2-pack of bandana bibs").state.cart == ()


def test_a_colour_that_it_lacks_hides_no_name(chat):
    names = ["Flit Hop Travel Stroller, Black", "Flit Metro Stroller, Grey"]
    stock(*(product(f"s{n}", name) for n, name in enumerate(names)), embed=True)
    played = chat.say("add the grey Flit Hop")
    assert ("Flit Hop" in played.answer.reply, played.state.cart) == (True, ())


def test_how_long_it_lasts_is_no_length(chat, nursery):
    chat.say("show me video monitors")
    assert "9 hours" in chat.say("how long will the battery last?").answer.reply


def test_a_title_that_only_describes_keeps_its_kind(chat):
    names = {"a": "Pleated Skirt", "b": "Long Pleated Skirt in Wool", "c": "Wrap Skirt"}
    skirts = (product(ref, name, category="Skirts") for ref, name in names.items())
    stock(*skirts, product("top", "Pleated Top", category="Tops"), embed=True)
    assert grid(chat.say("pleated skirt")) == {"a", "b"}


def test_a_material_that_is_filed_as_a_colour_is_sought_in_the_text(chat):
    stock(
        product("belt", "Plain Belt", category="Belts", color="Leather"),
        product("hide", "Wrap Skirt", category="Skirts", color="Black", description="Cut from soft leather."),
        product("net", "Net Skirt", category="Skirts", color="Black"),
        embed=True,
    )
    assert grid(chat.say("a skirt in genuine leather")) == {"hide"}


def test_a_maker_or_a_part_is_not_the_kind():
    stock(product("one", "Acorn - Z4 - Gold", brand="Acorn", description="It features a camera."), embed=True)
    assert not {"Acorns", "Cameras"} & set(record("one").traits.get(KIND, ()))


def test_a_category_keeps_its_goods_beside_a_rare_spelling_of_it(chat):
    pants = [product(f"w{n}", f"Wide Pants {n}", category="women's pants") for n in range(7)]
    others = [product(f"s{n}", f"Silk Scarf {n}", category="women's scarves") for n in range(3)]
    stock(*pants, *others, product("odd", "Slim Pants", category="Womens Pants"), embed=True)
    assert len(grid(chat.say("show me pants"))) == 8


def test_a_kind_that_outgrows_its_category_is_found_whole(chat):
    filed = [product(f"c{n}", f"{color} Cardigan", category="Cardigans") for n, color in enumerate(["Red"])]
    knits = [product(color, f"{color} Cardigan", category="Knitwear") for color in ("blue", "grey", "green")]
    stock(*filed, *knits, product("hat", "Felt Hat", category="Hats"), embed=True)
    assert grid(chat.say("show me cardigans")) == {"c0", "blue", "grey", "green"}


def test_a_misfiled_product_stays_in_the_grid_and_is_not_suggested(chat):
    dresses = [product(f"d{n}", f"Linen Dress {n}", category="Dresses") for n in range(6)]
    stray = product("a-stray", "Pleated Skirt", category="Dresses", brand="Other")
    stock(stray, *dresses, product("skirt", "Wrap Skirt", category="Skirts"), embed=True)
    played = chat.say("show me dresses")
    assert ("a-stray" in grid(played), "a-stray" in played.refs) == (True, False)


def test_a_material_is_sought_in_the_text_where_its_column_is_empty(chat):
    bag = product("bag", "Tote Bag", category="Bags", material="Leather")
    jackets = [product(m.lower(), f"{m} Biker Jacket", category="Jackets") for m in ("Leather", "Denim")]
    stock(bag, *jackets, embed=True)
    chat.say("jackets")
    assert grid(chat.say("leather ones")) == {"leather"}
