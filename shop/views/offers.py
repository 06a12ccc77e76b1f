"""The chat's cards as they can be bought today. A stored answer only knows the stock of its own day."""

from collections.abc import Sequence
from dataclasses import dataclass

from catalog.records import Record, records
from shop.advice import Pick
from shop.store import money
from shop.views.labels import is_scale, natural


@dataclass(frozen=True)
class Choice:
    value: str
    available: bool
    chosen: bool
    price: str
    """Only where it is not the card's."""


@dataclass(frozen=True)
class Offer:
    pick: Pick
    available: bool
    menus: list[tuple[str, list[Choice]]]
    """By name, the options that have more than one value."""

    @property
    def reason(self) -> str:
        return self.pick.reason if "“" in self.pick.reason else self.pick.reason.replace("; ", " · ")


def offers(picks: Sequence[Pick]) -> list[Offer]:
    products = {product.ref: product for product in records([pick.card.ref for pick in picks])}
    return [_offer(pick, products.get(pick.card.ref)) for pick in picks]


def _offer(pick: Pick, product: Record | None) -> Offer:
    if product is None or not any(variant.available for variant in product.variants):
        return Offer(pick, False, [])
    menus = []
    for name, values in product.options.items():
        if len(values) > 1:
            ordered = sorted(values, key=natural) if is_scale(values) else values
            menus.append((name, [_choice(pick, product, name, value) for value in ordered]))
    return Offer(pick, True, menus)


def _choice(pick: Pick, product: Record, name: str, value: str) -> Choice:
    prices = {one.price for one in product.variants if one.available and one.options.get(name) == value}
    price = ""
    if prices and min(prices) != pick.card.price:
        price = f"from {money(min(prices))}" if len(prices) > 1 else money(min(prices))
    return Choice(value, bool(prices), bool(prices) and pick.options.get(name) == value, price)
