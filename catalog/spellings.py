"""Which top categories are only spellings of another: 'Dress' and "Women's dresses" beside 'Dresses'."""

from collections import defaultdict
from collections.abc import Iterable

from catalog.ranking.english import WEARERS
from catalog.text import singular, words


def usual(names: Iterable[str]) -> dict[str, str]:
    """The name that each stands under. Give the largest first, which wins among equals."""
    groups: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for name in names:
        groups[tuple(map(singular, words(name)))].append(name)
    found: dict[str, str] = {}
    for spelling, own in groups.items():
        plain = tuple(word for word in spelling if word not in WEARERS)
        head = groups.get(plain, own)[0]
        found |= {name: head for name in own if name != head}
    return found
