"""Address, shipping, then review and pay. What is typed stays in the session, so signing out wipes it."""

import re
from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.debug import sensitive_post_parameters, sensitive_variables
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from shop import payments
from shop.cart import priced
from shop.checkout import discounts
from shop.checkout.details import Address, Details
from shop.checkout.forms import AddressForm
from shop.checkout.placing import Payment, place
from shop.checkout.quoting import quote
from shop.checkout.summary import summary
from shop.demo.terms import are_demo_goods
from shop.errors import Refused
from shop.models import Order
from shop.pacing.rates import PAYMENTS
from shop.throttle import Limit, client_address
from shop.views.responses import page, see_other
from shop.views.shopper import Shopper, shopper_of
from shop.visit.state import changed

SESSION_KEY = "checkout"
TERMS_SALT = "shop.views.checkout.terms"
CODE_GUESSES = Limit("tries of a discount code", most=20, minutes=10)

Step = Callable[[HttpRequest, Shopper, Details], HttpResponse]


@require_http_methods(["GET", "HEAD", "POST"])
def address(request: HttpRequest) -> HttpResponse:
    shopper, details = shopper_of(request), _details(request)
    if not shopper.state.cart:
        return see_other(request, reverse("cart"))
    initial = details.address.model_dump() if details else _known(request)
    demo = are_demo_goods([line.ref for line in shopper.state.cart])
    form = AddressForm(request.POST if request.method == "POST" else None, initial=initial, demo=demo)
    if form.is_valid():
        _keep(request, changed(details, address=form.address) if details else Details(address=form.address))
        return see_other(request, reverse("checkout_shipping"))
    cart = priced(shopper.state.cart)
    return page(request, "shop/checkout/address.html", shopper, {"form": form, "cart": cart})


def _after_address(step: Step) -> Callable[[HttpRequest], HttpResponse]:
    """Sends the shopper back to the start without an address, a cart, or a way to ship it."""

    @wraps(step)
    def view(request: HttpRequest) -> HttpResponse:
        details = _details(request)
        if details is None:
            return see_other(request, reverse("checkout"))
        try:
            return step(request, shopper_of(request), details)
        except Refused as refused:
            return see_other(
                request, reverse("checkout"), "" if refused.code == "empty_cart" else str(refused)
            )

    return view


@require_http_methods(["GET", "HEAD", "POST"])
@_after_address
def shipping(request: HttpRequest, shopper: Shopper, details: Details) -> HttpResponse:
    offer = quote(shopper.state.cart, details)
    if request.method != "POST":
        return page(request, "shop/checkout/shipping.html", shopper, {"offer": offer, "cart": offer.cart})
    for option in offer.options:
        if request.POST.get("method") == str(option.method.pk or ""):
            _keep(request, changed(details, method=option.method.pk))
            return see_other(request, reverse("checkout_review"))
    return see_other(request, reverse("checkout_shipping"), "Choose one of these ways to ship.")


@require_safe
@_after_address
def review(request: HttpRequest, shopper: Shopper, details: Details) -> HttpResponse:
    offer, offered = quote(shopper.state.cart, details), payments.offered()
    context = {
        "offer": offer,
        "code": details.code,
        "summary": summary(offer.order, offer.lines),
        # Never bound, so that nothing typed into one comes back in a page.
        "ways": [(way, way.form(prefix=way.name, use_required_attribute=False)) for way in offered.values()],
        "chosen": details.provider if details.provider in offered else next(iter(offered), ""),
        "terms": signing.dumps(offer.terms, salt=TERMS_SALT, compress=True),
    }
    return page(request, "shop/checkout/review.html", shopper, context)


@require_POST
@_after_address
def code(request: HttpRequest, shopper: Shopper, details: Details) -> HttpResponse:
    found = ""
    if typed := request.POST.get("code", "").strip():
        try:
            CODE_GUESSES.count(client_address(request))
            found = discounts.usable(typed, priced(shopper.state.cart).total).code
        except Refused as refused:
            return see_other(request, reverse("checkout_review"), str(refused))
        messages.success(request, f"The code {found} is applied.")
    _keep(request, changed(details, code=found))
    return see_other(request, reverse("checkout_review"))


@sensitive_post_parameters()
@sensitive_variables()
@require_POST
@_after_address
def pay(request: HttpRequest, shopper: Shopper, details: Details) -> HttpResponse:
    if shopper.visit is None:
        return see_other(request, reverse("cart"))
    payment = _payment(request)
    try:
        key, seen = _reviewed(request)
        PAYMENTS.count(client_address(request), str(shopper.visit))
        order = place(shopper.visit, details, payment, key=key, seen=seen)
    except Refused as refused:
        _keep(request, changed(details, provider=payment.provider))
        return see_other(request, reverse("checkout_review"), str(refused))
    _keep(request, Details(address=details.address))  # with it, a repeat of this request still gets here
    return see_other(request, reverse("order_thanks", args=[order.number]))


def _payment(request: HttpRequest) -> Payment:
    provider = payments.offered().get(request.POST.get("provider", ""))
    if provider is None:
        return Payment("")
    typed = {name: request.POST.get(f"{provider.name}-{name}", "") for name in provider.form.base_fields}
    return Payment(provider.name, typed)


def _reviewed(request: HttpRequest) -> tuple[str, dict[str, str]]:
    """The review page's key, and the terms that it showed."""
    stale = Refused(
        "bad_form", "That page was out of date, so nothing was charged. Please review your order."
    )
    key = request.POST.get("key", "")
    if not re.fullmatch(r"[\w-]{1,50}", key):
        raise stale
    try:
        return key, signing.loads(request.POST.get("terms", ""), salt=TERMS_SALT)
    except signing.BadSignature:
        raise stale from None


def _known(request: HttpRequest) -> dict[str, str]:
    """A signed-in shopper's last address."""
    user = request.user
    if not user.is_authenticated:
        return {}
    last = Order.objects.filter(customer=user).values(*Address.model_fields).first()
    return dict(last) if last else {"email": user.email, "name": user.get_full_name()}


def _details(request: HttpRequest) -> Details | None:
    stored = request.session.get(SESSION_KEY)
    return Details.model_validate(stored) if stored else None


def _keep(request: HttpRequest, details: Details) -> None:
    request.session[SESSION_KEY] = details.model_dump()
