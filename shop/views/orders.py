"""An order's pages. Someone else's order is not found, exactly as one that doesn't exist."""

from collections.abc import Mapping

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from shop.checkout.summary import line_row, summary
from shop.errors import Refused
from shop.models import Order, Visit
from shop.orders import lifecycle
from shop.orders.access import own_order
from shop.orders.links import has_expired, signed_address, signed_order
from shop.views.responses import page, see_other
from shop.views.shopper import Shopper, acting, browsing, click, owner_in, to_order

BY = "customer"
NO_INDEX = "noindex, nofollow"
EXPIRED = "If you ordered with an account, sign in to see order {number}. Otherwise, please contact the shop."


@require_safe
def order(request: HttpRequest, number: int, thanks: bool = False) -> HttpResponse:
    found = _own(request, number)
    context = {
        "summary": summary(found, found.lines.all()),
        "link": signed_address(found) if thanks else "",
        "shipments": found.shipments.prefetch_related("events"),
        "returns": found.returns.prefetch_related("lines"),
        "can_cancel": not lifecycle.why_not_cancel(found),
        "can_return": bool(lifecycle.returnable(found)),
    }
    return _page(request, "shop/orders/order.html", found, context)


@never_cache
@require_safe
def link(request: HttpRequest, number: int, signature: str) -> HttpResponse:
    found = signed_order(number, signature)
    if found is None:
        raise Http404
    if has_expired(found):
        context = {"title": "That link has expired", "sentence": EXPIRED.format(number=number)}
        return page(request, "shop/refused.html", Shopper(), context, status=410)
    visit = acting(request).visit
    assert visit is not None
    found.visits.add(Visit.objects.get(pk=visit))
    response = _back(request, found)
    response["X-Robots-Tag"] = NO_INDEX
    return response


@require_http_methods(["GET", "HEAD", "POST"])
def cancel(request: HttpRequest, number: int) -> HttpResponse:
    found = _own(request, number)
    if request.method != "POST":
        if why := lifecycle.why_not_cancel(found):
            return _back(request, found, why)
        return _page(
            request, "shop/orders/cancel.html", found, {"summary": summary(found, found.lines.all())}
        )
    try:
        lifecycle.cancel(found, by=BY)
    except Refused as refused:
        return _back(request, found, str(refused))
    messages.success(request, f"{found} is cancelled.")
    return _back(request, found)


@require_http_methods(["GET", "HEAD", "POST"])
def request_return(request: HttpRequest, number: int) -> HttpResponse:
    found, refusal = _own(request, number), ""
    if why := lifecycle.why_not_return(found):
        return _back(request, found, why)
    lines, reason = lifecycle.returnable(found), request.POST.get("reason", "")
    ticked = [line.pk for line in found.lines.all() if str(line.pk) in request.POST.getlist("line")]
    if request.method == "POST":
        try:
            lifecycle.request_return(found, ticked, reason, by=BY)
        except Refused as refused:
            refusal = str(refused)
        else:
            messages.success(request, "Your return request is sent. We will answer by e-mail.")
            return _back(request, found)
    context = {
        "lines": [(line.pk, line_row(line)) for line in lines],
        "ticked": ticked,
        "reason": reason,
        "longest": lifecycle.LONGEST_REASON,
        "refusal": refusal,
    }
    return _page(request, "shop/orders/return.html", found, context)


def _own(request: HttpRequest, number: int) -> Order:
    try:
        return own_order(owner_in(request), number)
    except Refused:
        raise Http404 from None


def _page(request: HttpRequest, template: str, shown: Order, context: Mapping[str, object]) -> HttpResponse:
    shopper, counts = browsing(request)
    if counts:
        shopper = click(request, shopper, *to_order(shopper.state, shown.number))
    response = page(request, template, shopper, {"order": shown, **context})
    response["X-Robots-Tag"] = NO_INDEX
    return response


def _back(request: HttpRequest, to: Order, refusal: str = "") -> HttpResponse:
    return see_other(request, reverse("order", args=[to.number]), refusal)
