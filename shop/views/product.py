from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from catalog.fitting import Item
from catalog.models import Product, ProductImage
from catalog.records import record
from shop.cart import MOST_OF_ONE
from shop.views.address import address_with
from shop.views.crawling import product_data
from shop.views.departments import trail
from shop.views.picker import chosen_in, picker
from shop.views.responses import page, wants_fragment
from shop.views.shelves import beside
from shop.views.shopper import browsing, click, shown_page, to_product
from shop.visit.commands import ViewProduct


@require_safe
def product(request: HttpRequest, ref: str) -> HttpResponse:
    found = record(ref)
    if found is None:
        raise Http404
    shopper, counts = browsing(request)
    options = picker(found, chosen_in(request.GET), shopper.state.search.filters)
    if counts:
        commands = to_product(shopper.state, ref, options.picked)
        if not commands and wants_fragment(request) and shown_page(request) != "product":
            commands = [ViewProduct(ref=ref)]  # opened a second time, which a reload is not
        shopper = click(request, shopper, *commands)
    images = list(ProductImage.objects.filter(product__ref=ref))
    context = {
        "product": found,
        "picker": options,
        # As lists: in a template, a key called "values" or "items" would hide the method.
        "details": list(found.details.values()),
        "chosen": list(options.chosen.items()),
        "images": images,
        "data": product_data(found, images),
        "demo": Product.objects.filter(ref=ref, demo=True).exists(),
        "shelves": beside(Item(found, options.chosen)),
        "trail": trail(found.categories),
        "back": not shopper.state.search.empty or shopper.state.search.page > 1,
        "brand_address": address_with("brand", found.brand),
        "most": MOST_OF_ONE,
    }
    return page(request, "shop/product.html", shopper, context)
