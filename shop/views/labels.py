"""What a value's label says about how to show it: its place in order, and its colour."""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from PIL import ImageColor

from catalog.text import fold

_SPELLED = {"extra": "x", "small": "s", "medium": "m", "large": "l"}
# CSS's own brown is a red, and its primaries are harsher than any product.
_TRUER = {"brown": "saddlebrown", "blue": "royalblue", "red": "firebrick", "yellow": "gold"}
_LETTERS = re.compile(r"(\d?)(x*)([sl])|m")
_NUMBER = re.compile(r"(\d{1,12}(?:\.\d{1,6})?)(?: (\d)/([1-9]))?")


def _step(label: str) -> int | None:
    """M is 0, L is 1, XL is 2, XS is -2."""
    short = "".join(_SPELLED.get(word, word) for word in re.split(r"[ -]", fold(label).split("/")[0]))
    found = _LETTERS.fullmatch(short)
    if found is None or (found[1] and not found[2]):
        return None
    if not found[3]:
        return 0
    return (1 + int(found[1] or len(found[2]))) * (1 if found[3] == "l" else -1)


@lru_cache(maxsize=10_000)
def natural(label: str) -> tuple[int, str, Fraction, str]:
    """A sort key: XS before S, 9.5 before 10, then the rest by the alphabet."""
    text = fold(label)
    if (step := _step(label)) is not None:
        return 0, "", step + Fraction("/" in text, 2), text  # S/M stands between the two
    if found := _NUMBER.search(text):
        number = Fraction(found[1]) + Fraction(int(found[2] or 0), int(found[3] or 1))
        return 1, text[: found.start()], number, text
    return 2, text, Fraction(0), text


def is_scale(labels: Sequence[str]) -> bool:
    """Whether these have an order of their own, as sizes do."""
    return sum(natural(label)[0] < 2 for label in labels) > 0.7 * len(labels)


def swatches(labels: Sequence[str]) -> dict[str, str]:
    """A CSS colour for each label that names one, provided that most do."""
    found = {}
    for label in labels:
        words = fold(label).split()
        if name := next((n for n in ("".join(words), *reversed(words)) if n in ImageColor.colormap), None):
            found[label] = _TRUER.get(name, name)
    return found if len(found) > len(labels) / 2 else {}
