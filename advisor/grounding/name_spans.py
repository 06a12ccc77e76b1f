"""Marks the names of products and models whole, however the tagger cut them."""

from advisor.goods.measures import measures_in
from advisor.grounding.names import name_in
from advisor.grounding.part import Part
from advisor.grounding.series import series_in
from advisor.grounding.spans import Words, marking, overlapped, remainders, span_of
from advisor.language.frame import Role, Span
from advisor.language.tagger import WORD
from catalog.text import singular
from shop.visit.state import changed

LONGEST_TITLE = 8
"""In words."""


def with_series(part: Part) -> Part:
    """A name that goods are made for is one wish, however it was cut, and no part of the kind after it."""
    whole = series_in(part)
    marked = overlapped(part, whole) if whole else []
    if not whole or part.clause.act == "similar" or any(span.role in ("not", "allow") for span in marked):
        return part
    lead = [changed(one, role="want", text=one.text[: whole.start - one.start].strip()) for one in marked[:1]]
    measured = [one for one in lead if one.start < whole.start and measures_in(one.text)]
    return marking(part, [*measured, whole, *remainders(whole, marked)])


def with_titles(part: Part) -> Part:
    """A name in capitals that some title has is one span, however it was cut."""
    words, pairs = list(WORD.finditer(part.clause.text)), part.whole.lexicon.vocabulary.pairs
    place, found = 0, list[Span]()
    while place < len(words):
        runs = (words[place:end] for end in range(min(place + LONGEST_TITLE, len(words)), place + 1, -1))
        named = (run for run in runs if words[place][0].istitle() and _is_title(part, run, pairs))
        run = next(named, None)
        place += len(run) if run else 1
        if run and (role := _role_of_title(part, span := span_of(part, run, "ref"))):
            found.append(changed(span, role=role))
    return marking(part, found)


def _is_title(part: Part, run: Words, pairs: set[tuple[str, str]]) -> bool:
    capitals = [word for word in run if word[0].istitle()]
    if len(capitals) < 2 or run[-1] not in capitals or len(run) > 2 * len(capitals) - 1:
        return False
    if not all(word[0][0].isalnum() or word[0] in "-&" for word in run):
        return False
    if (singular(run[-2][0].lower()), singular(run[-1][0].lower())) not in pairs and len(run) > 2:
        return False
    name = name_in(part.phrase(span_of(part, run, "ref").text))
    return name is not None and name.strong and bool(name.own) and part.phrase(run[0][0]).words != ["i"]


def _role_of_title(part: Part, span: Span) -> Role | None:
    marked = overlapped(part, span)
    if len(marked) == 1 and marked[0].start <= span.start and span.end <= marked[0].end:
        return None
    if len(marked) > 1 and marked[0].start < span.start:  # it runs from within one name into the next
        return None
    if part.clause.act in ("search", "back", "range"):
        return marked[0].role if marked else None
    return marked[0].role if marked and marked[0].role in ("old", "not") else "ref"
