"""Names that go on from what has been typed so far."""

import heapq
from collections.abc import Iterable, Sequence

from catalog.bulk import rows
from catalog.schema import schema
from catalog.text import words
from catalog.version import per_version

# The full-text index holds stems, in which a half-typed 'runni' finds no 'running'. So names are kept whole.
Entry = tuple[str, str]
"""A name's words, each after a space, and what it stands for."""


def products(typed: str, most: int) -> list[str]:
    """Refs, by the words of the name and the brand."""
    return _best(typed, _products(), most)


def values(typed: str, key: str, most: int) -> list[str]:
    """Labels of 'category' or 'brand'."""
    return _best(typed, _values()[key], most)


def _best(typed: str, entries: Sequence[Entry], most: int) -> list[str]:
    """Each typed word must begin a word. Names that begin as typed come first."""
    starts = [f" {word}" for word in words(typed)]
    for start in dict.fromkeys(starts):
        entries = [entry for entry in entries if start in entry[0]]
    whole = "".join(starts)
    best = heapq.nsmallest(
        most, entries, key=lambda entry: (not entry[0].startswith(whole), whole not in entry[0])
    )
    return [meant for _, meant in best] if starts else []


def _entries(named: Iterable[tuple[str, str]]) -> list[Entry]:
    return [(" " + " ".join(words(name)), meant) for name, meant in named]


@per_version
def _products() -> list[Entry]:
    return _entries(
        rows(
            """
            SELECT concat_ws(' ', p.name, b.name), p.ref FROM catalog_product p
            JOIN (SELECT product_id, bool_or(available) AS available FROM catalog_offer GROUP BY 1) o
                ON o.product_id = p.id
            LEFT JOIN catalog_brand b ON b.id = p.brand_id ORDER BY o.available DESC, p.id
            """,
            [],
        )
    )


@per_version
def _values() -> dict[str, list[Entry]]:
    largest = sorted(schema().terms.values(), key=lambda value: -value.products)
    return {
        key: _entries((value.label, value.label) for value in largest if value.key == key)
        for key in ("category", "brand")
    }
