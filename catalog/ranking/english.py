"""What the ranking knows of English."""

from functools import cache
from pathlib import Path

import yaml
from spellchecker import SpellChecker

from catalog.importers.lexicon import MEASURES
from catalog.text import singular

_LISTS = yaml.safe_load(Path(__file__).with_name("english.yaml").read_text(encoding="utf-8"))
FILLERS: frozenset[str] = frozenset(_LISTS["fillers"])
WEARERS: frozenset[str] = frozenset(map(singular, _LISTS["wearers"]))
ASIDES: list[str] = _LISTS["asides"]
SAME: dict[str, str] = _LISTS["same"] | {
    name: unit.lower() for unit, names in MEASURES.units.items() for name in names if unit.isalpha()
}

RARE = 300
"""A word with a lower `frequency` is more often a slip than meant."""


@cache
def dictionary() -> SpellChecker:
    return SpellChecker(distance=1)


def frequency(word: str) -> int:
    return int(dictionary().word_frequency.dictionary.get(word, 0))
