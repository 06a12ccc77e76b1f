"""Filters and cart lines as a case writes them."""

from collections.abc import Iterable

from catalog.filters import Filter, as_text
from shop.visit.values import VisitState


def spelling(one: Filter) -> str:
    """Whether a bound includes its end is a matter of wording."""
    operator = {"<=": "<", ">=": ">"}.get(one.operator, one.operator)
    return f"{one.key} {operator} {'|'.join(sorted(map(as_text, one.values)))}"


def spelled(filters: Iterable[Filter]) -> list[str]:
    return sorted(set(map(spelling, filters)))


def cart_lines(state: VisitState) -> list[list[int | str]]:
    return [[line.ref, *line.options.values(), line.quantity] for line in state.cart]
