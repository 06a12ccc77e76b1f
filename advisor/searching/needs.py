"""Which products meet a need that names none."""

from collections.abc import Sequence

from advisor.goods.needs import WEIGHED, WELL_MET, how_well, may_meet, meeting_each, sorts
from advisor.searching.describing import has_role, is_who
from advisor.searching.picking import best
from catalog.records import records
from catalog.search import RELEVANCE, Card, Query, closeness, vectors_of
from shop.visit.values import Search

CLOSE = 0.88
"""Beside the best product, another must have this share of its score."""
ALIKE = 0.65
"""The cosine from which a product of its sort is like it."""
CARDS = 3


def is_open_need(search: Search) -> bool:
    """Whether it is left to the advisor what sort of thing would do."""
    named = any(one.names_kind or one.aspect == "use" or has_role(one.key, "use") for one in search.filters)
    if (
        not search.need
        or search.requirements.gift
        or named
        or search.text
        or search.like
        or search.sort != RELEVANCE
    ):
        return False
    return all(map(is_who, search.filters)) or how_well(search.need, search.filters) >= WELL_MET


def remedies(query: Query, skip: Sequence[str] = ()) -> list[Card]:
    """The best product and its like, then one of another sort that comes close. None if none meets it."""
    cards, _ = best(query, WEIGHED, skip)
    products = {one.ref: one for one in records([card.ref for card in cards]) if may_meet(one, query.need)}
    scores = meeting_each(query.need, list(products))
    if not (cards := sorted((one for one in cards if one.ref in products), key=lambda one: -scores[one.ref])):
        return []
    leader = products[cards[0].ref]
    close = [card for card in cards if scores[card.ref] >= CLOSE * scores[leader.ref]]
    kin = dict(zip(scores, closeness(vectors_of([leader.ref])[0], list(scores)), strict=True))
    alike = [
        card for card in close if kin[card.ref] >= ALIKE and sorts(leader) & sorts(products[card.ref])
    ] or close[:1]
    others = [card for card in close if card not in alike] if len(alike) > 1 else []
    return [*alike[: CARDS - bool(others)], *others[:1]]
