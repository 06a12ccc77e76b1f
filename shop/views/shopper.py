"""The visit behind a browser's session. It starts with the first click or message, never with a page view."""

import re
import uuid
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from django.contrib.sessions.backends.base import SessionBase
from django.http import HttpRequest, QueryDict
from django.urls import Resolver404, resolve
from django_htmx.middleware import HtmxDetails

from catalog.records import record
from shop.models import Visit
from shop.monitoring import ids
from shop.orders.access import Owner, orders_of
from shop.pacing.rates import NEW_VISITS
from shop.throttle import client_address
from shop.views import address
from shop.views.picker import chosen_in, picker
from shop.visit import commands as c
from shop.visit import dispatch, storing
from shop.visit.values import Search, VisitState

SESSION_KEY = "visit"
NO_VISIT = -1
ORDER_PAGES = ("order", "order_thanks", "cancel_order", "return_order")


@dataclass(frozen=True)
class Shopper:
    visit: uuid.UUID | None = None
    state: VisitState = field(default_factory=VisitState)
    number: int = NO_VISIT
    """The last event in `state`. The page uses it to tell which of two renderings is newer."""

    @property
    def cart_count(self) -> int:
        return sum(line.quantity for line in self.state.cart)


def load(visit_id: uuid.UUID | None) -> Shopper:
    visit = storing.read(visit_id) if visit_id else None
    return Shopper(visit.pk, dispatch.state_of(visit), visit.last_event) if visit else Shopper()


def visit_in(session: SessionBase) -> uuid.UUID | None:
    stored = session.get(SESSION_KEY)
    return uuid.UUID(stored) if stored else None


def shopper_of(request: HttpRequest) -> Shopper:
    return load(visit_in(request.session))


def owner_in(request: HttpRequest) -> Owner:
    return Owner(request.user.pk, visit_in(request.session))


def click(request: HttpRequest, shopper: Shopper, *batch: c.Command, key: str = "") -> Shopper:
    """May raise Refused."""
    if not batch:
        return shopper
    assert shopper.visit is not None
    tab = request.headers.get("X-Tab", "")
    clicked = dispatch.click(
        shopper.visit, *batch, tab=tab if re.fullmatch(r"\w{1,40}", tab) else "", key=key
    )
    return Shopper(shopper.visit, clicked.state, clicked.number)


def acting(request: HttpRequest) -> Shopper:
    """The shopper who clicked or typed, with a visit that knows the page that they did it on."""
    shopper = shopper_of(request)
    if shopper.visit is None:
        NEW_VISITS.count(client_address(request))
        visit = Visit.objects.create(customer_id=request.user.pk)
        ids.note(visit.pk)
        request.session[SESSION_KEY] = str(visit.pk)
        shopper = Shopper(visit.pk, number=visit.last_event)
    elif HtmxDetails(request):
        # Its socket keeps this tab in step. Going by its address would undo a change still on the way to it.
        return shopper
    return click(request, shopper, *_arrival(shopper.state, shown_address(request), owner_in(request)))


def browsing(request: HttpRequest) -> tuple[Shopper, bool]:
    """The shopper, and whether this GET counts as their click. A crawler's or a prefetch does not."""
    if request.method != "GET" or "prefetch" in request.headers.get("Sec-Purpose", ""):
        return shopper_of(request), False
    shopper = acting(request) if HtmxDetails(request) else shopper_of(request)
    return shopper, shopper.visit is not None


def shown_address(request: HttpRequest) -> str:
    """The storefront page that the request came from, or ''."""
    given = request.headers.get("HX-Current-URL") or request.POST.get("from", "")
    try:
        parts = urlsplit(given)
        resolve(parts.path)
    except (ValueError, Resolver404):
        return ""
    return parts.path + (f"?{parts.query}" if parts.query else "")


def shown_page(request: HttpRequest) -> str:
    """That page's route name, or 'home'."""
    shown = urlsplit(shown_address(request))
    name = (resolve(shown.path).url_name or "") if shown.path else ""
    return "home" if name == "listing" and address.is_home(QueryDict(shown.query)) else name


def to_listing(state: VisitState, wanted: Search) -> list[c.Command]:
    if state.open_product or state.open_order or not address.same_but_for_page(wanted, state.search):
        return [address.opening(wanted)]
    return [c.SetPage(page=wanted.page)] if wanted.page != state.search.page else []


def to_product(state: VisitState, ref: str, variant: int | None) -> list[c.Command]:
    """`variant` is the one that the shopper picked, if any."""
    commands: list[c.Command] = [] if state.open_product == ref else [c.ViewProduct(ref=ref)]
    if variant is not None and variant != state.picked_variant:
        commands.append(c.PickVariant(ref=ref, variant=variant))
    return commands


def to_order(state: VisitState, number: int) -> list[c.Command]:
    return [] if state.open_order == number else [c.ViewOrder(number=number)]


def _arrival(state: VisitState, shown: str, owner: Owner) -> list[c.Command]:
    if not shown:
        return []
    parts = urlsplit(shown)
    route, query = resolve(parts.path), QueryDict(parts.query)
    if route.url_name == "listing":
        return to_listing(state, address.read(query).search)
    if route.url_name == "product" and (product := record(route.kwargs["ref"])):
        return to_product(state, product.ref, picker(product, chosen_in(query)).picked)
    if route.url_name in ORDER_PAGES and orders_of(owner).filter(number=route.kwargs["number"]).exists():
        return to_order(state, route.kwargs["number"])
    return []
