"""Reads one request for each thing that a search asks for."""

from advisor.language.message import Mention
from advisor.language.parts.bare_keys import BareKeys
from advisor.language.parts.leftovers import leftovers
from advisor.language.parts.likeness import Likeness
from advisor.language.parts.measures import Measured, Measurer
from advisor.language.parts.needs import needs_in
from advisor.language.parts.ordering import Ordering
from advisor.language.parts.separating import categories_of, separate
from advisor.language.parts.wishes import wishes_in
from advisor.language.pointing.references import References
from advisor.language.reading import Request, Wish
from advisor.language.scene import kind_categories
from advisor.language.sense import SOLD
from advisor.language.words.classes import wordset
from advisor.language.words.span import Span
from catalog.filters import Filter
from catalog.schema import ON_SALE

MOST_REQUESTS = 4
_KNOWN_ALREADY = wordset("the those these same my")


class RequestReader:
    def __init__(self, references: References, *, similar: bool, lifting: bool) -> None:
        """`similar`: things like some product are asked for. `lifting`: a wish is being given up."""
        self.references, self.message, self.scene = references, references.message, references.scene
        self.similar, self.lifting = similar, lifting
        self.active = self.scene.state.search

    def requests(self, span: Span) -> tuple[Request, ...]:
        found = [self._request(part) for part in separate(self.message, span)[:MOST_REQUESTS]]
        return tuple(_sharing_budget(found) if self.message.cues.has("for_each", span) else found)

    def _request(self, span: Span) -> Request:
        message = self.message
        likeness = Likeness(self.references, span, similar=self.similar)
        mentions = [m for m in message.subjects_in(span) if not likeness.names(m.span)]
        wanted = [mention for mention in mentions if mention.stance == "want"]
        heads = [mention for mention in wanted if mention.role in SOLD]
        if any(head.sense.options for head in heads):
            categories = categories_of(message, heads)
        else:
            categories = kind_categories(self.active.filters)
        measured = self._measured(span, categories, likeness)
        rest = leftovers(message, span, searching=not self.active.empty)
        wishes = [*wishes_in(message, mentions, categories), *self._latest(measured.wishes), *rest.wishes]
        ordering = Ordering(message, self.scene, span, likeness.model)
        sort, bounds = ordering.read(wishes)
        wishes += bounds + likeness.wishes()
        if message.cues.has("in_stock", span):
            wishes.append(Wish(words="in stock", options=((Filter(key="available", value=True),),)))
        for cue in message.cues.all("on_sale", span)[:1]:
            if not message.mention_at(cue.start) and ON_SALE in message.lexicon.keys.schema.keys.values():
                refused = message.says(message.lead_up(cue.start, 3), "not", "no", "nothing")
                wishes.append(Wish(words="on sale", options=((Filter(key=ON_SALE.key, value=not refused),),)))
        keys = BareKeys(self.references, span, wishes, lifting=self.lifting)
        nothing_else = all(message.mention_at(p) or not message.tokens[p].is_word for p in span.places)
        unlisted = [m.sense.word for m in wanted if m.role in ("word", "size") and not m.sense.options]
        return Request(
            wishes=tuple(wishes),
            needs=needs_in(message, span, measured.age, self.active.requirements),
            released=tuple(keys.released),
            varied=tuple(keys.varied),
            kept=tuple(keys.kept),
            sort=sort,
            ranking=" ".join(dict.fromkeys([*self._ranking(wanted), *rest.ranking])),
            like=likeness.ref,
            unsold=tuple(rest.unsold),
            instead=rest.instead,
            foreign_brands=tuple(rest.foreign),
            unapplied=tuple(dict.fromkeys([*measured.unapplied, *ordering.unapplied, *unlisted])),
            conversions=tuple(measured.conversions),
            only=message.cues.has("only", span) or nothing_else,
            definite=self._is_definite(span, heads),
        )

    def _measured(self, span: Span, categories: list[str], likeness: Likeness) -> Measured:
        question = self.scene.state.question
        measurer = Measurer(self.message, categories, self.active.filters, question.key if question else "")
        for amount in self.message.amounts_in(span):
            is_place = any(amount.span.overlaps(pointer.span) for pointer in self.references.places)
            if not is_place and not likeness.names(amount.span):
                measurer.read(amount)
        return measurer.found

    def _latest(self, wishes: list[Wish]) -> list[Wish]:
        """'Under 30, sorry, 40' means the last."""
        if not self.message.cues.has("correction"):
            return wishes
        return list({(wish.stance, *sorted(wish.keys)): wish for wish in wishes}.values())

    def _ranking(self, wanted: list[Mention]) -> list[str]:
        words = [m.sense.word for m in wanted if m.sense.ranks or m.role == "word"]
        suggested = [m.sense.use.suggests[0] for m in wanted if m.sense.use and m.role == "use"]
        return words + list(filter(self.message.lexicon.mentions, suggested))

    def _is_definite(self, span: Span, heads: list[Mention]) -> bool:
        message = self.message
        for noun in heads or [m for m in message.mentions_in(span, "who", "brand") if m.sense.is_plural]:
            start = noun.span.start
            while before := message.mention_at(start - 1):
                start = before.span.start
            if message.word(start - 1) in _KNOWN_ALREADY:
                return True
        return False


def _sharing_budget(requests: list[Request]) -> list[Request]:
    """The last budget also holds for the requests that have none."""
    budgets = [[wish for wish in request.wishes if wish.keys == {"price"}] for request in requests]
    last = [wish for own in budgets for wish in own][-1:]
    return [
        request if own else request.model_copy(update={"wishes": (*request.wishes, *last)})
        for request, own in zip(requests, budgets, strict=True)
    ]
