from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe

from shop.errors import Refused
from shop.views import address, controls
from shop.views.grid import grid
from shop.views.home import home
from shop.views.responses import page, see_other, wants_fragment
from shop.views.shopper import Shopper, acting, browsing, click, shown_page, to_listing
from shop.visit.commands import StartSearch
from shop.visit.state import preview
from shop.visit.values import VisitState


@require_safe
def listing(request: HttpRequest) -> HttpResponse:
    """To the visit, the home page is the search with nothing in it."""
    shopper, counts = browsing(request)
    reading = address.read(request.GET)
    commands = to_listing(shopper.state, reading.search)
    if counts:
        shopper = click(request, shopper, *commands)
    if address.is_home(request.GET):
        return page(request, "shop/home.html", shopper, {"home": home()})
    state = shopper.state if counts else preview(shopper.state, commands)
    problems = " ".join(dict.fromkeys(reading.problems))
    return _listing(request, shopper, state, problems and f"Part of this address was left out. {problems}")


@require_safe
def results(request: HttpRequest) -> HttpResponse:
    """The way back to the active search, whatever it has become since the link was drawn."""
    shopper, counts = browsing(request)
    if wants_fragment(request):
        if counts:
            shopper = click(request, shopper, *to_listing(shopper.state, shopper.state.search))
        return _listing(request, shopper, shopper.state)
    return see_other(request, address.address_of(shopper.state.search))


@require_POST
def refine(request: HttpRequest) -> HttpResponse:
    shopper, refusal = acting(request), ""
    try:
        commands = controls.commands_for(request.POST, shopper.state)
        if "q" in request.POST and shown_page(request) != "listing":
            commands.insert(0, StartSearch())  # filters that are out of sight must not narrow it
        shopper = click(request, shopper, *commands)
    except Refused as refused:
        refusal = str(refused)
    if wants_fragment(request):
        return _listing(request, shopper, shopper.state, refusal)
    return see_other(request, address.address_of(shopper.state.search), refusal)


def _listing(request: HttpRequest, shopper: Shopper, state: VisitState, refusal: str = "") -> HttpResponse:
    return page(request, "shop/listing.html", shopper, {"grid": grid(state), "refusal": refusal})
