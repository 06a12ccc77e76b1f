"""The routes. Their docstrings are published in the API's description."""

from typing import get_args

from django.db import connection
from django.http import HttpRequest

from catalog.search import RELEVANCE, Query, cards_for, search
from shop import cart
from shop.advice import Answer, advisor
from shop.api import presenting, shapes
from shop.api.events import Event, commands_for
from shop.api.protocol import route
from shop.api.tokens import new_token
from shop.errors import Refused
from shop.models import Visit
from shop.pacing.rates import CLICKS, MESSAGES, NEW_VISITS
from shop.photo_search import hear_photo
from shop.visit import dispatch


@route("POST", "visits", status=201, rate=NEW_VISITS)
def start_visit() -> shapes.Token:
    """Start a visit

    A visit is one shopper's search, cart and conversation.
    """
    return shapes.Token(token=new_token())


@route("GET", "visit")
def get_visit(own: Visit) -> shapes.State:
    """Read the search and the cart"""
    return presenting.state(dispatch.state_of(own))


@route(
    "POST",
    "visit/messages",
    malformed="bad_message",
    refuses=("empty_message", "message_too_long", "too_many_messages", "advisor_unavailable"),
    rate=MESSAGES,
)
def send_message(own: Visit, body: shapes.Message) -> shapes.Turn:
    """Say something to the advisor

    Answers once the advisor has finished its turn.
    """
    return _answered(own, advisor().hear_message(own.pk, body.text))


@route(
    "POST",
    "visit/photos",
    refuses=(
        "photo_search_off",
        "bad_photo",
        "photo_too_large",
        "photo_search_unavailable",
        "advisor_unavailable",
    ),
)
def send_photo(own: Visit, upload: HttpRequest) -> shapes.Turn:
    """Find products that look like a photo

    The body is the photo's own bytes, not a form: JPEG, PNG, WebP, GIF or AVIF. The photo is not kept.
    """
    return _answered(own, hear_photo(own.pk, upload))


@route("POST", "visit/events", malformed="bad_event", refuses=("bad_filter", "unknown_product"), rate=CLICKS)
def send_event(own: Visit, body: Event) -> shapes.Turn | shapes.RefusedTurn:
    """Do what a click does

    The advisor hears every event, and speaks only where it helps.
    """
    try:
        clicked = dispatch.click(own.pk, *commands_for(body, dispatch.state_of(own)), urgent=True)
    except Refused as refusal:
        # A well-formed request that the shop can't grant is answered as a shopper would be.
        if refusal.code not in get_args(shapes.CartRefusal):
            raise
        turn = _turn(Answer(reply=str(refusal), outcome="cart"), own)
        return shapes.RefusedTurn.model_validate(dict(turn, refused=refusal.code))
    # The click stands whether or not the advisor gets to hear it.
    return _turn((clicked.turn and _wait(clicked.turn, patient=False)) or Answer(), own, clicked.turn)


@route("POST", "visit/feedback", malformed="bad_rating", refuses=("unknown_turn",), rate=CLICKS)
def rate_reply(own: Visit, body: shapes.Feedback) -> shapes.Feedback:
    """Rate a reply"""
    advisor().rate(own.pk, body.turn, body.rating)
    return body


@route("POST", "visit/start-over", rate=CLICKS)
def start_over(own: Visit) -> shapes.State:
    """Erase the conversation

    Only the cart is left. A request that still waits for its turn gets an empty `reply`.
    """
    return presenting.state(dispatch.start_over(own.pk))


@route("GET", "products", malformed="bad_query")
def list_products(query: shapes.ProductQuery) -> shapes.Products:
    """Search or list products

    Read and ranked as by the search box, with the sold-out last.
    """
    read = advisor().read_search(query.q)
    results = search(Query(read.filters, read.text, sort=read.sort or RELEVANCE), query.limit, query.offset)
    return shapes.Products(total=results.total, products=[presenting.card(card) for card in results.cards])


@route("GET", "products/<path:ref>", refuses=("unknown_product",))
def get_product(ref: str) -> shapes.Product:
    """Read a product"""
    whole = cart.on_sale(ref)
    return presenting.product(cards_for([ref])[0], whole)


ROUTES = (
    start_visit,
    get_visit,
    send_message,
    send_photo,
    send_event,
    rate_reply,
    start_over,
    list_products,
    get_product,
)


def _answered(own: Visit, turn: int) -> shapes.Turn:
    answer = _wait(turn)
    if answer is None:
        raise Refused("advisor_unavailable", "The message is stored, but no worker has answered it yet.")
    return _turn(answer, own, turn)


def _wait(turn: int, *, patient: bool = True) -> Answer | None:
    if not connection.in_atomic_block:
        connection.close()  # back to the pool while the worker thinks
    return advisor().wait(turn, patient=patient)


def _turn(answer: Answer, own: Visit, turn: int | None = None) -> shapes.Turn:
    own.refresh_from_db(fields=["state"])
    return presenting.turn(turn, answer, dispatch.state_of(own))
