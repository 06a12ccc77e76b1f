"""Reads a question about particular products."""

from advisor.language.keys import PLAIN
from advisor.language.knowledge import QUALITIES, VAGUE, lemma, lemmas
from advisor.language.marking.grading import order_of
from advisor.language.message import Message
from advisor.language.pointing.measuring import measure_among
from advisor.language.pointing.pointer import Pointer, each_of
from advisor.language.pointing.references import References
from advisor.language.reading import Enquiry
from advisor.language.scene import Scene
from advisor.language.words.span import Span, places_of

MOST_COMPARED = 4
MOST_TERMS = 4
_CUED = {"asks_price": "price", "asks_brand": "brand", "asks_stock": "available", "asks_material": "material"}
_SOUGHT_IN_RECORD = ("word", "use", "value", "style", "unsold", "name", "foreign")


def enquiry(references: References, span: Span, act: str, earlier: list[Pointer]) -> Enquiry:
    """`earlier` are the products that the message has already pointed at."""
    message, state = references.message, references.scene.state
    pointers = _subjects(references, span, earlier)
    if act == "compare":
        pointers = _compared(references.scene, span, pointers)
    scene, refs = references.scene, [ref for pointer in pointers for ref in pointer.refs]
    taken = places_of(pointer.span for pointer in pointers if pointer.by != "pronoun")
    asked = _Asked(message, span, taken, scene.keys_of(refs))
    topics = asked.topics()
    terms = asked.terms(qualities=not topics)
    age = next((int(amount.value) for amount in message.amounts_in(span) if amount.role == "age"), None)
    if age is not None:
        topics.append("suitable")
    companion = any(taken & {cue.end, cue.end + 1} for cue in message.cues.all("companion", span))
    if any(m.aside for m in asked.mentions) or (companion and message.first(span) == "what"):
        topics.append("match")
    if not (topics or terms or asked.variant_words()):
        terms = asked.plain_words()
    only_points = asked.taken and not (
        topics or terms or asked.variants or message.cues.has("asks_details", span)
    )
    if only_points and act != "like" and state.activity == "product":
        topics = list(scene.topics)  # the last question again, of another product
    graded = next((one for one in asked.graded if one.grade != PLAIN), None)
    return Enquiry(
        targets=tuple(dict.fromkeys(pointer.target(message) for pointer in pointers)),
        topics=tuple(dict.fromkeys(topics)),
        compare=act == "compare" and len(pointers) > 1,
        purpose="pick" if act == "compare" and len(pointers) > 1 and message.cues.has("asks_pick") else "",
        extreme=measure_among(message, graded, scene, refs) or order_of(message, graded) if graded else "",
        wanted=asked.variant_words(),
        terms=() if act == "like" else tuple(terms[:MOST_TERMS]),
        age=age,
        admired=act == "like",
    )


def _subjects(references: References, span: Span, earlier: list[Pointer]) -> list[Pointer]:
    explicit = references.explicit(span)
    fitting = [pointer for pointer in explicit if pointer.by != "description" or pointer.refs]
    found = [pointer for pointer in fitting if pointer.by != "extreme"] or fitting or earlier
    # A description that fits nothing is the subject only where no pronoun is.
    return found or ([] if references.pronoun(span) else explicit) or references.implied(span)


def _compared(scene: Scene, span: Span, pointers: list[Pointer]) -> list[Pointer]:
    """One product names the other: the one in focus. None: all in focus, else the first few shown."""
    if len(pointers) != 1:
        return pointers
    only, focus = pointers[0], scene.state.focus
    if len(only.refs) > 1:
        return [Pointer(only.span, (ref,), only.by) for ref in only.refs[:MOST_COMPARED]]
    if only.by != "extreme" and len(focus) == 1 and focus != only.refs:
        return [Pointer(span, focus, "pronoun"), only]
    if only.by == "pronoun" and not only.refs and scene.has_listing:
        return each_of(span, scene.listing[:MOST_COMPARED])
    return pointers


class _Asked:
    """What is left of a question without the words that point at its products."""

    def __init__(self, message: Message, span: Span, taken: set[int], held: set[str]) -> None:
        """`held` are the keys that the products have."""
        self.message, self.span, self.taken, self.held = message, span, taken, held
        self.mentions = [m for m in message.mentions_in(span) if taken.isdisjoint(m.span.places)]
        self.graded = [one for one in message.graded_in(span) if taken.isdisjoint(one.span.places)]
        self.amounts = [one for one in message.amounts_in(span) if taken.isdisjoint(one.span.places)]
        self.variants = [m for m in self.mentions if m.role in ("color", "size") and not m.aside]

    def variant_words(self) -> tuple[str, ...]:
        counts = any(self.message.lexicon.keys.number(m.sense.key) for m in self.mentions)
        if self.variants or any(
            not a.is_money and a.role in ("size" if counts else "", "size") for a in self.amounts
        ):
            return tuple(self.message.word(place) for place in self.span.places if place not in self.taken)
        return ()

    def terms(self, *, qualities: bool) -> list[str]:
        message = self.message
        terms = [m.sense.word for m in self.mentions if m.role in _SOUGHT_IN_RECORD and not m.aside]
        loose = [message.word(place) for place in message.loose_places(self.span) if place not in self.taken]
        terms += [word for word in loose if word not in terms]
        if qualities:
            terms += [
                word for word in message.words(self.span) if lemma(word) in QUALITIES and word not in terms
            ]
        return terms

    def plain_words(self) -> list[str]:
        """In a yes-or-no question, everyday words that together ask something: 'dry clean'."""
        message = self.message
        tokens = (message.tokens[place] for place in self.span.places if place not in self.taken)
        words = [token.text for token in tokens if token.is_content and token.lemma not in VAGUE]
        whether = message.first(self.span) in ("is", "are", "can", "does", "do")
        return words if whether and len(words) > 1 else []

    def topics(self) -> list[str]:
        message, cues = self.message, self.message.cues
        named = [mention.sense.key for mention in self.mentions if mention.role == "key"]
        measured = self._measured()
        if not (named or measured):
            measured = self._named_after_parts()
        topics = named + measured
        # Beside a measure, "how much" asks for that and not for the price.
        other_measure = measured and "price" not in measured
        for cue, topic in _CUED.items():
            if any(
                not (other_measure and message.text(one) == "how much") for one in cues.all(cue, self.span)
            ):
                topics.append(topic)
        if cues.has("asks_author", self.span):
            topics += [key.key for key in message.lexicon.keys.authors]
        if cues.has("asks_origin", self.span):
            topics += [key.key for key in message.lexicon.keys.with_role("origin") if key.key in self.held]
        return topics or (["details"] if cues.has("asks_details", self.span) else [])

    def _measured(self) -> list[str]:
        """'How tall', 'how many litres'."""
        keys = self.message.lexicon.keys
        found = [key for graded in self.graded for key in self._measure(graded.nouns)]
        if self.message.says(self.span, "many", "what"):
            words = [word for word in self.message.words(self.span) if word != "in"]
            found += [key.key for key in keys.numbers for word in words if keys.is_unit_of(word, key)]
        if not found and self.message.cues.has("asks_weight", self.span):
            # Where the catalog has no weights, the answer is that the record doesn't tell.
            found = [key.key for key in keys.measured_by(["weight"])[:1]] or ["weight"]
        return found

    def _measure(self, nouns: tuple[str, ...]) -> list[str]:
        """Another kind's key would be no answer, so the plain noun stands in for it."""
        keys = [key.key for key in self.message.lexicon.keys.measured_by(nouns)]
        own = [key for key in keys if key in self.held or not self.held]
        return own[:1] or list(nouns[:1] if keys else ())

    def _named_after_parts(self) -> list[str]:
        """Keys whose names hold a kind that was named, as 'Battery life' does."""
        said = {self.message.tokens[place].lemma for place in self.span.places}
        parts = [said.intersection(lemmas(m.sense.word)) for m in self.mentions if m.role == "kind"]
        keys = [key for key in self.message.lexicon.keys.all if key.key != "category"]
        return [key.key for part in parts for key in keys if part.intersection(lemmas(key.name))]
