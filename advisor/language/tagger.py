"""Turns a message into a Frame, with the weights that `./run train` makes."""

import re
import threading
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any, NamedTuple, get_args

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from advisor.language.frame import WITH_ROLES, Act, Clause, Frame, Language, Role, Situation, Span
from catalog.text import SIGNED

WEIGHTS = Path(__file__).with_name("weights")
LABELS: dict[str, tuple[Any, ...]] = {
    "situations": get_args(Situation),
    "languages": get_args(Language),
    "acts": get_args(Act),
    "roles": get_args(Role),
}
WORD = re.compile(
    rf"(?i){SIGNED}|(?:qu|[cdjlmnst])['’](?=[aeiouyhéèêâîœ])|\d+(?:[.,]\d+)+\w*|\w+(?:['’]\w+)*|\S"
)
OPENING, CLOSING = 0, 2
"""The pieces that frame a text."""
LONGEST_WORD = 8
"""In pieces."""
WINDOW = 80
"""More words than the training lines have are read in stretches."""
# Roles that are grounded alike, so that doubt between them is no doubt about the wish.
_ALIKE = ({"kind", "want", "for"}, {"max", "about", "total"}, {"qty", "part"})

_AGREED, _MAY_BE_UNWANTED, _MAY_BE_KIND = 0.75, 0.25, 0.15
_KIND = 1 + 2 * LABELS["roles"].index("kind")
"""The tag that begins a kind. The next goes on with it."""

Chances = NDArray[np.float32]


class Encoded(NamedTuple):
    pieces: list[int]
    capitals: list[int]
    """For each piece, whether its word opens with a capital."""
    firsts: list[int]
    """The place of each word's first piece."""


class Listing(NamedTuple):
    """A product's title, or a sentence about it, as tagged."""

    language: Language
    words: list[re.Match[str]]
    spans: tuple[Span, ...]
    begins: Chances
    """For each word, the chance that a kind begins with it."""
    goes_on: Chances


class Pieces:
    """The encoder's vocabulary."""

    def __init__(self, path: Path) -> None:
        tokenizer = Tokenizer.from_file(str(path))
        self._space = tokenizer.token_to_id("▁")
        # From 1.0 it has to be compiled.
        self._tokenizer: Any = getattr(tokenizer, "compile", lambda: tokenizer)()
        self.of = lru_cache(maxsize=50_000)(self._of)

    def _of(self, word: str) -> list[int]:
        found = self._tokenizer.encode(word.lower().replace("’", "'")).ids
        return [piece for piece in found if piece != self._space][:LONGEST_WORD] or [self._space]

    def encode(self, words: Sequence[str]) -> Encoded:
        pieces, capitals, firsts = [OPENING], [0], []
        for word in words:
            firsts.append(len(pieces))
            pieces += self.of(word)
            capitals += [int(word[0].isupper())] * len(self.of(word))
        return Encoded([*pieces, CLOSING], [*capitals, 0], firsts)


class Tagger:
    def __init__(self, folder: Path = WEIGHTS) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # turns run side by side; more threads only contend
        self.session = onnxruntime.InferenceSession(str(folder / "tagger.onnx"), options)
        self.pieces = Pieces(folder / "pieces.json")

    def tag(self, text: str, situation: Situation) -> Frame:
        clauses, languages = list[Clause](), np.zeros(len(LABELS["languages"]))
        for words in _stretches(list(WORD.finditer(text))):
            acts, starts, tags, language = self._chances(words, situation)
            languages += language * len(words)
            cuts = [0, *(place for place in range(1, len(words)) if starts[place, 1] > 0.5), len(words)]
            cuts = sorted({*cuts, *(a + at for a, b in pairwise(cuts) for at in _turning(acts[a:b]))})
            clauses += [_clause(text, words[a:b], acts[a:b], tags[a:b]) for a, b in pairwise(cuts)]
        return Frame(language=LABELS["languages"][int(languages.argmax())], clauses=tuple(clauses))

    def listing(self, text: str) -> Listing:
        """Only its first stretch is read."""
        words = list(WORD.finditer(text))[:WINDOW]
        _, _, tags, language = self._chances(words, "listing")
        spans, spoken = tuple(_spans(text, words, tags)), LABELS["languages"][int(language.argmax())]
        return Listing(spoken, words, spans, tags[:, _KIND], tags[:, _KIND + 1])

    def _chances(self, words: Sequence[re.Match[str]], situation: Situation) -> list[Chances]:
        """For each word of its act, of opening a clause and of its tag; then of the language."""
        pieces, capitals, firsts = self.pieces.encode([_printable(word[0]) for word in words])
        feed = {
            "pieces": np.array([pieces], dtype=np.int64),
            "capitals": np.array([capitals], dtype=np.int64),
            "situation": np.array([LABELS["situations"].index(situation)], dtype=np.int64),
        }
        *by_piece, language = (one[0] for one in self.session.run(None, feed))
        return [*(chances[firsts] for chances in by_piece), language]


def _printable(word: str) -> str:
    return word if word.isprintable() else "?"


def _stretches(words: list[re.Match[str]]) -> Iterator[list[re.Match[str]]]:
    while len(words) > WINDOW:
        ends = (place for place in range(WINDOW, WINDOW // 4, -1) if words[place - 1][0] in ".!?")
        end = next(ends, WINDOW)
        yield words[:end]
        words = words[end:]
    if words:
        yield words


def _turning(acts: Chances) -> list[int]:
    """A clause's start that was missed: the words are sure of one act before it, and of another after."""
    if len(acts) < 4 or acts.mean(axis=0).max() >= _AGREED:
        return []
    sides = {at: (acts[:at].mean(axis=0), acts[at:].mean(axis=0)) for at in range(2, len(acts) - 1)}
    sureness = {at: min(one.max(), other.max()) for at, (one, other) in sides.items()}
    best = max(sureness, key=lambda at: sureness[at])
    return [best] if sureness[best] >= _AGREED else []


def _clause(text: str, words: Sequence[re.Match[str]], acts: Chances, tags: Chances) -> Clause:
    chances = acts.mean(axis=0)
    act = LABELS["acts"][int(chances.argmax())]
    return Clause(
        act=act,
        text=text[words[0].start() : words[-1].end()],
        start=words[0].start(),
        confidence=round(float(chances.max()), 2),
        spans=tuple(_spans(text, words, tags)) if act in WITH_ROLES else (),
        hints=tuple(_hints(text, words, tags)),
    )


def _hints(text: str, words: Sequence[re.Match[str]], tags: Chances) -> Iterator[Span]:
    chances = tags[:, _KIND] + tags[:, _KIND + 1]
    for hinted, run in groupby(range(len(words)), lambda place: chances[place] >= _MAY_BE_KIND):
        if hinted and (places := list(run)):
            start, end = words[places[0]].start(), words[places[-1]].end()
            yield Span(
                role="kind",
                text=text[start:end],
                start=start,
                confidence=round(float(chances[places].max()), 2),
            )


def _spans(text: str, words: Sequence[re.Match[str]], tags: Chances) -> Iterator[Span]:
    """A tag is 'outside', or for each role 'begins' and 'goes on'."""
    begins, goes_on = tags[:, 1::2], tags[:, 2::2]
    by_role = begins + goes_on
    runs: list[list[int]] = []
    for place in np.flatnonzero(by_role.max(axis=1) > tags[:, 0]).tolist():
        if runs and runs[-1][-1] == place - 1 and goes_on[place].sum() > begins[place].sum():
            runs[-1].append(place)
        else:
            runs.append([place])
    for places in runs:
        chances = by_role[places].mean(axis=0)
        role = LABELS["roles"][int(chances.argmax())]
        if role == "want" and chances[LABELS["roles"].index("not")] >= _MAY_BE_UNWANTED:
            role = "not"  # as an unsure dislike it is asked about; as a wish it could go against the shopper
        alike = next((roles for roles in _ALIKE if role in roles), {role})
        start, end = words[places[0]].start(), words[places[-1]].end()
        confidence = sum(float(chances[LABELS["roles"].index(one)]) for one in alike)
        yield Span(role=role, text=text[start:end], start=start, confidence=round(confidence, 2))


_loading = threading.Lock()
_load = lru_cache(maxsize=1)(Tagger)


def tagger() -> Tagger:
    with _loading:
        return _load()


@lru_cache(maxsize=1024)
def tag(text: str, situation: Situation = "start") -> Frame:
    return tagger().tag(text, situation)
