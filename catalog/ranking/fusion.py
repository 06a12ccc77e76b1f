"""Words, meaning and photos, added up to one score. docs/search.md says how the weights were chosen."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from catalog.arrays import Mask, Places, Scores, lowest
from catalog.embeddings import Vector
from catalog.photos.matching import MATCH
from catalog.ranking.wording import Wording

# Holding every word in the title counts 1.
ORDER, MEANING, KINSHIP, BREVITY, CODE = 0.19, 0.3, 1.2, 0.2, 10.0
# A photo counts this much where some product's text holds every word, and where none does.
PHOTO, NEEDED_PHOTO = 0.5, 3.0
# How well a product meets a need counts this much: where the kind is open, since the words for a problem
# mislead, and within a kind, where they tell the most.
OPEN_NEED, NEED = 12.0, 3.0
# A boost only orders. Against the shopper's own words it counts this much, which settles near ties.
BOOST = 0.1
# Cosines from which a product matches by meaning alone: where some product holds every word, and where none.
NEAR, LOOSELY_NEAR = 0.65, 0.4
IN_PASSING = 0.5
"""Below this share, the words stand mostly in the description, which names other things too."""
# A product that lacks a word still matches with this much of the best score; the few best need less.
ALMOST, NEXT_BEST, FEW = 0.8, 0.6, 12
LEADERS, CONTENDERS, SHARPNESS = 20, 300, 3.0


@dataclass(frozen=True)
class Signals:
    """What the ranking knows of some products, for one text."""

    words: Wording
    cosines: Scores
    photos: Scores


def _first_scores(known: Signals) -> Scores:
    words = known.words
    first: Scores = words.share + ORDER * words.order + known.cosines
    first[words.coded] += CODE
    return first


def matches(known: Signals) -> Mask:
    words, first = known.words, _first_scores(known)
    if words.coded.any() and not words.complete:
        return words.coded
    needed = np.full(len(first), ALMOST)
    needed[lowest(-first, FEW)] = NEXT_BEST
    almost = (words.share > 0) & (first >= needed * first.max(initial=0))
    near = known.cosines >= (NEAR if words.whole.any() else LOOSELY_NEAR)
    named = words.whole & (words.share >= IN_PASSING)
    whole = named if np.count_nonzero(named) >= FEW else words.whole
    found: Mask = whole | words.coded | almost | near | (known.photos >= MATCH)
    return found


def scores(known: Signals, title_lengths: Places, vectors_of: Callable[[Places], Vector]) -> Scores:
    """The leaders show what the words mean in this catalog, so contenders that are akin to them move up."""
    pictured: Scores = np.float32(PHOTO if known.words.complete else NEEDED_PHOTO) * known.photos
    if known.photos.max(initial=0) >= MATCH and not known.words.share.any():
        near: Scores = np.maximum(known.cosines - LOOSELY_NEAR, 0)  # lower cosines would only be noise
        return pictured + np.float32(MEANING) * near
    first = _first_scores(known) + pictured
    final = (first - (1 - MEANING) * known.cosines - BREVITY * np.log1p(title_lengths)).astype(np.float32)
    if len(contenders := lowest(-first, CONTENDERS)):
        vectors, leading = vectors_of(contenders), first[contenders[:LEADERS]]
        centre = np.exp(SHARPNESS * (leading - leading[0])) @ vectors[:LEADERS]
        if size := np.linalg.norm(centre):
            final[contenders] += KINSHIP * np.maximum(vectors @ (centre / size), 0)
    return final
