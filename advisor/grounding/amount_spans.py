"""Marks a clause's amounts and measures whole, where their patterns know better than the tagger."""

import re

from advisor.goods.measures import measures_in
from advisor.grounding.measures import compound_measure
from advisor.grounding.part import AMOUNTS, SURE, Part
from advisor.grounding.spans import (
    CERTAIN,
    NEGATION,
    Words,
    is_plain,
    marking,
    overlapped,
    remainders,
    span_of,
)
from advisor.grounding.written import share_in
from advisor.language.frame import Role, Span
from advisor.language.keys import COMPARATIVE
from advisor.language.phrase import Phrase
from advisor.language.tagger import WORD
from shop.visit.state import changed

LONGEST_AMOUNT = 6
"""In words."""
_BEFORE: dict[Role, str] = {
    "max": "under|below|<|<=|less than|fewer than|up to|at most|max|maximum",
    "min": "over|above|>|>=|more than|at least|min|minimum",
}
_AFTER: dict[Role, str] = {
    "max": "max|maximum|tops|to spend|at (?:the )?(?:very )?most|(?:or|and) (?:less|fewer|under|below)",
    "min": r"min|minimum|\+|plus|at least|(?:or|and) (?:more|over|above|up)",
}
_ANYTHING_BEYOND = r"(?:but|,) (?:anything|any) (?:over|above|more than|\w+er than)$"
"""It leads to what is not wanted, so the tagger knows the side better."""
_OPPOSITE: dict[Role, Role] = {"max": "min", "min": "max"}


def with_amounts(part: Part) -> Part:
    """An amount is marked whole, and a comparison beside it says which way it points."""
    if part.language != "en" or not (part.whole.figures or part.clause.having(*AMOUNTS)):
        return part
    words, place, found = list(WORD.finditer(part.clause.text)), 0, list[Span]()
    while place < len(words):
        ends = range(min(place + LONGEST_AMOUNT, len(words)), place, -1)
        end = next((end for end in ends if _is_amount(part, words[place:end])), None)
        if end is None:
            place += 1
            continue
        whole, text = span_of(part, words[place:end], "about"), part.clause.text
        lead = part.phrase(re.split(r"[,.;!?](?:\s|$)", text[: words[place].start()])[-1])
        side = _side(lead, part.phrase(text[words[end - 1].end() :][:30]))
        marked = overlapped(part, whole)
        own = [span for span in marked if span.role in AMOUNTS]
        if any(share_in(span.text) for span in marked):
            pass
        elif lead.says("minus$") or part.phrase(text[words[end - 1].end() :]).says("^(?:degrees?|°)"):
            found += [changed(whole, role="need")] if own and not part.clause.having("kind", "key") else []
        elif any(
            span.role in ("total", "up", "down", "age", "kind", "ref", "not", "allow") for span in marked
        ):
            pass
        elif (
            side
            and not (own and lead.says(_ANYTHING_BEYOND))
            and (own or not part.clause.having(*AMOUNTS))
            and (own or is_plain(part) or _is_ceiling(part, whole))
        ):
            found.append(changed(whole, role=side))
        elif not marked and lead.says("(?:exactly|precisely)$") and part.clause.spans:
            found.append(changed(whole, role="want"))
        elif len(marked) == 1 and marked[0].confidence < SURE and _describes(part, whole):
            found.append(changed(whole, role="about"))
        elif own:
            ranged = part.phrase(whole.text).figures[0].is_range
            best = max(own, key=lambda span: span.confidence)
            found.append(changed(whole, role=best.role, confidence=1.0 if ranged else best.confidence))
        place = end
    return marking(part, found)


def with_measures(part: Part) -> Part:
    """'8 by 10 feet' is one amount, however it was cut, and no part of the kind beside it."""
    clause = part.clause
    alone = not clause.spans and not part.scene.state.search.empty  # "the gap is 3 inches"
    plain = measures_in(clause.text, spoken=True) if alone else ()
    if not (measure := compound_measure(clause.text) or next(iter(plain), None)):
        return part
    text, start = clause.text[measure.start : measure.end], clause.start + measure.start
    whole = Span(role="about", text=text, start=start)
    marked = overlapped(part, whole)
    leading = any(
        clause.between(whole, span).strip() in ("", "of") for span in clause.spans if span.start >= whole.end
    )
    if not (marked or leading or alone) or any(
        span.role in ("ref", "not", "allow", "age", "total") for span in marked
    ):
        return part
    role = next(
        (span.role for span in marked if span.role in _OPPOSITE and span.confidence >= CERTAIN), whole.role
    )
    return marking(part, [changed(whole, role=role), *remainders(whole, marked)])


def _describes(part: Part, amount: Span) -> bool:
    """Whether it has a unit, and stands right before the kind or follows it after 'with' or 'in'."""
    return bool(measures_in(amount.text, spoken=True)) and any(
        kind.start == amount.end + 1
        or (kind.end < amount.start and part.clause.between(kind, amount).strip() in ("with", "in"))
        for kind in part.clause.having("kind")
    )


def _is_amount(part: Part, words: Words) -> bool:
    if not (words[0][0][0].isalnum() or words[0][0] in "$€£") or words[-1][0] in ",.!?+":
        return False
    text = part.clause.text[words[0].start() : words[-1].end()]
    if len(words) > 1 and words[-1][0].lower() in ("in", "min"):  # "40 in red", "40 min"
        return False
    phrase = part.phrase(text)
    return (
        bool(phrase.figures) and len(phrase.figures[0].places) == len(phrase.words) and phrase.text != "one"
    )


def _side(lead: Phrase, trail: Phrase) -> Role | None:
    """None where no comparison stands right beside it, or a negation further off may turn it round."""
    graded = lead.graded
    beside = graded and graded.grade == COMPARATIVE and lead.words[graded.places.stop :] == ["than"]
    before = [side for side, words in _BEFORE.items() if lead.says(f"(?:{words})$")]
    before += ["min" if graded.degrees[0].more else "max"] if graded and beside else []
    if before and lead.says(NEGATION):
        turned = lead.says(rf"(?:{NEGATION})(?: go| spend| pay)? (?:\S+ than|under|below|over|above)$")
        return _OPPOSITE[before[0]] if turned else None
    after = [side for side, words in _AFTER.items() if trail.says(rf"^(?:{words})(?! \S?\s?\d)")]
    graded = trail.graded
    if graded and graded.grade == COMPARATIVE and trail.words[: graded.places.start] in (["or"], ["and"]):
        after.append("min" if graded.degrees[0].more else "max")
    return next(iter(before + after), None)


def _is_ceiling(part: Part, amount: Span) -> bool:
    """A sum with 'tops' or 'or less' after it is a limit, even in a story."""
    money = any(one.is_money for one in part.phrase(amount.text).figures)
    return money and part.phrase(part.clause.between(amount, None)).says(f"^(?:{_AFTER['max']})")
