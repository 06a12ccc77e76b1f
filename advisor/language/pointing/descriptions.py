"""Which products fit a noun phrase such as 'the small red one'."""

from collections.abc import Iterator, Sequence

from advisor.language.audience import audience
from advisor.language.knowledge import lemma, lemmas
from advisor.language.message import Amount, Mention, Message
from advisor.language.pointing.pointer import Pointer
from advisor.language.reading import Option
from advisor.language.scene import Scene
from advisor.language.sense import HEADS
from advisor.language.words.classes import DEFINITE, wordset
from advisor.language.words.span import Span
from advisor.language.words.tokens import tokenize
from catalog.filters import Filter
from catalog.search import Query, ranked
from catalog.text import singular

DESCRIBING = (*HEADS, "color", "brand", "value", "style", "word", "name", "who", "size")
MOST_UNIQUE = 6
_PRODUCT_NOUNS = frozenset(map(lemma, wordset("one pair item option product pick result model set")))


def is_product_noun(word: str) -> bool:
    return lemma(word) in _PRODUCT_NOUNS


class Descriptions:
    def __init__(self, message: Message, scene: Scene) -> None:
        self.message, self.scene = message, scene

    def phrase(self, start: int) -> tuple[list[Mention], int]:
        """The describing mentions that follow one another from here, and where the phrase ends."""
        found, place = list[Mention](), start
        # Looking each up in the message would make a long run of such words take cubic time.
        covering = {at: one for one in reversed(self.message.mentions) for at in one.span.places}
        while (mention := covering.get(place)) and mention.role in DESCRIBING:
            found.append(mention)
            place = mention.span.end
        return found, place + is_product_noun(self.message.word(place))

    def fitting(
        self, refs: Sequence[str], mentions: Sequence[Mention], extra: Option = ()
    ) -> tuple[str, ...]:
        fitting = self.scene.matching(refs, extra) if extra else tuple(refs)
        for mention in mentions:
            if options := self._options(mention):
                found = (self.scene.matching(fitting, option) for option in options)
                fitting = next(filter(None, found), ())
        return fitting

    def products(
        self, mentions: list[Mention], extra: Option = (), *, cart_first: bool = False
    ) -> tuple[str, ...]:
        """Those that fit, from the nearest place that has any; last, from the whole catalog."""
        for pool in [self.scene.in_cart] if cart_first else self._pools():
            if pool and (fitting := self.fitting(pool, mentions, extra)):
                return self._titled(fitting, mentions) or fitting
        if cart_first:
            return ()
        if not extra and (titled := self._with_title(mentions)):
            return titled
        return self.in_catalog(mentions, extra) if len(self._filters(mentions)) > 1 else ()

    def in_catalog(self, mentions: list[Mention], extra: Option = ()) -> tuple[str, ...]:
        filters = self._filters(mentions)
        return tuple(ranked(Query([*filters, *extra]), MOST_UNIQUE).refs)

    def _filters(self, mentions: list[Mention]) -> list[Filter]:
        return [one for mention in mentions for one in next(iter(self._options(mention)), ())]

    def pointers(self, span: Span, *, cart_first: bool) -> Iterator[Pointer]:
        place = span.start
        while place < span.end:
            pointer = self._pointer_at(place, cart_first=cart_first)
            if pointer:
                yield pointer
            place = pointer.span.end if pointer else place + 1

    def _pointer_at(self, place: int, *, cart_first: bool) -> Pointer | None:
        message = self.message
        definite = message.word(place) in DEFINITE and not message.cues.covering("among", Span.at(place))
        if not (definite or cart_first):
            return None
        start = place + definite
        prices = [a for a in message.amounts if definite and a.is_money and a.span.start == start]
        measures = [a for a in message.amounts if definite and a.unit and a.span.start == start]
        mentions, end = self.phrase(next((amount.span.end for amount in (*prices, *measures)), start))
        mentions = [m for m in mentions if not m.aside or message.word(place) == "my"]
        span = Span(place, end)
        headed = any(m.role in (*HEADS, "brand") for m in mentions) or is_product_noun(message.last(span))
        if not (mentions or prices) or not (definite or (cart_first and headed)):
            return None
        variant = message.before(span) in ("in", "to", "for") and not headed
        part = message.after(span) in ("on", "of") and not message.cues.has("cart", Span.ahead(end, 4))
        if variant or part:
            return None
        extra = tuple(Filter(key="price", value=amount.value) for amount in prices)
        refs = self.products(mentions, extra, cart_first=cart_first)
        if measures and not (refs := self.titled_with(refs, measures[0])):
            return None
        return Pointer(span, refs, "description")

    def titled_with(self, refs: Sequence[str], measure: Amount) -> tuple[str, ...]:
        """Those whose names give this figure: 'the 20 cm pan'."""
        products = self.scene.records(refs)
        return tuple(p.ref for p in products if measure.value in (token.number for token in tokenize(p.name)))

    def _with_title(self, mentions: list[Mention]) -> tuple[str, ...]:
        """A title may be only ordinary words, as 'Tea towel' is."""
        said = tuple(singular(word) for mention in mentions for word in self.message.words(mention.span))
        if len(said) < 2 or mentions[-1].sense.is_plural:
            return ()
        words = self.message.lexicon.vocabulary
        entries = (words.entries[place] for place in sorted(words.with_words(said)))
        return tuple(entry.ref for entry in entries if tuple(entry.title) == said)[:MOST_UNIQUE]

    def _pools(self) -> list[Sequence[str]]:
        scene, state = self.scene, self.scene.state
        return [
            state.question.refs if state.question else (),
            state.focus or ((state.open_product,) if state.open_product else ()),
            scene.listing if scene.has_listing else (),
            scene.in_cart,
            state.search.shown,
        ]

    def _options(self, mention: Mention) -> Sequence[Option]:
        sense = mention.sense
        if sense.person:
            return audience(self.message.lexicon, sense.group, named=True) if sense.group else ()
        written = (Filter(key="text", value=sense.word),)
        if sense.role == "unsold":
            return (written,)
        return (*sense.options, written) if sense.role in ("color", "kind", "word") else sense.options

    def _titled(self, refs: tuple[str, ...], mentions: list[Mention]) -> tuple[str, ...]:
        """Of two that fit, those whose titles use the shopper's own word for the kind."""
        said = {word for m in mentions if m.role in ("kind", "unsold") for word in lemmas(m.sense.word)}
        products = self.scene.records(refs) if said and len(refs) == 2 else []
        if any(said <= set(lemmas(" ".join(product.categories))) for product in products):
            return ()
        return tuple(product.ref for product in products if said <= set(lemmas(product.name)))
