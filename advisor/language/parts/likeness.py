"""The product that a request is measured against: 'like the second', 'taller than that', 'by her'."""

from advisor.language.filtering import marked
from advisor.language.keys import COMPARATIVE
from advisor.language.message import Message
from advisor.language.parts.separating import heads_in
from advisor.language.pointing.pointer import Pointer
from advisor.language.pointing.references import References
from advisor.language.reading import Wish
from advisor.language.words.span import Span
from catalog.filters import Filter
from catalog.records import Record


class Likeness:
    def __init__(self, references: References, span: Span, *, similar: bool) -> None:
        self.references, self.message, self.span, self.similar = references, references.message, span, similar
        self.by_maker = self.message.cues.has("same_maker", span)
        self.model = self._model()

    @property
    def ref(self) -> str:
        """The product that results should resemble and leave out, if any."""
        if self.model is None:
            return ""
        if self.by_maker:  # "what else did she write?"
            others = len(self.model.refs) == 1 and self.message.cues.has("more_word", self.span)
            return self.model.refs[0] if others else ""
        return self.model.refs[0] if self.similar else ""

    def names(self, span: Span) -> bool:
        """Whether these words point at the model, and so are no wish."""
        return self.model is not None and self.model.by != "pronoun" and self.model.span.overlaps(span)

    def wishes(self) -> list[Wish]:
        """What the results must share with the model."""
        products = self.references.scene.records(self.model.refs) if self.model else []
        if not products:
            return []
        if self.by_maker:
            makers = {self._maker(product) for product in products}
            maker = makers.pop() if len(makers) == 1 else None
            return [Wish(words=str(maker.value), options=((maker,),), role="name")] if maker else []
        if self.similar:
            kind_is_open = not heads_in(self.message, self.span)
        else:  # with no search and no wish, only the model says what "cheaper than that" is to be
            wishes = [
                m for m in self.message.mentions_in(self.span) if m.role != "key" and not self.names(m.span)
            ]
            kind_is_open = self.references.scene.state.search.empty and not wishes
        wishes_of_kind = same_kind(self.message, products[0]) if kind_is_open else []
        under_way = not self.references.scene.state.search.empty  # then who it is for stays as it is
        return [wish for wish in wishes_of_kind if not (under_way and wish.role == "who")]

    def _model(self) -> Pointer | None:
        compared = self._after_than()
        if not (compared or self.similar or self.by_maker):
            return None
        pointers = [
            p for p in self.references.explicit(compared or self.span) if p.by != "extreme" and p.refs
        ]
        pointers = pointers or [p for p in self.references.implied(self.span) if p.refs]
        if not pointers:
            return None
        ambiguous = pointers[0].by == "pronoun" and len(pointers[0].refs) > 1
        return None if ambiguous and not self.by_maker else pointers[0]

    def _after_than(self) -> Span | None:
        message, span = self.message, self.span
        for place in span.places:
            if message.word(place) == "than" and not message.amounts_in(Span.at(place)):
                return (
                    Span(place, span.end) if message.has_grade(Span(span.start, place), COMPARATIVE) else None
                )
        return None

    def _maker(self, product: Record) -> Filter | None:
        authored = [key.key for key in self.message.lexicon.keys.authors if key.key in product.details]
        if authored and not self.message.says(self.span, "brand"):
            return Filter.of(authored[0], product.details[authored[0]].values)
        return Filter(key="brand", value=product.brand) if product.brand else None


def same_kind(message: Message, product: Record) -> list[Wish]:
    if not product.categories:
        return []
    kind = Filter.of("category", product.categories)
    wishes = [Wish(words=product.categories[0].lower(), options=((kind,),), role="kind")]
    gender = message.lexicon.keys.gender
    if gender and (own := product.details.get(gender.key)):
        who = marked((Filter.of(gender.key, own.values),), "who")
        wishes.append(Wish(words=own.text, options=(who,), role="who"))
    return wishes
