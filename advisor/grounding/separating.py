"""Cuts the searching clauses of a message into one part for each thing that is asked for."""

from collections.abc import Sequence
from itertools import pairwise

from advisor.grounding.heads import head_of
from advisor.grounding.mending import mended, with_series
from advisor.grounding.part import AMOUNTS, Part
from advisor.language.phrase import Phrase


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
