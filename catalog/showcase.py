"""Products in stock that stand for a part of the catalog."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain, zip_longest
from typing import Any, TypeVar

from catalog.bulk import rows
from catalog.filters import Filter, where
from catalog.schema import Value, schema

T = TypeVar("T")
CANDIDATES = 200

_CANDIDATES = f"""
    SELECT DISTINCT ON (o.product_id) o.product_id, p.ref, o.price, o.terms,
        EXISTS (SELECT FROM catalog_productimage i WHERE i.product_id = p.id) AS pictured
    FROM catalog_offer o JOIN catalog_product p ON p.id = o.product_id
    WHERE o.available AND p.advice <> 'never' AND {{}} ORDER BY o.product_id, o.price LIMIT {CANDIDATES}
"""


def in_turns(lists: Iterable[Sequence[T]]) -> list[T]:
    """The first of each list, then the second of each, and so on."""
    return [one for one in chain.from_iterable(zip_longest(*lists)) if one is not None]


def typical(categories: Sequence[Value]) -> list[list[str]]:
    """Refs for each category, in one query."""
    own = _CANDIDATES.format("o.terms @> ARRAY[term]")
    found = rows(
        f"SELECT term, c.* FROM unnest(%s::int[]) term, LATERAL ({own}) c", [[one.id for one in categories]]
    )
    return [_varied([row[1:] for row in found if row[0] == one.id]) for one in categories]


def matching(filters: Sequence[Filter] = ()) -> list[str]:
    condition, parameters = where(filters, schema())
    return _varied(rows(_CANDIDATES.format(condition), parameters))


def _varied(candidates: Sequence[Any]) -> list[str]:
    """Categories take turns, led by the one whose goods are worth most. Those without a picture come last."""
    categories = {value.id for value in schema().keys["category"].values.values()}
    kinds = defaultdict(list)
    for _, ref, price, terms, pictured in candidates:
        kinds[frozenset(categories.intersection(terms))].append((ref, price, pictured))
    mixed = in_turns(sorted(kinds.values(), key=lambda kind: -sum(price for _, price, _ in kind)))
    return [ref for ref, _, _ in sorted(mixed, key=lambda one: not one[2])]
