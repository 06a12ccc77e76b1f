"""Filters in words, for chips and for the advisor alike."""

from collections.abc import Sequence

from catalog.filters import Filter, as_text
from catalog.models import Trait
from catalog.schema import schema
from catalog.text import separated, singular
from shop.store import money

_BOUNDS = {"<": "under", "<=": "up to", ">": "over", ">=": "at least"}


def listed(items: Sequence[str], joint: str = "and") -> str:
    """A comma before the joint keeps items such as 'salt and pepper' apart."""
    if len(items) < 2:
        return "".join(items)
    comma = "," if any(" and " in item or " or " in item for item in items[-2:]) else ""
    return f"{', '.join(items[:-1])}{comma} {joint} {items[-1]}"


def key_name(key: str) -> str:
    known = schema().keys.get(key)
    return (known.name if known else key).replace("_", " ").lower()


def together(filters: Sequence[Filter]) -> list[list[Filter]]:
    """Grouped by wish: the two ends of a range are one, and so is all that an age sets."""
    groups: dict[object, list[Filter]] = {}
    for one in filters:
        wish = "age" if one.aspect == "age" else (one.label or one.key) if one.is_bound else one
        groups.setdefault(wish, []).append(one)
    return list(groups.values())


def counts_things(key: str) -> bool:
    """Whether the key's name follows its number: '300 pages'."""
    known, name = schema().keys.get(key), key_name(key)
    unitless = known is not None and known.kind == "number" and not known.unit
    return unitless and " " not in name and singular(name) != name and name.endswith("s")


def values_in_words(one: Filter) -> str:
    """'up to $100', 'blue', 'Fila or Lotto': without the key, and without the 'not' of an exclusion."""
    known = schema().keys.get(one.key)
    unit = f" {known.unit}" if known and known.unit else ""
    texts = [
        (money(value) if one.key == "price" else separated(value) + unit)
        if isinstance(value, float)
        else as_text(value) + unit
        for value in one.values
    ]
    if one.is_bound:
        return f"{_BOUNDS[one.operator]} {texts[0]}"
    return one.label or listed(texts if len(texts) <= 4 else [*texts[:3], f"{len(texts) - 3} more"], "or")


def in_words(one: Filter) -> str:
    """'up to $100', 'not black', 'size M', 'heel height over 2 in'."""
    if one.is_bound and one.label:
        return one.label
    known = schema().keys.get(one.key)
    if known and known.kind == "boolean":
        return (
            key_name(one.key)
            if (one.values[0] is True) == (one.side == "wanted")
            else f"not {key_name(one.key)}"
        )
    values = values_in_words(one)
    speaks_for_itself = (
        one.key in ("price", "brand", "category", "text")
        or (known is not None and known.read)
        or (
            known is not None
            and known.kind != "number"
            and one.key != "size"
            and "_" not in one.key
            and values[:1].isalpha()
        )
    )
    named = f"{values} {key_name(one.key)}" if counts_things(one.key) else f"{key_name(one.key)} {values}"
    text = f"for {values}" if one.key == Trait.Key.FITS else values if speaks_for_itself else named
    return f"not {text}" if one.side == "excluded" else text
