"""Counted ways out of a search that matches nothing."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from advisor.language.knowledge import knowledge, squash
from advisor.language.lexicon import lexicon
from advisor.language.scene import kind_categories
from advisor.searching.describing import (
    describe,
    has_role,
    in_sentence,
    is_kind,
    is_who,
    kind_name,
    spoken,
)
from advisor.searching.filing import home, parent
from catalog.filters import IN_STOCK, Filter
from catalog.schema import KIND, ON_SALE
from catalog.search import Query, count_each, search
from shop.describing import counts_things, key_name, together, values_in_words
from shop.store import money
from shop.visit.refining import Filters
from shop.visit.values import Choice

MOST_WAYS = 3


class _Weight(IntEnum):
    """The lightest wish gives way first, and of equals the latest. A variety is a kind within a category."""

    TASTE, FEATURE, BUDGET, VARIETY, DISLIKE, SIZE, KIND, WHO = range(8)


@dataclass(frozen=True)
class Way:
    choice: Choice
    phrase: str
    """Follows the count: 'in other colors'."""
    count: int = 0


def ways_out(filters: Filters, text: str) -> list[Way]:
    """Best first. None leaves the kind's parent category."""
    wishes = sorted(together(filters), key=lambda wish: (_importance(wish[0]), -filters.index(wish[0])))
    candidates = [(wish[0], way) for wish in wishes for way in _relaxed(filters, wish, text)]
    close = [way for one, way in candidates if _importance(one) < _Weight.KIND]
    far = [way for _, way in candidates if way not in close]
    return (_counted(close, text) or _counted(far, text) or _counted(_cores(filters), text)[:1])[:MOST_WAYS]


def _importance(one: Filter) -> _Weight:
    size = lexicon().keys.size
    if is_who(one) or one.aspect == "age":
        return _Weight.WHO
    if is_kind(one):
        return _Weight.KIND if one.key == "category" else _Weight.VARIETY
    if one.side == "excluded":
        return _Weight.DISLIKE
    if size and one.key == size.key:
        return _Weight.SIZE
    if one.aspect in ("use", "color") or one.key == ON_SALE.key or has_role(one.key, "color"):
        return _Weight.TASTE
    return _Weight.BUDGET if one.key == "price" else _Weight.FEATURE


def _cores(filters: Filters) -> list[Way]:
    """For when no single change is enough."""
    kinds, who = tuple(filter(is_kind, filters)), tuple(filter(is_who, filters))
    wider = [found for one in kinds if (found := _widened(kinds, one))]
    cores = [core for kind in (kinds, *wider) for core in ((*kind, *who), kind) if core]
    return [_widening(core, "Drop the other filters") for core in cores]


def _widening(filters: Filters, label: str) -> Way:
    return Way(Choice(label=label, filters=filters), f"if we widen it to {describe(filters)}")


def _widened(filters: Filters, kind: Filter) -> Filters:
    """With the category above this kind in its place; nothing where there is none."""
    rest, kinds = tuple(other for other in filters if other != kind), lexicon().kinds
    if kind.key == "category":
        labels = [parent(kind_categories([kind]))]
    elif kind_categories(rest) or any(one.key == KIND and is_kind(one) for one in rest):
        return rest
    else:
        labels = kinds.holding((kind,)) if kind.key == "text" else [home([kind])]
    narrowest = min(filter(None, labels), key=lambda label: kinds.sizes.get(label, 0), default="")
    return (*rest, Filter(key="category", value=narrowest)) if narrowest else ()


def _counted(ways: Sequence[Way], text: str) -> list[Way]:
    counts = count_each([way.choice.filters for way in ways], text)
    return [Way(way.choice, way.phrase, count) for way, count in zip(ways, counts, strict=True) if count]


def _relaxed(filters: Filters, wish: list[Filter], text: str) -> list[Way]:
    one, rest = wish[0], tuple(other for other in filters if other not in wish)
    if one.key == "price" and one.is_bound:
        ends = ((tuple(other for other in filters if other != end), end) for end in wish)
        return [way for others, end in ends for way in _nearest_price(others, end, text)]
    if is_kind(one):
        wider = _widened(filters, one)
        return [_widening(wider, f"Other {kind_name(wider)}")] if wider else []
    if one.side == "excluded":
        values = in_sentence(one.key, values_in_words(one))
        return [Way(Choice(label=f"Allow {values}", filters=rest), f"if you allow {values}")]
    if one.key == ON_SALE.key and one.value:
        return [Way(Choice(label=f"Drop “{spoken(one)}”", filters=rest), "at full price")]
    if is_who(one) or one.key == "text" or isinstance(one.value, bool) or (one.is_bound and one.label):
        phrase = f"without “{spoken(one)}”" if one.key == "text" else f"if it needn't be {spoken(one)}"
        return [Way(Choice(label=f"Drop “{spoken(one)}”", filters=rest), phrase)]
    name = key_name(one.key)
    by_maker = one.key == "brand" or has_role(one.key, "author")
    joint = "by" if by_maker else "in" if has_role(one.key, "color", "size", "material", "sort") else "with"
    phrase = f"with more or fewer {name}" if counts_things(one.key) else f"{joint} another {name}"
    return [*_shades(rest, one), Way(Choice(label=f"Any {name}", filters=rest), phrase)]


def _nearest_price(rest: Filters, bound: Filter, text: str) -> list[Way]:
    upper = bound.side == "upper"
    cards = search(Query((*rest, IN_STOCK), text, sort="price" if upper else "-price"), 1).cards
    if not cards:
        return []
    price = float(cards[0].price)
    moved = Filter(key="price", operator="<=" if upper else ">=", value=price)
    gap = abs(price - bound.number)
    phrase = f"at {money(price)}" + (f" ({money(gap)} {'more' if upper else 'less'})" if gap else "")
    return [Way(Choice(label=spoken(moved).capitalize(), filters=(*rest, moved)), phrase)]


def _shades(rest: Filters, one: Filter) -> list[Way]:
    words = lexicon()
    if not words.keys.color or one.key != words.keys.color.key:
        return []
    word = one.label or str(one.values[0])
    ways = []
    for family in knowledge().families_of.get(squash(word), [])[:2]:
        if family != word.lower():
            shade = words.colors(family, words.keys.color)[-1]
            ways.append(
                Way(Choice(label=f"Shades of {family}", filters=(*rest, *shade)), f"in shades of {family}")
            )
    if words.keys.accent:
        accent = words.colors(word, words.keys.accent)[0]
        ways.append(
            Way(Choice(label=f"With {word} details", filters=(*rest, *accent)), f"with {word} details")
        )
    return ways
