"""Mends misspelt words, the catalog's own words first."""

import re
from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from advisor.language.knowledge import FUNCTION_WORDS, knowledge, lemma, load
from advisor.language.words import english
from advisor.language.words.classes import ORDINALS
from advisor.language.words.tokens import Token

SHORTEST, LONGEST = 3, 20
MOST_MENDED = 12
MOST_CANDIDATES = 20
# A word must be this long to be matched with words from outside the catalog, to have a wrong first letter,
# and to hold two slips.
LONG_FOR_GENERAL, LONG_FOR_FIRST_LETTER, LONG_FOR_TWO_SLIPS = 5, 6, 7


class Speller:
    def __init__(
        self,
        values: Collection[str],
        titles: Collection[str],
        described: Collection[str],
        kinds: Collection[str] = (),
    ) -> None:
        """`kinds` are general words for what the store sells, which are likelier than a word of a title."""
        keys = load("keys")
        measures = {word for table in ("units", "currencies") for ws in keys[table].values() for word in ws}
        degrees = {
            w for d in keys["degrees"] for side in ("more", "less") for f in d.get(side, ()) for w in f
        }
        grammar = FUNCTION_WORDS | {*ORDINALS, *load("words")["vague"]} | measures | degrees
        general = knowledge().spellings
        self.known = {*map(lemma, {*values, *titles, *grammar, *general}), *described}
        plural = {word.removesuffix("s") if word.endswith("s") else f"{word}s" for word in values}
        people = {word for group in load("people")["groups"].values() for word in group["catalog"]}
        near = {*values, *plural, *grammar, *knowledge().families, *people}
        self.tiers = [sorted(filter(str.isalpha, tier)) for tier in (near, kinds, titles, general)]
        self.own = [self.tiers[0], self.tiers[2]]
        common_last = sorted(self.tiers[0], key=english.frequency)
        self.by_consonants = {_consonants(word): word for word in common_last if len(word) > SHORTEST}
        self.mend = lru_cache(maxsize=4096)(self._mend)

    def mended(self, tokens: list[Token]) -> list[Token]:
        odd = list(dict.fromkeys(token.text for token in tokens if self._is_odd(token.text)))[:MOST_MENDED]
        return [
            replace(token, text=word)
            for token in tokens
            for word in (self.mend(token.text, token.capital).split() if token.text in odd else [token.text])
        ]

    def _is_odd(self, word: str) -> bool:
        if not (word.isalpha() and word.isascii() and SHORTEST <= len(word) <= LONGEST):
            return False
        if lemma(word) in self.known:
            return False
        # The dictionary also holds rare words that are one of the catalog's with a double letter typed once.
        own = self.by_consonants.get(_consonants(word), "")
        undoubled = re.sub(r"(.)\1", r"\1", own) == word and english.frequency(word) < english.RARE
        return undoubled or not english.is_word(word)

    def _mend(self, word: str, capital: bool) -> str:
        # A capitalised stranger is more likely a name than a slip for an everyday word.
        found = _nearest(word, self.own if capital or len(word) < LONG_FOR_GENERAL else self.tiers, slips=1)
        if not capital and (not found or found[0] != word[0]):
            found = self._with_vowels(word) or found or _from_dictionary(word)
        if not found and len(word) >= LONG_FOR_TWO_SLIPS:
            found = _nearest(word, self.own, slips=2)
        return found or word

    def _with_vowels(self, word: str) -> str | None:
        return self.by_consonants.get(_consonants(word) if len(word) >= LONG_FOR_TWO_SLIPS else word)


def _nearest(word: str, tiers: list[list[str]], *, slips: int) -> str | None:
    for tier in tiers:
        found = process.extract(word, tier, scorer=OSA.distance, score_cutoff=slips, limit=MOST_CANDIDATES)
        if fits := [other for other, _, _ in found if _plausible(word, other)]:
            return max(fits, key=lambda other: _likelihood(word, other))
    return None


def _from_dictionary(word: str) -> str | None:
    common = english.dictionary().correction(word) if len(word) > SHORTEST else None
    return (
        common if common and english.frequency(common) > english.RARE and _plausible(word, common) else None
    )


def _plausible(word: str, other: str) -> bool:
    if sorted(word) == sorted(other):
        return True
    if len(word) == SHORTEST:
        return len(other) > SHORTEST and word[0] == other[0]
    return word[0] == other[0] or len(word) >= LONG_FOR_FIRST_LETTER


def _likelihood(word: str, other: str) -> tuple[bool, bool, bool, int]:
    """Swapped letters are the likeliest slip, then a wrong vowel or a doubled letter, then a dropped one."""
    alike = _consonants(word) == _consonants(other)
    return sorted(word) == sorted(other), alike, len(other) >= len(word), english.frequency(other)


def sounds_like(word: str, other: str) -> bool:
    """The same but for one vowel."""
    return (
        _consonants(word) == _consonants(other) and len(word) == len(other) and OSA.distance(word, other) == 1
    )


def _consonants(word: str) -> str:
    word = re.sub("c(?=[eiy])", "s", word).replace("ph", "f").replace("c", "k")
    return word[0] + re.sub(r"(.)(?=\1)", "", re.sub(r"(.)(?=\1)|[aeiou]", "", word[1:]))
