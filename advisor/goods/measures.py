"""Finds measures and pack sizes in a text: '5 gal.', '8 ft. x 10 ft.', '84 in. L', 'set of 4'."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from advisor.language.keys import UNITS, factor
from advisor.language.knowledge import load
from catalog.models import Trait

Key = Trait.Key
BASES = {
    Key.SIZE: "mm", Key.VOLUME: "ml", Key.WEIGHT: "g", Key.STORAGE: "mb",
    Key.POWER: "w", Key.VOLTAGE: "volt", Key.CHARGE: "mah",
}  # fmt: skip
SIDES: dict[str, str] = {word: side for side, words in load("keys")["sides"].items() for word in words}
_SIGNS = {'"': "in", "''": "in", "”": "in", "″": "in", "'": "ft", "’": "ft", "′": "ft", "v": "volt"}
_WRITTEN = {"w": "W", "volt": "V", "mah": "mAh", "mb": "MB", "gb": "GB", "tb": "TB", "floz": "fl oz"}


def _either(words: list[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


_NUMBER = (
    r"(?:\d{1,4}[ -])?\d{1,2}/[1-9]\d?(?!\d)|\d{1,3}(?:,\d{3}){1,2}(?!\d)|\d{1,6}(?:[.,]\d{1,3})?|\.\d{1,3}"
)
_WORDS = rf"(?:fl\.? ?oz|{_either([*filter(str.isalpha, UNITS), 'v'])})(?![^\Wx]|x[a-z])"
_MARKS = r"""(?:''|["”″'’′])(?![a-wyz])"""
_INCHES = (
    r"""(?<=ft|t\.|.['’′]) ?(?P<inches>\d\d?) ?(?:in\b\.?|''|["”″]|(?= [x×] )|(?<=['’′] \d)(?= [A-Z]))"""
)
_SIDE = rf" ?\(?(?P<side>{_either(list(SIDES))})(?![\w/-])\)?"
_AMOUNT = re.compile(
    rf"(?:(?P<least>\d{{1,4}}(?:\.\d)?)(?:-|–| to )(?!\d+/))?(?P<number>{_NUMBER})"
    rf"(?:[ -]?(?P<unit>{_WORDS}|{_MARKS})\.?(?:{_INCHES})?(?:{_SIDE})?)?",
    re.IGNORECASE,
)
_START = re.compile(r"(?<![\w#/.,$€£])(?<![^\W\d]-)\.?\d")
_BY = re.compile(r" ?[x×*] ?| by ", re.IGNORECASE)
_PACK = re.compile(
    r"(?<![\w.#])(\d{1,4})[ -]?(pack|pk|count|ct|pieces?|pcs?)\b|\b(pack|set|case|box) of (\d{1,4})\b",
    re.IGNORECASE,
)
_ARTICLE = re.compile(r"\b(half(?: an?)?|an?|one)[ -](?=(\w{4,}))", re.IGNORECASE)


@dataclass(frozen=True)
class Extent:
    number: float
    unit: str = ""
    side: str = ""
    text: str = ""
    least: float | None = None
    """Where it is a range that ends at `number`."""

    def to(self, unit: str) -> float:
        """With no unit on either side, the number as it stands."""
        return self.number * ((factor(self.unit, unit) if self.unit and unit else None) or 1)


@dataclass(frozen=True)
class Measure:
    key: Key
    extents: tuple[Extent, ...]
    start: int = 0
    end: int = 0

    @property
    def label(self) -> str:
        """One spelling, which reads as the same measure again."""
        if len(self.extents) == 1:
            return f"{self.extents[0].text} {self.extents[0].side}".strip()
        return " × ".join(f"{one.text} {one.side[:1].upper()}".strip() for one in self.extents)


def key_of(unit: str) -> Key | None:
    return next((key for key, base in BASES.items() if factor(unit, base)), None)


@lru_cache(maxsize=20_000)
def measures_in(text: str, *, spoken: bool = False) -> tuple[Measure, ...]:
    """In a shopper's `spoken` words, 'a quart' counts too, and '8x10' needs no unit."""
    found, place = list[Measure](), 0
    while start := _START.search(text, place):
        chain = [_AMOUNT.match(text, start.start())]
        while chain[-1] and (joint := _BY.match(text, chain[-1].end())):
            chain.append(_AMOUNT.match(text, joint.end()))
        amounts = [one for one in chain if one]
        place = amounts[-1].end() if amounts else start.end()
        found += _measures(amounts, spoken=spoken)
    for pack in _PACK.finditer(text):
        count, pieces = int(pack[1] or pack[4]), (pack[2] or "").lower().startswith(("pi", "pc"))
        extent = Extent(count, text=f"{count}-{'piece' if pieces else 'pack'}")
        found.append(Measure(Key.COUNT, (extent,), *pack.span()))
    for article in _ARTICLE.finditer(text) if spoken else ():
        number = 0.5 if article[1].lower().startswith("half") else 1
        if (key := key_of(unit := article[2].lower())) and (
            key != Key.SIZE or (number < 1 and unit == "inch")
        ):
            extent = Extent(number, unit, text=f"{number} {written(unit)}")
            found.append(Measure(key, (extent,), article.start(), article.end(2)))
    return tuple(sorted(found, key=lambda one: one.start))


def _measures(amounts: list[re.Match[str]], *, spoken: bool) -> list[Measure]:
    """Amounts that 'x' joins are one size, unless they are of another sort: '6 x 330 ml'."""
    units = [_unit(one, chained=len(amounts) > 1, spoken=spoken) for one in amounts]
    named = [unit for unit in units if unit]
    if len(amounts) > 1 and (named or spoken) and all(key_of(unit) == Key.SIZE for unit in named):
        last = named[-1] if named else ""
        extents = tuple(_extent(one, unit or last) for one, unit in zip(amounts, units, strict=True))
        return [Measure(Key.SIZE, extents, amounts[0].start(), amounts[-1].end())]
    return [
        Measure(key, (_extent(one, unit),), *one.span())
        for one, unit in zip(amounts, units, strict=True)
        if (key := key_of(unit))
    ]


def _unit(amount: re.Match[str], *, chained: bool, spoken: bool) -> str:
    """Nothing for '5G', '3M', '2 in 1' or 'size 9 in black'."""
    unit, text = amount["unit"] or "", amount.string
    after = text[amount.end("unit") :][:2]
    apart = unit.lower() == "in" and not text[amount.start("unit") - 1].isdigit()
    preposition = apart and not (chained or amount["side"]) and re.match(r"[ -]\w", after)
    if (
        preposition
        or (unit in ("G", "M") and not chained)
        or (unit == "g" and spoken and len(amount[0]) == 2)
    ):
        return ""
    return _SIGNS.get(unit.lower()) or re.sub(r"\W", "", unit.lower())


def _extent(amount: re.Match[str], unit: str) -> Extent:
    figure = re.sub(r",(?=\d{3})", "", amount["number"]).replace(",", ".").replace(" ", "-")
    number = float(sum(map(Fraction, figure.split("-"))))
    text = f"{figure if '/' in figure else f'{number:g}'} {written(unit)}".strip()
    if amount["inches"]:
        number, text = number + int(amount["inches"]) / 12, f"{text} {amount['inches']} in"
    side = SIDES.get((amount["side"] or "").lower(), "") if key_of(unit) == Key.SIZE else ""
    if amount["least"] and (least := float(amount["least"])) < number:
        return Extent(number, unit, side, f"{least:g}-{text}", least)
    return Extent(number, unit, side, text)


def written(unit: str) -> str:
    """The usual short form."""
    short = load("keys")["units"][UNITS[unit]][0] if unit else ""
    return _WRITTEN.get(short, short)
