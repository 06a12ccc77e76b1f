"""General knowledge, read from the files in data/. None of it belongs to one catalog."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from catalog.text import singular, words

DATA = Path(__file__).parent / "data"


@cache
def load(name: str) -> Any:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return yaml.load((DATA / f"{name}.yaml").read_text(encoding="utf-8"), loader)  # noqa: S506  # a safe loader


def lines(path: Path) -> list[str]:
    found = (line.strip() for line in path.read_text(encoding="utf-8").splitlines())
    return [line for line in found if line and not line.startswith("#")]


_PLURAL_ONLY = frozenset(load("shorthand")["plural_only"])
_RESPELT = {
    "gray": "grey",
    "colour": "color",
    "colours": "colors",
    "jewellery": "jewelry",
    "ups": "up",
    "ons": "on",
    "tvs": "tv",
}


def lemma(word: str) -> str:
    word = _RESPELT.get(word, word)
    return word if word in _PLURAL_ONLY else singular(word)


def lemmas(phrase: str) -> tuple[str, ...]:
    return tuple(map(lemma, words(phrase.replace("&", " and "))))


def squash(phrase: str) -> str:
    """One key for 'flip-flops', 'flip flop' and 'flipflops'."""
    return "".join(lemmas(phrase))


FUNCTION_WORDS: frozenset[str] = frozenset(load("words")["function"])
VAGUE = frozenset(map(lemma, load("words")["vague"]))
PACKAGING = frozenset(map(lemma, load("words")["packaging"]))
PREPOSITIONS: frozenset[str] = frozenset(load("words")["prepositions"])
PORTIONS = frozenset(map(lemma, load("words")["portions"]))
ACCESSORIES = frozenset(lemma(form) for word in load("words")["accessories"] for form in (word, f"{word}s"))
QUALITIES = frozenset(map(lemma, load("words")["qualities"]))


@dataclass(frozen=True)
class Kind:
    name: str
    also: tuple[str, ...]
    under: tuple[str, ...]
    near: tuple[str, ...]

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.also)


@dataclass(frozen=True)
class Use:
    name: str
    type: str
    suggests: tuple[str, ...]


@dataclass(frozen=True)
class Person:
    gender: str
    """'women', 'men', 'children' or ''."""
    group: bool
    """Whether the word names a range ("men's") and not someone ("dad")."""
    own: bool = False


def _graded(word: str) -> tuple[str, ...]:
    """'Dressier' and 'dressiest'. Forms that English lacks are never typed, so they do no harm."""
    stem = word[:-1] + "i" if word.endswith("y") else word
    return (f"{stem}er", f"{stem}est") if word.endswith(("y", "t")) and " " not in word else ()


def _by_form(groups: Iterable[Iterable[str]]) -> dict[str, tuple[str, ...]]:
    return {squash(form): forms for forms in map(tuple, groups) for form in forms}


class Knowledge:
    """Every table is keyed by squashed phrase."""

    def __init__(self) -> None:
        self.phrases: set[tuple[str, ...]] = set()
        self.spellings: set[str] = set()
        self._read_kinds()
        self._read_colors()
        self._read_people()
        self._read_uses()
        self.brands = {self._learn(name): name for name in lines(DATA / "brands.txt")}
        self.materials = _by_form(load("materials"))
        self.features = _by_form(load("words")["features"])
        self.places = _by_form(load("words")["places"])
        self.sizes = _by_form(load("keys")["sizes"])
        for table in (self.materials, self.features, self.places, self.sizes, self.same_colors):
            for forms in table.values():
                for form in forms:
                    self._learn(form)

    def _learn(self, phrase: str) -> str:
        self.phrases.add(lemmas(phrase))
        self.spellings.update(words(phrase))
        return squash(phrase)

    def _read_kinds(self) -> None:
        self.kind: dict[str, Kind] = {}
        self.kinds_called: dict[str, list[Kind]] = defaultdict(list)
        self.children: dict[str, list[str]] = defaultdict(list)
        for path in sorted((DATA / "kinds").glob("*.yaml")):
            for name, entry in load(f"kinds/{path.stem}").items():
                also, under, near = (tuple((entry or {}).get(part, ())) for part in ("also", "under", "near"))
                self.kind[name] = kind = Kind(name, also, under, near)
                for called in dict.fromkeys(map(self._learn, kind.names)):
                    self.kinds_called[called].append(kind)
                for parent in under:
                    self.children[parent].append(name)

    def _read_uses(self) -> None:
        self.uses: dict[str, Use] = {}
        for name, entry in load("uses").items():
            use = Use(name, entry["type"], tuple(entry["suggests"]))
            for plain in (name, *map(str, entry["words"])):
                graded = _graded(plain) if use.type == "occasion" or plain.endswith("y") else ()
                self.uses |= dict.fromkeys(map(self._learn, (plain, *graded)), use)
        interests = (use for use in self.uses.values() if use.type == "interest")
        self.interest_in = {squash(use.suggests[0]): use for use in interests}

    def _read_colors(self) -> None:
        colors = load("colors")
        self.families: dict[str, list[str]] = colors["families"]
        self.plain_shades: list[str] = colors["plain"]
        self.same_colors = _by_form(colors["same"])
        self.families_of: dict[str, list[str]] = defaultdict(list)
        for family, shades in self.families.items():
            for shade in (family, *shades):
                for form in self.same_colors.get(squash(shade), (shade,)):
                    if family not in self.families_of[self._learn(form)]:
                        self.families_of[squash(form)].append(family)

    def _read_people(self) -> None:
        people = load("people")
        self.labels: dict[str, list[str]] = {
            name: group["catalog"] for name, group in people["groups"].items()
        }
        self.people = {
            self._learn(word): Person(name, group=True)
            for name, group in people["groups"].items()
            for word in (*group["catalog"], *group["words"])
        }
        for name, listed in people["recipients"].items():
            person = Person(name if name in self.labels else "", group=False, own=name == "self")
            self.people |= dict.fromkeys(map(self._learn, listed), person)

    def is_surely_color(self, word: str) -> bool:
        return word in self.families or word in self.plain_shades

    def is_a(self, narrow: str, broad: str) -> bool:
        above = (other for kind in self.kinds_called.get(squash(narrow), ()) for other in self.above(kind))
        return any(squash(broad) in map(squash, other.names) for other in above)

    def differ(self, one: str, other: str) -> bool:
        """Whether both are known, and neither is the other, a sort of it, or its sibling."""
        own, others = (self.kinds_called.get(squash(name), ()) for name in (one, other))
        lines = [{name for kind in kinds for name in (kind.name, *kind.under)} for kinds in (own, others)]
        return bool(own and others) and lines[0].isdisjoint(lines[1]) and not self.is_a(one, other)

    def above(self, kind: Kind) -> list[Kind]:
        parents = [self.kind[name] for name in kind.under]
        return parents + [further for parent in parents for further in self.above(parent)]


@cache
def knowledge() -> Knowledge:
    return Knowledge()
