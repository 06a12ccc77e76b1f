"""Finding products: one ranking for the search box, the grid and the advisor."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from catalog.cards import Card, cards_for, matching_cards
from catalog.embeddings import Vector
from catalog.engine.loaded import index
from catalog.engine.matching import found_by, matching
from catalog.engine.ordering import ordered
from catalog.filters import IN_STOCK, Filter, FilterError
from catalog.models.index import DIMENSIONS
from catalog.query import RELEVANCE, Query
from catalog.ranking.tokens import tokens
from catalog.ranking.wording import MOST_WORDS
from catalog.schema import Schema

__all__ = [
    "PAGE_SIZE",
    "RELEVANCE",
    "Card",
    "Query",
    "Ranked",
    "Results",
    "cards_for",
    "check_sort",
    "closeness",
    "coded",
    "count_each",
    "is_title",
    "ranked",
    "respelt",
    "search",
    "vectors_of",
]

PAGE_SIZE = 24


@dataclass(frozen=True)
class Ranked:
    total: int
    refs: list[str]


@dataclass(frozen=True)
class Results:
    total: int
    cards: list[Card]


def check_sort(sort: str, known: Schema) -> None:
    key = known.keys.get(sort.removeprefix("-"))
    if sort not in (RELEVANCE, "name", "-name") and not (key and key.kind == "number"):
        raise FilterError(f"Products cannot be sorted by '{sort[:50]}'.")


def ranked(
    query: Query,
    limit: int = PAGE_SIZE,
    offset: int = 0,
    *,
    only: Sequence[str] | None = None,
    skip: Sequence[str] = (),
) -> Ranked:
    """One page of matches, the sold-out last, from memory alone. `only` and `skip` take refs."""
    made = index()
    found, places = ordered(made, query), made.offers.places
    if only is not None:
        found = found.only(np.isin(found.products, [places.get(ref, -1) for ref in only]))
    if skip:
        found = found.only(~np.isin(found.products, [places.get(ref, -1) for ref in skip]))
    page = found.first(offset + limit)[offset:]
    return Ranked(len(found.products), [made.offers.refs[place] for place in page.tolist()])


def search(
    query: Query,
    limit: int = PAGE_SIZE,
    offset: int = 0,
    *,
    only: Sequence[str] | None = None,
    skip: Sequence[str] = (),
) -> Results:
    """The same, as cards. One that has stopped matching since the index was read is left out."""
    found = ranked(query, limit, offset, only=only, skip=skip)
    return Results(found.total, matching_cards(found.refs, query.filters))


def respelt(text: str) -> str:
    """The words that a misspelt search is read as; empty where it is read as typed."""
    return found_by(index(), text).respelt if text else ""


def coded(text: str) -> list[str]:
    """The refs of the products whose code this is, whole or in part."""
    made = index()
    return [made.offers.refs[place] for place in made.postings.coded(text)[:PAGE_SIZE].tolist()]


def vectors_of(refs: Sequence[str]) -> Vector:
    """A row for each product. Zeros for one that is still to be embedded."""
    made, vectors = index(), np.zeros((len(refs), DIMENSIONS), np.float32)
    for row, ref in enumerate(refs):
        if (place := made.offers.places.get(ref)) is not None:
            vectors[row] = made.meanings.vectors[place]
    return vectors


def closeness(vector: Vector, refs: Sequence[str]) -> list[float]:
    """Each product's cosine to this."""
    return list(map(float, vectors_of(refs) @ vector))


def is_title(text: str) -> bool:
    """Whether some product's title holds all these words, small ones included."""
    postings, typed = index().postings, tokens(text)[:MOST_WORDS]
    return bool(typed) and bool(np.all([postings.titled(word) for word in typed], axis=0).any())


def count_each(alternatives: Sequence[Sequence[Filter]], text: str = "") -> list[int]:
    """How many products in stock each set of filters leaves."""
    made = index()
    left = (matching(made, [*filters, IN_STOCK], text) for filters in alternatives)
    return [int(np.count_nonzero(made.offers.holders(offers))) for offers in left]
