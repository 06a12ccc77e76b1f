"""A product's picture, price and card. As templates they took a third of a click's time."""

from collections.abc import Sequence
from decimal import Decimal
from html import escape
from typing import Protocol

from django import template
from django.utils.safestring import SafeString

from catalog.search import Card
from shop.store import money
from shop.templatetags.storefront import few, icon, sources
from shop.views.picker import product_address

register = template.Library()


class Priced(Protocol):
    @property
    def price(self) -> Decimal: ...

    @property
    def compare_at_price(self) -> Decimal | None: ...


@register.simple_tag
def picture(card: Card | None, sizes: str = "112px", *, eager: bool = False) -> str:
    if not (card and card.image):
        return SafeString(f'<span class="picture">{icon("tag")}</span>')
    loading = "" if eager else ' loading="lazy"'
    image = f'<img {sources(card.image, sizes)} width="400" height="400" alt=""{loading}>'
    return SafeString(f'<span class="picture">{image}</span>')


@register.simple_tag
def price(offer: Priced) -> str:
    now = escape(money(offer.price))
    if not offer.compare_at_price or offer.compare_at_price <= offer.price:
        return SafeString(now)
    was = f'<s><span class="visually-hidden">was </span>{escape(money(offer.compare_at_price))}</s>'
    return SafeString(f'<span class="reduced">{now}</span> {was}')


@register.simple_tag
def product_cards(cards: Sequence[Card], level: int, picks: Sequence[str] = ()) -> str:
    """`level` is that of their headings. `picks` are the refs of the advisor's numbered cards."""
    return SafeString("\n".join(_card(card, level, picks) for card in cards))


def _card(card: Card, level: int, picks: Sequence[str]) -> str:
    address = escape(product_address(card.ref, {}))
    link = f'<a id="{link_id(address)}" href="{address}">{escape(card.name)}</a>'
    parts = (
        '<li class="card">' if card.available else '<li class="card sold-out">',
        picture(card, "(min-width: 760px) 220px, 46vw"),
        _badge(card),
        f'<p class="brand">{escape(card.brand)}</p>' if card.brand else "",
        f'<h{level:d} class="name">{link}</h{level:d}>',
        mark(card.ref, picks) if card.ref in picks else "",
        f'<p class="price">{price(card)}</p>',
        f'<p class="few">Only {card.left} left</p>' if few(card.left) else "",
        "</li>",
    )
    return "\n".join(filter(None, parts))


def _badge(card: Card) -> str:
    if not card.available:
        return '<span class="badge">Sold out</span>'
    return '<span class="badge sale">Sale</span>' if card.compare_at_price else ""


def link_id(address: str) -> str:
    return f"card:{address}"


def mark(ref: str, picks: Sequence[str]) -> str:
    number = picks.index(ref) + 1
    return (
        f'<span class="picked" title="Number {number} in the chat">{icon("bell")}'
        f'<span class="visually-hidden">The advisor’s pick </span>{number}</span>'
    )
