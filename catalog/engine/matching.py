"""Which offers match some filters and words."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from catalog import embeddings
from catalog.arrays import Mask, Places, Scores
from catalog.engine.loaded import Index, remembered
from catalog.engine.offers import among
from catalog.filters import Filter
from catalog.photos.matching import Likeness, by_words
from catalog.ranking import fusion
from catalog.ranking.fusion import Signals
from catalog.ranking.wording import wording


def pictured(made: Index, likeness: Likeness | None) -> Scores:
    """By place, and 0 for a product with no photo."""
    scores = np.zeros(made.offers.size, np.float32)
    if likeness:
        _, places, own = np.intersect1d(made.offers.ids, likeness.products, True, return_indices=True)
        scores[places] = likeness.scores[own]
    return scores


def signals(made: Index, text: str, products: Places) -> Signals:
    words = wording(text, made.postings, made.synonyms)
    cosines = made.meanings.cosines(embeddings.embed(words.respelt or text), products)
    return Signals(words.of(products), cosines, pictured(made, by_words(text))[products])


@dataclass(frozen=True)
class Found:
    products: Mask
    respelt: str


@remembered
def found_by(made: Index, text: str) -> Found:
    """In the whole catalog, so that what the words find does not shift with the filters."""
    known = signals(made, text, np.arange(made.offers.size))
    return Found(fusion.matches(known), known.words.respelt)


@remembered
def _meeting(made: Index, one: Filter) -> Mask:
    return made.offers.meeting(one)


def matching(made: Index, filters: Iterable[Filter], text: str = "") -> Mask:
    offers = made.offers
    found = found_by(made, text).products[offers.owners] if text else np.ones(len(offers.owners), bool)
    for one in filters:
        if one.key == "available":
            found &= among(made.available, one) != (one.side == "excluded")
        else:
            found &= _meeting(made, one)
    return found
