"""How the matches of a search spread over each key."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from catalog.engine.loaded import Index, index, remembered
from catalog.engine.matching import matching
from catalog.filters import Filter
from catalog.schema import Key, Value


@dataclass(frozen=True)
class Facet:
    key: Key
    counts: list[tuple[Value, int]]
    """Commonest first. Empty for a number."""
    span: tuple[float, float] | None
    """Lowest and highest, for a number."""


def facets(filters: Sequence[Filter], text: str = "", *, widen: bool = True) -> list[Facet]:
    """With `widen`, each key is counted without its own filters, so that a second value can be added."""
    made = index()
    found = dict(_spread(made, tuple(filters), text))
    for key in {one.key for one in filters} - {"text", "available"} if widen else ():
        if wider := _spread(made, tuple(one for one in filters if one.key != key), text).get(key):
            found[key] = wider
    return [found[key] for key in made.offers.schema.keys if key in found]


@remembered
def _spread(made: Index, filters: tuple[Filter, ...], text: str) -> dict[str, Facet]:
    offers, hits = made.offers, matching(made, filters, text)
    known, counts, products = offers.schema, offers.term_counts(hits), offers.holders(hits)
    present = np.flatnonzero(counts)
    counted = zip(map(known.terms.get, present.tolist()), counts[present].tolist(), strict=True)
    found: dict[str, Facet] = {}
    for value, count in sorted(((v, n) for v, n in counted if v), key=lambda c: (-c[1], c[0].label)):
        if value.key not in found:
            found[value.key] = Facet(known.keys[value.key], [], None)
        found[value.key].counts.append((value, count))
    columns = {key: column[products] for key, column in offers.numbers.items() if key in known.keys}
    for key, column in (columns | {"price": offers.prices[hits]}).items():
        if len(numbers := column[~np.isnan(column)]):
            span = (float(numbers.min()), float(numbers.max()))
            found[key] = Facet(known.keys[key], found[key].counts if key in found else [], span)
    return found


def found_with(values: Sequence[Value]) -> dict[int, set[int]]:
    """For each value, all those that some product has together with it. Both by id."""
    offers = index().offers
    having = {value.id: offers.meeting(Filter(key=value.key, value=value.label)) for value in values}
    return {id_: set(np.flatnonzero(offers.term_counts(hits)).tolist()) for id_, hits in having.items()}
