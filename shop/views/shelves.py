"""Rows of cards that are not search results: on the home page, and below a product."""

from collections.abc import Sequence
from dataclasses import dataclass

from catalog.filters import Filter
from catalog.fitting import Item, accessories_for, mains_for
from catalog.search import Card, Query, search
from catalog.showcase import in_turns
from shop.advice import Link
from shop.views.departments import trail

SHELF = 6
MOST_ACCESSORIES = 12


@dataclass(frozen=True)
class Shelf:
    heading: str
    cards: list[Card]
    more: Link | None = None
    whole: bool = False
    """Whether cards that don't fit in one row get a second."""


def beside(item: Item) -> list[Shelf]:
    """What fits the product, and what is like it."""
    ref = item.product.ref
    shelves = [
        Shelf("Accessories that fit", _from_each(accessories_for(item), ref), whole=True),
        Shelf("It fits these", _from_each(mains_for(item), ref), whole=True),
    ]
    shown = [ref, *(card.ref for shelf in shelves for card in shelf.cards)]
    path, related = trail(item.product.categories), list[Card]()
    # A small category is topped up from those above it.
    for filters in [[Filter(key="category", value=link.text)] for link in reversed(path)] or [[]]:
        if len(related) < SHELF:
            skip = [*shown, *(card.ref for card in related)]
            related += search(
                Query(filters, like=ref, suggesting=True), SHELF - len(related), skip=skip
            ).cards
    shelves.append(Shelf("You may also like", related, path[-1] if path else None))
    return [shelf for shelf in shelves if shelf.cards]


def _from_each(searches: Sequence[list[Filter]], ref: str) -> list[Card]:
    found = (
        search(Query(one, like=ref, suggesting=True), MOST_ACCESSORIES, skip=[ref]).cards for one in searches
    )
    cards = {card.ref: card for card in in_turns(found)}
    return sorted(cards.values(), key=lambda card: not card.available)[:MOST_ACCESSORIES]
