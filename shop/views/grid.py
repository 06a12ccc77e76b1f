"""Everything that the listing shows for one search."""

import math
from dataclasses import dataclass

from django.utils.text import capfirst

from catalog.filters import Filter, as_text
from catalog.schema import KIND, ON_SALE, schema
from catalog.search import PAGE_SIZE, RELEVANCE, Card, respelt, search
from shop.advice import Link
from shop.describing import in_words, together, values_in_words
from shop.store import store
from shop.views.address import address_of, spelled, word_for
from shop.views.controls import REMOVALS
from shop.views.departments import trail
from shop.views.sidebar import Sidebar, sidebar
from shop.views.undo import undoable
from shop.visit.state import changed
from shop.visit.values import Search, VisitState


@dataclass(frozen=True)
class Chip:
    text: str
    removal: str
    """The value of the 'remove' button."""
    by_advisor: bool


@dataclass(frozen=True)
class PageLink:
    number: int
    address: str
    after_gap: bool = False


@dataclass(frozen=True)
class Grid:
    search: Search
    address: str
    canonical: str
    heading: str
    respelt: str
    """The words that a misspelt search was read as."""
    trail: list[Link]
    total: int
    cards: list[Card]
    picks: tuple[str, ...]
    """The refs of the advisor's numbered cards, in order."""
    chips: list[Chip]
    sorts: dict[str, str]
    page: int
    pages: list[PageLink]
    previous: str
    next: str
    sidebar: Sidebar
    can_undo: bool

    @property
    def description(self) -> str:
        return f"{capfirst(self.heading)} at {store().name}: {self.total:,} to choose from."


def grid(state: VisitState) -> Grid:
    active = state.search
    results = search(active.query, PAGE_SIZE, (active.page - 1) * PAGE_SIZE)
    last = max(1, math.ceil(results.total / PAGE_SIZE))
    page = min(active.page, last)
    if page != active.page:
        results = search(active.query, PAGE_SIZE, (page - 1) * PAGE_SIZE)
    numbers = sorted({1, last, *range(max(1, page - 1), min(last, page + 1) + 1)})
    links = {number: address_of(changed(active, page=number)) for number in numbers}
    facets = sidebar(active, results.total)
    return Grid(
        search=active,
        address=address_of(active),
        canonical=address_of(changed(active, sort=RELEVANCE, page=page if active.sort == RELEVANCE else 1)),
        heading=_heading(active),
        respelt=respelt(active.text),
        trail=_trail(active),
        total=results.total,
        cards=results.cards,
        picks=state.listing or (),
        chips=_chips(active),
        sorts=_sorts(active, facets),
        page=page,
        pages=[PageLink(n, links[n], n > 1 and n - 1 not in links) for n in numbers] if last > 1 else [],
        previous=links.get(page - 1, ""),
        next=links.get(page + 1, ""),
        sidebar=facets,
        can_undo=undoable(state) == "search",
    )


def _heading(active: Search) -> str:
    if active.text:
        return f"Results for “{active.text}”"
    for key in ("text", KIND, "category", "brand"):
        for one in (one for one in active.filters if one.key != "text" or (one.names_kind and one.label)):
            if (one.key, one.side) == (key, "wanted") and (one.label or len(one.values) <= 2):
                return values_in_words(one)
    if any(one.key == ON_SALE.key and one.operator == "==" and one.value is True for one in active.filters):
        return "On sale"
    return "Your selection" if active.filters else "All products"


def _trail(active: Search) -> list[Link]:
    """Down to the search's category; where it has several, as far as their ways run together."""
    own = [
        one for one in active.filters if (one.key, one.side) == ("category", "wanted") and one.aspect != "who"
    ]
    ways = [trail([as_text(value)]) for one in own for value in one.values]
    return [steps[0] for steps in zip(*ways, strict=False) if len({step.url for step in steps}) == 1]


def _chips(active: Search) -> list[Chip]:
    """The filters that one wish set, such as the two ends of an age, are one chip."""
    return [
        Chip(in_words(own[0]), REMOVALS.join(_removal(one, active) for one in own), own[0].by == "advisor")
        for wish in together(active.filters)
        for own in ([wish] if wish[0].label else [[one] for one in wish])
    ]


def _removal(one: Filter, active: Search) -> str:
    removal = f"{word_for(one)}.{one.key}"
    alike = sum((other.key, other.side) == (one.key, one.side) for other in active.filters)
    if alike > 1 and not one.is_bound:  # only its values tell it from the others
        removal += "=" + "\t".join(map(spelled, one.values))
    return removal


def _sorts(active: Search, facets: Sidebar) -> dict[str, str]:
    ranked = active.text or active.wishes or active.need or active.like
    sorts = {RELEVANCE: "Best match" if ranked else "Featured"}
    numbers = ["price", *(panel.key.key for panel in facets.panels if panel.range), active.sort.lstrip("-")]
    for key in filter(None, map(schema().keys.get, numbers)):
        name = key.name.replace("_", " ").capitalize()
        sorts |= {key.key: f"{name}: low to high", f"-{key.key}": f"{name}: high to low"}
    return sorts | {"name": "Name: A to Z", "-name": "Name: Z to A"}
