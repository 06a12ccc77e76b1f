"""Reads words that the catalog doesn't have as words that it has."""

import math
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

from catalog.arrays import Places, Scores
from catalog.ranking import english
from catalog.ranking.postings import Postings

SHORTEST, LONG_FOR_TWO_SLIPS = 3, 6
MOST_CANDIDATES = 30
# What each change costs, in slips of one letter.
FIRST_LETTER, MISSING_SPACE, UNFINISHED, RUN_TOGETHER = 0.5, 0.5, 1.2, 1.6


class _Candidate(NamedTuple):
    words: tuple[str, ...]
    cost: float
    products: Places


def mended(typed: Sequence[str], postings: Postings, meant: Collection[str] = ()) -> dict[str, Sequence[str]]:
    """What to read for each word that is mended. `meant` are words to leave as they are."""
    joined = {
        word
        for pair in pairwise(typed)
        if "".join(pair).isalpha() and "".join(pair) in postings
        for word in pair
    }
    sound = {*meant, *joined, *english.FILLERS}
    odd = {w for w in typed if w.isalpha() and len(w) >= SHORTEST and w not in sound and w not in postings}
    if not odd:
        return {}
    others = [postings.weights(word) for word in typed if word in postings and word not in english.FILLERS]
    context = np.sum(others, axis=0) if others else np.zeros(postings.size, np.float32)
    return {word: found for word in odd if (found := _likeliest(word, postings, context))}


def _likeliest(word: str, postings: Postings, context: Scores) -> Sequence[str]:
    """Being found beside the other words makes up for one slip; being common, for a little."""
    most = float(context.max(initial=1))

    def likelihood(one: _Candidate) -> float:
        beside = float(context[one.products].max(initial=0)) / most
        return beside + math.log(max(len(one.products), 1)) / 8 - one.cost

    best = max(_candidates(word, postings), key=likelihood, default=None)
    return best.words if best else ()


def _candidates(word: str, postings: Postings) -> Iterator[_Candidate]:
    # An everyday word was meant as it stands: the store just doesn't have it.
    slip = english.frequency(word) <= english.RARE
    for pair in postings.halves(word):
        if len(products := postings.side_by_side(*pair)):
            yield _Candidate(pair, MISSING_SPACE, products)
        elif slip and min(map(len, pair)) >= SHORTEST:
            first, second = map(postings.naming, pair)
            yield _Candidate(pair, RUN_TOGETHER, np.intersect1d(first, second))
    if not slip:
        return
    # One that the dictionary has, if rarely, is only taken for a word that is very like it.
    slips = 2 if len(word) >= LONG_FOR_TWO_SLIPS and not english.frequency(word) else 1
    for form in dict.fromkeys([word, word.removesuffix("s")]):  # titles may have only the singular
        near = process.extract(
            form, postings.names, scorer=OSA.distance, score_cutoff=slips, limit=MOST_CANDIDATES
        )
        for other, distance, _ in near if len(form) >= SHORTEST else ():
            cost = distance + FIRST_LETTER * (other[0] != word[0])
            yield _Candidate((other,), cost, postings.naming(other))
    for other in postings.beginning(word)[:MOST_CANDIDATES]:
        yield _Candidate((other,), UNFINISHED, postings.naming(other))
