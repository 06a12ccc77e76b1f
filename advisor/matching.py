"""Whether words mean the same as the few examples of an agent or a tool. Nothing is fitted for them."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import TypeVar

import numpy as np

from advisor.language.learning import learned
from advisor.planning.wanting import ERRANDS, NONE
from catalog.embeddings import Vector, embed, embed_all

K = TypeVar("K")

# Cosines: to the examples' mean, and to one example that the words all but repeat.
ALIKE, SAME = 0.6, 0.9
# One example also counts, for this much less, since it may share only a product's name with the words.
SINGLE = 0.1
# The advisor's own examples are thousands, so one of them is often a little nearer by chance.
MARGIN = 0.07
_UNSERVED = ("off_topic", "unsupported", NONE)


def best(
    words: str, examples: Mapping[K, Sequence[str]], *, shopping: bool, has_article: Callable[[str], bool]
) -> K | None:
    """The key whose examples fit, unless the words are nearer to something that the advisor already serves.

    Words that are `shopping` name the catalog's goods, so the benefit of the doubt goes the other way.
    """
    if not examples:
        return None
    vector = embed(learned.plain_example(words).sentence)
    scores = {key: _likeness(vector, tuple(own)) for key, own in examples.items()}
    key = max(scores, key=lambda one: scores[one])
    if scores[key] < ALIKE:
        return None
    if scores[key] >= SAME:
        return key
    limit = scores[key] + (-MARGIN if shopping else MARGIN)
    rivals = _labels_nearer(vector, limit).difference(_UNSERVED)
    return key if not rivals or (rivals == {"policy"} and not has_article(words)) else None


def _likeness(vector: Vector, examples: tuple[str, ...]) -> float:
    vectors = _embedded(examples)
    mean, nearest = vectors.mean(axis=0), float((vectors @ vector).max())
    return max(float(mean @ vector / np.linalg.norm(mean)), nearest if nearest >= SAME else nearest - SINGLE)


@cache
def _embedded(examples: tuple[str, ...]) -> Vector:
    return embed_all([learned.plain_example(one).sentence for one in examples])


def _labels_nearer(vector: Vector, limit: float) -> set[str]:
    found = set()
    for classifier in (learned.INTENTS, ERRANDS):
        labels = [label for label, lines in classifier.examples().items() for _ in lines]
        found |= {labels[row] for row in np.flatnonzero(classifier.fit().examples @ vector > limit)}
    return found
