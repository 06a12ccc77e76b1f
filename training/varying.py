"""Varies the lines anew for each pass, so that the tagger learns how things are said and not the goods."""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from advisor.language.frame import Situation
from advisor.language.knowledge import FUNCTION_WORDS
from advisor.language.tagger import LABELS
from advisor.language.words.classes import ORDINALS
from catalog.text import fold
from training.notation import Line, Word

_SWAPPABLE = {"kind", "want", "not", "for", "max", "min"}
# These mean the same whatever the shopper has just seen, and beside any other request.
_SELF_CONTAINED = {"policy", "advice", "human", "orders", "account", "cart", "checkout", "track"}
_PLACELESS = {*_SELF_CONTAINED, "offtopic", "abuse", "foreign", "hello", "help", "empty", "undo"}
_REMARKS = {"hello", "thanks", "chat", "complaint"}
# A reference with one of these is no name of a product.
_POINTING = {*ORDINALS, *FUNCTION_WORDS, "last", "rest", "number", "pair", "lot", "item", "thing", "stuff"}
_SITUATIONS = [one for one in LABELS["situations"] if one != "listing"]
_LONG = 7
"""From so many words on, a message carries its own meaning."""


class Variation:
    def __init__(self, lines: Sequence[Line], chance: random.Random) -> None:
        self.chance = chance
        self.spans: dict[tuple[str, str], list[list[str]]] = defaultdict(list)
        self.additions: dict[str, list[Line]] = defaultdict(list)
        self.stories: dict[str, list[list[str]]] = defaultdict(list)
        self.listed: dict[tuple[str, str], list[list[str]]] = defaultdict(list)
        self.leads: list[tuple[Word, ...]] = []
        for line in lines:
            kinds = (start for role, start, _ in line.spans if role == "kind")
            if (line.situation, line.language) == ("listing", "en") and (start := next(kinds, 0)) > 1:
                self.leads += [line.words[:start]] if line.words[-1].text != "." else []
            spans = self.listed if line.situation == "listing" else self.spans
            for role, start, end in line.spans:
                spans[line.language, role].append([word.text for word in line.words[start:end]])
            self.stories[line.language] += filter(None, [_story(line)])
            acts = set(line.acts)
            if len(line.words) < 2 * _LONG and (acts <= _SELF_CONTAINED | _REMARKS or _asks_for_goods(line)):
                self.additions[line.language].append(line)

    def of(self, line: Line) -> Line:
        changes = {  # with the share of the lines that each is made to
            self._swapped: 0.45,
            self._titled: 0.2,
            self._joined: 0.08,
            self._storied: 0.1,
            self._moved: 0.2,
            self._asked: 0.3,
            self._unpunctuated: 0.15,
            self._mistyped: 0.12,
            self._unaccented: 0.12,
            self._recased: 0.6,
        }
        if line.situation == "listing":
            changes = {self._restocked: 0.25, self._named: 0.45, self._unpunctuated: 0.1, self._recased: 0.3}
        for change, share in changes.items():
            if self.chance.random() < share:
                line = change(line)
        return line

    def _swapped(self, line: Line) -> Line:
        """Other words in the same roles. Anything that can be wanted can be ruled out."""
        words = list(line.words)
        for role, start, end in reversed(line.spans):
            if role in _SWAPPABLE and self.chance.random() < 0.5:
                source = self.chance.choice(("not", "want", "kind")) if role == "not" else role
                _put(words, start, end, self.chance.choice(self.spans[line.language, source]))
        return replace(line, words=tuple(words))

    def _restocked(self, line: Line) -> Line:
        """A listing of other goods in the same shape."""
        words = list(line.words)
        for role, start, end in reversed(line.spans):
            if self.chance.random() < 0.5:
                other = self.chance.choice(self.listed[line.language, role])
                case = str.title if words[start].text[0].isupper() else str.lower
                _put(words, start, end, [case(text) for text in other])
        return replace(line, words=tuple(words))

    def _named(self, line: Line) -> Line:
        """After a name made of other goods' nouns, and the words that led up to another listing's kind."""
        if line.language != "en" or not any(role == "kind" for role, _, _ in line.spans):
            return line
        nouns = (self.chance.choice(self.listed["en", "kind"])[-1] for _ in range(self.chance.randrange(3)))
        lead = [*(Word(text.title(), "search") for text in nouns), *self.chance.choice(self.leads)]
        first, *rest = (replace(word, opens_clause=False) for word in (*lead, *line.words))
        return replace(line, words=(replace(first, opens_clause=True), *rest))

    def _titled(self, line: Line) -> Line:
        """With a made-up title for a product that is named, since a title can hold any word."""
        words = list(line.words)
        for role, start, end in reversed(line.spans) if line.language == "en" else ():
            if role == "ref" and all(
                w.text.isalpha() and w.text.lower() not in _POINTING for w in words[start:end]
            ):
                parts = (self.chance.choice(self.spans["en", own]) for own in ("want", "need", "kind"))
                kept = list(parts)[self.chance.randrange(2) :]
                _put(words, start, end, [text.title() for part in kept for text in part[-2:]])
        return replace(line, words=tuple(words))

    def _storied(self, line: Line) -> Line:
        """After the story of another line, which changes nothing in a request that has none."""
        if len(line.words) > 2 * _LONG or not self.stories[line.language] or not line.spans or _story(line):
            return line
        first, *rest = (Word(text, line.acts[0]) for text in self.chance.choice(self.stories[line.language]))
        own = (replace(line.words[0], opens_clause=False), *line.words[1:])
        return replace(line, words=(replace(first, opens_clause=True), *rest, *own))

    def _recased(self, line: Line) -> Line:
        """All in lower case, or as a sentence, or shouted."""
        way = self.chance.choices((str.lower, str, str.upper), (10, 9, 1))[0]
        first, *rest = (replace(word, text=way(word.text)) for word in line.words)
        opening = first.text if way is str.lower else first.text[0].upper() + first.text[1:]
        return replace(line, words=(replace(first, text=opening), *rest))

    def _joined(self, line: Line) -> Line:
        """With a second request, or with a remark, which belongs to the request."""
        if not self.additions[line.language] or not _REMARKS.isdisjoint(line.acts):
            return line
        other = self.chance.choice(self.additions[line.language])
        first, second = (line.words, other.words) if self.chance.random() < 0.6 else (other.words, line.words)
        if set(other.acts) <= _REMARKS:
            if {"offtopic", "abuse", "yes", "no"}.intersection(line.acts):
                return line
            act = line.acts[-1 if first is line.words else 0]
            remark = tuple(Word(word.text, act) for word in other.words)
            first, second = (line.words, remark) if first is line.words else (remark, line.words)
            first = (replace(first[0], opens_clause=True), *first[1:])
            second = (replace(second[0], opens_clause=False), *second[1:])
        elif set(other.acts).intersection(line.acts):
            return line
        pause = () if first[-1].text in ".?!" else (Word(self.chance.choice(".,"), first[-1].act),)
        return replace(line, words=(*first, *pause, *second))

    def _moved(self, line: Line) -> Line:
        """Into another situation, where that can't change what it means."""
        if set(line.acts) <= _PLACELESS or _asks_for_goods(line):
            return replace(line, situation=self.chance.choice(_SITUATIONS))
        if len(line.words) >= _LONG and line.situation in ("shown", "product", "cart"):
            others: tuple[Situation, ...] = (
                "shown",
                "product",
                "cart",
                "asked-detail",
                "asked-confirm",
                "asked-variant",
            )
            return replace(line, situation=self.chance.choice(others))
        return line

    def _asked(self, line: Line) -> Line:
        """A list usually comes with a question, which the shopper is free to pass over."""
        return replace(line, situation="asked-detail") if line.situation == "shown" else line

    def _unpunctuated(self, line: Line) -> Line:
        words = tuple(
            word for word in line.words if word.text not in ",.?!" or word.opens_clause or word.role
        )
        return replace(line, words=tuple(replace(w, text=w.text.replace("'", "") or w.text) for w in words))

    def _mistyped(self, line: Line) -> Line:
        words = list(line.words)
        place = self.chance.randrange(len(words))
        text = words[place].text
        if len(text) > 3 and text.isalpha():
            at = self.chance.randrange(1, len(text) - 1)
            slip = self.chance.choice((text[at + 1], text[at + 1] + text[at], text[at] + text[at : at + 2]))
            words[place] = replace(words[place], text=text[:at] + slip + text[at + 2 :])
        return replace(line, words=tuple(words))

    def _unaccented(self, line: Line) -> Line:
        return replace(line, words=tuple(replace(w, text=fold(w.text) or w.text) for w in line.words))


def _put(words: list[Word], start: int, end: int, texts: Sequence[str]) -> None:
    """In place of a span, and in its role."""
    opening = words[start]
    inner = (Word(text, opening.act, role=opening.role) for text in texts[1:])
    words[start:end] = [replace(opening, text=texts[0]), *inner]


def _asks_for_goods(line: Line) -> bool:
    opening = line.situation == "start" and line.acts == ["search"]
    return opening and len(line.words) >= 4 and any(word.role == "kind" for word in line.words)


def _story(line: Line) -> list[str]:
    """The unmarked sentence or half-sentence before a request for goods, if it has one."""
    if not _asks_for_goods(line) or any(word.role in ("not", "allow") for word in line.words):
        return []
    lead = [word.text for word in line.words[: line.spans[0][1]]]
    end = max((place + 1 for place, text in enumerate(lead) if text in (".", ",", "!")), default=0)
    return lead[:end] if _LONG <= end <= 2 * _LONG else []
