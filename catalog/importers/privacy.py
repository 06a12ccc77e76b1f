"""Whether a column that has no role may be shown to shoppers. In doubt it may not."""

import re
from collections.abc import Sequence
from functools import lru_cache

from catalog.importers import cells, numbers, units
from catalog.importers.lexicon import DESCRIPTIVE
from catalog.text import fold, singular, words

LOOKED_AT = 200
"""How many of a column's cells."""

_PRIVATE, _BUSINESS, _PRODUCT = (
    frozenset(map(singular, words(text)))
    for text in (
        DESCRIPTIVE.private_words,
        DESCRIPTIVE.business_words,
        " ".join(DESCRIPTIVE.product_words.values()),
    )
)
_NOT_PHYSICAL = {"", "%", "minutes", "hours", "days", "months", "years"}


@lru_cache(maxsize=5000)
def _stems(heading: str) -> frozenset[str]:
    return frozenset(singular(word.rstrip("0123456789")) for word in cells.heading_words(heading))


def is_private(heading: str) -> bool:
    """Whether the heading says so itself, as 'Supplier code' does."""
    whole = " ".join(cells.heading_words(heading))
    return whole in DESCRIPTIVE.private_headings or not _PRIVATE.isdisjoint(_stems(heading))


def is_business(heading: str) -> bool:
    return is_private(heading) or not _BUSINESS.isdisjoint(_stems(heading))


def describes(heading: str, column: Sequence[str], texts: Sequence[str]) -> bool:
    """By its heading, its units, or cells that the products' own `texts` tell shoppers anyway."""
    filled = [(cell, text) for cell, text in zip(column, texts, strict=True) if not cells.is_empty(cell)]
    if is_business(heading) or any(_is_contact_or_money(cell) for cell, _ in filled):
        return False
    by_ending = set(cells.heading_words(heading)) - DESCRIPTIVE.not_by_ending
    if _PRODUCT & _stems(heading) or any(word.endswith(DESCRIPTIVE.product_endings) for word in by_ending):
        return True
    if units.in_heading(cells.spaced(heading))[1] not in _NOT_PHYSICAL:
        return True
    return sum(_is_measure(cell) or _is_told(cell, text) for cell, text in filled) * 2 > len(filled)


def _is_contact_or_money(cell: str) -> bool:
    return bool(re.search(r"\w@\w+\.\w|^[$€£] ?\d|\d ?[$€£]$", cell[:500]))


def _is_measure(cell: str) -> bool:
    found = numbers.parts(cell)
    return bool(found and not found[0] and units.named(found[3]) not in _NOT_PHYSICAL)


def _is_told(cell: str, text: str) -> bool:
    wordy = re.search(r"[^\W\d]{3}", cell) and cells.yes_or_no(cell) is None
    return bool(wordy) and fold(cell[:500]) in fold(text)
