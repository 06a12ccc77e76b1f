"""What the socket sends to a page. docs/chat.md lists the frames."""

import uuid
from collections.abc import Sequence
from typing import Literal

from django.template.loader import render_to_string

from shop import push
from shop.advice import Answer, Rating, advisor
from shop.store import store
from shop.templatetags.cards import link_id, mark
from shop.views.basket import basket
from shop.views.grid import grid
from shop.views.picker import product_address
from shop.views.shopper import load
from shop.visit.values import Frozen

# A template is slow to find that a name is missing, and each form asks for this one.
_NO_REQUEST: dict[str, object] = {"request": None}
AWAY = (
    "The advisor isn’t available right now. It has your message, and will answer here when it’s back. "
    "You can still browse and check out."
)


class State(Frozen):
    kind: Literal["state"] = "state"
    number: int
    regions: dict[str, str]
    """HTML by the name of the region that it replaces. A page takes those that it shows."""
    by_advisor: bool


class Marks(Frozen):
    kind: Literal["marks"] = "marks"
    number: int
    marks: dict[str, str]
    """HTML by the id of the link of the card that it marks."""


class Cards(Frozen):
    kind: Literal["shown"] = "shown"
    turn: int
    html: str


class Reply(Frozen):
    kind: Literal["reply"] = "reply"
    turn: int
    text: str
    html: str


class Transcript(Frozen):
    kind: Literal["transcript"] = "transcript"
    frames: list[push.Said | Reply]

    @property
    def unanswered(self) -> set[int]:
        return {one.turn for one in self.frames} - {one.turn for one in self.frames if one.kind == "reply"}


class Accepted(Frozen):
    kind: Literal["accepted"] = "accepted"
    turn: int


class Away(Frozen):
    """A message waits, and no worker is there to answer it."""

    kind: Literal["away"] = "away"
    message: str = AWAY


class Refusal(Frozen):
    kind: Literal["refused"] = "refused"
    code: str
    message: str


def state(
    visit: uuid.UUID, *, after: int, search: bool, cart: bool, by_advisor: bool = False
) -> State | None:
    """None where nothing has happened after that event."""
    shopper = load(visit)
    if shopper.number <= after:
        return None
    context = _NO_REQUEST | {"shopper": shopper, "store": store(), "layout": "shop/layouts/region.html"}
    regions = {"count": render_to_string("shop/parts/cart_count.html", context)}
    if search:
        regions["listing"] = render_to_string("shop/listing.html", context | {"grid": grid(shopper.state)})
    if cart:
        regions["cart"] = render_to_string("shop/cart.html", context | {"basket": basket(shopper.state)})
    return State(number=shopper.number, regions=regions, by_advisor=by_advisor)


def marks(number: int, picks: Sequence[str]) -> Marks:
    """Spares drawing a grid again for the numbers of the chat's cards."""
    return Marks(number=number, marks={link_id(product_address(ref, {})): mark(ref, picks) for ref in picks})


def cards(turn: int, answer: Answer) -> Cards:
    html = render_to_string("shop/chat/answer.html", {"turn": turn, "answer": answer, "unfinished": True})
    return Cards(turn=turn, html=html)


def reply(turn: int, answer: Answer, rating: Rating = "") -> Reply:
    context = _NO_REQUEST | {"turn": turn, "answer": answer, "rating": rating}
    html = render_to_string("shop/chat/answer.html", context) if answer.reply else ""
    return Reply(turn=turn, text=answer.reply, html=html)


def transcript(visit: uuid.UUID) -> Transcript:
    frames: list[push.Said | Reply] = []
    for exchange in advisor().transcript(visit):
        if exchange.said:
            frames.append(push.Said(turn=exchange.turn, text=exchange.said))
        if exchange.answer is not None:
            frames.append(reply(exchange.turn, exchange.answer, exchange.rating))
    return Transcript(frames=frames)
