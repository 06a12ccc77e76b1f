"""The chat's requests. Everything else about it travels on the socket."""

from django.contrib import messages
from django.db import connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from shop import photo_search
from shop.advice import advisor, checked_message, checked_rating
from shop.errors import Refused
from shop.throttle import TooMany
from shop.views import frames, starters
from shop.views.address import address_of
from shop.views.responses import page, see_other, wants_fragment
from shop.views.shopper import ORDER_PAGES, acting, load, owner_in, shopper_of, shown_address, shown_page
from shop.visit import commands as c
from shop.visit import dispatch
from shop.visit.state import identity


@require_POST
def start(request: HttpRequest) -> HttpResponse:
    """A socket cannot set a cookie, so the visit is started here before the first message."""
    return page(request, "shop/parts/cart_count.html", acting(request), {"out_of_band": True})


@require_POST
def say(request: HttpRequest) -> HttpResponse:
    """A message sent without JavaScript: wait for the answer, then show the page that it leads to."""
    before, shown = acting(request), shown_address(request) or reverse("results")
    assert before.visit is not None
    try:
        turn = advisor().hear_message(before.visit, checked_message(request.POST.get("text")))
    except Refused as refusal:
        return see_other(request, shown, str(refusal))
    if not connection.in_atomic_block:
        connection.close()  # back to the pool while the worker thinks
    late = "" if advisor().wait(turn, patient=False) else frames.AWAY
    search = load(before.visit).state.search
    if shown_page(request) == "listing" or identity(search) != identity(before.state.search):
        shown = address_of(search)
    return see_other(request, f"{shown}#turn-{turn}", late)


@require_POST
def photo(request: HttpRequest) -> JsonResponse:
    """The answer and the new grid follow on the socket."""
    try:
        photo_search.check_switch()
        visit = acting(request).visit
        assert visit is not None
        return JsonResponse({"turn": photo_search.hear_photo(visit, request)})
    except TooMany:
        raise  # the middleware answers 429
    except Refused as refusal:
        return JsonResponse({"error": str(refusal)}, status=400)


@require_POST
def rate(request: HttpRequest, turn: int) -> HttpResponse:
    visit, rating, refusal = shopper_of(request).visit, request.POST.get("rating"), ""
    try:
        if visit is None:
            raise Refused("unknown_turn", "Your visit has expired.")
        advisor().rate(visit, turn, checked_rating(rating))
    except Refused as refused:
        rating, refusal = "", str(refused)
    if wants_fragment(request):
        return render(request, "shop/chat/thumbs.html", {"turn": turn, "rating": rating, "problem": refusal})
    return see_other(request, f"{shown_address(request) or reverse('results')}#turn-{turn}", refusal)


@require_POST
def start_over(request: HttpRequest) -> HttpResponse:
    """With JavaScript, the socket redraws this tab as it does the others."""
    shopper, shown = shopper_of(request), shown_page(request)
    state = shopper.state
    open_page: list[c.ViewProduct | c.ViewOrder] = []
    if shown == "product" and state.open_product:
        open_page = [c.ViewProduct(ref=state.open_product)]
    elif shown in ORDER_PAGES and state.open_order:
        open_page = [c.ViewOrder(number=state.open_order)]
    if shopper.visit is not None:
        state = dispatch.start_over(shopper.visit, *open_page)
    if wants_fragment(request):
        return HttpResponse(status=204)
    messages.success(request, "The conversation is erased. Your cart is as it was.")
    stay = shown_address(request) if shown != "listing" else ""
    return see_other(request, stay or address_of(state.search))


@require_safe
@never_cache
def page_starters(request: HttpRequest) -> HttpResponse:
    """The chat stays while pages change around it, so it asks for these."""
    texts = starters.for_page(request.GET.get("page", ""), owner_in(request))
    return render(request, "shop/chat/prompts.html", {"texts": texts})
