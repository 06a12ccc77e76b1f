"""A whole search as a plural noun phrase: "men's blue Fila sports shoes in size 9 under $100"."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import groupby

from advisor.goods.measures import BASES, SIDES
from advisor.language.keys import factor
from advisor.language.knowledge import knowledge, lemmas, squash
from advisor.language.lexicon import lexicon
from advisor.language.words import english
from advisor.searching.filing import home, outermost
from catalog.filters import Filter, as_text
from catalog.models import Trait
from catalog.schema import KIND, ON_SALE, schema
from shop.describing import counts_things, in_words, key_name, listed, together, values_in_words


class _Place(IntEnum):
    """The order of the words. Those below KIND stand before the kind."""

    WHO, COLOR, BRAND, QUALITY, MATERIAL, PURPOSE, KIND, SOURCE, VERSION, DETAIL, FOR, PRICE = range(12)


def is_who(one: Filter) -> bool:
    gender = lexicon().keys.gender
    return one.aspect == "who" or (gender is not None and one.key == gender.key)


def is_kind(one: Filter) -> bool:
    return (
        one.side == "wanted" and not is_who(one) and (one.key in ("category", KIND) or one.aspect == "kind")
    )


def is_implied(one: Filter) -> bool:
    """It follows from who or what the search is for, and would puzzle a shopper who heard it said."""
    return one.side == "excluded" and (is_who(one) or one.aspect in ("age", "kind", "series"))


def is_purpose(word: str, *uses: str) -> bool:
    """Whether the word only stands for one of these occasions or activities."""
    known = (knowledge().uses.get(squash(name)) for name in uses)
    return any(squash(word) in lemmas(" ".join((use.name, *use.suggests))) for use in known if use)


def has_role(key: str, *roles: str) -> bool:
    known = schema().keys.get(key)
    return known is not None and any(lexicon().keys.has_role(known, role) for role in roles)


def in_sentence(key: str, text: str) -> str:
    """A value as it is written within a sentence: only names and codes keep their capitals."""
    if key == "brand" or has_role(key, "author"):
        return text.title().replace(" Or ", " or ") if text.islower() else text
    common = key in ("category", KIND) or has_role(key, "color", "material")

    def cased(found: re.Match[str]) -> str:
        word = found[0].lower()
        return word if common or (english.is_word(word) and not english.is_name(word)) else found[0]

    return text.lower() if key == "category" else re.sub(r"\b[A-Z][a-z]+\b", cased, text)


def spoken(one: Filter) -> str:
    """One filter by itself."""
    values = values_in_words(one)
    if is_who(one):
        return re.sub(r"^((?:wo)?men)$", r"\1's", in_words(one).lower())
    return in_words(one).replace(values, in_sentence(one.key, values))


def quoted(filters: Sequence[Filter]) -> str:
    """Several filters, for a remark about them; '' if all are only implied."""
    return listed(list(dict.fromkeys(f"“{spoken(one)}”" for one in filters if not is_implied(one))))


def end_of(order: str) -> str:
    """The superlative for the top of a sort order: the fewest pages, the largest tank, the lowest price."""
    key, rising = order.removeprefix("-"), not order.startswith("-")
    if counts_things(key):
        return ("most", "fewest")[rising]
    unit = known.unit if (known := schema().keys.get(key)) else ""
    if factor(unit, "minute"):
        return ("longest", "shortest")[rising]
    if factor(unit, "liter") or has_role(key, "size", "extent") or key in BASES:
        return ("largest", "smallest")[rising]
    return ("highest", "lowest")[rising]


def kind_name(filters: Sequence[Filter]) -> str:
    kinds = [one for one in filters if is_kind(one)]
    titled = [one for one in kinds if one.key == "text"]
    ordered = sorted(titled or kinds, key=lambda one: one.key == "category")
    names = (_as_noun(outermost(one)) for one in ordered)
    return " ".join({squash(name): name for name in names}.values())


def _as_noun(one: Filter) -> str:
    """A model's name keeps its capitals."""
    words = values_in_words(one)
    return words if one.key == "text" and any(map(str.isdigit, words)) else words.lower()


def describe(filters: Sequence[Filter], text: str = "", *, gift: bool = False) -> str:
    """What is ruled out comes last, in brackets."""
    said = [one for one in filters if not (is_kind(one) or is_implied(one) or one.key == "available")]
    unwanted = [one for one in said if one.side == "excluded" or one.value is False]
    head = _head(_less_ruled_out(filters), gift=gift)
    sought = [one for one in said if one.key == "text" and one not in unwanted and not is_who(one)]
    if kind_name(filters):  # beside a kind, a word can stand in front
        sought = [one for one in sought if " or " in values_in_words(one) or _is_topic(one)]
    else:
        sought = [one for one in sought if one.aspect in ("name", "mention")]
    terms = [f"“{words}”" for words in (text, *map(values_in_words, sought)) if words]
    parts = [
        (place, words)
        for group in together([one for one in said if one not in (*unwanted, *sought)])
        for place, words in [_part(group)]
        if place > _Place.KIND or not set(lemmas(words)) <= set(lemmas(head))
    ]
    parts += [(_Place.KIND, head), *([(_Place.SOURCE, f"matching {listed(terms)}")] if terms else [])]
    phrase = " ".join(dict.fromkeys(words for _, words in sorted(parts, key=lambda part: part[0])))
    phrase = " ".join(word for word, _ in groupby(phrase.split()))  # "decaf coffee" before "coffee beans"
    return f"{phrase} ({', '.join(dict.fromkeys(map(_ruled_out, unwanted)))})" if unwanted else phrase


def _less_ruled_out(filters: Sequence[Filter]) -> list[Filter]:
    """Of grills and grill tools, with no grills, only the tools are left to name."""
    banned = {
        value for one in filters if one.key == "category" and one.side == "excluded" for value in one.values
    }
    found = []
    for one in filters:
        left = [value for value in one.values if value not in banned]
        narrowed = one.key == "category" and is_kind(one) and 0 < len(left) < len(one.values)
        found.append(Filter.of(one.key, left) if narrowed else one)
    return found


def _is_topic(one: Filter) -> bool:
    """A plural can't stand before the kind: not 'herbs books'."""
    word = values_in_words(one)
    return one.aspect == "name" and english.tag(word) == "NNS"


def _head(filters: Sequence[Filter], *, gift: bool) -> str:
    name = kind_name(filters)
    if not name and gift:
        return "gift ideas"
    if not name:
        name = _filed_as(filters) or lexicon().kinds.range_name
    forms = (as_text(value).lower() for one in filters if is_kind(one) for value in one.values)
    counted = (form for form in forms if form.startswith(f"{name} ") and form.endswith("s"))
    name = next(counted, name) if name.endswith("ss") else name  # "chess sets" for "chess"
    *others, last = (_plural(part) for part in name.split(" or "))
    if not last.endswith("s") or last.endswith(("ss", "'s")):  # a mass noun can't follow a count
        filed = "" if any(one.key == "category" for one in filters) else _filed_as(filters)
        counted_as = filed if filed.endswith("s") and last not in filed else "items"
        last = f"{last} {'models' if any(map(str.isdigit, last)) else counted_as}"
    return " or ".join([*others, last])


def _filed_as(filters: Sequence[Filter]) -> str:
    """The kind that all matches must be, though it wasn't named. A category such as 'Sale' is no kind."""
    label = home([one for one in filters if not is_who(one)])
    return label.lower() if any(label in labels for labels in lexicon().kinds.called.values()) else ""


def _plural(name: str) -> str:
    """As the files of kinds spell it, which is in the plural for what can be counted."""
    parts = name.split()
    for start in range(len(parts)):
        key = squash(" ".join(parts[start:]))
        for kind in knowledge().kinds_called.get(key, ()):
            if forms := [form for form in kind.names if squash(form) == key and form.endswith("s")]:
                return name if name.endswith(forms[0][-2:]) else " ".join([*parts[:start], forms[0]])
    return name


def _ruled_out(one: Filter) -> str:
    name = _plural(values_in_words(one).lower())
    if one.key == "category" or (one.aspect == "name" and name.endswith("s")):
        return f"no {name}"
    if one.aspect == "name":
        return f"not “{name}”"
    if isinstance(one.value, bool) or one.key in ("text", "price") or has_role(one.key, "size"):
        return spoken(one)
    return f"not {_part([one])[1].removeprefix('in ')}"


def _part(group: list[Filter]) -> tuple[_Place, str]:
    one, name = group[0], key_name(group[0].key)
    known = schema().keys.get(one.key)
    if isinstance(one.value, bool):
        if one.key == ON_SALE.key:
            return _Place.FOR, name
        describes = " " not in name or english.is_adjective(name.split()[-1])
        return (_Place.QUALITY, name) if describes else (_Place.DETAIL, f"with {name}")
    if one.is_bound or (known and known.kind == "number"):
        return _measure(group)
    if is_who(one):
        return (_Place.FOR, f"for {spoken(one)}") if " or " in spoken(one) else (_Place.WHO, spoken(one))
    return next(_wordings(one))


def _wordings(one: Filter) -> Iterator[tuple[_Place, str]]:
    """Those that suit a wish for a value, the best first."""
    key, name, keys = one.key, key_name(one.key), lexicon().keys
    value = values_in_words(one) if key in BASES else in_sentence(key, values_in_words(one))
    short = {"or", "of"}.isdisjoint(value.split())
    if key == "brand" and short:
        yield _Place.BRAND, value
    if key == "brand" or has_role(key, "author"):
        yield _Place.SOURCE, f"by {value}"
    if has_role(key, "origin"):
        yield _Place.SOURCE, f"from {value}"
    if key == Trait.Key.FITS:
        yield _Place.FOR, f"for {values_in_words(one)}"
    if key in (*BASES, Trait.Key.COUNT):
        yield _Place.VERSION, f"in {value}" if value[:1].isdigit() and value[-4:] not in SIDES else value
    if key == Trait.Key.FEATURE:
        yield _Place.QUALITY, value
    if keys.size and key == keys.size.key:
        yield _Place.VERSION, f"in {name} {value}"
    if keys.accent and key == keys.accent.key:
        yield _Place.DETAIL, f"with {value} details"
    for role, place in (("color", _Place.COLOR), ("material", _Place.MATERIAL)):
        if has_role(key, role) or one.aspect == role:
            yield (place, value) if short else (_Place.VERSION, f"in {value}")
    if value == "none":
        yield _Place.DETAIL, f"with no {name}"
    if key == "text" or one.aspect in ("style", "use"):
        yield _Place.PURPOSE, value
    if " " not in name and value[:1].isalpha():
        bare = has_role(key, "use", "sort", "look") or name in value
        yield (_Place.PURPOSE, value) if bare else (_Place.QUALITY, f"{value} {name}")
    nouns = [word for word in name.split() if word not in value.split()]
    yield _Place.DETAIL, f"with {_with_article(' '.join([value, *nouns]))}"


def _measure(group: list[Filter]) -> tuple[_Place, str]:
    one, name = group[0], key_name(group[0].key)
    if one.is_bound and one.label:
        return _Place.FOR, one.label
    amount = values_in_words(one)
    if len(group) > 1:
        ends = sorted(end.number for end in group)
        amount = f"between {listed([values_in_words(Filter(key=one.key, value=end)) for end in ends])}"
    plain = amount.startswith(("under", "over", "between"))
    if one.key == "price":
        return _Place.PRICE, amount if plain else f"at {amount}" if not one.is_bound else f"for {amount}"
    if counts_things(one.key):
        return _Place.DETAIL, f"with {amount} {name}"
    return _Place.DETAIL, f"with {_with_article(name)} {'' if plain else 'of '}{amount}"


def _with_article(phrase: str) -> str:
    vowel = re.match(r"(?i)[aeio]|u(?!ni|s)|8|1[18]\b", phrase)
    return f"{'an' if vowel else 'a'} {phrase}"
