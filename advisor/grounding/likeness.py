"""The product that a request is measured against: 'like the second', 'taller than that', 'by her'."""

from advisor.grounding.part import Part
from advisor.grounding.pointing import Refs, implied, point
from advisor.language.filtering import marked
from advisor.language.frame import Span
from advisor.language.lexicon import lexicon
from advisor.language.reading import Wish
from catalog.filters import Filter
from catalog.records import Record
from shop.visit.state import changed

_MAKERS = (
    "authors?|writers?|write|wrote|written|brand|maker|label|designer|company|manufacturer|"
    "by (?:him|her|them)|(?:his|her) other"
)


class Likeness:
    def __init__(self, part: Part) -> None:
        self.part, self.scene = part, part.scene
        self.similar = part.clause.act == "similar" or (
            part.scene.holds_one and part.whole.says(f"(?:from|by) (?:that|this|the same) (?:{_MAKERS})")
        )
        self.by_maker = self.similar and part.whole.says(_MAKERS)
        self.model: Refs = ()
        self.rest = part.amended(spans=tuple(filter(None, map(self._settled, part.clause.spans))))
        """The clause without its references. One that is no model describes what is wanted."""
        if self.similar and not self.model:
            self.model = next((p.refs for p in implied(self.scene) if len(p.refs) == 1 or self.by_maker), ())

    def _settled(self, span: Span) -> Span | None:
        part, act, phrase = self.part, self.part.clause.act, self.part.phrase(span.text)
        if span.role == "want" and self.similar and not part.clause.having("ref"):
            named = [one.refs for one in point(phrase, self.scene) if one.by == "name"]
            self.model = self.model or next(iter(named), ())
            return None if named else span
        if span.role != "ref":
            return span
        pointers = point(phrase, self.scene)
        if act == "complete" and not all(one.in_view for one in pointers):
            return None  # something that they own
        measured = act in ("similar", "complete") or part.before(span).says("than|like")
        first = (pointers or implied(self.scene, phrase))[0]
        if measured and first.refs:
            vague = first.by == "pronoun" and len(first.refs) > 1
            self.model = self.model or (() if vague else first.refs)
            return None
        return None if first.by in ("place", "pronoun") else changed(span, role="want")

    @property
    def ref(self) -> str:
        """The product that results should resemble and leave out, if any."""
        others = not self.by_maker or (len(self.model) == 1 and self.part.whole.says("else|others?|more"))
        return self.model[0] if self.similar and self.model and others else ""

    def wishes(self, others: list[Wish]) -> list[Wish]:
        """What the results must share with the model."""
        products, fresh = self.scene.records(self.model), self.scene.state.search.empty
        if not products or self.part.clause.act == "complete":
            return []
        if self.by_maker:
            makers = {self._maker(product) for product in products}
            maker = makers.pop() if len(makers) == 1 else None
            return [Wish(words=str(maker.value), options=((maker,),), role="name")] if maker else []
        if any(wish.role == "kind" for wish in others) or not (self.similar or (fresh and not others)):
            return []
        # In a search that is under way, who it is for stays as it is.
        return [wish for wish in same_kind(products[0]) if fresh or wish.role != "who"]

    def _maker(self, product: Record) -> Filter | None:
        authored = [key.key for key in lexicon().keys.authors if key.key in product.details]
        if authored and not self.part.whole.says("brand"):
            return Filter.of(authored[0], product.details[authored[0]].values)
        return Filter(key="brand", value=product.brand) if product.brand else None


def same_kind(product: Record) -> list[Wish]:
    if not product.categories:
        return []
    kind = Filter.of("category", product.categories)
    wishes = [Wish(words=product.categories[0].lower(), options=((kind,),), role="kind")]
    gender = lexicon().keys.gender
    if gender and (own := product.details.get(gender.key)):
        who = marked((Filter.of(gender.key, own.values),), "who")
        wishes.append(Wish(words=own.text, options=(who,), role="who"))
    return wishes
