"""Sets a clause's spans right where the patterns for amounts or the catalog know better than the tagger."""

import re
from collections.abc import Iterator

from advisor.goods.kinds import goods
from advisor.goods.measures import measures_in
from advisor.grounding.amount_spans import with_amounts, with_measures
from advisor.grounding.heads import head_of, sought
from advisor.grounding.kind_spans import (
    as_trouble,
    is_apart,
    is_ones_goods,
    is_other_thing,
    is_sold,
    narrows,
    with_hinted_kind,
    with_own_goods,
    with_plural_kind,
    with_story_kind,
    without_empty_words,
)
from advisor.grounding.measures import FACTORS
from advisor.grounding.name_spans import with_series, with_titles
from advisor.grounding.names import name_in
from advisor.grounding.part import AMOUNTS, SURE, Part
from advisor.grounding.series import series_in
from advisor.grounding.served import is_owned_make
from advisor.grounding.spans import (
    CERTAIN,
    NEGATION,
    STORY,
    is_goods,
    is_of_these,
    is_plain,
    marking,
    overlapped,
    remainders,
    span_of,
)
from advisor.grounding.written import share_in
from advisor.language.frame import Role, Span
from advisor.language.keys import COMPARATIVE, PLAIN, SUPERLATIVE
from advisor.language.knowledge import knowledge, squash
from advisor.language.phrase import Phrase
from advisor.language.sense import SOLD
from advisor.language.tagger import WORD
from shop.visit.state import changed

_DOUBTFUL = 0.75
_JOINED = re.compile(r"[^\W\d_]+(?:[-&][^\W\d_]+)+")
_NEUTRAL = {",", ".", "please", "thanks", "the", "one", "ones", "made", "of", "in", "with"}
_AT = ("at the", "at a", "to the", "to a")
_WISHES: tuple[Role, ...] = ("kind", "want", "need", "key", "variant", "topic")


def mended(part: Part) -> Part:
    """For a clause of a search."""
    if trouble := as_trouble(part):
        return trouble
    these = is_of_these(part)
    for step in (
        with_series if series_in(part) else with_titles,
        without_empty_words,
        _in_whole_words,
        _with_shares,
        with_amounts,
        with_measures,
        _widened,
        compounded,
        _recast,
        _confirmed,
        _listed,
        with_plural_kind,
        with_hinted_kind,
        with_story_kind,
        with_own_goods,
        _with_setting,
        with_series,
        _explained,
    ):
        if not (these and step in (_recast, with_plural_kind, with_hinted_kind, with_story_kind, _explained)):
            part = step(part)
    return part


def _in_whole_words(part: Part) -> Part:
    """A span that begins or ends inside 'top-up' or 'AT&T' takes in the rest, unless that turns it round."""
    for word in _JOINED.finditer(part.clause.text):
        whole = span_of(part, [word], "want")
        marked = overlapped(part, whole)
        cut = any(whole.start < edge < whole.end for one in marked for edge in (one.start, one.end))
        if (
            cut
            and all(one.role in _WISHES for one in marked)
            and not part.phrase(word[0]).says(f"{NEGATION}|non|free")
        ):
            start, end = min(whole.start, marked[0].start), max(whole.end, marked[-1].end)
            text = part.clause.text[start - part.clause.start : end - part.clause.start]
            surest = max(marked, key=lambda one: (one.role == "kind", one.confidence))
            part = marking(part, [changed(surest, text=text, start=start)])
    return part


def _with_shares(part: Part) -> Part:
    """'80% wool' is one wish, however it was cut, and no amount."""
    words, found = list(WORD.finditer(part.clause.text)), []
    for first in (at for at, word in enumerate(words) if word[0].lower() in ("%", "percent", "pure")):
        start = max(first - (words[first][0].lower() != "pure"), 0)
        runs = (span_of(part, words[start:end], "want") for end in (first + 3, first + 2))
        whole = next((one for one in runs if share_in(one.text)), None)
        marked = overlapped(part, whole) if whole else []
        if whole and marked and all(one.role in ("want", "kind", *AMOUNTS) for one in marked):
            found += [whole, *remainders(whole, marked)]
    return marking(part, found)


def _widened(part: Part) -> Part:
    """A span takes in an unmarked neighbour with which it makes one of the catalog's terms."""
    words = list(WORD.finditer(part.clause.text))
    for span in part.clause.having("kind", "want", "not", "allow"):
        inside = [
            at for at, word in enumerate(words) if span.start <= part.clause.start + word.start() < span.end
        ]
        for left, right in ((2, 0), (1, 0), (0, 2), (0, 1)):
            wider = span_of(
                part, words[max(inside[0] - left, 0) : inside[-1] + 1 + right], span.role, span.confidence
            )
            bounded = wider.text != span.text and wider.text[0].isalnum() and wider.text[-1].isalnum()
            refusing = span.role == "not" and left and wider.text.lower().startswith("off ")
            if (
                bounded
                and not refusing
                and overlapped(part, wider) == [span]
                and (
                    is_goods(part.phrase(wider.text))
                    or (span.role == "kind" and right and goods().ending_in(wider.text))
                )
            ):
                part = marking(part, [wider])
                break
    return part


def compounded(part: Part) -> Part:
    """Neighbouring spans are one where a name or a kind runs across them: 'gas' and 'grill'."""
    spans: list[Span] = []
    for span in part.clause.spans:
        last = spans[-1] if spans else None
        wished = last and {last.role, span.role} <= {"kind", "want", "need"}
        if last and wished and not (gap := part.clause.between(last, span)).strip(" -"):
            both, cut = part.phrase(last.text + gap + span.text), len(part.phrase(last.text).words)
            name, kinds = name_in(both), [one.role for one in (last, span)].count("kind")
            if (
                kinds == 2
                or last.text.lower().endswith((" in", " the", " of"))
                or (
                    span.role == "kind"
                    and last.role == "want"
                    and _is_of_the_name(part.phrase(last.text), both)
                )
                or (name and name.exact and name.own)
                or any(cut in t.places[1:] for t in both.terms)
            ):
                confidence = max(last.confidence, span.confidence)
                role = "kind" if kinds else span.role
                spans[-1] = Span(role=role, text=both.typed, start=last.start, confidence=confidence)
                continue
        spans.append(span)
    return part.amended(spans=tuple(spans))


def _is_of_the_name(wish: Phrase, both: Phrase) -> bool:
    """Whether a word before a kind makes one that is listed, or is all that tells which is meant."""
    if wish.having("color", "brand", "value", "size", "who", "word") or wish.figures:
        return False
    unknown = not goods().called(both.words[-1]) and wish.text in wish.lexicon.vocabulary.titled
    return bool(goods().ending_in(both.text) and not wish.terms) or (unknown and not both.having(*SOLD))


def _recast(part: Part) -> Part:
    """A span that is nothing but the catalog's name for some goods, or a maker's, asks for those."""
    return marking(part, _roles(part))


def _confirmed(part: Part) -> Part:
    """A closed word beside a span settles what the tagger was unsure of: 'no X', 'X or Y', 'double'."""
    spans: list[Span] = []
    for span in part.clause.spans:
        lead, phrase = part.before(span), part.phrase(span.text)
        listed = spans and spans[-1].role == span.role and lead.text in ("or", "and", "nor", ",")
        if span.role == "want" and re.match(r"(?i)(?:no|without) \S", span.text) and not is_goods(phrase):
            first, _, rest = span.text.partition(" ")
            span = Span(role="not", text=rest, start=span.start + len(first) + 1)  # noqa: PLW2901
        elif span.role == "want" and lead.says("^(?:no|not|without)$") and span.confidence < CERTAIN:
            span = changed(span, role="not")  # noqa: PLW2901
        elif span.role in ("not", "allow") and _stands_alone(part, span):
            span = changed(span, role="want", confidence=1.0)  # noqa: PLW2901
        elif span.role in ("up", "down") and lead.says("to$") and phrase.figures:
            span = changed(span, role="max", confidence=1.0)  # noqa: PLW2901
        negated = span.role == "not" and lead.says(f"(?:{NEGATION}|except|other than|but)$")
        extreme = span.role == "most" and phrase.graded and phrase.graded.grade == SUPERLATIVE
        scaled = span.role in ("up", "down") and any(map(phrase.says, FACTORS))
        released = span.role == "allow" and bool(phrase.having("key"))
        someone = span.role == "for" and bool(phrase.having("who")) and not part.whole.says("but|not")
        confidence = (
            1.0
            if negated or extreme or scaled or released or someone or is_sold(part, span)
            else max(span.confidence, spans[-1].confidence * bool(listed))
            if spans
            else span.confidence
        )
        spans.append(changed(span, confidence=confidence))
    return part.amended(spans=tuple(spans))


def _stands_alone(part: Part, span: Span) -> bool:
    """Whether it is in the catalog's words, with no word around it that could turn it down."""
    phrase, rest = part.phrase(span.text), set(part.without(span).words)
    doubted = span.confidence < CERTAIN or "made" in rest
    return doubted and bool(phrase.terms) and rest <= _NEUTRAL and not phrase.says(NEGATION)


def _listed(part: Part) -> Part:
    """In a list of wishes, an item between commas that is just one of the catalog's terms is one too."""
    if part.whole.says(NEGATION) or not part.clause.spans or part.clause.having("not", "allow"):
        return part
    items = (span_of(part, [one], "want") for one in re.finditer(r"(?<=, )[^,.!?]+(?=,)", part.clause.text))
    return marking(
        part, [one for one in items if not overlapped(part, one) and is_goods(part.phrase(one.text))]
    )


def _with_setting(part: Part) -> Part:
    """Whose goods they are, said right before the kind, and the occasion that a need goes on to name."""
    found = []
    for word in WORD.finditer(part.clause.text):
        span = span_of(part, [word], "for")
        near = [one for one in part.clause.having("kind", "need") if 0 < one.start - span.end <= 1]
        after = any(part.clause.between(one, span).strip() in _AT for one in part.clause.having("need"))
        if (near or after) and not overlapped(part, span):
            senses = [term.sense for term in part.phrase(span.text).terms]
            if near and near[0].role == "kind" and any(one.group for one in senses):
                found.append(span)
            elif after and any(one.use and one.use.type == "occasion" for one in senses):
                found.append(changed(span, role="want"))
    return marking(part, found)


def _roles(part: Part) -> Iterator[Span]:
    yield from (changed(span, role="want") for span in part.clause.having("kind") if narrows(part, span))
    for span in part.clause.having("kind") if len(part.whole.words) > STORY else ():
        head = sought(part.phrase(span.text)) if span.confidence < _DOUBTFUL else None
        if span.confidence < _DOUBTFUL and not (head and head.role in SOLD):
            yield changed(span, role="need")
    yield from (
        changed(one, role="want")
        for one in part.clause.having("ref")
        if measures_in(one.text) and not name_in(part.phrase(one.text))
    )
    yield from (
        changed(span, role="want", confidence=1.0)
        for span in part.clause.having("ref")
        if is_owned_make(part, span)
    )
    yield from (changed(span, role="kind") for span in part.clause.having("for") if is_ones_goods(part, span))
    for span in part.clause.having("for", "anywhere", *AMOUNTS):
        phrase = part.phrase(span.text)
        if (
            not phrase.figures
            and is_goods(phrase)
            and phrase.having("brand")
            and not part.before(span).says("for|my")
        ):
            yield changed(span, role="want", confidence=1.0)
    for span in part.clause.having(*_WISHES[1:]):
        phrase, kinds = part.phrase(span.text), part.clause.having("kind")
        head, whole = head_of(phrase), not phrase.loose and bool(phrase.terms)
        sense = head.sense if head and head.role == "kind" and whole else None
        if part.after(span).says("^ones?") or part.before(span).says("ones? (?:for|with)$"):
            sense = None
        elif is_apart(part, span) or is_other_thing(part, span):
            yield changed(span, role="kind")
        if sense and span.role == "want":
            if sense.is_plural and not any(0 <= kind.start - span.end <= 1 for kind in kinds):
                yield changed(span, role="kind")
        elif span.role == "key" and part.clause.having(*AMOUNTS):
            continue
        elif sense and not kinds and not (sense.use or squash(sense.word) in knowledge().interest_in):
            if sense.is_plural and squash(sense.word) not in phrase.lexicon.kinds.by_modifier:
                yield changed(span, role="kind", confidence=max(span.confidence, SURE))
        elif span.role in ("variant", "topic") or (whole and all(t.role == "brand" for t in phrase.terms)):
            yield changed(span, role="want")


def _explained(part: Part) -> Part:
    """In a short clause with no story and no negation, a word of the catalog's can only be a wish."""
    clause, whole = part.clause, part.whole
    if (
        whole.says(NEGATION)
        or not is_plain(part)
        or clause.having("not", "allow")
        or clause.act in ("similar", "complete")
    ):
        return part
    sure = [
        s
        for s in clause.having("kind", "want", "for", "ref")
        if part.phrase(s.text).terms or part.phrase(s.text).figures
    ]
    part = marking(part, (changed(span, confidence=1.0) for span in sure))
    if whole.says("but|instead|than|except|already|(?<!you )have(?! you)|has|had|is|was|are|my|out|off"):
        return part
    if whole.graded and whole.graded.grade != PLAIN and not clause.having("than", "most", "key", *AMOUNTS):
        rest = [span for span in clause.spans if span.role != "ref"]
        if not rest:
            return part.whole_as("than" if whole.graded.grade == COMPARATIVE else "most")
    found = list[Span]()
    words, place = list(WORD.finditer(clause.text)), 0
    while part.without(*clause.spans).terms and place < len(words):
        spans = (
            span_of(part, words[place:end], "want") for end in range(min(place + 3, len(words)), place, -1)
        )
        span = next(
            (one for one in spans if not overlapped(part, one) and is_goods(part.phrase(one.text))), None
        )
        role = (
            {"kind": "kind", "who": "for"}.get(part.phrase(span.text).terms[0].role, "want") if span else ""
        )
        lead = part.before(span) if span else whole
        listed = lead.says("(?:and|or|plus|,)(?: an?| some)?$") or not (
            clause.having("kind") or (clause.having("need") and place)
        )
        if span and (role != "kind" or (listed and not lead.says("(?:to|must|should|can|will)$"))):
            found.append(changed(span, role=role))
        place += len(WORD.findall(span.text)) if span else 1
    return marking(part, found)
