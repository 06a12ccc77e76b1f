"""The one place that decides whether a cart command acts at once, or is asked back."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from advisor.grounding.cart_spans import count_in, items_in
from advisor.grounding.part import SURE, Part
from advisor.grounding.pointing import SEVERAL, Pointer, point
from advisor.language.frame import Act, Span
from advisor.language.reading import CartRequest
from advisor.language.sense import HEADS
from advisor.language.words.classes import is_hedged

SURE_COMMAND = 0.75
SURE_OF = {"empty": 0.9, "reorder": 0.6}
SURE_IN_STORY, STORY = 0.9, 2
"""Beside so many telling words that no span holds, the act and its products must be this sure."""
LONGEST_EMPTYING = 10
"""In words. A longer sentence may be a joke or a story, and this loses the most."""
RESTRAINTS: set[Act] = {"keep", "no", "suppose"}
_DETERMINERS = {"the", "a", "an", "size", "this", "that", "these", "those", "my"}
_EXCEPT = "except|apart|besides|other than|only need"
_SPARING = rf"{_EXCEPT}|but|save|bar|keep\w*|leav\w*|not|only|just"


def is_sure(part: Part, request: CartRequest, pointers: Sequence[Pointer], message: Sequence[Part]) -> bool:
    """`pointers` are the products that it names, and `message` all the clauses that it stands among."""
    return is_firm(part) and not (
        _is_half_read(part, message)
        or _may_lose_more(part)
        or _miscounts(part, request)
        or _only_remarks(part)
        or _is_half_changed(request)
        or _is_taken_back(part, pointers, message)
    )


def is_firm(part: Part) -> bool:
    """Whether the tagger is sure of it, and no word makes it less than a command."""
    clause = part.clause
    # A pronoun means the same whether it is marked or not.
    spans = (one for one in clause.having("qty", "part", "not", "ref") if not _is_pronoun(part, one))
    doubtful = any(span.confidence < SURE for span in spans)
    named = clause.having("ref", "old", "variant")  # a title may hold any word
    unnamed = "it".join(map(clause.between, (None, *named), (*named, None)))
    rest = part.without(*clause.spans)
    nouns = (
        span for span in clause.having("ref") if any(t.is_content for t in part.phrase(span.text).tokens)
    )
    least = min([clause.confidence, *(span.confidence for span in nouns)])
    doubtful = doubtful or (len(rest.loose) + len(rest.having(*HEADS)) >= STORY and least < SURE_IN_STORY)
    return clause.confidence >= SURE_OF.get(clause.act, SURE_COMMAND) and not (
        doubtful or clause.having("if") or is_hedged(unnamed, part.language)
    )


def _is_pronoun(part: Part, span: Span) -> bool:
    return span.role == "ref" and part.phrase(span.text).says("^(?:it|that|this|they|them|these|those)$")


def _is_half_read(part: Part, message: Sequence[Part]) -> bool:
    """A clause runs on from it, it may go on from a change, or it names a part, or what stays is unmarked."""
    for one, later in pairwise(message):
        cut = later.clause.act == "ask" and any(
            span.start == later.clause.start for span in later.clause.spans
        )
        runs_on = one.clause.text[-1].isalnum() and (cut or later.whole.says("^(?:in|or|of|from|to)"))
        if part.clause.start in (one.clause.start, later.clause.start) and runs_on:
            return True
    gaps = (part.phrase(part.clause.between(*pair)) for pair in pairwise(part.clause.having("ref")))
    if part.clause.act == "remove" and any(gap.says("^(?:from|off|on|inside)") for gap in gaps):
        return True  # "the label from the jar"
    elliptic = part.clause.act == "add" and not part.whole.says("add|put|another|also|too|as well|plus")
    if elliptic and part.clause.having("variant") and any(one.clause.act == "change" for one in message):
        return True
    kept = (one for one in message if one.clause.act == "keep" and not one.clause.having("ref"))
    return part.clause.act in ("remove", "empty") and any(one.whole.terms for one in kept)


def _only_remarks(part: Part) -> bool:
    """A size or a product that is the subject of its clause may only be spoken of: 'the 9 ran small'."""
    first = next(iter(part.clause.spans), None)
    if not first or part.language != "en" or set(part.before(first).words) - _DETERMINERS:
        return False
    told = part.after(first)
    if first.role == "ref":
        return told.says(r"^(?:will|would|could)(?! do$| have to| need to)") and part.clause.act != "add"
    return first.role == "variant" and told.says(r"^(?:was|were|\w+ed|ran|felt)|too \w+|not|never")


def _is_half_changed(request: CartRequest) -> bool:
    """A line is named twice in a change, and once with no variant: the two may be one command, misread."""
    named = Counter(item.target.refs for item in request.items)
    return request.action == "change" and any(
        named[item.target.refs] > 1 and not (item.words or item.old_words or item.variants)
        for item in request.items
    )


def _may_lose_more(part: Part) -> bool:
    """An exception with no word for it or no product, a count that can't be read, or the search instead."""
    clause, spared = part.clause, part.clause.having("not")
    if clause.act not in ("remove", "empty"):
        return False
    return (
        (not part.before(spared[0]).says(_SPARING) if spared else part.whole.says(_EXCEPT))
        or any(part.before(span).says("not(?: the| my)?$") for span in clause.having("ref"))
        or part.whole.says("search|results?|filters?")
        or (clause.act == "empty" and len(part.whole.words) > LONGEST_EMPTYING)
        or any(len(item.having("qty")) > 1 for item in items_in(part))
        or any(count_in(one) is None and not one.says(SEVERAL) for one in part.phrases("qty", "part"))
    )


def _miscounts(part: Part, request: CartRequest) -> bool:
    """A count that wasn't taken, two for one line, or one that may be a total."""
    if not any(item.quantity or item.relative for item in request.items) and _has_stray_count(part, request):
        return True
    counted = [item for item in request.items if item.quantity and not item.replaces]
    if request.action != "add":
        lines = [(item.target.refs, item.words, item.old_words, item.variants) for item in counted]
        return len(set(lines)) < len(lines)
    again = any(
        len(item.target.refs) == 1
        and part.scene.any_in_cart(item.target.refs)
        and not (item.relative or item.words)
        for item in counted
    )
    return again and part.language == "en" and not part.whole.says("add|put|another|more|extra")


def _has_stray_count(part: Part, request: CartRequest) -> bool:
    """A small number outside its spans, or before its noun; 'a' too, where more than one would go."""
    several = {line.ref for line in part.scene.state.cart if line.quantity > 1}
    loses = request.action == "remove" and any(
        several.intersection(item.target.refs) for item in request.items
    )
    small = r"[2-9]|1[0-2]" + "|1|one|only (?:need|want)" * loses
    refs = part.clause.having("ref", "kind")
    return (request.action == "add" or loses) and (
        part.without(*part.clause.spans).says(small)
        or (
            loses
            and any(
                part.phrase(ref.text).says(rf"^(?:{small}) \w+") or part.before(ref).says("an?$")
                for ref in refs
            )
        )
    )


def _is_taken_back(part: Part, pointers: Sequence[Pointer], message: Sequence[Part]) -> bool:
    """By a later 'no' or 'leave it' that names no other product, or a supposition that runs into it."""
    before = [one.clause for one in message if one.clause.start < part.clause.start][-1:]
    if any(one.act == "suppose" and not one.text.endswith((".", "?", "!")) for one in before):
        return True
    own = {ref for pointer in pointers for ref in pointer.refs}
    for later in message:
        if later.clause.start > part.clause.start and later.clause.act in RESTRAINTS:
            named = [one for phrase in later.phrases("ref") for one in point(phrase, part.scene)]
            sparing = later.whole.says("rest|others?|else") or any(not own & set(one.refs) for one in named)
            if not sparing and (later.clause.act != "suppose" or named):
                return True
    return False
