"""Cart commands that leave out the verb or the product, because the last step supplies it."""

from advisor.language.options import choose
from advisor.language.parts.cart_items import SURE_COUNT
from advisor.language.pointing.references import References
from advisor.language.reading import CartAction, CartItem, CartRequest, Reading, Target
from advisor.language.words.classes import INDEFINITE, wordset
from advisor.language.words.span import places_of
from catalog.search import Query, ranked
from catalog.text import singular

_FILLERS = wordset("ok then just only please sorry no actually oops i mean meant")
_AROUND_COUNT = _FILLERS | wordset("make change it that them those to of instead")
_AROUND_SIZE = _FILLERS | wordset("size a an instead")
_AROUND_BOTH = _FILLERS | wordset("oh fine yes")
_JOINING = wordset("also plus and")
_STEPS = {"size_up": 1, "size_down": -1}


def _command(action: CartAction, item: CartItem, *, answering: bool = False) -> Reading:
    return Reading(cart=(CartRequest(action=action, items=(item,), answering=answering),))


class Ellipses:
    def __init__(self, references: References) -> None:
        self.message, self.scene, self.state = references.message, references.scene, references.scene.state

    def read(self) -> Reading | None:
        if self.message.cues.has("question") and not self.message.cues.has_any(tuple(_STEPS)):
            return None
        if self.scene.just_used_cart and not self.state.question:
            return self._other_size() or self._one_more_thing()
        return self._both() or self._offer_taken() or self._count()

    def _says_only(self, small_words: frozenset[str], taken: set[int]) -> bool:
        tokens = enumerate(self.message.tokens)
        return all(t.text in small_words for place, t in tokens if t.is_word and place not in taken)

    def _both(self) -> Reading | None:
        """'Both, then', of two that were being weighed."""
        question, refs = self.state.question, self.state.focus
        if question:
            refs = question.refs if (question.about, question.action) == ("product", "add") else ()
        said = places_of(self.message.cues.all("taking_both"))
        if len(refs) != 2 or not said or not self._says_only(_AROUND_BOTH, said):
            return None
        items = tuple(CartItem(target=Target(refs=(ref,))) for ref in refs)
        return Reading(cart=(CartRequest(action="add", items=items),))

    def _offer_taken(self) -> Reading | None:
        """A size or a count in answer to 'shall I add it?'."""
        message, question = self.message, self.scene.asked("product")
        if (
            not question
            or question.action != "add"
            or len(question.refs) != 1
            or message.says(message.whole, "?")
        ):
            return None
        target = Target(refs=question.refs)
        if words := self._size_alone(question.refs):
            return _command("add", CartItem(target=target, words=words))
        counts = [a for a in message.amounts if a.is_bare and not a.compared and a.value in range(1, 100)]
        asked = message.says(message.whole, "make") and self._says_only(
            _AROUND_COUNT, places_of(a.span for a in counts)
        )
        if len(counts) != 1 or not asked:
            return None
        return _command("add", CartItem(target=target, quantity=int(counts[0].value)))

    def _count(self) -> Reading | None:
        """'Two boxes, please' of the one product in hand, or a new count while its size is being asked."""
        message, question = self.message, self.scene.asked("option")
        refs = question.refs if question else self.scene.in_hand if self.scene.holds_one else ()
        amount = message.amounts[0] if len(message.amounts) == 1 else None
        if not (
            refs and amount and amount.is_bare and amount.value >= 1 and amount.value == int(amount.value)
        ):
            return None
        unit = message.cues.starting("count_after", message.figure(amount) + 1)
        if not self._says_only(_AROUND_COUNT, places_of(filter(None, (amount.span, unit)))):
            return None
        item = CartItem(target=Target(refs=refs), quantity=int(amount.value))
        if not question:
            ordered = unit and message.says(message.whole, "please") and not self.scene.any_in_cart(refs)
            return _command("add", item) if ordered else None
        chosen = [
            choose(product, [message.word(message.figure(amount))]) for product in self.scene.records(refs)
        ]
        numbered = any(
            value[:1].isdigit() for p in self.scene.records(refs) for v in p.options.values() for value in v
        )
        if not unit and (any(one.values for one in chosen) or (numbered and amount.value > SURE_COUNT)):
            return None
        return _command("add", item, answering=True)

    def _other_size(self) -> Reading | None:
        """'A size up', or a size alone."""
        message, refs = self.message, self.scene.focus_in_cart
        if len(refs) != 1 or message.names or message.mentions_in(message.whole, "kind"):
            return None
        steps = [step for cue, step in _STEPS.items() if message.cues.has(cue)]
        unsure = message.says(message.whole, "should", "if", "is", "does", "have", "not")
        if len(steps) == 1 and not (unsure or message.cues.has_any(("showing", "adding_more"))):
            return _command("change", CartItem(target=Target(refs=refs), size_step=steps[0]))
        words = self._size_alone(refs)
        return _command("change", CartItem(target=Target(refs=refs), words=words)) if words else None

    def _size_alone(self, refs: tuple[str, ...]) -> tuple[str, ...]:
        """The words of a size that the product comes in, where the message says nothing else."""
        message = self.message
        sizes = [m.span for m in message.mentions_in(message.whole, "size")]
        sizes += [a.span for a in message.amounts if a.is_bare and not a.compared and a.value > SURE_COUNT]
        if len(sizes) != 1 or not self._says_only(_AROUND_SIZE, places_of(sizes)):
            return ()
        words = tuple(message.words(sizes[0]))
        return words if any(choose(product, words).values for product in self.scene.records(refs)) else ()

    def _one_more_thing(self) -> Reading | None:
        """'And a box of matches', where that can be only one product."""
        message = self.message
        mentions = [m for m in message.subjects_in(message.whole) if message.after(m.span) != "of"]
        if message.word(0) not in _JOINING or not any(m.role == "kind" for m in mentions):
            return None
        counts = [amount for amount in message.amounts if amount.is_bare and amount.span.start == 1]
        led = message.word(1) in INDEFINITE or counts
        plain = len(counts) == len(message.amounts) and not message.loose_places(message.whole)
        if not (led and plain) or message.cues.has_any(("request", "fits")) or message.graded:
            return None
        filters = [one for mention in mentions for option in mention.sense.options[:1] for one in option]
        refs = ranked(Query(filters), 2).refs if filters else []
        said = [singular(word) for mention in mentions for word in message.words(mention.span)]
        if len(refs) > 1 and len(said) > 1:
            words = message.lexicon.vocabulary
            entries = (words.entries[place] for place in words.with_words(said, tags=False))
            refs = [entry.ref for entry in entries if set(said) <= set(entry.title)]
        if len(refs) != 1 or any(mention.stance != "want" for mention in mentions):
            return None
        quantity = int(counts[0].value) if counts else None
        return _command(
            "add", CartItem(target=Target(refs=tuple(refs)), quantity=quantity, words=tuple(said))
        )
