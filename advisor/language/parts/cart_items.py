"""The quantity and the variant that a cart command gives for each of its products."""

from itertools import pairwise

from advisor.language.message import Amount
from advisor.language.options import choose
from advisor.language.pointing.pointer import Pointer
from advisor.language.pointing.references import References
from advisor.language.reading import CartItem, Relative
from advisor.language.words import english
from advisor.language.words.classes import wordset
from advisor.language.words.span import Span, places_of

_JOINTS = wordset("and , plus .")
_BEFORE_NEW = wordset("to for with into")
_NOT_A_COUNT = wordset("size in a an the length number")
# For a product in numbered sizes, a bare number up to the first is always a count, and past the second never.
SURE_COUNT, LARGEST_BARE_COUNT = 4, 20
_RELATIVE: dict[str, Relative] = {"doubling": "double", "one_fewer": "fewer", "one_more": "more"}
_NEAR = 4


class CartItems:
    def __init__(self, references: References) -> None:
        self.references, self.message, self.scene = references, references.message, references.scene

    def read(self, span: Span, pointers: list[Pointer], *, changing: bool = False) -> tuple[CartItem, ...]:
        placed = [pointer for pointer in pointers if pointer.by != "pronoun" and span.holds(pointer.span)]
        stretches = [(pointer, self._stretch(span, pointer, placed)) for pointer in pointers]
        return tuple(
            self._item(part, pointer, placed, changing=changing)
            for pointer, stretch in stretches
            for part in ([stretch] if changing else self._by_variant(stretch, pointer, placed))
        )

    def _by_variant(self, stretch: Span, pointer: Pointer, placed: list[Pointer]) -> list[Span]:
        """'One in S and two in L' is two lines of one product."""
        joints = [place for place in stretch.places if self.message.word(place) in ("and", "plus")]
        if not joints or len(pointer.refs) != 1:
            return [stretch]
        parts = [Span(start, end) for start, end in pairwise([stretch.start, *joints, stretch.end])]
        for product in self.scene.records(pointer.refs):
            said = [self._item(part, pointer, placed, changing=False).words for part in parts]
            together = choose(product, [word for words in said for word in words]).values
            for name, values in together.items():
                each = [choose(product, words).values.get(name, []) for words in said]
                if all(len(own) == 1 for own in each) and len({own[0] for own in each}) == len(values) > 1:
                    return parts
        return [stretch]

    def _item(self, stretch: Span, pointer: Pointer, placed: list[Pointer], *, changing: bool) -> CartItem:
        message = self.message
        counts = [amount for amount in message.amounts_in(stretch) if self._is_count(amount, pointer)]
        set_to = [one for one in counts if message.cues.has("swapping", Span.before(one.span.start, 3))]
        counts = (set_to or counts)[-1:]
        skipped = self._not_of_variant(stretch, placed) | places_of(count.span for count in counts)
        places = [place for place in stretch.places if place not in skipped]
        unwanted = self._unwanted(stretch, places, changing=changing)
        relative = [how for cue, how in _RELATIVE.items() if message.cues.has(cue, stretch)]
        if set_to and message.after(counts[0].span) not in ("more", "less", "fewer"):
            relative = []  # "make it three" is no step
        return CartItem(
            target=pointer.target(message),
            quantity=int(counts[0].value) if counts else None,
            relative=relative[0] if relative else "",
            words=tuple(message.word(place) for place in places if place not in unwanted),
            old_words=tuple(message.word(place) for place in places if place in unwanted),
            every=message.says(stretch, "all", "both"),
        )

    def _stretch(self, span: Span, pointer: Pointer, placed: list[Pointer]) -> Span:
        """The words that belong to one of several products: up to the 'and' between them."""
        if pointer not in placed or self.message.cues.has("for_each", span):
            return span
        before = [other for other in placed if other.span.end <= pointer.span.start]
        after = [other for other in placed if other.span.start >= pointer.span.end]
        return Span(
            self._edge(before[-1], pointer) if before else span.start,
            self._edge(pointer, after[0]) if after else span.end,
        )

    def _edge(self, left: Pointer, right: Pointer) -> int:
        gap = left.span.up_to(right.span)
        return max((place for place in gap.places if self.message.word(place) in _JOINTS), default=gap.start)

    def _is_count(self, amount: Amount, pointer: Pointer) -> bool:
        message, place = self.message, self.message.figure(amount)
        if not amount.is_bare or amount.value != int(amount.value):
            return False
        is_place = any(one.span.overlaps(amount.span) for one in self.references.places)
        if is_place or self._is_pack(amount):
            return False
        if message.cues.covering("both", Span.at(place)):  # "the three that are left", of one product
            alone = pointer.by == "pronoun" and self.scene.holds_one and message.word(place - 1) == "the"
            return alone and amount.value <= SURE_COUNT
        if amount.role not in ("", "budget"):
            return amount.role == "count"
        if message.word(place - 1) in _NOT_A_COUNT and not message.cues.ending("buying", place):
            return False  # but "toss in three" counts
        leads = pointer.by != "pronoun" and amount.span.up_to(pointer.span).length in (0, 1)
        return leads or not self._is_size(amount, pointer)

    def _is_pack(self, amount: Amount) -> bool:
        """'This 4 pack' is one thing."""
        led = self.message.before(amount.span) in ("this", "that", "the", "a")
        return led and self.message.after(amount.span) in ("pack", "piece", "count")

    def _is_size(self, amount: Amount, pointer: Pointer) -> bool:
        """A bare number is a size where the product comes in it."""
        products = self.scene.records(pointer.refs[:1])
        offered = [value for product in products for values in product.options.values() for value in values]
        tables = self.message.lexicon.keys.measures.values()
        sizes = {table[value][0] for table in tables for value in offered if value in table}
        return bool(sizes) and amount.value > (SURE_COUNT if amount.value in sizes else LARGEST_BARE_COUNT)

    def _not_of_variant(self, stretch: Span, placed: list[Pointer]) -> set[int]:
        message = self.message
        spans = [pointer.span for pointer in placed if pointer.by in ("place", "extreme")]
        spans += [m.span for m in message.mentions_in(stretch) if m.aside or m.role in ("brand", "kind")]
        spans += [a.span for a in message.amounts_in(stretch) if a.is_money or a.role == "age"]
        nouns = {place for place in message.loose_places(stretch) if english.is_noun(message.word(place))}
        counting = (a for a in message.amounts_in(stretch) if a.is_bare and not a.role)  # "for three cousins"
        spans += [amount.span for amount in counting if amount.span.end in nouns]
        return places_of(spans) | {place for name in message.names_in(stretch) for place in name.own}

    def _unwanted(self, stretch: Span, places: list[int], *, changing: bool) -> set[int]:
        """The places of the words for the variant that is not wanted."""
        message = self.message
        negated = places_of(Span(p, message.clause_at(p).end) for p in places if self._rejects_variant(p))
        if not changing:
            return negated | places_of(m.span for m in message.mentions_in(stretch) if m.stance == "avoid")
        leads = [place for place in places if self._leads_new(place)]
        if leads and not negated and message.cues.has("swapping", Span(stretch.start, leads[-1])):
            return set(range(stretch.start, leads[-1]))
        return negated

    def _rejects_variant(self, place: int) -> bool:
        message, ahead = self.message, Span.ahead(place, _NEAR)
        instead = message.text(Span(place - 1, place + 1)) in ("instead of", "rather than")
        variant = message.mentions_in(ahead, "color", "size") or message.amounts_in(ahead)
        return bool(variant) and (instead or message.word(place) == "not")

    def _leads_new(self, place: int) -> bool:
        message = self.message
        return message.word(place) in _BEFORE_NEW and not message.cues.has("cart", Span.ahead(place, _NEAR))
