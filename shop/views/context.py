"""What every template is given. Lazy, since fragments and the admin use little of it."""

from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from catalog.thumbnails import mostly_upright
from shop import articles
from shop.advice import LONGEST_MESSAGE, Exchange, advisor
from shop.store import store
from shop.views.departments import departments
from shop.views.responses import wants_fragment
from shop.views.shopper import shopper_of, visit_in


def storefront(request: HttpRequest) -> dict[str, object]:
    return {
        "layout": "shop/layouts/fragment.html" if wants_fragment(request) else "shop/layouts/page.html",
        "store": SimpleLazyObject(store),
        "shopper": SimpleLazyObject(lambda: shopper_of(request)),
        "departments": SimpleLazyObject(departments),
        "upright_photos": mostly_upright,
        "help_articles": SimpleLazyObject(lambda: list(articles.shown().only("title", "slug"))),
        "transcript": SimpleLazyObject(lambda: _transcript(request)),
        "longest_message": LONGEST_MESSAGE,
    }


def _transcript(request: HttpRequest) -> list[Exchange]:
    visit = visit_in(request.session)
    return advisor().transcript(visit) if visit else []
