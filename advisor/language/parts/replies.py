"""Messages that only make sense after the last step: answers to the advisor's question, and fragments."""

from functools import cached_property

from advisor.language.deciding.acts import CARTS, Segment
from advisor.language.options import choose
from advisor.language.parts import detours
from advisor.language.parts.carts import CartReader
from advisor.language.parts.ellipses import Ellipses
from advisor.language.parts.enquiries import enquiry
from advisor.language.pointing.pointer import Pointer
from advisor.language.pointing.references import References
from advisor.language.reading import CartItem, CartRequest, Reading, Request, Searching, Target
from advisor.language.words.span import Span, places_of
from catalog.text import fold
from shop.visit.values import Question

_NEVER_REPLIES = ("order", "policy", "cart_remove", "cart_view", "cart_empty", "checkout", "compare")
_NO_FRAGMENT = ("similar", "same_maker", "holding_off", "asks_stock")


class Replies:
    def __init__(self, references: References) -> None:
        self.references, self.message, self.scene = references, references.message, references.scene
        self.state, self.whole = self.scene.state, self.message.whole

    def closed(self, text: str) -> Reading | None:
        """Closed classes, which need no classifier."""
        if self.state.question and (reading := self._answer(self.state.question, text)):
            return reading
        if self._says_only("undo"):
            return Reading(undo=True)
        if self._says_only("more"):
            return Reading(searching=Searching(requests=(Request(),), more=True))
        follow_ups = (detours.waiting, detours.about_article, detours.one_that_does, detours.price_gap)
        readings = (read(self.references) for read in follow_ups)
        return next(filter(None, readings), None) or Ellipses(self.references).read()

    @cached_property
    def answers_option(self) -> bool:
        message, question = self.message, self.scene.asked("option")
        if not question or (message.mentions_in(self.whole, "kind") and message.cues.has("browse")):
            return False
        chosen = (choose(product, message.words(self.whole)) for product in self.scene.records(question.refs))
        return any(one.values or one.missing for one in chosen)

    def continued(self, segments: list[Segment]) -> Reading | None:
        """A fragment that carries on from the advisor's question, or from what the shopper just did."""
        acts = {segment.act for segment in segments}
        if acts.intersection(_NEVER_REPLIES) or self.message.cues.has_any(("asks_price", "asks_details")):
            return None
        pointers = self.references.explicit(self.whole)
        if self.state.question and self.answers_option:
            refs = self.state.question.refs
            seen = (one for one in pointers if one.by != "place" or self.scene.has_seen_listing)
            if not any(pointer.is_direct and set(refs).isdisjoint(pointer.refs) for pointer in seen):
                return self._with_option(refs)
        pointers = list(filter(self._is_particular, pointers)) or self._described_answer()
        if pointers and acts.isdisjoint(CARTS) and self._is_fragment(pointers):
            return self._same_again(pointers)
        return None

    def _says_only(self, cue: str) -> bool:
        words = [place for place, token in enumerate(self.message.tokens) if token.is_word]
        return self.message.cues.covering(cue, Span(words[0], words[-1] + 1))

    def _answer(self, question: Question, text: str) -> Reading | None:
        labels = [fold(choice.label) for choice in question.choices]
        if fold(text) in labels:
            return Reading(searching=Searching(choice=labels.index(fold(text))))
        if self._says_only("no"):
            if question.about == "filter":
                return Reading(searching=Searching(requests=(Request(),), indifferent=True))
            return Reading(social="filler")
        if self._says_only("yes"):
            if question.about == "choice":
                return Reading(searching=Searching(choice=0))
            if question.about == "product" and question.action == "add" and len(question.refs) == 1:
                item = CartItem(target=Target(refs=question.refs))
                return Reading(cart=(CartRequest(action="add", items=(item,)),))
        return None

    def _with_option(self, refs: tuple[str, ...]) -> Reading:
        request = CartReader(self.references).read(
            "cart_add", self.whole, [Pointer(self.whole, refs, "pronoun")]
        )
        own = [item for item in request.items if item.target.refs == refs] or request.items[:1]
        items = tuple(item.model_copy(update={"target": Target(refs=refs), "replaces": None}) for item in own)
        if len(items) > 1:  # the count that was waiting is now shared out
            items = tuple(item.model_copy(update={"quantity": item.quantity or 1}) for item in items)
        return Reading(cart=(CartRequest(action="add", items=items, answering=True),))

    def _is_particular(self, pointer: Pointer) -> bool:
        return pointer.is_direct or (len(pointer.refs) == 1 and self.message.last(pointer.span) != "ones")

    def _described_answer(self) -> list[Pointer]:
        """'Green', in answer to 'which one?'."""
        question = self.scene.asked("product")
        mentions = [mention for mention in self.message.mentions if mention.sense.options]
        if not (question and mentions and self.message.is_terse):
            return []
        refs = self.references.descriptions.products(
            mentions, cart_first=question.action in ("remove", "change")
        )
        return [Pointer(self.whole, refs, "description")] if len(refs) == 1 else []

    def _is_fragment(self, pointers: list[Pointer]) -> bool:
        message = self.message
        loose = set(message.loose_places(self.whole)) - places_of(pointer.span for pointer in pointers)
        asks = message.cues.has("question") and message.text(Span(0, 2)) not in ("what about", "how about")
        shows = message.says(self.whole, "show", "see", "like", "love", "than")
        return not (loose or asks or shows or message.cues.has_any(_NO_FRAGMENT))

    def _same_again(self, pointers: list[Pointer]) -> Reading | None:
        """What waits on a product, or was just done with another, is done with these."""
        question = self.scene.asked("product")
        waiting = question.action if question else ""
        if waiting in ("add", "remove", "change") or (not waiting and self._repeats_addition()):
            request = CartReader(self.references).read(f"cart_{waiting or 'add'}", self.whole, pointers)
            return Reading(cart=(request.model_copy(update={"answering": bool(waiting)}),))
        if not waiting and pointers[0].by != "place":
            return None
        compares = len(pointers) > 1 and (waiting == "compare" or not self.scene.topics)
        found = enquiry(self.references, self.whole, "compare" if compares else "ask", pointers)
        if waiting and not found.topics:
            found = found.model_copy(update={"topics": self.scene.topics})
        return Reading(enquiry=found)

    def _repeats_addition(self) -> bool:
        message = self.message
        joined = message.word(0) in ("and", "plus", "also") or message.cues.has_any(("also_after", "mistake"))
        return self.state.activity == "cart" and joined and not message.says(self.whole, "?", "about")
