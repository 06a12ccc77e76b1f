"""Which products a message points at: by place, name, description, comparison or pronoun."""

from collections.abc import Iterator

from advisor.language.keys import PLAIN
from advisor.language.marking.grading import order_of
from advisor.language.message import Message
from advisor.language.pointing.descriptions import DESCRIBING, Descriptions
from advisor.language.pointing.measuring import order_among
from advisor.language.pointing.places import Places, at_index
from advisor.language.pointing.pointer import Pointer, each_of
from advisor.language.scene import Scene
from advisor.language.words.classes import DEFINITE, ORDINALS
from advisor.language.words.span import Span
from catalog.search import Query, ranked

MOST_IMPLIED = 8


class References:
    def __init__(self, message: Message, scene: Scene) -> None:
        self.message, self.scene = message, scene
        self.descriptions = Descriptions(message, scene)
        self.places = list(Places(message, scene, self.descriptions).pointers())

    def explicit(self, span: Span, *, cart_first: bool = False) -> list[Pointer]:
        found = [pointer for pointer in self.places if span.holds(pointer.span)]
        if cart_first and self.message.cues.has("cart", span) and self.message.last(span) != "instead":
            found = [self._place_in_cart(pointer) for pointer in found]
        for finder in (self._names, self._extremes, self.descriptions.pointers):
            for pointer in finder(span, cart_first=cart_first):
                if not any(pointer.span.overlaps(other.span) for other in found):
                    found.append(pointer)
        return sorted(found, key=lambda pointer: pointer.span)

    def pronoun(self, span: Span) -> Span | None:
        return next(filter(self._stands_for_product, self.message.cues.all("pronoun", span)), None)

    def implied(self, span: Span) -> list[Pointer]:
        """What 'it', 'both' or no word at all stands for."""
        scene, state, cues = self.scene, self.scene.state, self.message.cues
        several = state.focus if len(state.focus) > 1 else ()
        if cues.has("all_shown", span) and scene.has_listing:
            return each_of(span, (several or scene.listing)[:MOST_IMPLIED])
        if cues.has("both", span) and (several or len(state.listing or ()) == 2):
            return each_of(span, several or scene.listing)
        choosing = cues.has("comparing", span) or self.message.says(span, "which")
        if state.favourite in state.focus and not choosing:
            return each_of(span, [state.favourite])
        if state.open_product and (not state.focus or (several and cues.has("this_page", span))):
            return each_of(span, [state.open_product])
        return [Pointer(span, state.focus or state.listing or (), "pronoun")]

    def _stands_for_product(self, cue: Span) -> bool:
        message = self.message
        among = message.cues.covering("among", cue) and not message.amounts_in(Span.before(cue.start, 3))
        counted = message.first(cue) in ("one", "ones") and message.before(cue) not in DEFINITE
        return not (among or counted or message.role_at(cue.end) == "unsold")

    def _place_in_cart(self, pointer: Pointer) -> Pointer:
        word, cart = self.message.first(pointer.span), self.scene.in_cart
        already = self.scene.any_in_cart(pointer.refs) and self.message.last(pointer.span) != "item"
        if already or word not in (*ORDINALS, "last"):
            return pointer
        return Pointer(pointer.span, at_index(cart, -1 if word == "last" else ORDINALS.index(word)), "place")

    def _names(self, span: Span, *, cart_first: bool) -> Iterator[Pointer]:
        message = self.message
        for name in message.names_in(span):
            start = name.span.start
            while (before := message.mention_at(start - 1)) and before.role in DESCRIBING:
                start = before.span.start
            after, end = self.descriptions.phrase(name.span.end)
            beside = [*message.mentions_in(Span(start, name.span.start)), *after]
            if message.word(end) in ("by", "from"):
                beside += message.mentions_in(Span.ahead(end, 4), "brand")
            if message.word(end) == "in":
                beside += message.mentions_in(Span.ahead(end, 3), "color")
            refs = name.refs
            if cart_first:
                refs = tuple(ref for ref in refs if ref in self.scene.in_cart) or refs
            for mention in beside if len(refs) > 1 else ():
                refs = self.descriptions.fitting(refs, [mention]) or refs
            for measure in (a for a in message.amounts if a.unit and a.span.end == start):
                if titled := self.descriptions.titled_with(refs, measure):
                    refs, start = titled, measure.span.start
            yield Pointer(Span(start, end), refs, "name")

    def _extremes(self, span: Span, *, cart_first: bool) -> Iterator[Pointer]:
        """'The cheapest', 'the taller one'."""
        message, scene, focus = self.message, self.scene, self.scene.state.focus
        if not (cart_first or scene.has_listing or focus):
            return
        for graded in message.graded_in(span):
            definite = message.before(graded.span) == "the" or message.says(span, "whichever")
            single = graded.grade != PLAIN and message.after(graded.span) not in ("first", "ones")
            if not (definite and single and order_of(message, graded)):
                continue
            mentions, end = self.descriptions.phrase(graded.span.end)
            pool = scene.in_cart if cart_first else focus if len(focus) > 1 else scene.listing
            if pool := self.descriptions.fitting(pool, mentions):
                if not (order := order_among(message, graded, scene, pool)):  # their records don't tell
                    yield Pointer(Span(graded.span.start, end), pool, "extreme")
                    continue
                best = ranked(Query(scene.state.search.filters, sort=order), 1, only=pool).refs
                best = best or ranked(Query(sort=order), 1, only=pool).refs
                yield Pointer(Span(graded.span.start, end), tuple(best), "extreme")
