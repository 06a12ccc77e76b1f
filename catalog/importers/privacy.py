"""Whether a column that has no role may be shown to shoppers. In doubt it may not."""

import re
from collections.abc import Sequence
from functools import lru_cache

from catalog.importers import cells, units
from catalog.importers.lexicon import DESCRIPTIVE
from catalog.text import fold, singular, words

LOOKED_AT = 200
"""How many of a column's cells."""

_PRIVATE, _BUSINESS, _MEASURES, _PRODUCT = (
    frozenset(map(singular, words(text)))
    for text in (
        DESCRIPTIVE.private_words,
        DESCRIPTIVE.business_words,
        DESCRIPTIVE.product_words["measures"],
        " ".join(DESCRIPTIVE.product_words.values()),
    )
)
_NUMBER_SIGNS = {"no", "nr", "number", "ref", "code"}
_CONTACT_OR_MONEY = re.compile(r"\w@\w+\.\w|^[$€£] ?\d|\d ?[$€£]$")
_NOT_PHYSICAL = {"", "%", "minutes", "hours", "days", "months", "years"}


@lru_cache(maxsize=5000)
def _stems(heading: str) -> frozenset[str]:
    return frozenset(singular(word.rstrip("0123456789")) for word in cells.heading_words(heading))


def is_private(heading: str) -> bool:
    """Whether the heading says so itself, as 'Supplier code' does."""
    whole = " ".join(cells.heading_words(heading))
    return whole in DESCRIPTIVE.private_headings or not _PRIVATE.isdisjoint(_stems(heading))


def is_listed(heading: str) -> bool:
    """Whether it is known as a whole to describe products, as 'Free from' is."""
    return " ".join(cells.heading_words(heading)) in DESCRIPTIVE.product_headings


def is_business(heading: str) -> bool:
    return is_private(heading) or not _BUSINESS.isdisjoint(_stems(heading))


def describes(heading: str, column: Sequence[str], texts: Sequence[str]) -> bool:
    """By its heading, its units, or cells that the products' own `texts` tell shoppers anyway."""
    filled = [(cell, text) for cell, text in zip(column, texts, strict=True) if not cells.is_empty(cell)]
    found = cells.heading_words(heading)
    if is_business(heading) or any(_CONTACT_OR_MONEY.search(cell[:500]) for cell, _ in filled):
        return False
    if re.search(r"[$€£]|(?i:\bper (?!\d))", heading) and not any(is_measure(cell) for cell, _ in filled):
        return False
    if sum(is_measure(cell) or _is_told(cell, text) for cell, text in filled) * 2 > len(filled):
        return True
    if units.in_heading(cells.spaced(heading))[1] not in _NOT_PHYSICAL:
        return True
    numbered = any(re.search(r"\d", cell) for cell, _ in filled)
    if numbered and DESCRIPTIVE.places & {*[word for word in found if word not in _NUMBER_SIGNS][-1:]}:
        return False
    if filled and all(re.fullmatch(r"\d+[.,]\d\d", cell) for cell, _ in filled):  # as money is written
        return not _MEASURES.isdisjoint(_stems(heading))
    by_ending = set(found) - DESCRIPTIVE.not_by_ending
    named = any(word.endswith(DESCRIPTIVE.product_endings) for word in by_ending) or found[1:][-1:] == [
        "free"
    ]
    return named or not _PRODUCT.isdisjoint(_stems(heading))


def is_measure(cell: str) -> bool:
    """'4 kg', '10-30 g', '7 g/l' or '180x90'."""
    found = re.fullmatch(r"-?[\d.,]+(?: ?(?:[-–x×]|to) ?[\d.,]+){0,2} ?([^\d/]*)(?:/\w+)?", cell[:40])
    unit = found[1] if found else ""
    return bool(found) and (
        units.named(unit) not in _NOT_PHYSICAL or "°" in unit or (not unit and "x" in cell)
    )


def _is_told(cell: str, text: str) -> bool:
    wordy = re.search(r"[^\W\d]{3}", cell) and cells.yes_or_no(cell) is None
    return bool(wordy) and fold(cell[:500]) in fold(text)
