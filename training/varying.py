"""Varies the lines anew for each pass, so that the tagger learns how things are said and not the goods."""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from advisor.language.frame import Situation
from advisor.language.tagger import LABELS
from catalog.text import fold
from training.notation import Line, Word

SWAPPED, JOINED, MOVED, ASKED, UNPUNCTUATED, MISTYPED, UNACCENTED = 0.4, 0.1, 0.2, 0.3, 0.2, 0.1, 0.15
"""The share of the lines that each change is made to."""
_SWAPPABLE = {"kind", "want", "not", "for", "max", "min"}
# These mean the same whatever the shopper has just seen, and beside any other request.
_SELF_CONTAINED = {"policy", "advice", "human", "orders", "account", "cart", "checkout", "track"}
_PLACELESS = {*_SELF_CONTAINED, "offtopic", "abuse", "foreign", "hello", "help", "empty", "undo"}
_REMARKS = {"hello", "thanks", "chat", "complaint"}
_LONG = 7
"""From so many words on, a message carries its own meaning."""


class Variation:
    def __init__(self, lines: Sequence[Line], chance: random.Random) -> None:
        self.chance = chance
        self.spans: dict[tuple[str, str], list[list[str]]] = defaultdict(list)
        self.additions: dict[str, list[Line]] = defaultdict(list)
        for line in lines:
            for role, start, end in line.spans:
                self.spans[line.language, role].append([word.text for word in line.words[start:end]])
            acts = set(line.acts)
            if len(line.words) < 2 * _LONG and (acts <= _SELF_CONTAINED | _REMARKS or _asks_for_goods(line)):
                self.additions[line.language].append(line)

    def of(self, line: Line) -> Line:
        changes = {
            self._swapped: SWAPPED,
            self._joined: JOINED,
            self._moved: MOVED,
            self._asked: ASKED,
            self._unpunctuated: UNPUNCTUATED,
            self._mistyped: MISTYPED,
            self._unaccented: UNACCENTED,
        }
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
                first, *rest = self.chance.choice(self.spans[line.language, source])
                inner = (Word(text, words[start].act, role=role) for text in rest)
                words[start:end] = [replace(words[start], text=first), *inner]
        return replace(line, words=tuple(words))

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
            return replace(line, situation=self.chance.choice(LABELS["situations"]))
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


def _asks_for_goods(line: Line) -> bool:
    opening = line.situation == "start" and line.acts == ["search"]
    return opening and len(line.words) >= 4 and any(word.role == "kind" for word in line.words)
