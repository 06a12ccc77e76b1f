"""A whole search in a few words: "men's blue Fila sports shoes, up to $100"."""

from collections.abc import Sequence

from advisor.language.lexicon import lexicon
from catalog.filters import Filter
from shop.describing import in_words, values_in_words

_WHO, _COLOR, _BRAND, _STYLE = range(4)


def is_who(one: Filter) -> bool:
    gender = lexicon().keys.gender
    return one.aspect == "who" or (gender is not None and one.key == gender.key)


def is_kind(one: Filter) -> bool:
    return one.side == "wanted" and not is_who(one) and (one.key == "category" or one.aspect == "kind")


def spoken(one: Filter) -> str:
    text = one.label if one.is_bound and one.label else in_words(one)
    if one.key == "brand" and text.islower():
        return text.title().replace("Not ", "not ").replace(" Or ", " or ")
    if is_who(one) and text.lower() in ("men", "women"):
        return f"{text.lower()}'s"
    return text.lower() if one.key == "category" or is_who(one) else text


def describe(filters: Sequence[Filter], text: str = "") -> str:
    """Who, colour, brand and style go before the kind; all else follows it after commas."""
    kinds = [one for one in filters if is_kind(one)]
    head = _head(kinds)
    # An audience goes unsaid where it is only implied, or where the kind's name holds it.
    others = [one for one in filters if one not in kinds and not (is_who(one) and _goes_unsaid(one, head))]
    others = [one for one in others if (one.aspect, one.side) != ("age", "excluded")]  # "for age 9" says it
    placed = sorted((one for one in others if _place(one) is not None), key=lambda one: _place(one) or 0)
    front = [spoken(one).lower() if _place(one) == _COLOR else spoken(one) for one in placed]
    rest = list(dict.fromkeys(spoken(one) for one in others if one not in placed))
    quoted = [f"“{text}”"] if text else []
    if not (front or head or rest or quoted):
        return "the whole range"
    head = head or (quoted.pop() if quoted else lexicon().kinds.range_name)
    return ", ".join([" ".join([*front, head]), *quoted, *rest])


def _head(kinds: list[Filter]) -> str:
    titled = [one for one in kinds if one.key == "text"]
    ordered = sorted(titled or kinds, key=lambda one: one.key == "category")
    return " ".join(dict.fromkeys(values_in_words(one).lower() for one in ordered))


def _goes_unsaid(who: Filter, head: str) -> bool:
    return who.side == "excluded" or spoken(who) in head.split()


def _place(one: Filter) -> int | None:
    """Where it stands among the words before the kind; None if it can't stand there."""
    if one.side != "wanted" or {"or", "of"} & set(in_words(one).split()):
        return None
    color = lexicon().keys.color
    if is_who(one):
        return _WHO
    if color and one.key == color.key:
        return _COLOR
    if one.key == "brand":
        return _BRAND
    return _STYLE if one.key == "text" or one.aspect in ("style", "use") else None
