"""From a given Frame to this catalog's filters and products."""

import pytest

from advisor.grounding.pointing import point
from advisor.language.options import choose
from advisor.language.phrase import Phrase
from advisor.language.scene import Scene
from catalog.filters import Filter
from catalog.records import record
from shop.visit.values import VisitState
from tests.language.frames import LAMPS, filters_of, grounded, request

pytestmark = pytest.mark.usefixtures("homeware")

SHOWN = ("orrin", "tansy", "pell", "desk-lamp")


@pytest.mark.parametrize(
    ("marked", "filters"),
    [
        ("below [max $70]", [("price", "<", 70)]),
        ("[max 70 dollars] tops", [("price", "<=", 70)]),
        ("never above [max $70]", [("price", "<=", 70)]),
        ("between [min twenty] and [max forty bucks]", [("price", ">=", 20), ("price", "<=", 40)]),
        ("around [about 50]", [("price", ">=", 40), ("price", "<=", 60)]),
        ("[min 30 cm] or taller", [("height", ">=", 30)]),
        ("[key taller] than [min half a metre]", [("height", ">", 50)]),
        ("the rent is 900, so [max 45]", [("price", "<=", 45)]),
        (
            "[kind aprons] size [want L] under [max 25]",
            [("category", "==", "Aprons"), ("size", "==", "L"), ("price", "<", 25)],
        ),
    ],
)
def test_amounts(marked, filters):
    assert filters_of(request(f"<search> {marked}").wishes) == filters


@pytest.mark.parametrize(
    ("marked", "limit"),
    [("[up 15] more", 55), ("knock [down ten] off", 30), ("[up double] it", 80), ("[down halve] it", 20)],
)
def test_a_limit_moves(marked, limit):
    found = request(f"<search> {marked}", Filter(key="price", operator="<", value=40))
    assert filters_of(found.wishes) == [("price", "<=", limit)]


def test_words_outside_a_span_never_filter():
    found = request("<search> my sister's red mug broke my 40 cm [kind lamp], she owes me $30")
    assert (filters_of(found.wishes), found.needs.implied) == ([LAMPS], ())


@pytest.mark.parametrize(
    ("marked", "held", "stance"),
    [
        ("[want red]", [], "want"),
        ("no [not red lamps]", [], "avoid"),
        ("[allow red] is fine", [Filter(key="color", operator="!=", value="red")], "allow"),
        ("forget [allow red]", [Filter(key="color", value="red")], "drop"),
        ("[want red] too", [Filter(key="color", value="green")], "also"),
    ],
)
def test_stances(marked, held, stance):
    assert [(one.words, one.stance) for one in request(f"<search> {marked}", *held).wishes] == [
        ("red", stance)
    ]


def test_an_unsure_wish_ranks_and_an_unsure_amount_is_said_to_be_left():
    reading = grounded("<search> the hallway could use something [want green] for [max 40]", span=0.4)
    [found] = reading.searching.requests
    assert (found.wishes, found.ranking, reading.left) == ((), "green", ("40",))


def test_an_unsure_dislike_is_asked_about():
    found = request("<search> [not green] again", span=0.4)
    assert [(one.stance, one.unsure) for one in found.wishes] == [("want", True), ("avoid", True)]


def test_every_clause_is_acted_on_or_said_to_be_left():
    reading = grounded(
        "<search> [kind mugs] please. <policy> Do you ship abroad? <policy> Can I pay later? "
        "<offtopic> Who won the cup?"
    )
    assert filters_of(reading.searching.requests[0].wishes) == [("category", "==", "Mugs")]
    assert reading.question.splitlines() == ["Do you ship abroad?", "Can I pay later?"]
    assert reading.left == ("Who won the cup?",)


def test_a_kind_that_the_tagger_missed_is_found_after_its_wish():
    assert LAMPS in filters_of(request("<search> never mind those, [want red] lamps").wishes)


def test_a_dislike_needs_a_word_that_says_so():
    assert [one.stance for one in request("<search> the [not red] ones please", span=0.7).wishes] == ["want"]


def test_no_in_a_hyphenated_word_rules_nothing_out():
    assert [one.stance for one in request("<search> [want no-drip red]").wishes] == ["want"]


@pytest.mark.parametrize(
    ("marked", "sure"),
    [
        ("<remove> take [qty two] [ref mugs] out", True),
        ("<remove> take [qty several] [ref mugs] out", False),
        ("<remove> don't remove the [ref mugs]", False),
        ("<remove> remove the [ref mugs] [if if they chip]", False),
        ("<remove> remove the [ref mugs] <no> no, wait", False),
        ("<remove> take [qty two] [ref mugs] out so that I have [qty one]", False),
        ("<remove> we all hate [not mugs], remove [ref the lot]", False),
        ("<remove> there is no need to remove the [ref mugs]", False),
        ('<add> she wrote "add [ref it]" on the note', False),
        ("<empty> empty the cart", True),
        ("<empty> empty the cart except for the mugs", False),
    ],
)
def test_a_command_in_doubt_is_not_sure_whatever_the_tagger_thinks(marked, sure):
    assert [one.sure for one in grounded(marked).cart] == [sure]


@pytest.mark.parametrize(
    ("text", "language", "refs"),
    [
        ("second one", "en", [("tansy",)]),
        ("second lamp", "en", [("pell",)]),
        ("last two", "en", [("pell",), ("desk-lamp",)]),
        ("second to last", "en", [("pell",)]),
        ("items 1 and 3", "en", [("orrin",), ("pell",)]),
        ("ninth one", "en", [()]),
        ("Orrin", "en", [("orrin",)]),
        ("green one", "en", [("tansy", "desk-lamp")]),
        ("cheapest lamp", "en", [("pell",)]),
        ("teapot", "en", [()]),
        ("that one", "en", []),
        ("esimest", "et", [("orrin",)]),
        ("selle", "et", []),
        ("vierte", "de", [("desk-lamp",)]),
        ("el último", "es", [("desk-lamp",)]),
        ("la moins chère", "fr", [("tansy",)]),
    ],
)
def test_references(text, language, refs):
    assert [one.refs for one in point(Phrase(text, language), Scene(VisitState(listing=SHOWN)))] == refs


@pytest.mark.parametrize(
    ("ref", "words", "values", "missing"),
    [
        ("apron", "extra large in red", {"Size": ["XL"], "Color": ["Red"]}, []),
        ("apron", "a blue one", {"Color": ["Navy"]}, []),
        ("apron", "medium", {}, ["medium"]),
        ("apron", "in yellow", {}, ["yellow"]),
        ("rug", "the 180", {"Length": ["180cm"]}, []),
        ("rug", "the 200", {}, ["200"]),
    ],
)
def test_options(ref, words, values, missing):
    chosen = choose(record(ref), words.split())
    assert (chosen.values, chosen.missing) == (values, missing)
