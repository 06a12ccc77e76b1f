"""What a step can assert of a turn: its state, and never its wording."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from advisor.evaluation.cases import Card, Output, Rows
from advisor.evaluation.notation import cart_lines, spelled
from advisor.evaluation.playing import Played
from catalog.records import records
from shop.visit.state import identity

Earlier = Sequence[Played]
Seen = tuple[bool, object]
"""Whether it holds, and what was there."""


def pointed(wanted: Iterable[Card], earlier: Earlier) -> list[str]:
    """Refs, where a number stands for that card of the latest list of several."""
    latest = dict(enumerate(next((one.refs for one in reversed(earlier) if len(one.refs) > 1), []), 1))
    return [latest.get(one, f"(no card {one})") if isinstance(one, int) else one for one in wanted]


def filters(played: Played, wanted: list[str], _: Earlier) -> Seen:
    found = spelled(played.state.search.filters)
    return set(found) == set(wanted), found


def has(played: Played, wanted: list[str], _: Earlier) -> Seen:
    found = spelled(played.state.search.filters)
    return set(found) >= set(wanted), found


def lacks(played: Played, keys: list[str], _: Earlier) -> Seen:
    found = played.state.search.filters
    return not any(one.key in keys for one in found), spelled(found)


def kept(played: Played, wanted: bool, _: Earlier) -> Seen:
    old, new = played.before.search, played.state.search
    return ((identity(old), old.shown) == (identity(new), new.shown)) == wanted, spelled(new.filters)


def needs(played: Played, wanted: Output, _: Earlier) -> Seen:
    found = played.state.search.requirements.model_dump(mode="json", include=set(wanted))
    return found == wanted, found


def asks(played: Played, about: str | None, _: Earlier) -> Seen:
    found = played.state.question and played.state.question.about
    return found == about, found


def in_cart(played: Played, wanted: list[list[Card]], earlier: Earlier) -> Seen:
    found = cart_lines(played.state)
    return found == [[*pointed(line[:1], earlier), *line[1:]] for line in wanted], found


def cards(played: Played, wanted: list[Card], earlier: Earlier) -> Seen:
    return sorted(played.refs) == sorted(pointed(wanted, earlier)), played.refs


def first(played: Played, wanted: Card, earlier: Earlier) -> Seen:
    return played.refs[:1] == pointed([wanted], earlier), played.refs


def without(played: Played, wanted: list[Card], earlier: Earlier) -> Seen:
    return bool(played.refs) and set(played.refs).isdisjoint(pointed(wanted, earlier)), played.refs


def fresh(played: Played, _: bool, earlier: Earlier) -> Seen:
    return without(played, [ref for one in earlier for ref in one.refs], earlier)


def categories(played: Played, wanted: list[str], _: Earlier) -> Seen:
    found = {name for one in records(played.refs) for name in one.categories}
    return found == set(wanted), sorted(found)


def cheaper_than(played: Played, card: Card, earlier: Earlier) -> Seen:
    limits = [one.variants[0].price for one in records(pointed([card], earlier))]
    prices = [pick.card.price for pick in played.answer.picks]
    return bool(prices and limits) and max(prices) < limits[0], list(map(str, prices))


def outcome(played: Played, wanted: str, _: Earlier) -> Seen:
    return played.answer.outcome == wanted, played.answer.outcome


def facts(played: Played, kinds: list[str], _: Earlier) -> Seen:
    found = {one.kind for one in played.facts}
    return found >= set(kinds), sorted(found)


def figures(played: Played, wanted: list[str], _: Earlier) -> Seen:
    return all(figure in played.answer.reply for figure in wanted), played.answer.reply


def link(played: Played, wanted: str | None, _: Earlier) -> Seen:
    found = [one.url for one in played.answer.links]
    return found == ([wanted] if wanted else []), found


def table(played: Played, wanted: Rows, _: Earlier) -> Seen:
    found = played.answer.table
    if found is None or found.head[1:] != tuple(pick.card.name for pick in played.answer.picks):
        return False, "no table of the cards"
    names = {row[0].lower() for row in found.rows}
    return names >= set(wanted.rows) and names.isdisjoint(wanted.same), sorted(names)


def silent(played: Played, wanted: bool, _: Earlier) -> Seen:
    return (played.answer.reply == "") == wanted, played.answer.reply


_OF_STATE = (filters, has, lacks, kept, needs, asks, in_cart)
_OF_CARDS = (cards, first, without, fresh, categories, cheaper_than)
_OF_ANSWER = (outcome, facts, figures, link, table, silent)
CHECKS: dict[str, Callable[[Played, Any, Earlier], Seen]] = {
    check.__name__: check for check in (*_OF_STATE, *_OF_CARDS, *_OF_ANSWER)
}
OF_STATE = {check.__name__ for check in _OF_STATE}
OF_CARDS = {check.__name__ for check in _OF_CARDS}
