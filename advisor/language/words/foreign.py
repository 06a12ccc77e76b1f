"""Puts the words of a span into this catalog's own, or into the English that grounding goes by."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

import snowballstemmer
from rapidfuzz import process
from rapidfuzz.distance import OSA
from text_to_num import alpha2digit

from advisor.language.frame import Language
from advisor.language.knowledge import load
from advisor.language.words.classes import ORDINALS
from catalog.text import fold

LONGEST_PHRASE = 4
SHORTEST_PART = 3
"""Of a compound, in letters."""
_STEMMERS = {"et": "estonian", "de": "german", "es": "spanish", "fr": "french"}
_WORD = re.compile(r"\d+(?:[.,]\d+)*[^\W_]*|[^\W_]+|[^\s'’]")
_ESTONIAN_ENDING = re.compile(
    r"(?<=...)(?:[aeiu]?i?(?:[td]e)?(?:sse|st|le|lt|ks|ga|s|l)|[aeiu]?i?[td]e?|[aeiu])$"
)
_WEAK_GRADE = str.maketrans("kpt", "gbd")


def _split(text: str) -> list[str]:
    return [word for word in _WORD.findall(text.lower()) if word != "-" or re.search(r"\d ?-", text)]


@lru_cache(maxsize=100_000)
def stems(word: str, language: Language) -> tuple[str, ...]:
    """Forms that a word shares with its inflections, the surest first."""
    folded = fold(word)
    found = [folded, fold(snowballstemmer.stemmer(_STEMMERS[language]).stemWord(word))]
    if language == "et":  # Its stems also change their consonants: saabas, saapad.
        bare = (folded, _ESTONIAN_ENDING.sub("", folded))
        found += ["~" + re.sub(r"([^aeiou])\1", r"\1", one.translate(_WEAK_GRADE)) for one in bare]
    elif language == "de":
        found.append(re.sub(r"(?<=...)(?:e[nmrs]?|[ns])$", "", folded))
    return tuple(dict.fromkeys(found))


class Glossary:
    """Phrases and what to read for them, found as typed or inflected."""

    def __init__(self, entries: Iterable[tuple[str, str]], language: Language) -> None:
        """Of two entries for one phrase, the first counts."""
        self.language = language
        self.exact: dict[str, str] = {}
        self.folded: dict[str, str] = {}
        self.stemmed: dict[tuple[str, ...], str] = {}
        for phrase, meaning in entries:
            words = _split(phrase)
            self.exact.setdefault(" ".join(words), meaning)
            self.folded.setdefault(fold(" ".join(words)), meaning)
            for key in self._keys(words):
                self.stemmed.setdefault(key, meaning)

    def _keys(self, words: list[str]) -> list[tuple[str, ...]]:
        forms = [stems(word, self.language) for word in words]
        if len(forms) == 1:
            return [(form,) for form in forms[0] if len(form.lstrip("~")) >= SHORTEST_PART]
        return [tuple(own[min(rank, len(own) - 1)] for own in forms) for rank in (1, -1)]

    def as_typed(self, words: list[str]) -> str | None:
        return self.exact.get(" ".join(words), self.folded.get(fold(" ".join(words))))

    def inflected(self, words: list[str]) -> str | None:
        return next((self.stemmed[key] for key in self._keys(words) if key in self.stemmed), None)


@cache
def _closed(language: Language) -> Glossary:
    listed: dict[str, list[str]] = load(f"languages/{language}")["words"]
    return Glossary(((str(form), str(means)) for means, forms in listed.items() for form in forms), language)


class Translator:
    def __init__(self, language: Language, goods: Iterable[tuple[str, str]]) -> None:
        """`goods` are phrases with what to read for them, the surest first."""
        self.language, self.closed = language, _closed(language)
        self.goods = Glossary(goods, language)
        self._spellings = [word for word in self.goods.folded if " " not in word]

    def translated(self, text: str) -> str:
        """A word that nothing explains stays as it is."""
        words = _split(re.sub(r"(?<=\d)\.(?=\d{3}\b)", "", text))
        if self.language != "et" and not any(self.closed.as_typed([word]) in ORDINALS for word in words):
            words = _split(alpha2digit(" ".join(words), self.language))
        return " ".join(self._words(words))

    def _words(self, words: list[str]) -> Iterator[str]:
        while words:
            lengths = range(min(LONGEST_PHRASE, len(words)), 0, -1)
            found = ((length, self._meaning(words[:length])) for length in lengths)
            length, meaning = next(((n, one) for n, one in found if one is not None), (1, None))
            yield meaning if meaning is not None else self._compound(words[0]) or self._mended(words[0])
            words = words[length:]

    def _meaning(self, words: list[str]) -> str | None:
        """As typed before inflected; as typed the closed classes come first, and inflected the goods."""
        closed, goods = self.closed.as_typed(words), self.goods.as_typed(words)
        if closed is not None:
            return closed
        if goods is not None or not words[0].isalpha():
            return goods
        return self.goods.inflected(words) or self.closed.inflected(words)

    def _compound(self, word: str) -> str:
        """Only where both parts are known: a chainsaw is neither a chain nor any saw."""
        for cut in (
            range(SHORTEST_PART, len(word) - SHORTEST_PART + 1) if self.language in ("et", "de") else ()
        ):
            if (head := self._meaning([word[cut:]])) and (modifier := self._meaning([word[:cut]])):
                return f"{modifier} {head}"
        return ""

    def _mended(self, word: str) -> str:
        long = word.isalpha() and len(word) > 2 * SHORTEST_PART
        near = long and process.extractOne(fold(word), self._spellings, scorer=OSA.distance, score_cutoff=1)
        return self.goods.folded[near[0]] if near else word
