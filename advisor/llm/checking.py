"""Checks a model's sentence against the turn's facts before a shopper sees it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from advisor.language.knowledge import FUNCTION_WORDS, lemmas
from advisor.language.lexicon import lexicon
from advisor.language.words import english
from advisor.language.words.tokens import tokenize
from catalog.text import fold, words
from shop.advice import Pick

LONGEST_SENTENCE = 300
_END = re.compile(r"(?<=[.!?])[\"”')]?\s+|\n+")
_NOT_PROSE = re.compile(r"[<>\[\]{}`*_#@|\\]|://|www\.|\w\.[a-z]{2,}\b|(?<!\w)/\w", re.IGNORECASE)
_CURRENCY = r"[$＄€£¥₹%]|\b(?:dollars?|euros?|pounds?|bucks|cents?|percent|usd|eur|gbp)\b"
_FIGURE = r"\d+(?:,\d+)*(?:\.\d+)?"
# "Under $80" is another claim than "$80", and "$80k" another amount.
_AMOUNT = re.compile(
    r"(?i:\b(?:under|below|over|above|up to|at least|(?:less|more) than|between \S+(?: [A-Z]{3})? and) )?"
    rf"(?:[$€£¥₹]\s?{_FIGURE}\w*|{_FIGURE} [A-Z]{{3}}\b)"
)
_UNSETTLED = re.compile(r"\b(?:no|not|or)\b", re.IGNORECASE)
# In a search's description: what is ruled out, and a choice such as "in red or blue".
_LEFT_OPEN = re.compile(r"\((?:no|not) [^;]*|\b(?:in|by|from|with) [^;]* or [^;]*")
_DESCRIBING = ("kind", "unsold", "color", "brand", "foreign", "value", "style", "word", "size", "who")


@cache
def _claims() -> dict[str, list[re.Pattern[str]]]:
    listed = yaml.safe_load(Path(__file__).with_name("claims.yaml").read_text("utf-8"))
    return {
        kind: [re.compile(rf"\b(?:{phrase})\b") for phrase in phrases] for kind, phrases in listed.items()
    }


def sentences(pieces: Iterable[str]) -> Iterator[str]:
    """Whole sentences only: what a broken stream leaves unfinished is never yielded."""
    held = ""
    for piece in pieces:
        *whole, held = _END.split(held + piece)
        yield from filter(None, map(str.strip, whole))
    if held.strip():
        yield held.strip()


def _numbers(text: str) -> set[float]:
    return {token.number for token in tokenize(text) if token.number is not None and token.text != "one"}


def _amounts(text: str) -> set[str]:
    return {found.lower().replace(" ", "").removesuffix(".00") for found in _AMOUNT.findall(text)}


def _affirmed(text: str) -> set[str]:
    """Its words, less those of parts such as 'not black', 'red or blue' and 'waterproof: no'."""
    parts = re.split("[;,] ", _LEFT_OPEN.sub("", text))
    kept = " ".join(part for part in parts if not _UNSETTLED.search(part))
    return {*lemmas(kept), *words(kept)}


@dataclass(frozen=True)
class Evidence:
    """All that a sentence may rest on."""

    facts: Sequence[str]
    picks: Sequence[tuple[Pick, str]]
    """Each with the line that describes it, less its name."""
    context: str
    """Who and what it is for: words that may be used, but that prove nothing."""

    def fault(self, sentence: str) -> str:
        """Why the sentence must be dropped, or ''."""
        named, rest = self._without_names(sentence)
        whole = len(sentence) <= LONGEST_SENTENCE and sentence.endswith((".", "!"))
        if not whole or not sentence.isprintable() or _NOT_PROSE.search(rest):
            return "not a plain statement"
        # What is said of particular products must be true of each, whatever holds of the others.
        sources = [line for _, line in named] or [" ".join(self.facts)]
        for source in sources:
            if not _amounts(rest) <= _amounts(source) or re.search(
                _CURRENCY, _AMOUNT.sub("", rest), re.IGNORECASE
            ):
                return "an amount that is not among the facts"
            if not _numbers(_AMOUNT.sub("", rest)) <= _numbers(_AMOUNT.sub("", source)):
                return "a number that is not among the facts"
        return self._claim(rest, named) or self._stranger(rest, sources)

    def _without_names(self, sentence: str) -> tuple[list[tuple[Pick, str]], str]:
        named = []
        for pick, line in sorted(self.picks, key=lambda pair: -len(pair[0].card.name)):
            name = rf"(?<!\w){re.escape(pick.card.name)}(?!\w)"
            sentence, found = re.subn(name, "it", sentence, flags=re.IGNORECASE)
            named += [(pick, line)] if found else []
        return named, sentence

    def _claim(self, text: str, named: Sequence[tuple[Pick, str]]) -> str:
        said = " ".join(token.text for token in tokenize(text))
        for kind, patterns in _claims().items():
            for pattern in patterns:
                if not pattern.search(said):
                    continue
                if kind != "stock" or not all(pick.card.available for pick, _ in named or self.picks):
                    return f"a claim that is not among the facts ({kind})"
        return ""

    def _stranger(self, text: str, sources: Sequence[str]) -> str:
        """A name, brand, colour, material or feature that the facts don't hold."""
        shared = _affirmed("; ".join([self.context, *self.facts]))
        allowed = shared | set.intersection(*map(_affirmed, sources))
        for place, token in enumerate(tokenize(text)):
            if not token.is_content or {token.lemma, token.text} & allowed or token.text in FUNCTION_WORDS:
                continue
            sense = lexicon().sense(token.text)
            titled = (
                token.lemma in lexicon().vocabulary.titled and english.frequency(token.text) < english.COMMON
            )
            unknown = english.frequency(token.text) < english.RARE or (
                place == 0 and english.is_name(token.text)
            )
            if (token.capital and place) or titled or unknown or (sense and sense.role in _DESCRIBING):
                return f"a name or a property that is not among the facts ({fold(token.text)[:30]})"
        return "" if words(text) else "not a plain statement"
