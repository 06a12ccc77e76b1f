"""Finds the sentence of a listing that answers a question, meets a need or sets a product apart."""

import re
from collections.abc import Iterator, Sequence
from textwrap import shorten
from typing import NamedTuple

from advisor.goods.measures import SIDES, key_of, measures_in
from advisor.language.keys import UNITS
from advisor.language.knowledge import FUNCTION_WORDS, lemmas, load
from advisor.language.lexicon import lexicon
from catalog.embeddings import embed
from catalog.ranking.remedies import remedy
from catalog.ranking.tokens import stem
from catalog.records import Record
from catalog.text import sentences, words

MOST_READ, FEW_READ = 24, 8
"""Sentences of a description: for a question about one product, and where several are weighed."""
SHORTEST, LONGEST = 12, 240
ANSWERS, TOUCHES, MEETS = 0.36, 0.22, 0.3
"""The scores from which a sentence answers a question, touches on it, and speaks to a need."""
CLOSE = 0.08
WORDS, MEASURE, FIGURE = 0.3, 0.25, 0.1
"""What is added to the cosine for the question's words, for the measure that it asks, and for any figure."""
_HOW_MANY = re.compile(r"(?i)\bhow (?:many|much|long|big|heavy|wide|tall|high|deep|far|fast|often)\b")
_HOW_LONG = re.compile(r"(?i)\bhow long (?:does|do|will|would|can|to|before|until)\b")
_TIME = re.compile(r"(?i)\d[ -]?(?:sec|second|min|minute|h|hr|hour|day|week)s?\b")


class Quote(NamedTuple):
    score: float
    text: str


def _own(product: Record, most: int) -> list[str]:
    """What it says of itself, without what the store says of everything."""
    found = (one for one in sentences(product.description) if len(one) >= SHORTEST or measures_in(one))
    return [one for one in dict.fromkeys(found) if not lexicon().is_boilerplate(one)][:most]


def _quoted(score: float, sentence: str) -> Quote:
    return Quote(score, shorten(sentence, LONGEST, placeholder=" …").lstrip("-•*· "))


def _stems(text: str) -> set[str]:
    return {stem(word) for word in words(text) if word not in FUNCTION_WORDS}


def opening(product: Record) -> str:
    return next((_quoted(0, one).text for one in _own(product, 1)), "")


def asks_figure(question: str) -> bool:
    return _HOW_MANY.search(question) is not None


def answer(question: str, product: Record) -> Quote | None:
    """The nearest sentence, if any touches on it, and the next if that comes close.

    It may be the title, which often has the measures. Quoting leaves a 'not' where it stands.
    """
    asked, said = _stems(question) - _stems(product.name), words(question)
    keys = {key_of(word) for word in said if word in UNITS and len(word) > 2}
    keys |= {key for key, nouns in load("keys")["measured"].items() if not set(nouns).isdisjoint(said)}
    if timed := bool(_HOW_LONG.search(question)):
        keys = set()
    sides = {SIDES[word] for word in said if word in SIDES and len(word) > 1}

    def scored(sentence: str) -> Iterator[float]:
        extents = [e for one in measures_in(sentence) if one.key in keys for e in one.extents]
        named = {one.side for one in extents} | {
            SIDES.get(word, "") for word in words(sentence) if len(word) > 1
        }
        yield (
            float(embed(question) @ embed(sentence))
            if sentence != product.name
            else FIGURE + FIGURE * bool(extents)
        )
        yield WORDS * len(asked & _stems(sentence)) / max(len(asked), 1)
        yield MEASURE * (bool(extents) + bool(extents and sides & named))
        yield MEASURE * bool(timed and _TIME.search(sentence))
        if asks_figure(question):
            yield FIGURE if re.search(r"\d", sentence) else -FIGURE

    found = [_quoted(sum(scored(one)), one) for one in (product.name, *_own(product, MOST_READ))]
    best = sorted((one for one in found if one.score >= TOUCHES), reverse=True)[:2]
    if len(best) == 2 and found[0] not in best and best[0].score - best[1].score < CLOSE:
        return Quote(best[0].score, " … ".join(one.text for one in found if one in best))
    return next(iter(best), None)


def meeting(need: str, product: Record, most: int = FEW_READ) -> Quote | None:
    """The sentence that speaks most to a need or a wish."""
    vector, asked = (embed(need) + remedy(need)) / 2, _stems(need)
    scores = (
        _quoted(float(vector @ embed(one)) + WORDS * len(asked & _stems(one)) / max(len(asked), 1), one)
        for one in _own(product, most)
    )
    return max(scores, default=None)


def distinction(product: Record, others: Sequence[Record]) -> str:
    """The sentence with the most that none of the others says. An early one wins a near tie."""
    shared = {word for other in others for word in lemmas(f"{other.name} {other.description}")}

    def novelty(place: int, sentence: str) -> float:
        own = set(lemmas(sentence)) - FUNCTION_WORDS
        return len(own - shared) / (len(own) + 3) + FIGURE * bool(re.search(r"\d", sentence)) - 0.03 * place

    found = (_quoted(novelty(place, one), one) for place, one in enumerate(_own(product, FEW_READ)))
    return max((one for one in found if one.score >= MEETS), default=Quote(0, "")).text
