"""Cards for a broad search: a few from each of its categories, not all from the first."""

import math
from collections.abc import Sequence
from dataclasses import replace

from advisor.language.scene import kind_categories
from advisor.searching.describing import is_kind, is_purpose
from advisor.searching.filing import branches
from advisor.searching.picking import best
from catalog.facets import facets
from catalog.filters import IN_STOCK, Filter
from catalog.schema import schema
from catalog.search import RELEVANCE, Card
from catalog.showcase import in_turns
from catalog.text import fold
from shop.visit.values import Search


def handful(search: Search, size: int, skip: Sequence[str]) -> tuple[list[Card], int]:
    """Cards that are in stock, and how many there are to choose from."""
    query = search.query
    cards, count = best(query, size, skip)
    if count <= size or not _is_broad(search):
        return cards, count
    found = (one for one in facets((*query.filters, IN_STOCK), widen=False) if one.key.key == "category")
    parts = [value for facet in found for value, _ in branches(facet, count + len(skip))][:size]
    lists = []
    for part in parts:
        within = replace(query, filters=(*query.filters, Filter(key="category", value=part.label)))
        lists.append(best(within, math.ceil(size / len(parts)), skip)[0])
    return list({card.ref: card for card in (*in_turns(lists), *cards)}.values())[:size], count


def _is_broad(search: Search) -> bool:
    """Whether it names a department at most, and nothing that was said puts some products first."""
    if search.sort != RELEVANCE or search.like or search.text:
        return False
    known = search.requirements
    occasion = known.occasion if known.gift else ""
    plain = not search.need and all(is_purpose(word, occasion) for word in search.wishes.split())
    if not (plain or (known.interests and known.recipient and kind_categories(search.filters))):
        return False
    departments = set(schema().parents.values())
    named = kind_categories(search.filters)
    return any(fold(label) in departments for label in named) or not any(map(is_kind, search.filters))
