"""What each step of `mending` needs: making a span of some words, and putting it in a clause."""

import re
from collections.abc import Iterable, Iterator

from advisor.grounding.part import Part
from advisor.language.filtering import mention_filter
from advisor.language.frame import Role, Span
from advisor.language.knowledge import knowledge
from advisor.language.phrase import Phrase
from advisor.language.words import english
from catalog.search import count_each
from shop.visit.state import changed

CERTAIN = 0.9
TERSE, STORY = 4, 12
"""In words."""
NEGATION = "no|not|nothing|never|none|without|nor|neither"
_THESE = (
    r"(?:it|they) (?:must|should|ha(?:s|ve) (?:got )?to|needs? to)|any of (?:them|these|those|\w+ \w+ ones)"
)

Words = list[re.Match[str]]


def marking(part: Part, new: Iterable[Span]) -> Part:
    """In place of the spans that they overlap."""
    spans = list(part.clause.spans)
    for span in new:
        spans = [*(old for old in spans if old.end <= span.start or span.end <= old.start), span]
    return part.amended(spans=tuple(sorted(spans, key=lambda span: span.start)))


def span_of(part: Part, words: Words, role: Role, confidence: float = 1.0) -> Span:
    text = part.clause.text[words[0].start() : words[-1].end()]
    return Span(role=role, text=text, start=part.clause.start + words[0].start(), confidence=confidence)


def overlapped(part: Part, span: Span) -> list[Span]:
    return [old for old in part.clause.spans if old.start < span.end and span.start < old.end]


def remainders(whole: Span, marked: Iterable[Span]) -> Iterator[Span]:
    """What is left of them after it."""
    for span in marked:
        if left := span.text[whole.end - span.start :].lstrip().removeprefix("of "):
            yield changed(span, text=left, start=span.end - len(left))


def is_plain(part: Part) -> bool:
    """Whether it tells no story: the catalog explains all its telling words."""
    rest = part.without(*part.clause.spans)
    return not rest.loose and not rest.having("unsold", "foreign")


def is_of_these(part: Part) -> bool:
    """Whether it names no kind, and makes a demand of the one being searched: 'it has to have ...'.

    So does a bare colour, adjective or purpose, and a word that some of the matches have.
    """
    clause, whole = part.clause, part.whole
    kind = tuple(one for one in part.scene.state.search.filters if one.names_kind)
    if not kind or clause.act != "search" or clause.having("kind") or part.language != "en":
        return False
    if len(whole.words) > TERSE or len(clause.spans) != 1 or whole.says(_THESE):
        return whole.says(_THESE)
    span, last = clause.spans[0], whole.words[-1]
    if span.role != "want":
        return span.role == "need" and whole.says("^for")
    if span.text != span.text.lower() or whole.having("brand"):
        return False
    own = (
        whole.text == span.text
        and not last.endswith("s")
        and count_each([(*kind, mention_filter(whole.text))])[0]
    )
    return bool(own) or english.is_adjective(last) or last.endswith("ed") or knowledge().is_surely_color(last)


def is_goods(phrase: Phrase) -> bool:
    """Whether it is just one of the catalog's kinds, makers, values or ranges."""
    if len(phrase.terms) != 1 or len(phrase.terms[0].places) != len(phrase.words):
        return False
    sense = phrase.terms[0].sense
    return bool(sense.group) or (
        sense.role in ("kind", "brand", "color", "value", "style") and not sense.weak
    )
