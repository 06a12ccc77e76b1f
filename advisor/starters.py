"""Messages to begin with, made from the catalog. The matches of each are counted, so it finds something."""

import math
import re
from collections.abc import Callable, Iterator
from itertools import chain

from advisor.language.keys import Keys
from advisor.language.knowledge import VAGUE, lemmas, load
from catalog.facets import facets
from catalog.filters import IN_STOCK, Filter
from catalog.schema import Value, schema
from catalog.search import Query, count_each, search
from catalog.showcase import in_turns
from catalog.text import singular, words
from catalog.version import per_stock
from shop.store import money

KINDS_TRIED = 12
_PLAIN = re.compile(r"[A-Za-z][A-Za-z' -]{1,24}")


@per_stock
def starters() -> list[str]:
    """One of each form that the catalog allows, about different kinds where it has several."""
    kinds, found = _kinds(), list[str]()
    forms: tuple[Callable[[Value], str], ...] = (_by_color, _by_brand, _by_exclusion, _by_price)
    for form in forms:
        for kind in kinds:
            if len(found) < 3 and (text := form(kind)):
                found.append(text[:1].upper() + text[1:])
                kinds = [*(other for other in kinds if other != kind), kind]
                break
    return found or (["What do you sell?"] if schema().products else [])


def _kinds() -> list[Value]:
    """The largest categories that name a kind of thing, taking the departments in turn."""
    known = schema()
    groups = load("people")["groups"].values()
    unfit = VAGUE | {part for group in groups for part in lemmas(" ".join(group["catalog"]))}
    unfit |= {part for group in groups for word in group["words"] for part in lemmas(word)[-1:]}
    by_department: dict[str, list[Value]] = {}
    for name, value in sorted(known.shelves.values.items(), key=lambda pair: -pair[1].products):
        if name in known.parents.values() or not _PLAIN.fullmatch(name):
            continue
        last = words(name)[-1]
        if singular(last) != last and not unfit.intersection(lemmas(last)):
            by_department.setdefault([name, *known.above(name)][-1], []).append(value)
    return in_turns(by_department.values())[:KINDS_TRIED]


def _by_color(kind: Value) -> str:
    # The commonest colour is left for the exclusion.
    for color in reversed(list(_colors(kind))[:2]):
        return f"{color.label.lower()} {kind.label.lower()} under {_budget(kind, color)}"
    return ""


def _by_brand(kind: Value) -> str:
    for brand in _brands(kind):
        return f"{kind.label.lower()} from {_named(brand)} under {_budget(kind, brand)}"
    return ""


def _by_exclusion(kind: Value) -> str:
    for value in chain(_colors(kind), _brands(kind)):
        if count_each([[*_filters(kind), Filter.of(value.key, [value.label], exclude=True)]])[0]:
            unwanted = f"from {_named(value)}" if value.key == "brand" else f"in {value.label.lower()}"
            return f"{kind.label.lower()}, but not {unwanted}"
    return ""


def _by_price(kind: Value) -> str:
    return f"{kind.label.lower()} under {_budget(kind)}" if count_each([_filters(kind)])[0] else ""


def _named(brand: Value) -> str:
    return brand.label.title() if brand.label.islower() else brand.label


def _filters(*values: Value) -> list[Filter]:
    return [IN_STOCK, *(Filter(key=value.key, value=value.label) for value in values)]


def _colors(kind: Value) -> Iterator[Value]:
    key = Keys(schema()).color
    return (color for color in (_common(kind, key.key) if key else ()) if color.label.isalpha())


def _brands(kind: Value) -> Iterator[Value]:
    """Where there is an author, nobody shops by brand."""
    if not any(any(_common(kind, key.key)) for key in Keys(schema()).authors):
        yield from _common(kind, "brand")


def _common(kind: Value, key: str) -> Iterator[Value]:
    """The key's values among those of the kind that are in stock, commonest first."""
    for facet in facets(_filters(kind), widen=False):
        if facet.key.key == key:
            yield from (value for value, _ in facet.counts if _PLAIN.fullmatch(value.label))


def _budget(*values: Value) -> str:
    """A round amount above the price of most of the matches."""
    query = Query(_filters(*values), sort="price")
    price = float(search(query, 1, search(query, 1).total * 2 // 3).cards[0].price)
    step = 5 if price < 30 else 10 ** math.floor(math.log10(price / 3))
    return money((price // step + 1) * step)
