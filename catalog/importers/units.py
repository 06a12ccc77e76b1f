"""The unit of a column of numbers."""

import re
import statistics
from collections import Counter
from collections.abc import Sequence
from functools import cache

import pint

from catalog.importers.drafts import BadCell
from catalog.importers.lexicon import MEASURES
from catalog.text import words

_SPELLINGS = {name.lower(): unit for unit, names in MEASURES.units.items() for name in (unit, *names)}
_MEASURE = re.compile(r"(?<![\w.])(\d+(?:\.\d+)?)[ -]?([^\W\d]+|[\"”″%])")
_SUFFIX = re.compile(r"(.+?)(?: in)?[\s,]*(?:[(\[](?:in )?([^()\[\]]+)[)\]]|\s(\S+))")


def named(text: str) -> str:
    return _SPELLINGS.get(text.lower().rstrip("."), "")


def in_heading(name: str) -> tuple[str, str]:
    """'Weight (kg)' as 'Weight' and 'kg'."""
    found = _SUFFIX.fullmatch(name.replace("（", "(").replace("）", ")"))
    # In "Release year" the last word says what the number is, not what it counts.
    if found and found[3] not in ("year", "month", "day") and (unit := named(found[2] or found[3])):
        return found[1], unit
    return name, ""


def in_text(measures: Sequence[tuple[float, str]]) -> str:
    """The unit that products' own texts keep putting after their own numbers."""
    votes: Counter[str] = Counter()
    for value, text in measures:
        votes.update(
            {named(unit) for figure, unit in _MEASURE.findall(text) if float(figure) == value} - {""}
        )
    unit, count = votes.most_common(1)[0] if votes else ("", 0)
    return unit if count >= max(2, len(measures) / 10) and count > votes.total() * 2 / 3 else ""


def usual(name: str, values: Sequence[float]) -> str:
    heading, middle = set(words(name)), statistics.median(values)
    ranges = next((found for key, found in MEASURES.usual.items() if heading.issuperset(key.split())), {})
    return next((unit for unit, (low, high) in ranges.items() if low <= middle <= high), "")


def converted(value: float, unit: str, wanted: str) -> float:
    wanted = named(wanted) or wanted
    return value if not unit or not wanted or unit == wanted else value * _factor(unit, wanted)


@cache
def _registry() -> pint.UnitRegistry[float]:
    return pint.UnitRegistry()


@cache
def _factor(unit: str, wanted: str) -> float:
    if wanted in MEASURES.units:
        try:
            return float(_registry().Quantity(1.0, unit).m_as(wanted))
        except pint.PintError:
            pass
    raise BadCell(f"{unit} cannot be converted to {wanted}")
