from django.db import connection
from django.http import HttpRequest

from catalog.search import PAGE_SIZE, Query, cards_for, search
from shop import cart
from shop.advice import Answer, advisor, checked_message, checked_rating
from shop.api import shapes
from shop.api.events import commands_for
from shop.api.protocol import Json, bearer, body, new_token, route
from shop.errors import Refused
from shop.models import Visit
from shop.visit import dispatch
from shop.visit.commands import LONGEST_QUERY

MOST_PRODUCTS = 100
LARGEST_OFFSET = 1_000_000
# A well-formed request that the shop can't grant is answered as a shopper would be, not as an error.
CART_REFUSALS = ("no_such_variant", "variant_needed", "out_of_stock", "too_many", "cart_full", "not_in_cart")


@route("POST", status=201)
def visits(request: HttpRequest) -> Json:
    return {"token": new_token()}


@route("GET")
def visit(request: HttpRequest) -> Json:
    return shapes.state(dispatch.state_of(bearer(request)))


@route("POST")
def messages(request: HttpRequest) -> Json:
    own = bearer(request)
    turn = advisor().hear_message(own.pk, checked_message(body(request).get("text")))
    answer = _wait(turn)
    if answer is None:
        raise Refused("advisor_unavailable", "The message is stored, but no worker has answered it yet.")
    return _turn(answer, own, turn)


@route("POST")
def events(request: HttpRequest) -> Json:
    own = bearer(request)
    try:
        clicked = dispatch.click(own.pk, *commands_for(body(request), dispatch.state_of(own)), urgent=True)
    except Refused as refusal:
        if refusal.code not in CART_REFUSALS:
            raise
        return _turn(Answer(reply=str(refusal), outcome="cart"), own) | {"refused": refusal.code}
    # The click stands whether or not the advisor gets to hear it.
    return _turn((clicked.turn and _wait(clicked.turn)) or Answer(), own, clicked.turn)


@route("POST")
def feedback(request: HttpRequest) -> Json:
    own, given = bearer(request), body(request)
    turn, rating = given.get("turn"), checked_rating(given.get("rating"))
    if type(turn) is not int:
        raise Refused("bad_rating", "A rating needs a 'turn': the 'id' of a Turn.")
    advisor().rate(own.pk, turn, rating)
    return {"turn": turn, "rating": rating}


@route("POST")
def start_over(request: HttpRequest) -> Json:
    return shapes.state(dispatch.start_over(bearer(request).pk))


@route("GET")
def products(request: HttpRequest) -> Json:
    text = request.GET.get("q", "").replace("\0", " ").strip()
    if len(text) > LONGEST_QUERY:
        raise Refused("bad_query", f"'q' can be at most {LONGEST_QUERY} characters long.")
    limit = _whole(request, "limit", PAGE_SIZE, 1, MOST_PRODUCTS)
    results = search(Query(text=text), limit, _whole(request, "offset", 0, 0, LARGEST_OFFSET))
    return {"total": results.total, "products": [shapes.card(card) for card in results.cards]}


@route("GET")
def product(request: HttpRequest, ref: str) -> Json:
    whole = cart.on_sale(ref)
    return shapes.product(cards_for([ref])[0], whole)


@route(None)
def unknown(request: HttpRequest) -> Json:
    raise Refused("unknown_route", "The API has no such route.")


def _whole(request: HttpRequest, name: str, default: int, least: int, most: int) -> int:
    text = request.GET.get(name, str(default))
    if not (text.isascii() and text.isdigit() and len(text) < 10 and least <= int(text) <= most):
        raise Refused("bad_query", f"'{name}' must be a whole number from {least} to {most:,}.")
    return int(text)


def _wait(turn: int) -> Answer | None:
    if not connection.in_atomic_block:
        connection.close()  # back to the pool while the worker thinks
    return advisor().wait(turn)


def _turn(answer: Answer, own: Visit, turn: int | None = None) -> Json:
    own.refresh_from_db(fields=["state"])
    return {"id": turn} | shapes.turn(answer, dispatch.state_of(own))
