"""The products that a model may choose among, and the commands that show its choice."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from textwrap import shorten

from advisor import pointing
from advisor.agent import Turn
from advisor.agents.filter import Filtering, refinement
from advisor.grounding.terms import IDEAS, Labels, request_in
from advisor.language.frame import Clause, Span
from advisor.language.reading import Request
from advisor.language.scene import Scene
from advisor.llm.prompts import LONGEST_NAME
from advisor.llm.redaction import redacted
from advisor.searching.choosing import Chooser
from advisor.searching.describing import describe, is_kind
from advisor.searching.picking import likeliest, with_reasons
from catalog.filters import IN_STOCK
from catalog.records import Record, records
from catalog.search import RELEVANCE, Card, Query, cards_for, count_each, search
from catalog.showcase import in_turns
from shop.advice import Pick
from shop.cart import title
from shop.store import money
from shop.visit import commands as c
from shop.visit.state import preview
from shop.visit.values import Search

CANDIDATES, FOR_EACH, CHEAPEST, NEAREST, IN_VIEW = 14, 4, 2, 6, 6
LEAST_RESULTS, MOST_CARDS = 4, 8
PROSE, LEAST_PROSE, MOST_PROSE = 9000, 300, 4000
"""Characters of description: for all the products together, and for each."""
MOST_VARIANTS = 24


@dataclass(frozen=True)
class Offer:
    card: Card
    product: Record
    search: Search | None = None
    """The search that it is a result of. None for an alternative, or one that was in view already."""


class Shelf:
    """`offers` are numbered from 1. `commands` lead to the search that it was last filled from."""

    def __init__(self, turn: Turn, local: Sequence[Pick]) -> None:
        self.turn, self.state, self.local = turn, turn.state, local
        reading, filtering = turn.reading, turn.finding(Filtering)
        self.requests = reading.searching.requests if reading.searching else ()
        self.total = next((one.total for one in self.requests if one.total), None)
        ids = [one.search for one in filtering.applied] if filtering else []
        self.searches = [one for wanted in ids for one in self.state.searches if one.id == wanted]
        shown = [one for one in turn.committed if isinstance(one, c.ShowProducts)]
        self.paging = any(one.more for one in shown) or any(
            one.kind == "no_more" for found in turn.findings.values() for one in found.facts
        )
        self.asked_of = (
            tuple(ref for one in reading.enquiry.targets for ref in one.refs) if reading.enquiry else ()
        )
        self.commands: list[c.Command] = []
        self.offers = self._offers()

    @property
    def can_search_again(self) -> bool:
        return len(self.requests) == 1 and not (self.commands or self.paging)

    def _seen(self, found: Search) -> tuple[str, ...]:
        """What was shown of it before this turn, where the shopper wants more."""
        return next(
            (one.shown for one in self.turn.before.searches if one.id == found.id and self.paging), ()
        )

    def _offers(self) -> dict[int, Offer]:
        before, cards = self.turn.before, dict[str, tuple[Card, Search | None]]()
        for found in self.searches:
            for card in self._results(found):
                cards.setdefault(card.ref, (card, found))
        in_view = [*self.asked_of, *before.focus, before.open_product]
        if not (self.requests or self.asked_of):
            in_view += [*(before.listing or ())[:IN_VIEW], *(line.ref for line in self.state.cart[-IN_VIEW:])]
        others = [pick.card for pick in self.local if not (cards and self.searches)]
        others += [] if cards else self._nearest()
        for card in (
            *others,
            *cards_for(list(filter(None, in_view))[:CANDIDATES], self.state.search.filters),
        ):
            cards.setdefault(card.ref, (card, None))
        offers = (Offer(cards[one.ref][0], one, cards[one.ref][1]) for one in records(list(cards)))
        return dict(enumerate(offers, 1))

    def _results(self, found: Search) -> list[Card]:
        """The best for each idea in turn, so that no one sort crowds out the others."""
        query, size = found.query, max(CANDIDATES // len(self.searches), FOR_EACH)
        skip = [*self._seen(found), *filter(None, [found.like])]
        own = [pick.card for pick in self.local if pick.card.ref in found.shown and not self.commands]
        ideas = found.need.split(IDEAS) if found.need and found.sort == RELEVANCE else []
        lists = [likeliest(replace(query, wishes=idea, need=""), size, skip) for idea in ideas]
        lists = [*lists, likeliest(query, size, skip)] if lists else [[*own, *likeliest(query, size, skip)]]
        best = list(dict.fromkeys(in_turns(lists)))
        if not self.total:
            return best[:size]
        # A set keeps what it had where it can, and needs cheaper ones that still suit.
        kept = search(
            replace(query, filters=(*query.filters, IN_STOCK)), only=self.turn.before.listing or ()
        ).cards
        suitable = sorted({*best, *likeliest(query, CANDIDATES)}, key=lambda card: (card.price, card.ref))
        cheapest = likeliest(replace(query, sort="price"), CHEAPEST, skip)
        return [*kept, *best[:size], *suitable[:CHEAPEST], *cheapest]

    def _nearest(self) -> list[Card]:
        """In the whole shop, to what was not found, so that the model can see what the shop calls it."""
        missed = [" ".join([*one.foreign_brands, *one.unsold]) for one in self.requests]
        missed += [
            describe([one for one in found.filters if one.side == "wanted"]) for found in self.searches
        ]
        queries = (Query([IN_STOCK], wishes=words, suggesting=True) for words in missed if words)
        return list(chain.from_iterable(search(query, NEAREST).cards for query in queries))[:CANDIDATES]

    def search_again(self, spans: Sequence[Span]) -> None:
        """For another sort of goods. All else that the shopper asked for still holds."""
        scene = Scene(self.state)
        request, _ = request_in(Clause(act="search", text="", spans=tuple(spans)), None, scene, Labels(scene))
        first = self.requests[0]
        meant = self.searches or [one for one in self.state.searches if one.id == first.search]
        held = Chooser(meant[0].filters if meant else ())
        # What seemed not to be sold was never searched for, so its limits are still to be applied.
        held.apply(Request() if self.searches else first, () if self.searches else first.needs.implied, ())
        chooser = Chooser(tuple(one for one in held.filters if not (is_kind(one) or one.aspect == "kind")))
        chooser.apply(request, (), ())
        start: list[c.Command] = [] if self.searches else [c.StartSearch()]
        active = preview(self.state, start).search
        need = request.need or IDEAS.join(request.unsold) or active.need
        self.commands = [*start, *refinement(active.filters, chooser.filters), c.SetWishes(need=need)]
        self.state = preview(self.state, self.commands)
        self.searches = [self.state.search]
        self.offers = self._offers()

    def told(self) -> dict[str, object]:
        """Each search with the numbers of its results, and each product's whole record."""
        room = min(max(PROSE // max(len(self.offers), 1), LEAST_PROSE), MOST_PROSE)
        searches = [
            {
                "for": redacted(
                    describe(found.filters, found.text) + f"; ideally {found.need}" * bool(found.need)
                ),
                "in stock": count_each([found.filters], found.text)[0],
                "results": [number for number, one in self.offers.items() if one.search == found],
            }
            | ({} if found.sort == RELEVANCE else {"order": found.sort})
            for found in self.searches
        ]
        products = {
            number: dict(_record(one, MOST_PROSE if (one.card.ref,) == self.asked_of else room))
            for number, one in self.offers.items()
        }
        asked = [number for number, one in self.offers.items() if one.card.ref in self.asked_of]
        return {"searches": searches, "total at most": self.total, "asked about": asked, "products": products}

    def choice(self, numbers: Sequence[int], *, matching: bool) -> list[Offer]:
        """Those that may be shown. A plain search gets its handful, and a sorted one keeps its order."""
        chosen = [self.offers[number] for number in dict.fromkeys(numbers) if number in self.offers]
        results = [one for one in self.offers.values() if one.search]
        if not (matching and results):
            return [one for one in chosen if one.card.available or one.card.ref in self.asked_of][:MOST_CARDS]
        chosen = [one for one in chosen if one.search or one.card.ref in self.asked_of]
        if len(self.searches) == 1 and _is_plain(self.searches[0]) and not self.total:
            chosen += [one for one in results if one not in chosen][: max(LEAST_RESULTS - len(chosen), 0)]
        if len(self.searches) == 1 and self.searches[0].sort != RELEVANCE:
            chosen.sort(key=list(self.offers.values()).index)
        return chosen[:MOST_CARDS]

    def showing(self, chosen: Sequence[Offer], *, matching: bool) -> tuple[list[Pick], list[c.Command]]:
        """Their cards, and the commands that put them in the place of those that the local advisor chose."""
        refs = tuple(one.card.ref for one in chosen)
        if not self.requests:
            picks, commands = pointing.shown(refs, self.turn.before)
            return list(picks), [
                *commands,
                *([c.Focus(refs=refs, topics=self.state.topics)] if refs or self.asked_of else []),
            ]
        shown: list[c.Command] = list(self.commands) if matching else []
        for found in self.searches:
            own = (one.card.ref for one in chosen if one.search == found)
            shown.append(c.ShowProducts(refs=(*self._seen(found), *own), search=found.id))
        cards: list[Pick] = []
        for one in chosen:
            query = one.search.query if one.search else Query()
            heading = describe(query.filters) if len(self.searches) > 1 and not self.total else ""
            group = heading[:1].upper() + heading[1:] if matching else "Alternatives"
            cards += with_reasons([one.card], query, group, len(cards) + 1)
        return cards, [*shown, c.ShowProducts(refs=refs or self.turn.before.listing or ())]


def _is_plain(found: Search) -> bool:
    """Whether the merchant's own columns say all that was asked, so that every result is a right one."""
    guessed = any(one.key == "text" or one.key.startswith("listed_") for one in found.filters)
    return bool(found.filters) and not (guessed or found.need or found.wishes or found.text or found.like)


def _record(offer: Offer, room: int) -> Iterator[tuple[str, object]]:
    card, product = offer.card, offer.product
    yield "name", product.name[: 2 * LONGEST_NAME]
    yield "price", money(card.price)
    facts = {"brand": product.brand, "category": ", ".join(product.categories)}
    facts |= {one.name.lower(): one.text[:room] for one in product.details.values()}
    parts = {
        "was": card.compare_at_price and money(card.compare_at_price),
        "stock": "" if card.available else "sold out",
        "facts": "; ".join(f"{name}: {text}" for name, text in facts.items() if text),
        "versions": _versions(product),
        "description": shorten(product.description, room, placeholder=" …"),
    }
    yield from ((name, text) for name, text in parts.items() if text)


def _versions(product: Record) -> str:
    priced = len({variant.price for variant in product.variants}) > 1
    versions = (
        title("", one.options).strip(" ()")
        + f" {money(one.price)}" * priced
        + " sold out" * (not one.available)
        for one in product.variants[:MOST_VARIANTS]
        if one.options
    )
    listed = "; ".join(versions)
    return f"{', '.join(product.options)}: {listed}" if listed else ""
