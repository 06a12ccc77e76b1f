"""The check on a model's sentences about shipping and sums, with the demo's shipping methods."""

from decimal import Decimal

import pytest

from advisor.llm.checking import fault
from advisor.llm.evidence import Evidence
from advisor.llm.shelf import Offer
from advisor.policies import all_shipping
from catalog.records import records
from catalog.search import cards_for
from shop.articles import Quote
from shop.models import ShippingMethod
from tests.catalogs import product, stock

ARTICLE = Quote(
    "Standard shipping costs $6, and is free on orders of $75 or more. Express shipping costs $15. We ship "
    "to the United States, Canada, the United Kingdom and the European Union. Returns are free, and gift "
    "wrapping is $4.",
    "",
    "Shipping",
    "/shipping/",
    1,
)
PRICES = {"Garden Gloves": 19, "Steel Trowel": 42, "Border Spade": 132, "Kneeling Pad": 24}


@pytest.fixture
def evidence(db):
    """The cart holds {1} and {2}, and comes to $61."""
    refs = [name.split()[1].lower() for name in PRICES]
    stock(*(product(ref, name, price=PRICES[name]) for ref, name in zip(refs, PRICES, strict=True)))
    methods = [
        ShippingMethod.objects.create(name="Standard", price=6, free_above=75, countries="US"),
        ShippingMethod.objects.create(name="Express", price=15, countries="US"),
        ShippingMethod.objects.create(name="International", price=20, countries="CA, GB, DE, FR"),
    ]
    offers = dict(enumerate(map(Offer, cards_for(refs), records(refs)), 1))
    cart = {"gloves": Decimal(19), "trowel": Decimal(42)}
    said = "garden tools, for $70 at most"
    return Evidence(offers, [offers[3], offers[4]], [ARTICLE], str(all_shipping()), said, cart, methods)


# A true sentence, then the words to replace in it for its false twin.
TWINS = [
    ("At {3.price}, {3} qualifies for free standard US shipping, which starts at $75.", "$75", "$60"),
    ("{3} is {3.price}, so it qualifies for free standard US shipping, which starts at $75.", "3", "2"),
    ("Within the US, standard shipping is $6 (free from $75), making $67.", "$67", "$76"),
    ("Standard shipping adds $6, making $67.", "$67", "$61"),
    ("To the UK, EU or Canada it's $20, making $81.", "$81", "$67"),
    ("Delivery to Canada is $20.", "$20", "$6"),
    ("Keeping the spade instead would take you to $151.", "$151", "$193"),
    ("Swapping {2} for {3} brings your cart to $151.", "$151", "$174"),
    ("With {4} in place of {1}, you'd be at $66.", "$66", "$68"),
    ("Adding {4} takes you to $85, so standard shipping is free.", "standard", "express"),
    ("If you add {4}, your order ships for free.", "add {4}", "drop {1}"),
    ("Express is $15, for a total of $76.", "$15", "$6"),
    ("Shipping is $6 for standard or $15 for express.", "$6 for standard or $15", "$15 for standard or $6"),
    ("That's $67 with standard delivery and $76 with express.", "$76", "$81"),
    ("Your cart comes to $61, or $67 including shipping.", "$67", "$61"),
    ("{4} would be $30 delivered.", "$30", "$31"),
    ("{4} is $30 with standard shipping.", "$30", "$24"),
    ("{3} comes to $147 with express shipping.", "$147", "$138"),
    ("{3} is still $132 with standard shipping, since that is free over $75.", "$132", "$138"),
    ("{3} on its own ships free within the US.", "{3}", "{4}"),
    ("We ship {3} for free.", "ship", "give you"),
    ("You're $14 short of free shipping.", "$14", "$9"),
    ("Spend another $14 and standard delivery costs nothing.", "$14", "$12"),
    ("Your cart doesn't qualify for free shipping yet.", "doesn't qualify", "qualifies"),
    ("Standard shipping is $6, but it's free once you reach $75.", "$75", "$61"),
    ("Orders of $75 or more get free standard shipping.", "standard", "international"),
    ("Orders under $75 pay $6 for standard shipping.", "$6", "$20"),
    ("Express costs $9 more than standard.", "$9", "$7"),
    ("Without {1} you'd pay $42 plus $6 shipping, so $48 in all.", "$48", "$67"),
    ("Shipping to Germany is a flat $20, which brings {3} to $152.", "$152", "$132"),
    ("Outside the US, shipping is $20.", "$20", "$15"),
    ("{3} is over the $75 threshold, so there's no charge for standard shipping.", "{3}", "{1}"),
    ("{3} comes with free shipping.", "comes with free shipping", "is free, with shipping at $6"),
    ("Shipping on {3} is free.", "Shipping on", "With shipping"),
    ("Shipping is $6, and {4} is {4.price}.", "{4.price}", "free"),
    ("You can return {4} for free.", "return", "keep"),
    ("With standard shipping it comes to $67, which leaves $3 of your budget.", "$3", "$13"),
    ("Shipping is $6, as your cart comes to $61.", "$6,", "free,"),
    ("Gift wrapping is $4 and shipping is $6.", "$6", "$4"),
    ("{3} and {4} come to $156, or $176 shipped to France.", "$176", "$171"),
    ("{4} is $24 with a standard handle.", "$24", "$6"),
    ("The standard model is latex free.", "The standard model is latex", "Standard is"),
    ("Against your $70 budget, it's $67 with standard shipping.", "$67", "$76"),
    (
        "Delivery within the US costs $6 (standard) or $15 (express).",
        "$6 (standard) or $15",
        "$15 (standard) or $6",
    ),
    ("In the US, shipping is $6; anywhere else we deliver to, it's $20.", "$20", "$25"),
    ("Standard shipping becomes free at $75.", "$75", "$61"),
    ("Yes, we ship to the UK for $20.", "the UK", "Australia"),
    ("Add {4} and you'd reach $85, which gets you free standard shipping.", "$85", "$86"),
    ("Taking out {1} leaves $42, and shipping stays at $6.", "$42", "$43"),
    ("The threshold for free shipping is $75.", "The threshold for free shipping", "Shipping"),
    ("Standard shipping is $6, so your total is $67.", "$67", "$61"),
    ("It's $15 with express shipping.", "It's", "The pad is"),
    ("Standard delivery is on us for {3}.", "{3}", "{2}"),
]


def test_true_sentences_pass(evidence):
    assert {true: found for true, *_ in TWINS if (found := fault(evidence, true))} == {}


def test_their_false_twins_are_dropped(evidence):
    twins = [true.replace(old, new) for true, old, new in TWINS]
    assert [one for one in twins if not fault(evidence, one)] == []


def test_it_ships_free_only_if_the_product_last_named_does(evidence):
    evidence.cart = {}
    claim = "It qualifies for free standard US shipping, which starts at $75."
    evidence.filled("{3} is sturdy.")
    assert not fault(evidence, claim)
    evidence.filled("{4} is soft.")
    assert fault(evidence, claim)


def test_a_cart_at_the_threshold_pays_no_standard_charge(evidence):
    evidence.cart = {"trowel": Decimal(75)}
    assert not fault(evidence, "Your order qualifies for free shipping, or it's $90 with express.")
    assert fault(evidence, "Standard shipping is $6, making $81.")
