import uuid
from decimal import Decimal
from functools import cache, lru_cache
from html import escape
from urllib.parse import unquote

from django import template
from django.conf import settings
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.text import capfirst

from catalog import thumbnails
from shop import store
from shop.views.address import address_of
from shop.views.crawling import absolute
from shop.visit.values import Search

FEW_LEFT = 5

register = template.Library()
register.filter(absolute)


@register.filter
def money(amount: Decimal | float) -> str:
    return store.money(amount)


@register.filter
def readable(name: str) -> str:
    """A column's name as a heading: 'heel_height' as 'Heel height'."""
    return capfirst(name.replace("_", " "))


@register.filter
def few(left: int | None) -> bool:
    return left is not None and 0 < left <= FEW_LEFT


@register.simple_tag
@lru_cache(maxsize=4096)
def sources(url: str, sizes: str) -> str:
    """An image's attributes: thumbnails for a stored photo, and any other picture as it is."""
    name = unquote(url.removeprefix(settings.MEDIA_URL))
    if not (url.startswith(settings.MEDIA_URL) and thumbnails.is_photo(name)):
        return SafeString(f'src="{escape(url)}" referrerpolicy="no-referrer"')
    made = {size: reverse("thumbnail", args=[size, name]) for size in thumbnails.SIZES}
    srcset = ", ".join(f"{address} {size}w" for size, address in made.items())
    return format_html('src="{}" srcset="{}" sizes="{}"', made[thumbnails.SIZES[-2]], srcset, sizes)


@register.simple_tag
@cache
def icon(name: str) -> str:
    """One of the symbols in shop/parts/icons.html."""
    return format_html('<svg class="icon" aria-hidden="true"><use href="#icon-{}"/></svg>', name)


@register.simple_tag
def all_products() -> str:
    return address_of(Search())


@register.simple_tag
def fresh_key() -> str:
    return uuid.uuid4().hex


@register.filter
def web_address(url: str) -> str:
    """Escaping leaves a 'javascript:' link alive."""
    return url if url.startswith(("/", "https://", "http://")) else "#"


@register.simple_tag
@cache
def swatch(color: str) -> str:
    """An SVG, since a style attribute would not pass a strict Content-Security-Policy."""
    dot = '<svg class="swatch" aria-hidden="true"><circle cx="50%" cy="50%" r="46%" fill="{}"/></svg>'
    return format_html(dot, color) if color else ""
