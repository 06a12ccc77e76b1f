from dataclasses import dataclass
from decimal import Decimal

from shop.checkout import countries
from shop.demo import terms
from shop.errors import Refused
from shop.models import ShippingMethod
from shop.store import rounded, store


@dataclass(frozen=True)
class Option:
    method: ShippingMethod
    cost: Decimal


def active(*, demo: bool) -> list[ShippingMethod]:
    """`demo`, here and below: only demo goods are to be shipped, so the demo's methods count too."""
    return list(terms.in_force(ShippingMethod, demo=demo).filter(active=True))


def destinations(*, demo: bool) -> dict[str, str]:
    """The names of the countries that the store ships to, by code."""
    methods = _methods(demo)
    return {code: name for code, name in countries.NAMES.items() if any(m.serves(code) for m in methods)}


def options(country: str, goods: Decimal, *, demo: bool) -> list[Option]:
    """The cheapest first. `goods` is after any discount."""
    found = [Option(method, cost(method, goods)) for method in _methods(demo) if method.serves(country)]
    if not found:
        raise Refused("no_shipping", f"We don’t ship to {countries.name_of(country)}.")
    return sorted(found, key=lambda option: option.cost)


def _methods(demo: bool) -> list[ShippingMethod]:
    """A store that has set none up ships everywhere for nothing."""
    return active(demo=demo) or [ShippingMethod(name="Standard", price=0)]


def cost(method: ShippingMethod, goods: Decimal) -> Decimal:
    free = method.free_above is not None and goods >= method.free_above
    return rounded(0 if free else method.price, store().currency)
