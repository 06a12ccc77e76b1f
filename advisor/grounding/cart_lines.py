"""Finds the cart's lines in a message by their own words, to check the tagger on longer commands."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from advisor.goods.kinds import nouns
from advisor.grounding.doubts import SURE_COMMAND
from advisor.grounding.part import SURE, Part
from advisor.grounding.pointing import Pointer, Refs, point
from advisor.language.frame import Act, Clause, Situation, Span
from advisor.language.knowledge import FUNCTION_WORDS, PACKAGING
from advisor.language.tagger import WORD, tag
from advisor.language.words import english
from catalog.records import Record
from catalog.schema import KIND
from catalog.text import singular, words
from shop.visit.state import changed

_POINTING: set[Act] = {"add", "remove", "change", "keep", "ask", "compare", "pick", "like"}
_BREAK = re.compile(r"(?i)(?<=[.,;!?]) | (?=but )")
_LISTING = {"the", "my", "that", "those", "and", "plus", "also", "too", "as", "well", "please", "both"}


def _called(product: Record) -> set[str]:
    """The nouns for its kind, and the less common words of its title."""
    kinds = (
        noun[-1] for kind in (*product.traits.get(KIND, ()), *product.categories) for noun in nouns(kind)
    )
    title = [word for word in words(product.name) if word.isalpha() and word not in FUNCTION_WORDS]
    telling = {word for word in title if english.is_noun(word) and not english.is_everyday(word)} - PACKAGING
    return set(map(singular, (*kinds, *title[-1:], *telling)))


def _mentions(part: Part) -> Iterator[tuple[int, Refs]]:
    """The place of each word that names something in the cart, with all that it may name."""
    called = {product.ref: _called(product) for product in part.scene.records(part.scene.in_cart)}
    for word in WORD.finditer(part.clause.text):
        place = part.clause.start + word.start()
        said = singular(words(word[0])[0]) if word[0][0].isalpha() else ""
        refs = tuple(ref for ref, own in called.items() if said in own)
        around = (span for span in part.clause.having("ref") if span.start <= place < span.end)
        if refs and not any(_names_another(part, span) for span in around):
            yield place, refs


def _names_another(part: Part, span: Span) -> bool:
    """Whether it is the title of a product that is not in the cart, whatever words it shares with one."""
    named = [one.refs for one in point(part.phrase(span.text), part.scene) if one.by == "name"]
    return any(len(refs) == 1 and not part.scene.any_in_cart(refs) for refs in named)


def _is_marked(part: Part, place: int) -> bool:
    spans = part.clause.having("ref", "kind", "not") if part.clause.act in _POINTING else ()
    return any(span.start <= place < span.end for span in spans)


def antecedent(part: Part, message: Sequence[Part]) -> Pointer | None:
    """The line that 'it' may stand for in this command, though no span holds the words that name it."""
    scene, end = part.scene, part.clause.start + len(part.clause.text)
    if part.clause.act == "add" and (scene.studies_one or not scene.focus_in_cart):
        return None
    found = [(place, refs, _is_marked(one, place)) for one in message for place, refs in _mentions(one)]
    taken = {ref for _, refs, marked in found if marked and len(refs) == 1 for ref in refs}
    own = [place for place, _, marked in found if marked and place < part.clause.start]
    free = [(place, refs) for place, refs, _ in found if taken.isdisjoint(refs) and [place] > own[-1:]]
    near = [refs for place, refs in free if place < end] or [refs for _, refs in free]
    meant: Refs = min(reversed(near), key=len, default=())
    if not meant or set(meant) >= set(scene.focus_in_cart or scene.in_cart):
        return None
    # Beside the page of another product, either may be meant.
    return Pointer((*meant, *scene.focus_in_cart * scene.studies_one), "pronoun")


def reread(part: Part, situation: Situation) -> list[Clause]:
    """A command that speaks of several lines is read again in pieces. If that differs, it is asked back."""
    clause = part.clause
    pieces = _pieces(part) if clause.act in ("remove", "change") and part.language == "en" else []
    if len(pieces) < 2:
        return [clause]
    alone = [tag(" " * piece.start + piece.text, situation).clauses for piece in pieces]
    if not any(map(_differs, pieces, alone)):
        return [clause]
    taken = (own if _is_whole(own) else (piece,) for piece, own in zip(pieces, alone, strict=True))
    return [
        one if one.act == "keep" else changed(one, confidence=0.0)
        for own in taken
        for one in own
        if one.spans or one.act == "keep"
    ] or [clause]


def _pieces(part: Part) -> list[Clause]:
    """Cut at punctuation, wherever the words go on to another line. A bare list stays whole."""
    clause, found = part.clause, dict(_mentions(part))
    end = clause.start + len(clause.text)
    breaks = [clause.start, *(clause.start + one.end() for one in _BREAK.finditer(clause.text)), end]
    cuts, named, listing, sentence = [clause.start], set[str](), False, 0
    for start, stop in pairwise(breaks):
        own = {ref for place, refs in found.items() if start <= place < stop for ref in refs}
        piece = part.between(start, stop)
        rest = piece.without(*piece.clause.having("ref", "not", "old"))
        bare = all(token.text in _LISTING for token in rest.tokens if token.is_word or token.is_figure)
        if own and named and own.isdisjoint(named) and not (bare or listing):
            cuts.append(sentence or start)
            named = set()
        named, listing = named | own, bare if own else listing
        sentence = stop if piece.clause.text.rstrip().endswith((".", "!", "?")) else sentence * (not own)
    return [clause.within(start, stop) for start, stop in pairwise([*cuts, end])]


def _differs(piece: Clause, alone: Sequence[Clause]) -> bool:
    """Whether on its own it doesn't command the product that was marked, or commands one that wasn't."""
    if piece.having("ref"):
        return all(one.act != piece.act for one in alone)
    return not piece.having("not", "old") and any(
        one.act in ("remove", "change") and one.confidence >= SURE_COMMAND and one.spans for one in alone
    )


def _is_whole(alone: Sequence[Clause]) -> bool:
    """Whether it says all that is needed to keep, remove or change something."""
    return all(
        one.confidence >= SURE
        and (one.act in ("keep", "remove") or (one.act == "change" and one.having("qty", "variant")))
        for one in alone
    )
