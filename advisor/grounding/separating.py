"""Cuts the searching clauses of a message into one part for each thing that is asked for."""

from collections.abc import Sequence
from itertools import pairwise

from advisor.grounding.amount_spans import with_amounts
from advisor.grounding.doubts import SURE_COMMAND
from advisor.grounding.heads import head_of
from advisor.grounding.mending import mended
from advisor.grounding.name_spans import with_series
from advisor.grounding.part import AMOUNTS, Part
from advisor.grounding.spans import TERSE, marking, span_of
from advisor.language.frame import Act
from advisor.language.knowledge import PREPOSITIONS
from advisor.language.phrase import Phrase
from advisor.language.tagger import WORD
from advisor.policies import article_on
from catalog.text import singular

_ASIDES: set[Act] = {"policy", "advice", "offtopic", "chat"}


def rejoined(parts: Sequence[Part]) -> list[Part]:
    """A clause that was wrongly cut off a search goes back to it."""
    joined: list[Part] = []
    for part in parts:
        searched = joined and joined[-1].clause.act in ("search", "back") and part.language == "en"
        if searched and (rest := _as_rest(part)):
            joined[-1] = joined[-1].joined(rest)
        else:
            joined.append(part)
    return joined


def _as_rest(part: Part) -> Part | None:
    """A doubtful aside that no article answers, with its limit or its few words of titles marked."""
    clause = part.clause
    if clause.spans or clause.act not in _ASIDES or clause.confidence >= SURE_COMMAND:
        return None
    if any(figure.is_money for figure in part.whole.figures):
        marked = with_amounts(part)
        return marked if marked.clause.spans and not article_on(clause.text) else None
    words = [word for word in WORD.finditer(clause.text) if word[0][0].isalnum()]
    if not 1 < len(words) <= TERSE or words[0][0].lower() not in PREPOSITIONS:
        return None
    wish = span_of(part, words[1:], "want")
    titled = part.whole.lexicon.vocabulary.with_words(map(singular, part.phrase(wish.text).words), tags=False)
    return marking(part, [wish]) if titled and not article_on(clause.text) else None


def separated(parts: Sequence[Part]) -> list[Part]:
    """A clause that names no kind belongs to its neighbour."""
    joined: list[Part] = []
    for part in map(mended, parts):
        if joined and not _stands_apart(joined[-1], part):
            joined[-1] = with_series(joined[-1].joined(part))
        else:
            joined.append(part)
    return [one for part in joined for one in _by_kind(part)]


def _stands_apart(earlier: Part, later: Part) -> bool:
    if not earlier.clause.having("kind"):
        return all(one.clause.having("want") and one.clause.having(*AMOUNTS) for one in (earlier, later))
    if not later.clause.having("kind"):
        return _is_by_maker(later)
    alike = _are_alike(earlier.phrases("kind")[-1], later.phrases("kind")[0])
    corrects = later.whole.says("^(?:or|no|sorry|actually|i mean)")
    return not corrects and (not alike or bool(later.clause.having("want", "for")))


def _is_by_maker(part: Part) -> bool:
    """A maker with its own wearer or amount is a request, though it names no kind."""
    branded = any(phrase.having("brand") for phrase in part.phrases("want"))
    return branded and bool(part.clause.having("for", *AMOUNTS))


def _by_kind(part: Part) -> list[Part]:
    clause, cuts = part.clause, []
    kinds, end = clause.having("kind"), clause.start + len(clause.text)
    for left, right in pairwise(kinds):
        spans = [span for span in clause.spans if left.start <= span.start <= right.start]
        gaps = [(one, part.phrase(clause.between(one, other))) for one, other in pairwise(spans)]
        joints = [one for one, gap in gaps if gap.says("and|plus|also|^,$|, (?:an?|some|one)$")]
        joints += [
            one for one, gap in gaps if one.role == "for" and gap.says("^an?$")
        ]  # no commas were typed
        each_its_own = clause.spans[0] is not left and len(spans) > 2
        alike = _are_alike(part.phrase(left.text), part.phrase(right.text)) and not each_its_own
        if joints and not alike and not any(gap.says("or") for _, gap in gaps):
            cuts.append(joints[-1].end)
    for span in (one for one in clause.spans if kinds and one.start >= kinds[-1].start):
        rest = part.between(span.end, end)
        if part.after(span).says("and also|plus") and _is_by_maker(rest) and len(clause.having(*AMOUNTS)) > 1:
            cuts.append(span.end)
    return [part.between(*ends) for ends in pairwise([clause.start, *cuts, end])]


def _are_alike(*kinds: Phrase) -> bool:
    """Whether the catalog files them together, as it may gloves and mitts."""
    heads = [head.sense.options[0] for head in map(head_of, kinds) if head and head.sense.options]
    if len(heads) < 2 or all(option[-1].key == "text" for option in heads):
        return False
    one, other = (set(kinds[0].lexicon.kinds.filed_under(option)) for option in heads)
    return bool(one & other) and all(len(phrase.terms) == 1 for phrase in kinds)
