"""How well the goods meet a need."""

from collections.abc import Sequence

from catalog.filters import IN_STOCK, Filter
from catalog.ranking.remedies import remedy
from catalog.records import Record
from catalog.schema import KIND
from catalog.search import Query, closeness, ranked

MET, WELL_MET, SURELY_MET = 0.27, 0.42, 0.5
"""Cosines of a need's remedy to a product: it is shown; it is recommended; a remark counts as a need."""


def how_well(need: str, among: Sequence[Filter] = ()) -> float:
    """The cosine of the best product in stock."""
    best = ranked(Query((*among, IN_STOCK), need=need), 1).refs
    return max(closeness(remedy(need), best), default=0)


def sorts(product: Record) -> set[str]:
    """What it is, by the merchant's word and by the last of its own."""
    return {*product.categories, *(kind.split()[-1].lower() for kind in product.traits.get(KIND, ()))}
