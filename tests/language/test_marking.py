import pytest

from advisor.language.options import choose
from advisor.language.pointing.references import References
from advisor.language.reader import parse
from advisor.language.scene import Scene
from catalog.records import record
from shop.visit.values import VisitState

pytestmark = pytest.mark.usefixtures("homeware")
SHOWN = ("orrin", "tansy", "pell", "desk-lamp")


def marked(text):
    return parse(text, Scene(VisitState()))


@pytest.mark.parametrize(
    ("text", "bounds", "measure"),
    [
        ("lamps below $70", [("<", 70)], "budget"),
        ("a lamp, 70 dollars tops", [("<=", 70)], "budget"),
        ("lamps, but never above $70", [("<=", 70)], "budget"),
        ("above $70 would be ridiculous", [("<=", 70)], "budget"),
        ("between twenty and forty euros", [(">=", 20), ("<=", 40)], "budget"),
        ("30 cm or taller", [(">=", 30)], "cm"),
        ("size 7 or 8", [("==", 7), ("==", 8)], "size"),
        ("for an 18 month old", [("==", 1)], "age"),
        ("mugs for kids under 5", [("==", 4)], "age"),
        ("mugs for children over 8", [("==", 9)], "age"),
        ("mugs for kids under $5", [("<", 5)], "budget"),
        ("mugs for kids under 40", [("<", 40)], ""),
        ("three sets", [("==", 3)], "count"),
    ],
)
def test_amounts(text, bounds, measure):
    [amount] = marked(text).amounts
    assert (amount.bounds, amount.role or amount.unit) == (bounds, measure)


def test_one_as_a_pronoun_is_no_amount():
    assert marked("the green one looks nice").amounts == []


@pytest.mark.parametrize(
    ("text", "stances"),
    [
        ("green lamps", {"green": "want", "lamps": "want"}),
        ("lamps, not red or white", {"lamps": "want", "red": "avoid", "white": "avoid"}),
        ("no lamps in red", {"lamps": "want", "red": "avoid"}),
        ("red is hideous", {"red": "avoid"}),
        ("white instead of green", {"white": "want", "green": "drop"}),
        ("I don't mind Lumora", {"lumora": "allow"}),
        ("green too please", {"green": "also"}),
        ("a lamp to go with my red sofa", {"lamp": "want", "red": "aside", "sofa": "aside"}),
    ],
)
def test_stances(text, stances):
    assert {m.sense.word: "aside" if m.aside else m.stance for m in marked(text).mentions} == stances


@pytest.mark.parametrize(
    ("text", "refs"),
    [
        ("the second one", [("tansy",)]),
        ("the second lamp", [("pell",)]),
        ("the last two", [("pell",), ("desk-lamp",)]),
        ("the second to last", [("pell",)]),
        ("items 1 and 3", [("orrin",), ("pell",)]),
        ("the ninth one", [()]),
        ("the Orrin", [("orrin",)]),
        ("the green one", [("tansy", "desk-lamp")]),
        ("the cheapest lamp", [("pell",)]),
        ("first of all, hello", []),
    ],
)
def test_references(text, refs):
    scene = Scene(VisitState(listing=SHOWN))
    message = parse(text, scene)
    assert [pointer.refs for pointer in References(message, scene).explicit(message.whole)] == refs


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
