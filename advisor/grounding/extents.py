"""Finds a shopper's measure among those that the listings give in words."""

from collections.abc import Callable, Sequence
from itertools import permutations

from advisor.goods.measures import Extent, Measure, measures_in
from advisor.grounding.bounds import ABOUT_MEASURE, CONVERTED
from advisor.language.reading import Option
from catalog.facets import facets
from catalog.filters import COMPARE, MOST_VALUES, Filter, Operator

Bound = tuple[Operator, Measure]
_LENGTHWISE = {"long", "high"}


def listed_as(bounds: Sequence[Bound], words: str, among: Sequence[Filter]) -> list[Option]:
    """The exact matches, then the near ones. None where these products give no measure of its sort."""
    key, compared = bounds[0][1].key, bounds[0][0] != "=="
    found: list[Option] = []
    for facet in facets(among, widen=False):
        own = (
            not facet.key.read
            and facet.key.key not in ("brand", "category")
            and len(bounds[0][1].extents) > 1
        )
        labels = [value.label for value, _ in facet.counts] if own or facet.key.key == key else []
        measures = [
            (label, one) for label in labels for one in measures_in(label, spoken=own) if one.key == key
        ]
        for reach in (CONVERTED,) if compared else (CONVERTED, ABOUT_MEASURE):
            holds: Callable[..., bool] = all if compared else any
            fitting = [
                label for label, one in measures if holds(_admits(*bound, one, reach) for bound in bounds)
            ]
            if fitting or (measures and compared):
                label = words if reach == CONVERTED else f"about {words}"
                found.append((Filter.of(facet.key.key, fitting[:MOST_VALUES] or [words], label=label),))
    return found


def is_given_in(wanted: Measure, text: str) -> bool:
    return any(one.key == wanted.key and _admits("==", wanted, one, CONVERTED) for one in measures_in(text))


def _admits(operator: Operator, wanted: Measure, listed: Measure, reach: float) -> bool:
    asked, extents = wanted.extents, listed.extents
    if len(asked) > 1:  # in any order, and a third side may go unsaid
        orders = permutations(extents, len(asked)) if len(extents) <= len(asked) + 1 <= 4 else ()
        return any(
            all(_holds(operator, *pair, reach) for pair in zip(asked, one, strict=True)) for one in orders
        )
    if len(extents) > 1 and all(one.side for one in extents):
        return False  # each of its sides has a label of its own
    side = asked[0].side
    sides = [one for one in extents if one.side in ("", side) or not side or {one.side, side} <= _LENGTHWISE]
    if len(sides) > 1 and (side or operator != "=="):  # the width is given first, and the length is the most
        sides = sides[:1] if side == "wide" else [max(sides, key=lambda one: one.to("mm"))]
    return any(_holds(operator, asked[0], one, reach) for one in sides)


def _holds(operator: Operator, asked: Extent, listed: Extent, reach: float) -> bool:
    number = listed.to(asked.unit)
    if listed.least is not None and number * listed.least / listed.number <= asked.number <= number:
        return True  # what is made for a range of sizes suits any in it
    if operator in COMPARE:
        return bool(COMPARE[operator](round(number, 3), asked.number))
    return abs(number - asked.number) <= asked.number * reach
