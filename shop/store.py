"""The store's name, look and money. After changing any, call `catalog.version.bump`."""

from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

from babel.numbers import get_currency_precision

from catalog import storage
from catalog.models import Product
from catalog.version import per_version
from shop.demo import terms
from shop.models import ExchangeRate, Store

SYMBOLS = {"USD": "$", "EUR": "€", "GBP": "£", "JPY": "¥", "INR": "₹"}
MOST_PLACES = 2  # what the database keeps


@dataclass(frozen=True)
class StoreFacts:
    name: str
    currency: str
    rates: dict[str, Decimal]
    tagline: str = ""
    logo: str = ""
    accent: str = ""
    has_demo_products: bool = False


@per_version
def store() -> StoreFacts:
    row = Store.current()
    return StoreFacts(
        row.name,
        row.currency,
        dict(terms.in_force(ExchangeRate, demo=terms.is_demo_store()).values_list("currency", "worth")),
        tagline=row.tagline,
        logo=storage.address(row.logo.name) if row.logo.name else "",
        accent=row.accent,
        has_demo_products=Product.objects.filter(demo=True, published=True).exists(),
    )


def rounded(amount: Decimal | float, currency: str = "") -> Decimal:
    """Half up, to cents, or to whole units in a currency that has no cents. All money is rounded here."""
    places = min(get_currency_precision(currency), MOST_PLACES)
    return Decimal(str(amount)).quantize(Decimal(10) ** -places, ROUND_HALF_UP)


def money(amount: Decimal | float, currency: str = "", *, cents: bool = False) -> str:
    """'$1,250' or '$19.90'; with `cents`, '$1,250.00'."""
    currency = currency or store().currency
    figure = f"{rounded(amount, currency):,}".removesuffix("" if cents else ".00")
    return f"{SYMBOLS[currency]}{figure}" if currency in SYMBOLS else f"{figure} {currency}"
