"""Says whether two products fit each other, and what a search for things that fit rests on."""

from itertools import product

from advisor import pointing
from advisor.agent import Agent, Fact, Finding, Phase, Turn, fact
from advisor.language.reading import Request
from catalog.filters import Filter, same
from catalog.fitting import Item
from catalog.records import records
from shop.describing import key_name, listed, values_in_words
from shop.visit.commands import Focus
from shop.visit.values import VisitState


class Fit(Agent):
    name = "fit"
    phase = Phase.EXECUTOR

    def applies(self, turn: Turn) -> bool:
        enquiry = turn.reading.enquiry
        return bool(_searches(turn)) or (enquiry is not None and enquiry.purpose == "fit")

    def run(self, turn: Turn) -> Finding:
        enquiry, state = turn.reading.enquiry, turn.state
        if enquiry is None or enquiry.purpose != "fit":
            return Finding(facts=tuple(_basis(request, state) for request in _searches(turn)))
        own, others = (_items(target.refs, state) for target in enquiry.targets)
        picks, commands = pointing.shown(enquiry.targets[0].refs, state)
        return Finding(
            commands=(*commands, Focus(refs=enquiry.targets[0].refs)),
            facts=tuple(_verdict(one, other, enquiry.topics[0]) for one, other in product(own, others)),
            picks=picks,
            outcome="answer",
        )


def _searches(turn: Turn) -> list[Request]:
    searching = turn.reading.searching
    return [request for request in searching.requests if request.fits] if searching else []


def _items(refs: tuple[str, ...], state: VisitState) -> list[Item]:
    options = {line.ref: line.options for line in state.cart}
    return [Item(one, options.get(one.ref, {})) for one in records(refs)]


def _value(item: Item, key: str) -> str:
    return values_in_words(Filter.of(key, item.values(key)))


def _basis(request: Request, state: VisitState) -> Fact:
    items, key = _items(request.fits, state), request.fit_key
    names = listed([item.product.name for item in items], "or")
    return fact("fit_basis", name=names, key=key_name(key), value=_value(items[0], key))


def _verdict(one: Item, other: Item, key: str) -> Fact:
    for item in (one, other):
        if not item.values(key):
            return fact("fit_unknown", name=item.product.name, key=key_name(key))
    fits = any(same(a, b) for a in one.values(key) for b in other.values(key))
    return fact(
        "fits" if fits else "does_not_fit",
        name=one.product.name,
        other=other.product.name,
        key=key_name(key),
        value=_value(one, key),
        others=_value(other, key),
    )
