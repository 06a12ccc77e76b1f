"""Everything that the home page shows. What goes where is settled once for each version of the catalog."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from catalog import showcase
from catalog.filters import Filter
from catalog.schema import ON_SALE, schema
from catalog.search import Card, cards_for
from catalog.version import per_stock
from shop.advice import Link
from shop.describing import listed
from shop.store import store
from shop.views.address import address_of
from shop.views.departments import Department, departments
from shop.views.shelves import SHELF, Shelf
from shop.visit.values import Search

HERO = 3
SHORTEST_SHELF = 4
MOST_SHELVES = 6


@dataclass(frozen=True)
class Tile:
    department: Department
    card: Card | None


@dataclass(frozen=True)
class Home:
    products: int
    hero: list[Card]
    tiles: list[Tile]
    shelves: list[Shelf]

    @property
    def description(self) -> str:
        names = listed([tile.department.text.lower() for tile in self.tiles])
        return f"Shop {names or 'our products'} at {store().name}, with an advisor to help you choose."


@dataclass(frozen=True)
class _Plan:
    hero: list[str]
    tiles: list[tuple[Department, str]]
    shelves: list[tuple[str, list[str], Link]]


def home() -> Home:
    """Cards are read afresh, since a sale changes the stock and not the version."""
    plan = _plan()
    shelved = (ref for _, refs, _ in plan.shelves for ref in refs)
    cards = {card.ref: card for card in cards_for([*plan.hero, *(ref for _, ref in plan.tiles), *shelved])}
    pictured = (cards[ref] for ref in plan.hero if ref in cards and cards[ref].image)
    hero = sorted(pictured, key=lambda card: -card.price)[:HERO]
    return Home(
        schema().products,
        hero if len(hero) == HERO else hero[:1],
        [Tile(department, cards.get(ref)) for department, ref in plan.tiles],
        [
            Shelf(name, [cards[ref] for ref in refs if ref in cards], more)
            for name, refs, more in plan.shelves
        ],
    )


@per_stock
def _plan() -> _Plan:
    used = set[str]()

    def take(refs: Iterable[str], most: int, least: int = 1) -> list[str]:
        """So that no product appears twice."""
        fresh = list(islice((ref for ref in dict.fromkeys(refs) if ref not in used), most))
        used.update(fresh if len(fresh) >= least else ())
        return fresh if len(fresh) >= least else []

    parts = departments()
    typical, anything = showcase.typical([one.category for one in parts]), showcase.matching()
    tiles = [(one, refs[0] if refs else "") for one, refs in zip(parts, typical, strict=True)]
    seconds = [refs[1] for refs in typical if len(refs) > 1]
    hero = seconds if len(seconds) >= HERO else anything[:HERO]
    if len(anything) == showcase.CANDIDATES:  # a small catalog needs them for its shelves too
        used.update(hero, (ref for _, ref in tiles))
    reduced = (Filter(key=ON_SALE.key, value=True),)
    sale = Link(text="on sale", url=address_of(Search(filters=reduced)))
    shelves = [("On sale", take(showcase.matching(reduced), SHELF, 2), sale)]
    for one, refs in islice(zip(parts, typical, strict=True), MOST_SHELVES):
        shelves.append((one.text, take(refs, SHELF, SHORTEST_SHELF), Link(text=one.text, url=one.url)))
    if not any(refs for _, refs, _ in shelves[1:]):
        everything = Link(text="products", url=address_of(Search()))
        shelves.append(("From our shelves", take(anything, SHELF), everything))
    return _Plan(hero, tiles if len(tiles) > 1 else [], [shelf for shelf in shelves if shelf[1]])
