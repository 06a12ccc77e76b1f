"""Tells which words of a clause ask for goods, where the catalog knows better than the tagger."""

import re

from advisor.goods.kinds import goods
from advisor.grounding.heads import sought
from advisor.grounding.ordering import by_outlay
from advisor.grounding.part import SURE, Part
from advisor.grounding.spans import (
    STORY,
    TERSE,
    is_goods,
    marking,
    overlapped,
    span_of,
)
from advisor.language.filtering import text_filter
from advisor.language.frame import Span
from advisor.language.knowledge import FUNCTION_WORDS, knowledge
from advisor.language.phrase import Phrase
from advisor.language.sense import SOLD
from advisor.language.tagger import WORD
from advisor.language.words import english
from catalog.search import count_each
from shop.visit.state import changed

_ITEM = re.compile(
    r"(?i)(?:^|[,+:.;]|\band\b|\bplus\b)\s*(?:(?:and|an?|one|some|little|small|(?:pair|bag|box|pack) of)\s+)*"
    r"(\w(?:(?! and\b| plus\b)[^,+:.;?!])*?)(?=\s*(?:$|[,+:.;?!]|\band\b|\bplus\b))"
)
_ASKING = r"new|another|replac\w+|upgrad\w+|need\w*|want\w*|looking|show|your?|died|broken?|worn|lost"
_SOUGHT = 0.85


def without_empty_words(part: Part) -> Part:
    """'Up' is no kind on its own, and 'has' no wish."""

    def is_empty(span: Span) -> bool:
        word = span.text.lower()
        barred = not english.is_noun(word) if span.role == "kind" else english.tag(word).startswith("VB")
        return span.role in ("kind", "want") and word in FUNCTION_WORDS and barred and part.language == "en"

    return part.amended(spans=tuple(one for one in part.clause.spans if not is_empty(one)))


def with_plural_kind(part: Part) -> Part:
    """Where no kind is marked, the catalog's plural that follows a wish or a verb of wanting is one."""
    if part.clause.having("kind"):
        return part
    ends = {span.end + 1 for span in part.clause.having("want")}
    for word in WORD.finditer(part.clause.text):
        span, lead = span_of(part, [word], "kind"), part.clause.text[: word.start()]
        led = span.start in ends or re.search(r"(?i)\b(?:I|we) (?:need|want) $", lead)
        if led and not overlapped(part, span) and is_goods(phrase := part.phrase(span.text)):
            sense = phrase.terms[0].sense
            if sense.role == "kind" and sense.is_plural:
                return marking(part, [span])
    return part


def hinted_kind(part: Part, least: float = 0) -> Span | None:
    """The likeliest of the tagger's hints that is just a name for goods here, and has no other sure role."""
    hints = sorted(part.clause.hints, key=lambda span: -span.confidence)
    free = (one for one in hints if all(old.confidence < SURE for old in overlapped(part, one)))
    found = (one for one in free if one.confidence >= least and _is_just_goods(part.phrase(one.text)))
    return next((changed(one, confidence=max(one.confidence, SURE)) for one in found), None)


def with_hinted_kind(part: Part) -> Part:
    """Not in a tale of trouble, which names the goods that have it."""
    if part.clause.having("kind", "need") or part.clause.act != "search":
        return part
    return marking(part, filter(None, [hinted_kind(part)]))


def with_listed_kinds(part: Part) -> Part:
    """In a list with a marked kind in it, each neighbour that is just a name for goods is a kind too."""
    text, offset = part.clause.text, part.clause.start
    items = list(_ITEM.finditer(text))
    spans = [Span(role="kind", text=one[1], start=offset + one.start(1)) for one in items]
    marked = [{old.role for old in overlapped(part, span)} for span in spans]
    found = {place for place, roles in enumerate(marked) if "kind" in roles} or set(
        range(len(spans)) if part.clause.having("total") else ()
    )
    known = {place for place in found if "kind" in marked[place]}
    for place in (*range(len(spans)), *reversed(range(len(spans)))):
        beside = place in found or not known.isdisjoint((place - 1, place + 1))
        if (
            beside
            and place not in known
            and marked[place] <= {"ref"}
            and _is_just_goods(part.phrase(spans[place].text))
        ):
            part, known = marking(part, [spans[place]]), {*known, place}
    return part


def _is_just_goods(phrase: Phrase) -> bool:
    named = 0 < len(phrase.words) <= TERSE and (phrase.having(*SOLD) or goods().called(phrase.words[-1]))
    head = sought(phrase) if named else None
    described = {place for term in phrase.having("color", "value", "word", "style") for place in term.places}
    return head is not None and head.role == "kind" and len({*head.places, *described}) == len(phrase.words)


def is_ones_goods(part: Part, span: Span) -> bool:
    """Whether a person's span runs on to the only goods that are asked for: "men's hats"."""
    owned = re.fullmatch(r"\w+['’]s? (.+)", span.text)
    if not owned or part.clause.having("kind") or part.before(span).says("(?:for|my|our)$"):
        return False
    return _is_just_goods(part.phrase(owned[1]))


def with_story_kind(part: Part) -> Part:
    """Goods in a story are the kind where they are to be replaced, or a short message has 'a' before them."""
    if part.clause.having("kind") or part.clause.act != "search":
        return part
    if part.whole.says(r"replac\w+|(?:need|want|get|buy) (?:an? |some )?new"):
        return marking(part, filter(None, [listed_kind(part)]))
    lead = r"^|\b(?:put up|fit|install|hang|need|want|buy|get) (?:an?|some)"
    kind = listed_kind(part, lead) if len(part.whole.words) <= STORY + TERSE else None
    whole = kind and (
        kind.start > part.clause.start
        or part.phrase(part.clause.between(kind, None)).says(r"^(?:that|which|\W*$)")
    )
    bare = kind and kind.start == part.clause.start and part.phrase(kind.text).having("use", "value", "style")
    return marking(part, [kind]) if kind and whole and not bare else part


def listed_kind(part: Part, lead: str = "") -> Span | None:
    """The first of the longest runs of its words that are one of the kinds read, after the pattern `lead`."""
    text = part.clause.text
    words = list(WORD.finditer(text))
    starts = [at for at, word in enumerate(words) if re.search(rf"(?i)(?:{lead}) ?$", text[: word.start()])]
    for length in (3, 2, 1):
        for run in (words[at : at + length] for at in starts if at + length <= len(words)):
            phrase = part.phrase((span := span_of(part, run, "kind")).text)
            if len(phrase.words) != length or not all(map(phrase.is_telling, range(max(length - 1, 1)))):
                continue
            last = phrase.words[-1]
            named = goods().called(last) and (
                length > 1
                or ((lead or english.is_noun(last)) and goods().ending_in(last))
                or last.endswith("s")
            )
            head = sought(phrase) if named else None
            if head and head.role == "kind" and len(head.places) == length:
                return span
    return None


def with_own_goods(part: Part) -> Part:
    """'My kettle' is not sought beside a part of it."""
    kinds = part.clause.having("kind")
    owned = [span for span in kinds if part.before(span).says(r"(?:on|in|of|for|from) (?:my|our|his|her)$")]
    vague = [one for one in kinds if _is_vague(part, one)]
    owned = (
        owned * (len(owned) < len(kinds))
        + vague
        + [one for one in part.clause.having("not") if _is_had(part, one)]
    )
    return marking(part, (changed(span, role="need") for span in owned))


def as_trouble(part: Part) -> Part | None:
    """A long complaint that asks for nothing is one need, if no goods in it are surely sought."""
    clause, whole = part.clause, part.whole
    told = len(whole.words) > STORY - 2 and whole.says("i|my|we|our") and not whole.says(_ASKING)
    wishes = [one for one in clause.spans if one.role not in ("need", "for", "age", "not")]
    if not (told and clause.act == "search" and part.scene.state.search.empty) or part.language != "en":
        return None
    priced = by_outlay(whole) or any(figure.currency for figure in whole.figures)
    if priced or not all(_is_aside(part, one) for one in wishes):
        return None
    kept = [one for one in clause.having("for", "age", "not") if one.confidence >= SURE]
    needs = [changed(one, role="need") for one in clause.having("kind", "need")]
    if not needs:
        return None if kept else part.whole_as("need")
    return marking(part.amended(spans=()), [*kept, *needs])


def _is_aside(part: Part, span: Span) -> bool:
    lead = part.before(span)
    if span.start == part.clause.start or lead.says(r"(?:get|buy|like)(?: \w+)? (?:an?|some)$"):
        return False
    if span.confidence < _SOUGHT or lead.says(r"(?:my|his|her|our|their)(?: \w+)?$"):
        return True
    return (
        span.role == "kind"
        and not _is_just_goods(part.phrase(span.text))
        and bool(part.clause.having("need"))
    )


def _is_vague(part: Part, span: Span) -> bool:
    """Whether it isn't sold, and only stands in for a thing that is described, or explains a new budget."""
    described = part.before(span).says(r"those(?: \w+)?$") and part.clause.having("need")
    head = sought(part.phrase(span.text)) if described or part.clause.having("up", "down") else None
    return head is not None and head.role == "unsold"


def _is_had(part: Part, span: Span) -> bool:
    """Whether it is a thing that they have, and no sort of the kind that they seek."""
    own, kinds = part.phrase(span.text), part.phrases("kind")
    related = (one.words[-1:] == own.words[-1:] or knowledge().is_a(own.text, one.text) for one in kinds)
    return bool(kinds) and part.before(span).says("(?:own|have|has|got) an?$") and not any(related)


def is_sold(part: Part, span: Span) -> bool:
    """Whether a doubtful kind is the only one, and is just a name for goods of this store."""
    doubtful = span.confidence < SURE and part.clause.having("kind") == [span]
    listed = span.role == "kind" and span.confidence < SURE and part.before(span).says("^and(?: an?| some)?$")
    return (doubtful or listed) and _is_just_goods(part.phrase(span.text))


def is_apart(part: Part, span: Span) -> bool:
    """Whether a wish or a need is the whole name of a kind that was read, and is asked for as a thing."""
    phrase, lead, kinds = part.phrase(span.text), part.before(span), part.clause.having("kind")
    if span.role not in ("want", "need") or len(phrase.words) < 2 or (kinds and span.role == "need"):
        return False
    counted = lead.says("(?<!have )(?<!got )(?<!own )(?<!bought )an?$") or (
        phrase.text.endswith("s") and not kinds and span.role == "want"
    )
    ends = not part.clause.between(span, None)[:2].strip().isalnum()
    return counted and ends and bool(goods().ending_in(" ".join(phrase.words[-2:])))


def is_other_thing(part: Part, span: Span) -> bool:
    """Whether the only wish is a noun that links to nothing, and follows 'a' or opens the search."""
    phrase, lead = part.phrase(span.text), part.before(span)
    if span.role != "want" or len(part.clause.spans) > 1 or len(phrase.words) > 1:
        return False
    word, opens = phrase.text, part.scene.state.search.empty and not lead.says("something|anything|by|from")
    ordinary = english.is_word(word) and english.is_noun(word) and not phrase.tokens[0].capital
    unknown = phrase.having("unsold") or (phrase.loose and ordinary and not phrase.lexicon.mentions(word))
    return bool(unknown) and (opens or lead.says("^(?:or )?an?$"))


def narrows(part: Part, span: Span) -> bool:
    """Whether what seems a kind that isn't sold describes some of those being searched: 'raised panel'."""
    filters, phrase = part.scene.state.search.filters, part.phrase(span.text)
    lead = part.phrase(part.clause.between(None, span))
    of_these = lead.says("(?:are|is) (?:(?:any|one|some) of )?(?:them|they|these|those)(?: an?)?$")
    if not any(one.names_kind for one in filters) or (
        (phrase.text.endswith("s") or lead.says("an?$")) and not of_these
    ):
        return False
    head = sought(phrase)
    return not (head and head.role in SOLD) and bool(
        of_these or count_each([(*filters, text_filter([phrase.text], "", "name"))])[0]
    )
