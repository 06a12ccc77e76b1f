"""Reads 'what fits it?' and 'does this fit that?' by the merchant's fit rules."""

import re
from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from advisor.grounding.ordering import is_recorded
from advisor.grounding.part import Part
from advisor.grounding.pointing import Refs, point
from advisor.grounding.requests import RequestReader
from advisor.language.filtering import category_filter
from advisor.language.frame import Span
from advisor.language.knowledge import lemma, lemmas
from advisor.language.lexicon import lexicon
from advisor.language.reading import Enquiry, Reading, Request, Searching, Target, Wish
from advisor.language.scene import Scene, kind_categories
from catalog.filters import Filter
from catalog.fitting import Item, Rule, misfits, rules
from catalog.schema import schema
from catalog.text import fold
from shop.visit.state import changed
from shop.visit.values import CartLine

MOST_NAMESAKES = 4
FITS = "fits?|fitting|compatible|(?:work|works|go|goes) (?:with|in|on)|right size for"


def _within(category: str, other: str) -> bool:
    return fold(other) in (fold(category), *schema().above(category))


def _sides() -> list[tuple[str, str, str]]:
    """Each rule from both sides: the category in hand, the one to find, and what they must share."""
    return [side for r in rules() for side in ((r.main, r.accessory, r.key), (r.accessory, r.main, r.key))]


def _shared(part: Part, item: Item) -> list[tuple[str, str, str]]:
    """With no rule: a part's size or system that both this product and the kind that is sought have."""
    known, own = lexicon(), item.product.categories
    sought = [
        label
        for one in part.phrases("kind")
        for term in one.having("kind")
        for label in term.sense.categories
    ]
    keys = [
        key
        for key in known.keys.with_role("fitting")
        if key.key in item.product.details and len(lemmas(key.name)) > 1
    ]
    return [
        (own[0], label, key.key)
        for label in sought
        for key in keys
        if own and not item.is_a(label)
        if (
            is_recorded(key, (category_filter([label], ""),))
            if key.kind == "number"
            else known.kinds.have([label], key.key)
        )
    ]


def _items(scene: Scene, refs: Refs) -> list[Item]:
    options = {line.ref: line.options for line in scene.state.cart}
    return [Item(product, options.get(product.ref, {})) for product in scene.records(refs)]


class Misfit(NamedTuple):
    """A line of the cart that won't fit another, each with its product."""

    rule: Rule
    line: CartLine
    accessory: Item
    other: CartLine
    main: Item


def misfitting(scene: Scene) -> list[Misfit]:
    products = {product.ref: product for product in scene.records(scene.in_cart)} if rules() else {}
    held = [
        (line, Item(products[line.ref], line.options)) for line in scene.state.cart if line.ref in products
    ]
    return [
        Misfit(rule, line, accessory, other, main)
        for rule in rules()
        for (line, accessory), (other, main) in permutations(held, 2)
        if misfits(rule, accessory, main, [item for _, item in held])
    ]


def _named_and_held(part: Part) -> tuple[list[Refs], list[Refs]]:
    scene = part.scene
    pointers = [one for phrase in part.phrases("ref", "need", "want") for one in point(phrase, scene)]
    named = [p.refs for p in pointers if 0 < len(p.refs) <= (MOST_NAMESAKES if p.by == "name" else 1)]
    return named, [(ref,) for ref in (*(scene.in_hand if scene.holds_one else ()), *reversed(scene.in_cart))]


def whether_fits(part: Part) -> Enquiry | None:
    """For two products of a rule's two sides."""
    if not (rules() and part.whole.says(FITS)):
        return None
    named, held = _named_and_held(part.recast(topic="ref"))
    named = named or _named_and_held(_with_object(part))[0]
    for other in named[-1:]:
        for one in (*named[:-1], *held):
            for own, wanted, key in _sides():
                pair = (_items(part.scene, one), own), (_items(part.scene, other), wanted)
                if all(items and all(item.is_a(kind) for item in items) for items, kind in pair):
                    return Enquiry(
                        targets=(Target(refs=one), Target(refs=other)), topics=(key,), purpose="fit"
                    )
    return None


def _with_object(part: Part) -> Part:
    """What follows 'with' is the other product, however it was marked."""
    found = re.finditer(r"(?<= with )[^,?!]+", part.clause.text)
    spans = (Span(role="ref", text=one[0], start=part.clause.start + one.start()) for one in found)
    return part.amended(spans=tuple(spans))


def fitting_search(part: Part) -> Reading | None:
    spoken_of = part.clause.act == "complete" or part.whole.says(FITS)
    if not (spoken_of or (rules() and part.whole.says("for (?:my|the|it|this|that)"))):
        return None
    named, held = _named_and_held(part)
    # "One that fits my balcony" is not about the product in hand.
    of_held = spoken_of and not part.whole.says(r"fits? (?:my|a|an|in|on|under) \w+")
    pronoun = any(not point(phrase, part.scene) for phrase in part.phrases("ref"))
    return next(
        filter(None, (_search(part, refs) for refs in named or (held if of_held or pronoun else []))), None
    )


def _search(part: Part, refs: Refs) -> Reading | None:
    items, by_key = _items(part.scene, refs), dict[str, list[str]]()
    for own, wanted, key in _sides() or (_shared(part, items[0]) if items else []):
        if items and all(item.is_a(own) for item in items) and (asked := _asked(part, wanted)):
            by_key.setdefault(key, []).extend(asked)
    if not by_key:
        return None
    known = [key for key in by_key if len({item.values(key) for item in items}) == 1 and items[0].values(key)]
    if not known:  # the record doesn't tell, or the namesakes differ
        target = Target(refs=refs, words=items[0].product.name)
        return Reading(enquiry=Enquiry(targets=(target,), topics=tuple(by_key)))
    rest = RequestReader(part.amended(act="complete")).read()
    requests = tuple(changed(_request(rest, by_key[key], key, items[0]), fits=refs) for key in known)
    searched = kind_categories(part.scene.state.search.filters)
    refines = any(_within(one, other) for one in searched for key in known for other in by_key[key])
    return Reading(searching=Searching(requests=requests, move="" if refines else "fresh"))


def _asked(part: Part, side: str) -> list[str]:
    """The categories on this side of a rule that the clause asks for."""
    phrases = part.phrases("kind")
    said = {token.lemma for phrase in phrases or [part.whole] for token in phrase.tokens}
    if lemma("accessories") in said:
        return [side] if any(rule.accessory == side for rule in rules()) else []
    named = [label for phrase in phrases for term in phrase.having("kind") for label in term.sense.categories]
    if not named and lemmas(side)[-1] in said:
        return [side]
    if not phrases:
        named = kind_categories(part.scene.state.search.filters)
    narrower = [category for category in named if _within(category, side)]
    return narrower or [side for category in named if _within(side, category)][:1]


def _request(rest: Request, kinds: Sequence[str], key: str, item: Item) -> Request:
    """With what else is wished for, such as a budget."""
    words = " or ".join(dict.fromkeys(kinds)).lower()
    kind = Wish(words=words, options=((category_filter(set(kinds), ""),),), role="kind")
    shared = Wish(words=key, options=((Filter.of(key, item.values(key)),),))
    others = (wish for wish in rest.wishes if wish.role == "plain" and not wish.soft and key not in wish.keys)
    return Request(
        wishes=(kind, shared, *others),
        sort=rest.sort,
        fit_key=key,
        unapplied=rest.unapplied,
        conversions=rest.conversions,
    )
