"""What this catalog's keys mean: which is the colour, the size, a height, and what shoppers call them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache

import pint

from advisor.language.knowledge import FUNCTION_WORDS, knowledge, lemma, lemmas, load, squash
from catalog.schema import Key, Schema

UNITS: dict[str, str] = {word: unit for unit, listed in load("keys")["units"].items() for word in listed}
CURRENCIES: dict[str, str] = {word: code for code, ws in load("keys")["currencies"].items() for word in ws}
_MEASURE = re.compile(r'(?:[a-z]{2,4} ?)?(\d+(?:\.\d+)?) ?(1/2)? ?([a-z"]*)(?: [a-z]+)?')

PLAIN, COMPARATIVE, SUPERLATIVE = range(3)
# A key holds genders when one in so many of its values is one.
_GENDERED_ONE_IN = 3
# From this length on, the name of a yes-or-no key is also known by its verb.
_LONG_NAME = 7


@dataclass(frozen=True)
class Degree:
    """An adjective such as 'taller'."""

    nouns: tuple[str, ...]
    more: bool
    grade: int


@cache
def degrees() -> dict[str, list[Degree]]:
    found: dict[str, list[Degree]] = {}
    for entry in load("keys")["degrees"]:
        for side in ("more", "less"):
            for forms in entry.get(side, ()):
                for grade, form in enumerate(forms):
                    if form:
                        nouns = tuple(entry["keys"])
                        found.setdefault(form, []).append(Degree(nouns, side == "more", grade))
    return found


@cache
def registry() -> pint.UnitRegistry[float]:
    return pint.UnitRegistry()


@cache
def factor(unit: str, into: str) -> float | None:
    """How many of `into` make one `unit`; None if they measure different things."""
    unit, into = UNITS.get(unit.lower(), ""), UNITS.get(into.lower(), "")
    if not (unit and into):
        return None
    try:
        return float(registry().Quantity(1.0, unit).to(into).magnitude)
    except pint.DimensionalityError:
        return None


def measure_of(label: str) -> tuple[float, str] | None:
    """(158, 'cm') for '158cm', (9, '') for 'US 9'."""
    found = _MEASURE.fullmatch(label.lower())
    if not found or squash(label) in knowledge().sizes:
        return None
    unit = next((form for form in (found[3], found[3][:2]) if form in UNITS), "")
    return float(found[1]) + (0.5 if found[2] else 0), unit


@lru_cache(maxsize=4096)
def _names_role(name: str, role: str) -> bool:
    return not set(lemmas(name)).isdisjoint(map(lemma, load("keys")["roles"][role]))


class Keys:
    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        used = [key for key in schema.keys.values() if (key.values or key.span) and not key.read]
        self.all = sorted(used, key=lambda key: -sum(value.products for value in key.values.values()))
        self.numbers = [key for key in used if key.kind == "number" and key.key != "price"]
        colors = [key for key in self.with_role("color") if key.values]
        self.accent = next((key for key in colors if self.has_role(key, "accent")), None)
        self.color = next((key for key in colors if key is not self.accent), None)
        self.size = self._size_key()
        self.gender = next((key for key in self.all if self._holds_genders(key)), None)
        self.words = {word for key in self.all for word in lemmas(key.name)}
        self.authors = self.with_role("author")
        self.measures = {
            key.key: {v.label: found for v in key.values.values() if (found := measure_of(v.label))}
            for key in self.all
            if key.key not in ("brand", "category")
        }

    @staticmethod
    def has_role(key: Key, role: str) -> bool:
        return _names_role(key.name, role)

    def number(self, name: str) -> Key | None:
        key = self.schema.keys.get(name)
        return key if key and key.kind == "number" else None

    def flag(self, name: str) -> Key | None:
        key = self.schema.keys.get(name)
        return key if key and key.kind == "boolean" else None

    def is_author(self, name: str) -> bool:
        return any(name == author.key for author in self.authors)

    def with_role(self, role: str) -> list[Key]:
        return [key for key in self.all if self.has_role(key, role)]

    def _size_key(self) -> Key | None:
        sizes = [key for key in self.with_role("size") if key.option or len(lemmas(key.name)) <= 2]
        size = min(sizes, key=lambda key: (not key.option, len(lemmas(key.name))), default=None)
        if size and not size.option and len(lemmas(size.name)) > 1 and size.unit:
            return None  # a screen size is a measure like any other
        return size

    def _holds_genders(self, key: Key) -> bool:
        people = [knowledge().people.get(squash(value)) for value in key.values]
        groups = sum(person is not None and person.gender in ("women", "men") for person in people)
        return (
            key.key not in ("category", "brand") and groups > 0 and groups * _GENDERED_ONE_IN >= len(people)
        )

    def names(self) -> dict[tuple[str, ...], str]:
        """Phrases for each key. A word of a longer name stands for it where no other key has that word."""
        found: dict[tuple[str, ...], str] = {}
        owners: dict[str, list[str]] = {}
        for key in self.all:
            for word in set(lemmas(key.name)) - FUNCTION_WORDS:
                owners.setdefault(word, []).append(key.key)
        found |= {(word,): keys[0] for word, keys in owners.items() if len(keys) == 1}
        by_role = {"color": self.color, "size": self.size, "author": next(iter(self.authors), None)}
        for role, others in load("keys")["names"].items():
            key_name = known.key if (known := by_role.get(role)) else role
            found |= {lemmas(name): key_name for name in (role, *others)}
        for word, others in load("keys")["counted"].items():
            for key in self.numbers:
                if lemma(word) in lemmas(key.name):
                    found = {lemmas(other): key.key for other in (word, *others)} | found
        for key in self.all:  # "assemble" for "assembly"
            stems = [
                word[:-1]
                for word in lemmas(key.name)[:1]
                if len(word) >= _LONG_NAME and key.kind == "boolean"
            ]
            found = {(f"{stem}{ending}",): key.key for stem in stems for ending in ("e", "ed", "ing")} | found
        if not self.authors:
            found |= {lemmas(name): "brand" for name in ("designer", "designers")}
        return found | {lemmas(key.name): key.key for key in self.all if lemmas(key.name)}

    @staticmethod
    def is_unit_of(word: str, key: Key) -> bool:
        return factor(word, key.unit) is not None

    def measured_by(self, nouns: Iterable[str]) -> list[Key]:
        """Keys that an adjective may speak of, best first."""
        return [
            key
            for noun in nouns
            for key in self.all
            if lemma(noun) in lemmas(key.name) and (key.kind == "number" or self.measures.get(key.key))
        ]
