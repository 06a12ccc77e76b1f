"""Conversations as YAML files. They assert state, never wording.

A file maps a conversation's name to its steps. A step has one action, then any of the checks in CHECKS:
    say: TEXT     tick: [KEY, VALUE]     open: REF     buy: REF, or [REF, OPTIONS]
A filter is written 'color != Black' or 'price < 50'; a list of values as 'color in Red|Blue'.
"""

import pytest
import yaml

from catalog.filters import Filter, as_text
from catalog.records import records
from shop import cart
from shop.visit import commands as c
from shop.visit.state import identity
from tests.advisor.obeying import assert_cards_obey

ACTIONS = {
    "say": lambda chat, text: chat.say(text),
    "tick": lambda chat, pair: chat.click(c.AddFilter(filter=Filter(key=pair[0], value=pair[1]))),
    "open": lambda chat, ref: chat.click(c.ViewProduct(ref=ref)),
    "buy": lambda chat, what: chat.click(cart.addition(*([what, {}] if isinstance(what, str) else what))),
}


def spelled(filters):
    """Whether a bound includes its end is a matter of wording."""
    operators = {"<=": "<", ">=": ">"}
    return {
        f"{one.key} {operators.get(one.operator, one.operator)} {'|'.join(sorted(map(as_text, one.values)))}"
        for one in filters
    }


def pointed(wanted, earlier):
    """Refs, where a number stands for that card of the latest list of several."""
    latest = next((played.refs for played in reversed(earlier) if len(played.refs) > 1), [])
    return [latest[one - 1] if isinstance(one, int) else one for one in wanted]


def filters(played, wanted, _):
    """Exactly these."""
    assert spelled(played.state.search.filters) == set(wanted)


def has(played, wanted, _):
    assert spelled(played.state.search.filters) >= set(wanted)


def lacks(played, keys, _):
    assert not {one.key for one in played.state.search.filters} & set(keys)


def kept(played, _, earlier):
    """The search is as it was before this step."""
    assert identity(played.state.search) == identity(played.before.search)
    assert played.state.search.shown == played.before.search.shown


def outcome(played, wanted, _):
    assert played.answer.outcome == wanted


def cards(played, wanted, earlier):
    """Exactly these, in any order."""
    assert sorted(played.refs) == sorted(pointed(wanted, earlier))


def first(played, wanted, _):
    assert played.refs[:1] == [wanted]


def without(played, wanted, earlier):
    """There are cards, and these are not among them."""
    assert played.refs
    assert not set(played.refs) & set(pointed(wanted, earlier))


def fresh(played, _, earlier):
    """There are cards, and none was shown before."""
    without(played, [ref for one in earlier for ref in one.refs], earlier)


def categories(played, wanted, _):
    """Those that the cards are filed in."""
    assert {name for one in records(played.refs) for name in one.categories} == set(wanted)


def cheaper_than(played, card, earlier):
    [model] = records(pointed([card], earlier))
    assert played.refs
    assert max(pick.card.price for pick in played.answer.picks) < model.variants[0].price


def in_cart(played, wanted, earlier):
    """Lines as [REF, OPTION..., QUANTITY]."""
    lines = [[line.ref, *line.options.values(), line.quantity] for line in played.state.cart]
    assert lines == [[*pointed(line[:1], earlier), *line[1:]] for line in wanted]


def needs(played, wanted, _):
    found = played.state.search.requirements.model_dump(mode="json")
    assert {name: found[name] for name in wanted} == wanted


def facts(played, kinds, _):
    """Kinds of fact that the agents found, whatever their wording."""
    assert {one.kind for one in played.facts} >= set(kinds)


def figures(played, wanted, _):
    """Values from the records that the reply has to state."""
    assert [figure for figure in wanted if figure not in played.answer.reply] == []


def asks(played, about, _):
    assert (played.state.question and played.state.question.about) == about


def link(played, wanted, _):
    assert [one.url for one in played.answer.links] == ([wanted] if wanted else [])


def table(played, wanted, _):
    """`rows` are there, and `same` are not."""
    names = {row[0].lower() for row in played.answer.table.rows}
    assert played.answer.table.head[1:] == tuple(pick.card.name for pick in played.answer.picks)
    assert (set(wanted["rows"]) - names, set(wanted["same"]) & names) == (set(), set())


def silent(played, wanted, _):
    assert (played.answer.reply == "") == wanted


CHECKS = {
    check.__name__: check
    for check in (
        *(filters, has, lacks, kept, needs, asks, in_cart),
        *(cards, first, without, fresh, categories, cheaper_than),
        *(outcome, facts, figures, link, table, silent),
    )
}


def scripts_in(folder):
    return [
        pytest.param(steps, id=f"{path.stem}: {name}")
        for path in sorted(folder.glob("*.yaml"))
        for name, steps in yaml.safe_load(path.read_text("utf-8")).items()
    ]


def play(chat, steps):
    earlier = []
    for step in steps:
        (action, given), *checks = step.items()
        played = ACTIONS[action](chat, given)
        print(f"> {given}\n  {played.answer.reply}\n  {spelled(played.state.search.filters)} {played.refs}")
        for name, wanted in checks:
            CHECKS[name](played, wanted, earlier)
        assert_cards_obey(played)
        earlier.append(played)
