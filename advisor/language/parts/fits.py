"""Reads 'what fits it?' and 'does this fit that?' by the merchant's fit rules."""

from collections.abc import Sequence

from advisor.language.filtering import category_filter
from advisor.language.knowledge import lemma, lemmas
from advisor.language.message import Mention
from advisor.language.parts.requests import RequestReader
from advisor.language.pointing.references import References
from advisor.language.reading import Enquiry, Reading, Request, Searching, Target, Wish
from advisor.language.scene import kind_categories
from advisor.language.words.classes import PAUSES, wordset
from advisor.language.words.span import Span, places_of
from catalog.filters import Filter
from catalog.fitting import Item, rules
from catalog.schema import schema
from catalog.text import fold

MOST_NAMESAKES = 4
_NO_OBJECT = PAUSES | wordset("it this that them these mine with", edge=True)


def _within(category: str, other: str) -> bool:
    return fold(other) in (fold(category), *schema().above(category))


class Fits:
    def __init__(self, references: References, span: Span) -> None:
        self.references, self.message, self.scene = references, references.message, references.scene
        self.span = span
        # Each rule from both sides: the category in hand, the one to find, and what they must share.
        self.sides = [
            side for r in rules() for side in ((r.main, r.accessory, r.key), (r.accessory, r.main, r.key))
        ]
        found = references.explicit(span) if self.sides else []
        self.pointers = [p for p in found if 0 < len(p.refs) <= (MOST_NAMESAKES if p.is_direct else 1)]
        self.taken = places_of(pointer.span for pointer in self.pointers)
        self.kinds = [
            mention
            for mention in self.message.mentions_in(span, "kind")
            if mention.stance == "want" and self.taken.isdisjoint(mention.span.places)
        ]

    def read(self) -> Reading | None:
        message, scene = self.message, self.scene
        cues, named = message.cues.all("fits", self.span), [pointer.refs for pointer in self.pointers]
        belongs = message.cues.has_any(("owned", "possessive"), self.span) or message.says(self.span, "for")
        if not (self.sides and (cues or (named and belongs))):
            return None
        held = [(ref,) for ref in (*(scene.in_hand if scene.holds_one else ()), *reversed(scene.in_cart))]
        if cues and (reading := self._whether(named, held)):
            return reading
        # "One that fits my balcony" is not about the product in hand.
        of_held = any(message.after(cue) in _NO_OBJECT or message.first(cue) == "for" for cue in cues)
        return next(filter(None, map(self._search, named or (held if of_held else []))), None)

    def _items(self, refs: tuple[str, ...]) -> list[Item]:
        options = {line.ref: line.options for line in self.scene.state.cart}
        return [Item(product, options.get(product.ref, {})) for product in self.scene.records(refs)]

    def _whether(self, named: list[tuple[str, ...]], held: Sequence[tuple[str, ...]]) -> Reading | None:
        """Two products of a rule's two sides."""
        for other in named[-1:]:
            for one in (*named[:-1], *held):
                for own, wanted, key in self.sides:
                    pair = (self._items(one), own), (self._items(other), wanted)
                    if all(items and all(item.is_a(kind) for item in items) for items, kind in pair):
                        targets = (Target(refs=one), Target(refs=other))
                        return Reading(enquiry=Enquiry(targets=targets, topics=(key,), purpose="fit"))
        return None

    def _search(self, refs: tuple[str, ...]) -> Reading | None:
        items = self._items(refs)
        by_key: dict[str, list[str]] = {}
        for own, wanted, key in self.sides:
            if items and all(item.is_a(own) for item in items) and (asked := self._asked(wanted)):
                by_key.setdefault(key, []).extend(asked)
        if not by_key:
            return None
        known = [
            key for key in by_key if len({item.values(key) for item in items}) == 1 and items[0].values(key)
        ]
        if not known:  # the record doesn't tell, or the namesakes differ
            target = Target(refs=refs, words=items[0].product.name)
            return Reading(enquiry=Enquiry(targets=(target,), topics=tuple(by_key)))
        rest = self._rest()
        requests = tuple(self._request(rest, by_key[key], key, items[0], refs) for key in known)
        searched = kind_categories(self.scene.state.search.filters)
        refines = any(_within(one, other) for one in searched for key in known for other in by_key[key])
        return Reading(searching=Searching(requests=requests, move="" if refines else "fresh"))

    def _asked(self, side: str) -> list[str]:
        """The categories on this side of a rule that the message asks for."""
        said = {self.message.tokens[place].lemma for place in self.span.places if place not in self.taken}
        if lemma("accessories") in said:
            return [side] if any(rule.accessory == side for rule in rules()) else []
        named = [category for mention in self.kinds for category in mention.sense.categories]
        if not named and lemmas(side)[-1] in said:
            return [side]
        if not named and self.message.cues.has("among", self.span):
            named = kind_categories(self.scene.state.search.filters)
        narrower = [category for category in named if _within(category, side)]
        return narrower or [side for category in named if _within(side, category)][:1]

    def _rest(self) -> Request:
        """What else is wished for, such as a budget. The product's own name is no wish."""
        for mention in self.message.mentions_in(self.span):
            mention.aside = mention.aside or self._is_spent(mention)
        rest = RequestReader(self.references, similar=False, lifting=False).requests(self.span)[-1]
        wishes = tuple(wish for wish in rest.wishes if wish.role == "plain" and not wish.soft)
        return Request(wishes=wishes, sort=rest.sort, unapplied=rest.unapplied, conversions=rest.conversions)

    def _is_spent(self, mention: Mention) -> bool:
        return mention.role == "key" or not self.taken.isdisjoint(mention.span.places)

    def _request(
        self, rest: Request, kinds: list[str], key: str, item: Item, refs: tuple[str, ...]
    ) -> Request:
        words = " or ".join(dict.fromkeys(kinds)).lower()
        kind = Wish(words=words, options=((category_filter(set(kinds), ""),),), role="kind")
        shared = Wish(words=key, options=((Filter.of(key, item.values(key)),),))
        others = (wish for wish in rest.wishes if key not in wish.keys)
        return rest.model_copy(update={"wishes": (kind, shared, *others), "fits": refs, "fit_key": key})
