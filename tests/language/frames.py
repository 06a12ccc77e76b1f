"""Frames written in the notation, so that grounding is tested whatever the weights."""

from advisor.grounding.reader import ground
from advisor.language.frame import Clause, Frame, Span
from advisor.language.scene import Scene
from advisor.language.tagger import WORD
from shop.visit.values import Search, VisitState
from training.notation import parse

LAMPS = ("category", "==", "Lamps")


def framed(marked, language="en", *, act=1.0, span=1.0):
    """`act` and `span` are the confidences."""
    line = parse(f"start | {marked}")
    words, text = list(WORD.finditer(line.text)), line.text
    spans = [
        Span(
            role=role,
            text=text[words[a].start() : words[b - 1].end()],
            start=words[a].start(),
            confidence=span,
        )
        for role, a, b in line.spans
    ]
    starts = [words[at].start() for at, word in enumerate(line.words) if word.opens_clause]
    clauses = (
        Clause(
            act=name,
            text=text[start:end].rstrip(),
            start=start,
            confidence=act,
            spans=tuple(one for one in spans if start <= one.start < end),
        )
        for name, start, end in zip(line.acts, starts, [*starts[1:], len(text)], strict=True)
    )
    return Frame(language=language, clauses=tuple(clauses))


def grounded(marked, *filters, language="en", **confidences):
    state = VisitState(searches=(Search(filters=filters),))
    return ground(framed(marked, language, **confidences), Scene(state))


def request(marked, *filters, **options):
    [only] = grounded(marked, *filters, **options).searching.requests
    return only


def filters_of(wishes):
    return [(one.key, one.operator, one.value) for wish in wishes for one in wish.options[0]]
