"""Which words of a title say what the product is.

The tagger knows nouns, but a long title is full of them. So its chances are weighed with where each word
stands. `python -m training.naming` fits the weights.
"""

import math
import re
from collections.abc import Iterator

import numpy as np

from advisor.language.keys import UNITS
from advisor.language.knowledge import FUNCTION_WORDS, PORTIONS, knowledge, lemma, squash
from advisor.language.tagger import Chances, Listing
from advisor.language.words import english
from catalog.text import singular

WEIGHTS = {
    "tagged": 1.0,
    "sure": 1.0,
    "goes on": -3.0,
    "ends a part": 0.8,
    "ends the first part": 1.4,
    "ends the title": -0.4,
    "in an aside": -0.1,
    "in brackets or quotes": -0.5,
    "before a word": -0.0,
    "before a hyphen": -0.1,
    "no word": -0.3,
    "describes": -0.4,
    "known": 1.4,
    "known pair": 1.4,
    "noun": 0.3,
    "name": -0.7,
    "late": -0.2,
}
NONE = -0.5
"""The score of there being no kind."""
DESCRIBED = 1.0
"""What a noun gains where the description says 'this rug'."""
LONGEST = 3
_ASIDE = {"with", "w", "for", "fits", "includes", "including", "compatible", "by", "on", "without"}
_BREAKS = {",", "(", "|", ":", "–", "—"}
_JOINTS = {"&", "and", "/", "+", "or"}


def signs(listing: Listing) -> Iterator[dict[str, float]]:
    """For each word, what speaks for and against its being the last of the kind."""
    words, text = [one[0].lower() for one in listing.words], listing.words[0].string
    kind = listing.begins + listing.goes_on
    plain = [word.isalpha() and len(word) > 1 and word not in UNITS and word not in _ASIDE for word in words]
    spaced = [text[one.start() - 1 : one.end() + 1] == f" {one[0]} " for one in listing.words]
    asides = [
        at
        for at, word in enumerate(words)
        if at and word in _ASIDE and spaced[at] and words[at - 1] not in (".", '"')
    ]
    breaks = [
        at
        for at, word in enumerate(words)
        if word in _BREAKS
        or (spaced[at] and (word == "-" or (word == "in" and not words[at - 1][-1].isdigit())))
    ]
    maker = _end_of_maker(words, breaks)
    breaks = [at for at in breaks if at != maker]
    described = {
        at
        for span in listing.spans
        if span.role != "kind"
        for at, one in enumerate(listing.words)
        if span.start <= one.start() < span.end
    }
    ends = sorted([*asides, *breaks, len(words)])
    lasts = [
        max((at for at in range(start, end) if plain[at]), default=-1)
        for start, end in zip([0, *ends], ends, strict=False)
    ]
    for at, word in enumerate(words):
        following = float(listing.goes_on[at + 1]) if at + 1 < len(words) else 0.0
        joined = at + 1 < len(words) and plain[at + 1] and words[at + 1] not in FUNCTION_WORDS
        yield {
            "tagged": math.log(float(kind[at]) + 0.003),
            "sure": float(kind[at]),
            "goes on": following,
            "ends a part": at in lasts,
            "ends the first part": at == next((one for one in lasts if one >= 0), -1),
            "ends the title": at == max(lasts),
            "in an aside": any(one < at for one in asides),
            "in brackets or quotes": words[:at].count("(") > words[:at].count(")")
            or len(re.findall(r'(?<![\d ])"| "|^"', text[: listing.words[at].start()])) % 2,
            "before a word": joined,
            "before a hyphen": words[at + 1 : at + 2] == ["-"] and not spaced[at + 1],
            "no word": not plain[at] or at < maker,
            "describes": at in described,
            "known": squash(word) in knowledge().kinds_called or lemma(word) in PORTIONS,
            "known pair": squash(" ".join(words[max(at - 1, 0) : at + 1])) in knowledge().kinds_called
            and at > 0
            and plain[at - 1],
            "noun": english.is_noun(word) and english.is_word(word),
            "name": at < maker or english.is_name(word) or not english.is_word(word),
            "late": (at + 1) / len(words),
        }


def _end_of_maker(words: list[str], breaks: list[int]) -> int:
    """The place of the dash in 'Maker - a much longer name', else 0."""
    first, second, *_ = [*breaks, len(words), len(words)]
    return first if first <= LONGEST < second - first - 1 and words[first] == "-" else 0


def kinds(listing: Listing, description: str = "") -> list[range]:
    """The places of the words of its kind, and of any other that 'and' joins to that."""
    if not listing.words:
        return []
    words = [one[0].lower() for one in listing.words]
    told = {
        singular(word)
        for found in re.findall(r"(?i)\bth(?:is|ese) ((?:[\w-]+ ?){1,4})", description)
        for word in found.lower().split()
    }
    scores = [
        sum(WEIGHTS[name] * value for name, value in own.items()) + DESCRIBED * (singular(word) in told)
        for word, own in zip(words, signs(listing), strict=True)
    ]
    best, chances = int(np.argmax(scores)), listing.begins + listing.goes_on
    if scores[best] < NONE or not words[best].isalpha():
        return []
    found = [_ending_at(best, words, listing)]
    before = found[0].start - 2
    if before >= 0 and words[before + 1] in _JOINTS and chances[before] > 0.5:
        found.insert(0, _ending_at(before, words, listing))
    if best + 2 < len(words) and words[best + 1] in _JOINTS and chances[best + 2] > 0.5:
        found.append(_ending_at(_last(best + 2, listing.goes_on), words, listing))
    return found


def _last(first: int, goes_on: Chances) -> int:
    return next((at - 1 for at in range(first + 1, len(goes_on)) if goes_on[at] < 0.5), len(goes_on) - 1)


def _ending_at(last: int, words: list[str], listing: Listing) -> range:
    """With the words before it that the tagger or general knowledge joins to it."""
    first, chances = last, listing.begins + listing.goes_on
    while first and sum(map(str.isalpha, words[first : last + 1])) < LONGEST + (words[first] in ("-", "of")):
        word, whole = words[first - 1], " ".join(words[first - 1 : last + 1])
        tagged = chances[first - 1] > 0.5 and listing.begins[first] < 0.5
        known = word.isalpha() and (
            squash(whole) in knowledge().kinds_called or (first == last and lemma(words[last]) in PORTIONS)
        )
        if not (tagged or known) or not (word.isalpha() or word == "-") or word in _JOINTS:
            break
        first -= 1
    return range(first + (not words[first].isalpha() or words[first] == "of"), last + 1)
