import random

import pytest

from advisor.grounding.reader import read
from advisor.language.knowledge import FUNCTION_WORDS, VAGUE
from shop.visit.values import Question, VisitState

pytestmark = pytest.mark.usefixtures("homeware")

STATES = (
    VisitState(),
    VisitState(listing=("orrin", "pell"), focus=("pell",), activity="product"),
    VisitState(question=Question(about="option", action="add", refs=("apron",))),
    VisitState(question=Question(about="choice")),
)
OWN = ["lamp", "mugs", "Lumora", "Orrin", "red", "navy", "XL", "height", "cheaper", "tallest", "mum", "sofa"]
ODD = [
    "0",
    "2",
    "9.5",
    "40cm",
    "1e999",
    "9" * 30,
    "$",
    "5k",
    "x3",
    "²",
    "½",
    "İ",
    "ß",
    "灯",
    "🙂",
    "'s",
    "\n",
]
MARKS = list(",.?-/\"#<'()\0")


def test_a_title_of_ordinary_words_names_its_product():
    [request] = read("put the desk lamp in my basket", VisitState()).cart
    assert (request.action, request.items[0].target.refs) == ("add", ("desk-lamp",))


def test_two_things_make_two_requests_that_share_a_budget():
    requests = read("a lamp and a rug, under $100 each", VisitState()).searching.requests
    assert [[wish.keys for wish in request.wishes] for request in requests] == [[{"category"}, {"price"}]] * 2


@pytest.mark.parametrize("seed", range(10))
def test_any_text_is_read(seed):
    rng = random.Random(seed)
    pools = [sorted({*FUNCTION_WORDS, *VAGUE, "remove", "swap", "undo", "fits", "rest"}), OWN, ODD, MARKS]
    for state in STATES:
        jumble = " ".join(rng.choice(pool) for pool in rng.choices(pools, (8, 4, 2, 1), k=500))
        noise = "".join(chr(rng.randrange(rng.choice((128, 0x3000)))) for _ in range(1000))
        for text in (jumble[:1000], noise, *(jumble[at : at + 40] for at in range(0, 400, 40))):
            assert 0 <= read(text, state).confidence <= 1, text


@pytest.mark.parametrize(
    ("text", "stance"),
    [
        ("rugs not red 120cm", "want"),
        ("rugs, not red or 120cm", "avoid"),
        ("red rugs but not a 120cm", "avoid"),
    ],
)
def test_a_measure_shares_an_exclusion_only_where_it_is_joined_to_it(text, stance):
    [request] = read(text, VisitState()).searching.requests
    assert [wish.stance for wish in request.wishes if "length" in wish.keys] == [stance]
