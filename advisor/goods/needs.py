"""How well the goods meet a need."""

import re
from collections.abc import Sequence

from advisor.goods.quoting import meeting
from advisor.language.knowledge import FUNCTION_WORDS, lemmas
from catalog.filters import IN_STOCK, Filter
from catalog.ranking.remedies import remedy
from catalog.records import Record, records
from catalog.schema import KIND
from catalog.search import Query, closeness, ranked

MET, WELL_MET, SURELY_MET = 0.31, 0.42, 0.5
"""Cosines of a need's remedy to a product: it is shown; it is recommended; a remark counts as a need."""
WEIGHED, FIRST_READ = 16, 4
"""The products whose sentences are weighed, and so many of each."""
SAID = 0.7
_WARNING = re.compile(
    r"(?i)\b(?:(?<!non[- ])(?<!not )(?:toxic|harmful|unsafe|unsuitable)|not(?: suitable| safe| recommended)?"
    r"|(?:not|never) use) (?:to|for|on) (?:use (?:on|with|in) )?(\w+(?: (?:or|and) \w+)?)"
)


def how_well(need: str, among: Sequence[Filter] = ()) -> float:
    """The cosine of the best product in stock."""
    best = ranked(Query((*among, IN_STOCK), need=need), 1).refs
    return max(closeness(remedy(need), best), default=0)


def meeting_each(need: str, refs: Sequence[str]) -> dict[str, float]:
    """How well each meets it: as a whole, and by the best of its first sentences."""
    cosines = dict(zip(refs, closeness(remedy(need), refs), strict=True))
    quotes = {one.ref: meeting(need, one, FIRST_READ) for one in records(refs)}
    return {ref: cosines[ref] + SAID * (one.score if one else cosines[ref]) for ref, one in quotes.items()}


def may_meet(product: Record, need: str) -> bool:
    """Not if its text warns off something that the need names: 'toxic to cats'.

    One whose own noun is in the need must meet it well, since that word alone brings it near.
    """
    said = set(lemmas(need)) - FUNCTION_WORDS
    warned = {word for found in _WARNING.findall(product.description) for word in lemmas(found)}
    echoes = any(said.intersection(lemmas(kind)[-1:]) for kind in product.traits.get(KIND, ()))
    return said.isdisjoint(warned) and closeness(remedy(need), [product.ref])[0] >= (
        WELL_MET if echoes else MET
    )


def sorts(product: Record) -> set[str]:
    """What it is, by the merchant's word and by the last of its own."""
    return {*product.categories, *(kind.split()[-1].lower() for kind in product.traits.get(KIND, ()))}
