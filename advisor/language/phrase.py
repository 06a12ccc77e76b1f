"""What the words of one span name: this catalog's kinds and values, amounts, and degrees."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from advisor.language.frame import Language
from advisor.language.keys import COMPARATIVE, CURRENCIES, PLAIN, SUPERLATIVE, UNITS, Degree, degrees
from advisor.language.knowledge import FUNCTION_WORDS, VAGUE, knowledge, lemma, lemmas
from advisor.language.lexicon import lexicon
from advisor.language.sense import Role, Sense
from advisor.language.values import LONGEST_PHRASE
from advisor.language.words import english
from advisor.language.words.classes import ORDINALS
from advisor.language.words.spelling import sounds_like
from advisor.language.words.tokens import Token

# For each adverb, the grade that it gives an adjective and whether it keeps its direction.
_ADVERBS = {
    "more": (COMPARATIVE, True),
    "less": (COMPARATIVE, False),
    "fewer": (COMPARATIVE, False),
    "too": (COMPARATIVE, False),
    "many": (COMPARATIVE, True),
    "few": (COMPARATIVE, False),
    "most": (SUPERLATIVE, True),
    "best": (SUPERLATIVE, True),
    "least": (SUPERLATIVE, False),
    "fewest": (SUPERLATIVE, False),
    "worst": (SUPERLATIVE, False),
}
_LONGEST_DEGREE = 4
_SHORTEST_SOUNDALIKE = 5


@dataclass(frozen=True)
class Term:
    places: range
    sense: Sense

    @property
    def role(self) -> Role:
        return self.sense.role


@dataclass(frozen=True)
class Figure:
    """A number, a range or two alternatives, with the currency or unit."""

    places: range
    values: tuple[float, ...]
    is_range: bool = False
    currency: str | None = None
    """Empty for money in no particular currency."""
    unit: str = ""

    @property
    def is_money(self) -> bool:
        return self.currency is not None

    @property
    def is_bare(self) -> bool:
        return not self.unit and not self.is_money


@dataclass(frozen=True)
class Graded:
    """An adjective of degree, with each thing that it may measure."""

    places: range
    degrees: list[Degree]

    @property
    def grade(self) -> int:
        return self.degrees[0].grade

    @property
    def nouns(self) -> tuple[str, ...]:
        return tuple(noun for degree in self.degrees for noun in degree.nouns)


class Phrase:
    def __init__(self, typed: str, language: Language = "en") -> None:
        self.typed, self.language, self.lexicon = typed, language, lexicon()
        self.tokens = self.lexicon.tokens(typed, language)
        self.words = [token.text for token in self.tokens]
        self.text = " ".join(self.words)

    def word(self, place: int) -> str:
        return self.words[place] if 0 <= place < len(self.words) else ""

    def text_at(self, places: range) -> str:
        return " ".join(self.words[places.start : places.stop])

    def says(self, pattern: str) -> bool:
        """Whether these whole words, given as a regular expression, are in it."""
        return bool(re.search(rf"(?<!\S)(?:{pattern})(?!\S)", self.text))

    def having(self, *roles: Role) -> list[Term]:
        return [term for term in self.terms if term.role in roles]

    def term_at(self, place: int) -> Term | None:
        return next((term for term in self.terms if place in term.places), None)

    def is_telling(self, place: int) -> bool:
        """Whether the word could name or describe something."""
        token = self.tokens[place]
        return token.is_content and token.lemma not in VAGUE and token.text not in ORDINALS

    @cached_property
    def loose(self) -> list[int]:
        """The places of the telling words that nothing explains."""
        found: list[Term | Figure | Graded] = [*self.terms, *self.figures, *filter(None, [self.graded])]
        explained = {place for one in found for place in one.places}
        return [
            place for place in range(len(self.tokens)) if place not in explained and self.is_telling(place)
        ]

    @cached_property
    def terms(self) -> list[Term]:
        """The longer match first."""
        found, place = list[Term](), 0
        while place < len(self.tokens):
            term = self._longest(place)
            found += [term] if term else []
            place = term.places.stop if term else place + 1
        return found

    def _longest(self, start: int) -> Term | None:
        for end in range(min(start + LONGEST_PHRASE, len(self.tokens)), start, -1):
            run = self.tokens[start:end]
            if self._is_known(run) and (
                sense := self.lexicon.sense(" ".join(t.text for t in run if t.is_word))
            ):
                if len(run) == 1 and sense.role not in ("kind", "brand", "color"):
                    sense = self._other_number(start) or sense
                return Term(range(start, end), sense)
        sense = self._other_number(start) or self._soundalike(start)
        return Term(range(start, start + 1), sense) if sense else None

    def _is_known(self, run: list[Token]) -> bool:
        words = [token for token in run if token.is_word]
        phrase = tuple(token.lemma for token in words)
        key, several = "".join(phrase), len(words) > 1
        if not (run[0].is_word and run[-1].is_word and key in self.lexicon.known):
            return False
        if len(words) < len(run) and key not in self.lexicon.values.exact:
            return False  # only a catalog's own name runs across punctuation
        small = [token.text in FUNCTION_WORDS for token in words]
        if several and any(small) and phrase not in self.lexicon.phrases:
            return False  # "for mal" is not "formal"
        if self.language != "en" and key in self.lexicon.values.exact and len(key) > 3:
            return True  # Estonian "must" is black
        return not all(small) or key in knowledge().people or (several and key in self.lexicon.key_names)

    def _other_number(self, place: int) -> Sense | None:
        """A short brand in the plural, or a kind whose singular is usually another word ("light")."""
        word, known = self.words[place], self.lexicon
        if len(word) == 3 and word.endswith("s") and not english.is_word(word):
            sense = known.sense(word[:-1])
            return replace(sense, weak=False) if sense and sense.role == "brand" else None
        only_plural = f"{word}s" in known.kinds.by_head and lemma(f"{word}s") != lemma(word)
        return known.sense(f"{word}s") if only_plural and place == len(self.words) - 1 else None

    def _soundalike(self, place: int) -> Sense | None:
        """A real word that only sounds like one of the catalog's kinds: "heals"."""
        token, known = self.tokens[place], self.lexicon
        if (
            place < len(self.words) - 1
            or len(token.text) < _SHORTEST_SOUNDALIKE
            or not self.is_telling(place)
        ):
            return None
        if token.lemma in known.vocabulary.titled or english.frequency(token.text) > english.COMMON:
            return None
        sense = known.sense(
            next((head for head in known.kinds.by_head if sounds_like(token.lemma, head)), "")
        )
        return sense if sense and sense.role == "kind" else None

    @cached_property
    def graded(self) -> Graded | None:
        return next(self._grades(), None)

    def _grades(self) -> Iterator[Graded]:
        for start in range(len(self.words)):
            for end in range(min(start + _LONGEST_DEGREE, len(self.words)), start, -1):
                term, found = self.term_at(start), degrees().get(self.text_at(range(start, end)))
                if not found or (term and term.role != "key" and len(term.places) > end - start):
                    continue
                if self.word(start - 1) in _ADVERBS and found[0].grade == PLAIN:
                    grade, same = _ADVERBS[self.word(start - 1)]
                    yield Graded(
                        range(start - 1, end), [Degree(d.nouns, d.more == same, grade) for d in found]
                    )
                else:
                    yield Graded(range(start, end), found)
        numbers = filter(None, (self.lexicon.keys.number(term.sense.key) for term in self.having("key")))
        for key in numbers:  # "the fewest pages", "costs less"
            for place, word in enumerate(self.words):
                if word in _ADVERBS and self.word(place - 1) != "how":  # "how many" asks for the figure
                    grade, more = _ADVERBS[word]
                    more = more and (word, key.key) != ("best", "price")
                    yield Graded(range(place, place + 1), [Degree(lemmas(key.name), more, grade)])

    @cached_property
    def figures(self) -> list[Figure]:
        found, place = list[Figure](), 0
        while place < len(self.tokens):
            figure = self._figure(place)
            joint = self.word(figure.places.stop) if figure else ""
            if (
                figure
                and joint in ("to", "and", "or", "/")
                and (second := self._figure(figure.places.stop + 1))
            ):
                figure = Figure(
                    range(place, second.places.stop),
                    tuple(sorted((*figure.values, *second.values))),
                    joint in ("to", "and"),
                    figure.currency if figure.is_money else second.currency,
                    figure.unit or second.unit,
                )
            found += [figure] if figure else []
            place = figure.places.stop if figure else place + 1
        return found

    def _figure(self, start: int) -> Figure | None:
        place, currency = start, None
        if self.word(place) in CURRENCIES and len(self.word(place)) <= 3:
            currency, place = CURRENCIES[self.word(place)], place + 1
        if place >= len(self.tokens) or (number := self.tokens[place].number) is None:
            return None
        suffix, end = self.tokens[place].suffix, place + 1
        if suffix == "k":
            number, suffix = number * 1000, ""
        end += self.word(end) == "+"
        if not suffix and self._is_unit(end):
            suffix, end = self.word(end), end + 1
        if suffix in CURRENCIES:
            currency, suffix = CURRENCIES[suffix], ""
        if suffix and suffix not in (*UNITS, "x", "yo"):
            return None  # part of a name, as in "5g" or "6s"
        return Figure(range(start, end), (number,), currency=currency, unit=suffix if suffix in UNITS else "")

    def _is_unit(self, place: int) -> bool:
        word, following = self.word(place), self.word(place + 1)
        if word == "in":  # not in "2 in green"
            return not following.isalnum()
        if word in CURRENCIES and not word.isalpha():
            return not following[:1].isdigit()
        return word in UNITS or word in CURRENCIES
