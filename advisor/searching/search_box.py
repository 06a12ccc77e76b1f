"""Reads filters from a sentence in the search box. What is in doubt stays words, since nobody can ask."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from advisor.grounding.part import SURE, Part
from advisor.grounding.reader import frame_of
from advisor.grounding.requests import RequestReader
from advisor.grounding.separating import separated
from advisor.language.filtering import text_filter
from advisor.language.frame import Clause, Span
from advisor.language.knowledge import lemmas
from advisor.language.reading import Request, Wish
from advisor.language.scene import Scene
from advisor.language.words import english
from advisor.searching.choosing import Chooser
from catalog.schema import KIND
from catalog.search import count_each, is_title
from shop.advice import Sentence
from shop.visit.commands import LONGEST_QUERY
from shop.visit.refining import Filters
from shop.visit.state import changed
from shop.visit.values import VisitState

KEPT = 0.8
"""A guess must keep this share of the matches that have its words in their titles."""
_MINUS = re.compile(r"(?<=\s)-(?=[^\W\d])")
_STATED = ("not", "max", "min")


@dataclass(frozen=True)
class _Taken:
    """A span, and all that it comes to."""

    span: Span
    wishes: tuple[Wish, ...]

    @property
    def is_stated(self) -> bool:
        return self.span.role in _STATED


def sentence(text: str) -> Sentence:
    as_typed, said, scene = Sentence(text=text), _MINUS.sub("not ", text), Scene(VisitState())
    if is_title(said) or not (len(said.split()) > 1 or english.is_word(said.lower())):
        return as_typed
    frame = frame_of(said, scene)
    if len(said.split()) == 1:  # "jumper" may be the catalog's sweaters, but "red" stays a word
        frame = changed(
            frame, clauses=(Clause(act="search", text=said, spans=(Span(role="kind", text=said, start=0),)),)
        )
    # Whatever is typed in the box is a search, however it may sound.
    parts = separated([Part(changed(one, act="search"), frame.language, scene) for one in frame.clauses])
    requests = [RequestReader(part).read() for part in parts]
    plain = [one for part, request in zip(parts, requests, strict=True) for one in _plain(part, request)]
    if len(said.split()) == 1:
        plain = [one for one in plain if one.wishes[0].role == "kind"]
    if len(parts) > 1:  # one grid shows them all, so the kinds stay words
        plain = [one for one in plain if one.is_stated]
    sort = next((request.sort for request in requests if request.sort), "")
    if not (sort or any(one.is_stated for one in plain)):  # these would bring cheap accessories forward
        plain = [one for one in plain if not _ranks_better(one.wishes[0])]
    rest = _rest(parts, plain, sort)
    usable = [one for one in plain if _loses_nothing(one, plain, rest)]
    # What was said in so many words holds even if it leaves nothing: the page then says so.
    if not _chosen([one for one in usable if not one.is_stated], _rest(parts, usable, sort)).count:
        usable = [one for one in usable if one.is_stated]
    rest = _rest(parts, usable, sort)
    filters = _chosen(usable, rest).filters
    return Sentence(text=rest[:LONGEST_QUERY], filters=filters, sort=sort) if filters or sort else as_typed


def _plain(part: Part, request: Request) -> list[_Taken]:
    """The spans that come to filters with no word left over."""
    found = []
    for span in part.clause.spans:
        phrase = part.phrase(span.text)
        words = {phrase.text, *(term.sense.word for term in phrase.terms)}
        own = tuple(
            wish
            for wish in request.wishes
            if not words.isdisjoint(re.split(" or | and ", wish.words)) or wish.words in words
        )
        if span.confidence < SURE:
            continue
        if span.role == "not" and not is_title(f"{' '.join(part.before(span).words[-1:])} {span.text}"):
            # Left among the words, what no value stands for would be sought. "No drill" may be a title.
            titled = Wish(
                words=phrase.text, options=((text_filter([phrase.text], "", "name"),),), stance="avoid"
            )
            found.append(
                _Taken(span, tuple(w for w in own if w.keys.isdisjoint(("category", "text"))) or (titled,))
            )
        elif own and span.role in ("max", "min"):
            found.append(_Taken(span, own))
        elif own and span.role != "not" and all(map(_is_plain, own)):
            covered = set(lemmas(" ".join(wish.words for wish in own)))
            if all(token.lemma in covered for token in phrase.tokens if token.is_content or token.is_figure):
                found.append(_Taken(span, own))
    return found


def _is_plain(wish: Wish) -> bool:
    keys = {one.key for one in wish.options[0]}  # the ranking makes more of words than a `text` filter does
    if wish.role == "kind" and is_title(wish.words):
        named = " ".join(str(value) for one in wish.options[0] for value in one.values)
        if not set(lemmas(wish.words)) <= set(lemmas(named)):  # a broader category would lose the detail
            return False
    return not wish.soft and wish.role in ("plain", "who", "kind") and keys.isdisjoint(("text", "price"))


def _is_read(wish: Wish) -> bool:
    """A kind that was read from titles. What it drops of their matches is made for it."""
    return wish.role == "kind" and KIND in wish.keys


def _ranks_better(wish: Wish) -> bool:
    """Where titles have its noun, a filter would only lose the words before that."""
    return _is_read(wish) and is_title(wish.words.rpartition(" ")[2])


def _chosen(taken: Sequence[_Taken], rest: str) -> Chooser:
    wishes = dict.fromkeys(changed(wish, soft=False) for one in taken for wish in one.wishes)
    chooser = Chooser((), rest)
    chooser.apply(Request(wishes=tuple(wishes)), (), ())
    return chooser


def _loses_nothing(taken: _Taken, among: Sequence[_Taken], rest: str) -> bool:
    filters: Filters = _chosen([taken], rest).filters
    if not filters or taken.is_stated or _is_read(taken.wishes[0]) or any(map(str.isdigit, taken.span.text)):
        return bool(filters)
    others = _chosen([other for other in among if other != taken], rest).filters
    titled = (*others, text_filter([taken.span.text], "", "name"))
    before, after = count_each([titled, (*titled, *filters)], rest)
    return after >= KEPT * before


def _rest(parts: Sequence[Part], taken: Sequence[_Taken], sort: str) -> str:
    """The words that are left, as they were typed, less the small ones that led up to what was taken."""
    gone, left = {one.span for one in taken}, list[str]()
    for part in parts:
        spans = part.clause.spans
        for earlier, span in zip((None, *spans), (*spans, None), strict=True):
            phrase = part.phrase(span.text if span else "")
            someone = any(term.sense.is_someone for term in phrase.terms)
            goes = (
                span is None
                or span in gone
                or someone
                or (span.role == "key" and bool(gone))
                or (sort and span.role in ("most", "than"))
            )
            between = part.clause.between(earlier, span).split()
            small = (
                not (one := part.phrase(word)).loose
                and not any(t.role != "key" for t in one.terms)
                and not one.figures
                for word in between
            )
            left += [
                word
                for word, is_small in zip(between, small, strict=True)
                if not is_small or (left and not goes)
            ]
            left += [span.text] if span and not goes else []
    return " ".join(word.strip(",.;") for word in left)
