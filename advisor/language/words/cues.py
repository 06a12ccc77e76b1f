"""Finds the phrases of data/cues.txt in a message."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate

from advisor.language.knowledge import DATA, load
from advisor.language.words.span import Span
from advisor.language.words.tokens import Token

_SYNTAX = {
    "(": "(?:",
    "[": "(?:",
    "]": ")?",
    ")": ")",
    "|": "|",
    "*": r"\w+ ",
    "^": r"(?:^|(?<=[.,?] ))",
    "$": r"(?=$|[.,?] )",
}


@cache
def phrases() -> dict[str, list[str]]:
    """A line that ends in a colon names a cue, and the indented lines below it are its phrases."""
    found: dict[str, list[str]] = {}
    for line in (DATA / "cues.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith(" "):
            found[next(reversed(found))].append(line.strip())
        elif line.endswith(":") and not line.startswith("#"):
            found[line[:-1]] = []
    return found


@cache
def _patterns(name: str) -> dict[str, list[re.Pattern[str]]]:
    """By each word of their phrase, since a message with none of them cannot match; '*' stands for any.

    Each word is matched with the space after it, which lets a choice be optional.
    """
    patterns: dict[str, list[re.Pattern[str]]] = {}
    for phrase in phrases()[name]:
        pieces = re.findall(r"[()\[\]|*^$]|[^()\[\]|*^$\s]+", phrase)
        body = "".join(_SYNTAX.get(piece) or f"{re.escape(piece)} " for piece in pieces)
        pattern = re.compile(rf"(?<!\S)(?=({body}))")
        for word in {piece for piece in pieces if piece == "*" or piece not in _SYNTAX}:
            patterns.setdefault(word, []).append(pattern)
    return patterns


@cache
def cue_words() -> frozenset[str]:
    """Words that steer a request, and so are neither mended nor left unexplained."""
    text = " ".join(phrase for listed in phrases().values() for phrase in listed)
    return frozenset([*re.findall(r"[a-z]+", text), *load("words")["qualifiers"]])


class Cues:
    def __init__(self, tokens: Sequence[Token]) -> None:
        shown = ["#" if one.is_figure else one.text for one in tokens]
        self._text = "".join(f"{word} " for word in shown)
        self._words = {"*", *self._text.split()}
        self._place = {
            at: place for place, at in enumerate(accumulate((len(w) + 1 for w in shown), initial=0))
        }
        self._found: dict[str, list[Span]] = {}

    def all(self, name: str, within: Span | None = None) -> list[Span]:
        """In order, the longest first where two start together."""
        if name not in self._found:
            by_word = _patterns(name)
            possible = {id(one): one for word in by_word.keys() & self._words for one in by_word[word]}
            spans = {
                Span(self._place[found.start(1)], self._place[found.end(1)])
                for pattern in possible.values()
                for found in pattern.finditer(self._text)
                if found[1]
            }
            self._found[name] = sorted(spans, key=lambda span: (span.start, -span.end))
        return [span for span in self._found[name] if within is None or within.holds(span)]

    def has(self, name: str, within: Span | None = None) -> bool:
        return bool(self.all(name, within))

    def has_any(self, names: Iterable[str], within: Span | None = None) -> bool:
        return any(self.has(name, within) for name in names)

    def overlapping(self, name: str, other: Span) -> bool:
        return any(span.overlaps(other) for span in self.all(name))

    def starting(self, name: str, place: int) -> Span | None:
        return next((span for span in self.all(name) if span.start == place), None)

    def ending(self, name: str, place: int) -> Span | None:
        return next((span for span in self.all(name) if span.end == place), None)

    def covering(self, name: str, inner: Span) -> bool:
        return any(span.holds(inner) for span in self.all(name))
