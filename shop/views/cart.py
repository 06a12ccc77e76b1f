import re

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import retarget

from shop.cart import MOST_OF_ONE, addition
from shop.errors import Refused
from shop.views.basket import basket
from shop.views.picker import chosen_in
from shop.views.responses import page, see_other, wants_fragment
from shop.views.shopper import Shopper, acting, click, shopper_of, shown_address, shown_page
from shop.views.undo import undoing
from shop.visit import commands as c
from shop.visit import dispatch
from shop.visit.values import VisitState


@require_safe
def cart(request: HttpRequest) -> HttpResponse:
    return _cart(request, shopper_of(request))


@require_POST
def add(request: HttpRequest, ref: str) -> HttpResponse:
    shopper, refusal, held = acting(request), "", 0
    try:
        command = addition(
            ref, chosen_in(request.POST), _quantity(request.POST.get("quantity", "1"), least=1)
        )
        shopper = click(request, shopper, command, key=_key(request, command))
        held = shopper.state.quantity_of(command.variant)
    except Refused as refused:
        refusal = "That product is no longer sold." if refused.code == "unknown_product" else str(refused)
    if not wants_fragment(request):
        if refusal:
            return see_other(request, shown_address(request) or reverse("cart"), refusal)
        messages.success(request, "Added to your cart.")
        return see_other(request, reverse("cart"))
    if shown_page(request) == "cart":  # from a card in the chat
        return retarget(_cart(request, shopper, refusal), "#page")
    drawer = basket(shopper.state) if "drawer" in request.POST and not refusal else None
    context = {"refusal": refusal, "held": held, "basket": drawer}
    return page(request, "shop/parts/added.html", shopper, context)


@require_POST
def change(request: HttpRequest) -> HttpResponse:
    shopper, refusal = acting(request), ""
    try:
        assert shopper.visit is not None
        with transaction.atomic():  # "one more" counts from what another tab has just made it
            state = dispatch.state_of(dispatch.locked(shopper.visit))
            shopper = click(request, shopper, *_changes(request, state))
    except Refused as refused:
        refusal = str(refused)
    if wants_fragment(request):
        return _cart(request, shopper, refusal)
    return see_other(request, reverse("cart"), refusal)


def _cart(request: HttpRequest, shopper: Shopper, refusal: str = "") -> HttpResponse:
    template = (
        "shop/cart/drawer.html" if request.headers.get("HX-Target") == "drawer-cart" else "shop/cart.html"
    )
    return page(request, template, shopper, {"basket": basket(shopper.state), "refusal": refusal})


def _changes(request: HttpRequest, state: VisitState) -> list[c.Command]:
    form = request.POST
    if "empty" in form:
        return [c.EmptyCart()]
    if "undo" in form:
        return [undoing(state, "cart")]
    line = next((line for line in state.cart if str(line.variant) == form.get("variant")), None)
    if line is None:
        raise Refused("not_in_cart", "That item is no longer in your cart.")
    if "remove" in form:
        quantity = 0
    elif "more" in form or "fewer" in form:
        quantity = line.quantity + (1 if "more" in form else -1)
    else:
        quantity = _quantity(form.get("quantity", ""), least=0)
    if quantity == 0:
        return [c.RemoveFromCart(ref=line.ref, variant=line.variant)]
    changed = quantity != line.quantity
    return [c.SetQuantity(ref=line.ref, variant=line.variant, quantity=quantity)] if changed else []


def _quantity(text: str, *, least: int) -> int:
    if not (re.fullmatch("[0-9]{1,9}", text.strip()) and least <= int(text) <= MOST_OF_ONE):
        raise Refused("bad_quantity", f"A quantity is a whole number from {least} to {MOST_OF_ONE}.")
    return int(text)


def _key(request: HttpRequest, command: c.AddToCart) -> str:
    """The same form sent twice adds once; sent with another variant or quantity, it is a new wish."""
    given = request.POST.get("key", "")
    if not re.fullmatch(r"[\w-]{1,50}", given):
        raise Refused("bad_event", "The form has no valid key. Reload the page and try again.")
    return f"form:{given}:{command.variant}:{command.quantity}"
