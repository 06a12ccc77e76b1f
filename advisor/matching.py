"""Whether words mean the same as the few examples of an agent or a tool. Nothing is fitted for them."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import TypeVar

import numpy as np

from advisor.language.frame import Clause, Frame
from advisor.language.knowledge import lines
from advisor.language.words.tokens import tokenize
from catalog.embeddings import Vector, embed, embed_all

K = TypeVar("K")

# Cosines: to the examples' mean, and to one example that the words all but repeat.
ALIKE, SAME = 0.6, 0.9
# One example also counts, for this much less, since it may share only a product's name with the words.
SINGLE = 0.1
# The advisor's own examples are hundreds, so one of them is often a little nearer by chance.
MARGIN = 0.07
SERVED = Path(__file__).with_name("served.txt")
MOST_PARTS = 4
_JOINT = re.compile(
    r"(?<=[.?!;])\s+|,?\s+(?:and|also|plus)\s+(?=(?:wh\w+|how|can|could|is|are|do|does|i)\b)", re.IGNORECASE
)


def parts(frame: Frame) -> list[Clause]:
    """Its clauses, sentence by sentence: the tagger takes a request that it doesn't know for a story."""
    found = []
    for clause in frame.clauses:
        for text in _JOINT.split(clause.text, maxsplit=MOST_PARTS - 1):
            start = clause.start + clause.text.index(text)
            found.append(clause.within(start, start + len(text)))
    return [one for one in found if re.search(r"\w", one.text)][: 2 * MOST_PARTS]


def asks(part: Clause) -> bool:
    """Whether a part that nobody took is a request of its own."""
    if part.act in ("search", "ask", "add", "remove", "change"):
        return bool(part.having("kind", "ref"))
    return part.act in ("policy", "track", "details", "orders", "cart", "checkout")


def _plain(text: str) -> str:
    return " ".join(token.text for token in tokenize(text) if token.text not in (".", "?"))


def best(
    words: str, examples: Mapping[K, Sequence[str]], *, shopping: bool, has_article: Callable[[str], bool]
) -> K | None:
    """The key whose examples fit, unless the words are nearer to something that the advisor already serves.

    Words that are `shopping` name the catalog's goods, so the benefit of the doubt goes the other way.
    """
    if not examples:
        return None
    vector = embed(_plain(words))
    scores = {key: _likeness(vector, tuple(own)) for key, own in examples.items()}
    key = max(scores, key=lambda one: scores[one])
    if scores[key] < ALIKE:
        return None
    if scores[key] >= SAME:
        return key
    limit = scores[key] + (-MARGIN if shopping else MARGIN)
    rivals = _labels_nearer(vector, limit)
    return key if not rivals or (rivals == {"policy"} and not has_article(words)) else None


def _likeness(vector: Vector, examples: tuple[str, ...]) -> float:
    vectors = _embedded(examples)
    mean, nearest = vectors.mean(axis=0), float((vectors @ vector).max())
    return max(float(mean @ vector / np.linalg.norm(mean)), nearest if nearest >= SAME else nearest - SINGLE)


@cache
def _embedded(examples: tuple[str, ...]) -> Vector:
    return embed_all([_plain(one) for one in examples])


@cache
def _served() -> list[tuple[str, ...]]:
    return [tuple(line.split(" | ")) for line in lines(SERVED)]


def _labels_nearer(vector: Vector, limit: float) -> set[str]:
    labels, examples = zip(*_served(), strict=True)
    return {labels[row] for row in np.flatnonzero(_embedded(examples) @ vector > limit)}
