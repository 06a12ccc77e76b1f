"""The list under the search box. It reads no session, so typing starts no visit and no turn."""

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from catalog import completing
from catalog.search import cards_for
from shop.views.address import address_with
from shop.visit.commands import LONGEST_QUERY

MOST_PRODUCTS = 6
MOST_VALUES = 3


@require_safe
@cache_control(max_age=30)
def suggest(request: HttpRequest) -> HttpResponse:
    typed = request.GET.get("q", "")[:LONGEST_QUERY]
    places = [
        (label, key, address_with(key, label))
        for key in ("category", "brand")
        for label in completing.values(typed, key, MOST_VALUES)
    ]
    context = {"places": places, "cards": cards_for(completing.products(typed, MOST_PRODUCTS))}
    return HttpResponse(render_to_string("shop/parts/completions.html", context))
