"""How much of what was typed each product holds."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from catalog.arrays import Mask, Places, Scores
from catalog.ranking.english import FILLERS
from catalog.ranking.mending import mended
from catalog.ranking.postings import Postings
from catalog.ranking.tokens import stem, tokens

MOST_WORDS, LONGEST_WORD = 24, 40
RELATED, SHORTEST_START, MOST_RELATED = 0.4, 4, 30
"""What a word counts for that only begins like the one typed, as 'lighting' does for 'light'."""

Synonyms = Mapping[tuple[str, ...], Sequence[str]]
"""The catalog's words, by the stems of the shopper's."""


@dataclass(frozen=True)
class Wording:
    respelt: str
    """The text as it was understood; empty where that is as typed."""
    complete: bool
    """Whether some product holds every word."""
    share: Scores
    """From 0 to 1, rare words and titles counting most."""
    order: Scores
    """The share of neighbouring words that are neighbours in the title too."""
    whole: Mask
    """Holds every word that any product holds."""
    coded: Mask
    """This is its code, or a part of it."""

    def of(self, products: Places) -> "Wording":
        columns = (self.share[products], self.order[products], self.whole[products], self.coded[products])
        return Wording(self.respelt, self.complete, *columns)


def wording(text: str, postings: Postings, synonyms: Synonyms) -> Wording:
    typed = [token[:LONGEST_WORD] for token in tokens(text)[:MOST_WORDS]]
    coded = np.zeros(postings.size, bool)
    coded[postings.coded(text)] = True
    meant = [typed[spot] for spots, _ in _renamed(typed, synonyms) for spot in spots]
    # The letters of a model number are no slip, nor is a word that was typed with its accents.
    exact = (word for word in text.split() if any(map(str.isdigit, word)) or not word.isascii())
    mends = {} if coded.any() else mended(typed, postings, [*meant, *tokens(" ".join(exact))])
    words = [word for token in typed for word in mends.get(token, [token])]
    held, order = _held(words, postings)
    for spots, others in _renamed(words, synonyms):
        instead = np.min([postings.weights(other) for other in others], axis=0)
        for spot in spots:
            np.maximum(held[spot], instead, out=held[spot])

    share, whole, total = np.zeros(postings.size, np.float32), np.ones(postings.size, bool), 0.0
    telling = [
        pair for pair in zip(words, held, strict=True) if pair[0] not in FILLERS or {*words} <= FILLERS
    ]
    for word, weights in telling:
        if holders := float(weights.sum()):
            rarity = float(np.log1p((postings.size - holders + 0.5) / (holders + 0.5)))
            whole &= weights > 0
            share += rarity * np.maximum(weights, _related(word, postings))
            total += rarity
    respelt = (
        re.sub(r"\w+", lambda word: " ".join(mends.get(word[0].lower(), [word[0]])), text) if mends else ""
    )
    complete = bool(whole.any()) and all(weights.any() for _, weights in telling)
    return Wording(respelt, complete, share / np.float32(total or 1), order, whole & bool(total), coded)


def _renamed(words: Sequence[str], synonyms: Synonyms) -> Iterator[tuple[range, Sequence[str]]]:
    stems = tuple(map(stem, words))
    for start in range(len(words) if synonyms else 0):
        for end in range(start + 1, len(words) + 1):
            if others := synonyms.get(stems[start:end]):
                yield range(start, end), others


def _held(words: Sequence[str], postings: Postings) -> tuple[list[Scores], Scores]:
    """Each word's weight in each product, be it written apart or joined there, and `Wording.order`."""
    held = [postings.weights(word) for word in words]
    order = np.zeros(postings.size, np.float32)
    for spot, word in enumerate(words):
        for pair in postings.halves(word):
            held[spot][postings.side_by_side(*pair)] = 1
        if spot:
            neighbours = postings.side_by_side(words[spot - 1], word)
            if (joined := words[spot - 1] + word).isalpha() and joined in postings:
                for weights in held[spot - 1 : spot + 1]:
                    np.maximum(weights, postings.weights(joined), out=weights)
                neighbours = np.concatenate([neighbours, postings.naming(joined)])
            order[neighbours] += 1 / (len(words) - 1)
    return held, order


def _related(word: str, postings: Postings) -> Scores:
    found = np.zeros(postings.size, np.float32)
    if word.isalpha() and len(word) >= SHORTEST_START:
        shorter = [word[:end] for end in range(SHORTEST_START, len(word))]
        for other in [*postings.beginning(word)[:MOST_RELATED], *shorter]:
            found[postings.naming(other)] = RELATED
    return found
