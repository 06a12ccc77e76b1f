"""What the shopper has in front of them, for the reader to resolve words against."""

from collections.abc import Sequence
from functools import cached_property

from catalog.filters import Filter
from catalog.indexing import option_key
from catalog.records import Record, records
from catalog.search import PAGE_SIZE, RELEVANCE, Query, cards_for, ranked
from shop.visit.values import Question, VisitState

ARTICLE = "article:"
"""Among a visit's topics, this leads the title of the article that was last quoted."""
TERM = "term:"
"""This leads a word that was last looked for in the record of the focus."""


def kind_categories(filters: Sequence[Filter]) -> list[str]:
    return [
        str(value)
        for one in filters
        if one.key == "category" and one.side == "wanted" and one.aspect != "who"
        for value in one.values
    ]


class Scene:
    """Looks things up only when asked: most messages point at nothing."""

    def __init__(self, state: VisitState) -> None:
        self.state = state
        self._records: dict[str, Record] = {}

    @cached_property
    def listing(self) -> tuple[str, ...]:
        """What ordinals count in."""
        if self.state.listing is not None:
            return self.state.listing
        active = self.state.search
        return tuple(ranked(active.query, PAGE_SIZE, (active.page - 1) * PAGE_SIZE).refs)

    @property
    def has_listing(self) -> bool:
        return bool(self.state.listing) or not self.state.search.empty

    @property
    def has_seen_listing(self) -> bool:
        """An untouched visit has a grid too, but the shopper may never have had it on the page."""
        return self.has_listing or self.state.search.sort != RELEVANCE or self.state.search.page > 1

    @property
    def in_hand(self) -> tuple[str, ...]:
        """What a question that points at nothing is about."""
        state = self.state
        return state.focus or ((state.open_product,) if state.open_product else state.listing or ())

    @property
    def topics(self) -> tuple[str, ...]:
        """What was last asked about the focus."""
        return tuple(topic for topic in self.state.topics if not topic.startswith((ARTICLE, TERM)))

    @property
    def last_terms(self) -> tuple[str, ...]:
        return tuple(topic.removeprefix(TERM) for topic in self.state.topics if topic.startswith(TERM))

    @property
    def last_article(self) -> str:
        return next((t.removeprefix(ARTICLE) for t in self.state.topics if t.startswith(ARTICLE)), "")

    @property
    def in_cart(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(line.ref for line in self.state.cart))

    def any_in_cart(self, refs: Sequence[str]) -> bool:
        return not set(refs).isdisjoint(self.in_cart)

    @property
    def focus_in_cart(self) -> tuple[str, ...]:
        return tuple(ref for ref in self.state.focus if ref in self.in_cart)

    @property
    def offered(self) -> bool:
        """Whether the open question is 'shall I add it?'."""
        question = self.asked("product")
        return question is not None and question.action == "add" and len(question.refs) == 1

    @property
    def holds_one(self) -> bool:
        """Whether 'it' can only mean one product."""
        return len(self.state.focus) == 1 or bool(self.state.open_product)

    @property
    def studies_one(self) -> bool:
        """Whether the shopper's last step was to look at one product."""
        return len(self.state.focus) == 1 and self.state.activity == "product"

    def asked(self, about: str) -> Question | None:
        """The advisor's open question, if it is of this sort."""
        question = self.state.question
        return question if question and question.about == about else None

    @property
    def nearby(self) -> set[str]:
        state = self.state
        return {*(state.listing or ()), *state.focus, *self.in_cart, state.open_product}

    def records(self, refs: Sequence[str]) -> list[Record]:
        self._records |= {one.ref: one for one in records([ref for ref in refs if ref not in self._records])}
        return [self._records[ref] for ref in refs if ref in self._records]

    def keys_of(self, refs: Sequence[str]) -> set[str]:
        """The keys that any of these products has a value of."""
        products = self.records(refs)
        return {key for one in products for key in ("price", *one.details, *map(option_key, one.options))}

    def figures(self, refs: Sequence[str], key: str) -> list[float]:
        """These products' prices as their cards give them, or their values of another number."""
        if key == "price":
            return [float(card.price) for card in cards_for(refs, self.state.search.filters)]
        details = (product.details.get(key) for product in self.records(refs))
        return [value for detail in details if detail for value in detail.values if isinstance(value, float)]

    def matching(self, refs: Sequence[str], filters: Sequence[Filter]) -> tuple[str, ...]:
        unscored = Query(filters, sort="name")
        found = ranked(unscored, len(refs), only=refs).refs if refs else []
        return tuple(ref for ref in refs if ref in found)
