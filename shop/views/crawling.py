"""What search engines read: robots.txt, the sitemap and a product's structured data."""

import json
from collections.abc import Sequence
from urllib.parse import urljoin, urlsplit

from django.conf import settings
from django.contrib.sitemaps import Sitemap, views
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.safestring import SafeString
from django.views.decorators.http import require_safe

from catalog.models import Offer, Product, ProductImage
from catalog.records import Record
from catalog.schema import schema
from shop.articles import shown
from shop.store import rounded, store
from shop.views.address import address_of, address_with
from shop.views.picker import product_address
from shop.visit.values import Search

ADDRESSES_A_FILE = 10_000
MOST_OFFERS = 100
_PRIVATE = (
    "/account/",
    "/admin/",
    "/api/",
    "/cart/",
    "/chat/",
    "/checkout/",
    "/orders/",
    "/results/",
    "/suggest/",
    "/?q=",
)
_NO_MARKUP = {ord(sign): f"\\u{ord(sign):04x}" for sign in "<>&"}


def absolute(address: str) -> str:
    return urljoin(settings.FLOORWALKER_URL, address)


class _Section(Sitemap[str]):
    limit = ADDRESSES_A_FILE

    def __init__(self) -> None:
        self.protocol = urlsplit(settings.FLOORWALKER_URL).scheme

    def get_domain(self, site: object = None) -> str:
        return urlsplit(settings.FLOORWALKER_URL).netloc


class _Pages(_Section):
    def items(self) -> list[str]:
        categories = schema().keys["category"].values.values()
        articles = shown().only("slug")
        return [
            reverse("listing"),
            address_of(Search()),
            *(address_with("category", one.label) for one in categories),
            *(one.get_absolute_url() for one in articles),
        ]

    def location(self, item: str) -> str:
        return item


class _Products(_Section):
    def items(self) -> QuerySet[Product, str]:
        offered = Exists(Offer.objects.filter(product=OuterRef("pk")))
        return Product.objects.filter(offered).values_list("ref", flat=True)

    def location(self, item: str) -> str:
        return product_address(item, {})


@require_safe
def sitemap(request: HttpRequest, section: str | None = None) -> HttpResponse:
    """One file where that holds every product, and else an index of several."""
    sections: dict[str, Sitemap[str]] = {"pages": _Pages(), "products": _Products()}
    if section is None and any(one.paginator.num_pages > 1 for one in sections.values()):
        return views.index(request, sections, sitemap_url_name="sitemap_section")
    return views.sitemap(request, sections, section)


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    lines = ["User-agent: *", *(f"Disallow: {path}" for path in _PRIVATE)]
    lines += ["", f"Sitemap: {absolute(reverse('sitemap'))}", ""]
    return HttpResponse("\n".join(lines), content_type="text/plain")


def product_data(product: Record, images: Sequence[ProductImage]) -> SafeString:
    """JSON-LD without a character that could end its script element."""
    currency = store().currency
    offers = [
        {
            "@type": "Offer",
            "url": absolute(product_address(product.ref, variant.options)),
            "price": str(rounded(variant.price, currency)),
            "priceCurrency": currency,
            "availability": f"https://schema.org/{'InStock' if variant.available else 'OutOfStock'}",
        }
        | ({"sku": variant.sku} if variant.sku else {})
        for variant in product.variants[:MOST_OFFERS]
    ]
    data = {
        "@context": "https://schema.org",
        "@type": "Product",
        "name": product.name,
        "url": absolute(product_address(product.ref, {})),
        "description": product.description,
        "image": [absolute(image.url) if image.file else image.url for image in images],
        "brand": product.brand and {"@type": "Brand", "name": product.brand},
        "offers": offers,
    }
    return SafeString(json.dumps({key: value for key, value in data.items() if value}).translate(_NO_MARKUP))
