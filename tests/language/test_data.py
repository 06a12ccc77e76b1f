"""The files of advisor/language/data agree with one another and with the code."""

import ast

import pytest

from advisor.language.deciding import acts
from advisor.language.knowledge import DATA, knowledge, load
from advisor.language.learning.learned import INTENTS, STANCES
from advisor.language.words.cues import Cues, phrases

CODE = [
    node for path in DATA.parents[1].rglob("*.py") for node in ast.walk(ast.parse(path.read_text("utf-8")))
]
ASKING = {
    "has",
    "has_any",
    "all",
    "starting",
    "ending",
    "covering",
    "overlapping",
    "cued",
    "_cued",
    "_says_only",
}


def strings(nodes):
    return {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}


def cues_asked_for():
    """Written out in a call, or in a constant that a call is given."""
    constants = [node for node in CODE if isinstance(node, ast.Assign) and isinstance(node.value, ast.Tuple)]
    calls = [node for node in CODE if isinstance(node, ast.Call) and getattr(node.func, "attr", "") in ASKING]
    given = [n for call in calls for one in call.args if not isinstance(one, ast.Call) for n in ast.walk(one)]
    names = {node.id for node in given if isinstance(node, ast.Name)}
    listed = [one.value for one in constants if getattr(one.targets[0], "id", "") in names]
    return strings(given) | strings(node for one in listed for node in ast.walk(one))


@pytest.mark.parametrize("path", sorted(DATA.rglob("*.yaml")), ids=lambda path: path.stem)
def test_a_table_loads(path):
    assert load(str(path.relative_to(DATA).with_suffix("")))


def test_kinds_refer_to_kinds():
    kinds = knowledge().kind
    assert {name for kind in kinds.values() for name in kind.under} <= set(kinds)


@pytest.mark.parametrize("classifier", [INTENTS, STANCES], ids=["intents", "stances"])
def test_every_example_gives_features(classifier):
    assert classifier.examples()
    assert all(classifier.sample(line).features for lines in classifier.examples().values() for line in lines)


def test_every_act_has_examples():
    named = {*acts.SEARCHES, *acts.CARTS, *acts.ENQUIRIES, *acts.REMARKS, *acts.UNWELCOME}
    assert set(INTENTS.examples()) == named | {"policy", "advice", "order", "undo"}


def test_every_cue_compiles():
    assert all(listed and Cues([]).all(name) == [] for name, listed in phrases().items())


def test_every_cue_that_the_code_asks_for_exists():
    asked = cues_asked_for()
    assert {"request", "too_dear"} <= asked
    assert asked - set(phrases()) == set()


def test_every_cue_is_used():
    assert set(phrases()) - strings(CODE) == set()
