"""What a segment's structure shows, given the visit. The rules of feasible.py and weights.py ask here."""

from functools import cached_property

from advisor.language.keys import SUPERLATIVE
from advisor.language.message import Mention
from advisor.language.options import choose
from advisor.language.pointing.pointer import Pointer
from advisor.language.pointing.references import References
from advisor.language.sense import Role
from advisor.language.words.classes import PAUSES, wordset
from advisor.language.words.span import Span

FEW_NAMESAKES = 3
# A bare number below these is taken for a quantity: on its own, in a swap, in a correction.
_LONE_COUNT, _SWAPPED_COUNT, _CORRECTED_COUNT = 6, 5, 10
_AROUND_COUNT = wordset("ok then just only fine please pair pairs sorry no will do")
_AROUND_WISHES = PAUSES | wordset("in for and or please only ones no not with by from")
_NOT_BUYING = ("asks_whether", "holding_off", "removing", "showing", "resume", "comparing")
_OTHER_PRODUCTS = ("similar", "same_maker", "more_word", "among")


class Signs:
    def __init__(self, references: References, span: Span, *, pointed: bool) -> None:
        """`pointed`: an earlier segment of the message has pointed at a product."""
        self.references, self.span, self.pointed = references, span, pointed
        self.message, self.scene = references.message, references.scene
        self.state = self.scene.state
        self.amounts = self.message.amounts_in(span)

    def cued(self, *names: str) -> bool:
        return self.message.cues.has_any(names, self.span)

    def says(self, *words: str) -> bool:
        return self.message.says(self.span, *words)

    def mentions(self, *roles: Role) -> list[Mention]:
        return self.message.mentions_in(self.span, *roles)

    def points_by(self, *ways: str) -> bool:
        return any(pointer.by in ways for pointer in self.pointers)

    @cached_property
    def pointers(self) -> list[Pointer]:
        return self.references.explicit(self.span)

    @cached_property
    def pronoun(self) -> str:
        found = self.references.pronoun(self.span)
        return self.message.first(found) if found else ""

    @cached_property
    def loose(self) -> int:
        """How many of its words nothing explains."""
        return len(self.message.loose_places(self.span))

    @property
    def wishful(self) -> bool:
        return self.message.is_wishful(self.span)

    @property
    def counted(self) -> bool:
        return self.message.has_count(self.span)

    @property
    def asks_for_extreme(self) -> bool:
        """A superlative, with no products in focus for it to choose among."""
        return self.message.has_grade(self.span, SUPERLATIVE) and len(self.state.focus) < 2

    @property
    def chooses_among_focus(self) -> bool:
        """'Which of those is cheapest?', with several products in hand."""
        several = len(self.state.focus) > 1 and self.state.activity == "product"
        graded = bool(self.message.graded_in(self.span)) and not self.message.can_filter(self.span)
        return several and graded and self.says("which") and not self.cued("showing", "whole_range")

    @property
    def only_count(self) -> bool:
        """Just after a change to the cart, '3 please' is a quantity."""
        rest = {token.text for token in self.message.tokens if token.number is None and token.is_word}
        small = [amount for amount in self.amounts if amount.is_bare and amount.value < _LONE_COUNT]
        return (
            rest <= _AROUND_COUNT
            and len(small) == 1
            and self.scene.just_used_cart
            and not self.state.question
        )

    @property
    def only_wishes(self) -> bool:
        """Nothing but the catalog's words and amounts."""
        message = self.message
        rest = {message.word(place) for place in set(self.span.places) - message.explained()}
        if not rest <= _AROUND_WISHES or self.counted or message.names_in(self.span) or self.is_swap:
            return False
        if message.has_limit(self.span) or self.mentions("kind"):
            return True
        if self.mentions("unsold") and self.span == message.whole:
            return self.state.activity != "product"
        solid = any(m.role not in ("key", "name", "unsold", "use", "foreign") for m in self.mentions())
        return solid and self.state.activity != "product"

    @cached_property
    def has_subject(self) -> bool:
        """Whether the segment can be about one particular product."""
        if any(map(self._is_particular, self.pointers)):
            return True
        if self.cued("among") and not self.pronoun:
            return False
        kinds = self.message.subjects_in(self.span, "kind", "unsold", "brand")
        held = self.pointed or bool(self.state.focus or self.state.open_product)
        if self.pronoun in ("this", "that") or (held and (self.pronoun or not kinds)):
            return True
        if self.pronoun == "it" or (self.pronoun and not self.wishful):
            return not kinds
        described = any(pointer.refs and pointer.by == "description" for pointer in self.pointers)
        return described and not self.cued("browse")

    def _is_particular(self, pointer: Pointer) -> bool:
        if pointer.by == "description":
            return len(pointer.refs) == 1 or self.message.last(pointer.span) in ("one", "pair")
        return pointer.by != "extreme" or len(self.state.focus) > 1

    def refines(self, span: Span) -> bool:
        """With no product in hand, a colour or a figure is about the search."""
        figures = any(a.role not in ("other", "count", "age") for a in self.message.amounts_in(span))
        linked = any(m.sense.options and m.role != "use" for m in self.message.subjects_in(span))
        return (figures or linked) and not any(span.holds(place.span) for place in self.references.places)

    @cached_property
    def concerns_cart(self) -> bool:
        if not self.state.cart or any(amount.compared and amount.is_money for amount in self.amounts):
            return False
        if any(self.scene.any_in_cart(p.refs) for p in self.references.explicit(self.span, cart_first=True)):
            return True
        if self.state.activity == "cart":
            return bool(self.pointers) or not self.mentions("kind")
        small = any(not a.role and not a.unit and a.value < _SWAPPED_COUNT for a in self.amounts)
        if self.counted or (small and self.cued("swapping")):
            return True
        return bool(self.pronoun and self.scene.focus_in_cart) and not self.mentions("kind", "brand", "color")

    @cached_property
    def is_comparison(self) -> bool:
        named = {p.refs for p in self.pointers if p.is_direct and len(p.refs) <= FEW_NAMESAKES}
        if self.says("compare", "difference", "versus"):
            named |= {pointer.refs for pointer in self.pointers if pointer.by == "extreme"}
        cued = self.message.cues.has("comparing") or self.says("or")
        return len(named) > 1 and cued and not self.cued("similar")

    @cached_property
    def asks_of_focus(self) -> bool:
        """With one product in hand, a question that names only a key is about that product."""
        asks = self.cued("question") or self.says("?")
        if not (self.scene.studies_one and asks and self.mentions("key")):
            return False
        wishes = self.message.can_filter(self.span) or self.amounts or self.message.graded_in(self.span)
        return not wishes and not self.cued(*_OTHER_PRODUCTS, "release", "showing")

    @cached_property
    def asks_whether_it_suits(self) -> bool:
        """'Is it right for a child of five?' tells an age, but searches for nothing."""
        one = self.points_by("place", "name") or (
            self.pronoun in ("it", "this", "that") and self.scene.holds_one
        )
        aged = any(amount.role == "age" for amount in self.amounts)
        others = self.cued(*_OTHER_PRODUCTS, "showing") or self.says("something", "anything")
        return one and aged and self.cued("question") and self.cued("asks_suitable") and not others

    @cached_property
    def names_variant(self) -> bool:
        """With one product in hand, a size or colour of its own is about that product."""
        if not self.scene.studies_one or not (
            self.state.open_product or self.pronoun or self.cued("mistake")
        ):
            return False
        if self.mentions("kind", "brand") or self.cued(*_OTHER_PRODUCTS, "only") or self.says("ones"):
            return False
        if self.message.has_limit(self.span) or any(m.stance != "want" for m in self.mentions()):
            return False
        return self._names_option_of_focus()

    @cached_property
    def is_swap(self) -> bool:
        """Just after an addition, 'oops, large' corrects it."""
        if not (self.scene.just_used_cart and self.message.cues.has_any(("correction", "swapping"))):
            return False
        if self.cued("showing") or self.mentions("kind", "brand") or any(a.is_money for a in self.amounts):
            return False
        counted = any(not a.compared and not a.unit and a.value < _CORRECTED_COUNT for a in self.amounts)
        return counted or bool(self.mentions("size")) or self._names_option_of_focus()

    @cached_property
    def corrects_cart(self) -> bool:
        """With no verb of adding, another size or 'two will do' amends a line and makes no second one."""
        if (
            self.cued("adding_more")
            or self.says("add", "buy")
            or any(not self.scene.any_in_cart(p.refs) for p in self.pointers)
        ):
            return False
        held = bool(self.pointers) or bool(self.scene.focus_in_cart)
        return held and (self.is_swap or (self.counted and self.cued("enough")))

    def _names_option_of_focus(self) -> bool:
        words = self.message.words(self.span)
        return any(choose(product, words).values for product in self.scene.records(self.state.focus))

    @property
    def picks_extreme(self) -> bool:
        """'The cheaper one'."""
        return any(p.by == "extreme" and self.message.last(p.span) in ("one", "pair") for p in self.pointers)

    @cached_property
    def is_purchase(self) -> bool:
        """A verb of buying, or a count, with one definite product."""
        cues = self.message.cues  # "go for" also asks a price
        priced = any(not cues.covering("buying", cue) for cue in cues.all("asks_price", self.span))
        if priced or self.cued(*_NOT_BUYING, "similar", "same_maker") or self.says("than"):
            return False
        named = any(pointer.is_direct and len(pointer.refs) <= FEW_NAMESAKES for pointer in self.pointers)
        definite = named or self.picks_extreme or (bool(self.pronoun) and self.scene.holds_one)
        if self.says("add") and self.scene.just_used_cart and not self.mentions("kind", "brand"):
            definite = definite or self._names_option_of_focus()
        starts = {pointer.span.start for pointer in self.pointers if pointer.by == "name"}
        counted = self.counted or any(
            a.is_bare and not a.role and a.span.end in starts and a.value < _LONE_COUNT for a in self.amounts
        )
        return definite and (self.cued("buying") or (counted and not self.cued("question")))
