"""Tells a visit's open sockets what happened. Nothing is stored: a socket resyncs from the database."""

import logging
import uuid
from typing import Annotated, Literal

import redis
from channels.layers import get_channel_layer
from pydantic import Field, TypeAdapter

from shop import broker
from shop.advice import Answer
from shop.rehearsal import rehearsing
from shop.visit.values import Frozen

logger = logging.getLogger(__name__)

_GROUP_CHANNEL = "asgi__group__"  # how the pub/sub layer names a group's channel


class Change(Frozen):
    kind: Literal["change"] = "change"
    number: int
    search: bool
    cart: bool
    picks: tuple[str, ...] | None = None
    """The refs of the advisor's numbered cards, where they changed. The grid marks them."""
    by_advisor: bool
    tab: str = ""


class Said(Frozen):
    kind: Literal["said"] = "said"
    turn: int
    text: str


class Token(Frozen):
    kind: Literal["token"] = "token"
    turn: int
    number: int
    text: str


class Progress(Frozen):
    """What the advisor is doing, while there are no words yet."""

    kind: Literal["progress"] = "progress"
    turn: int
    text: str


class Shown(Frozen):
    """The cards of a reply whose prose will take a while."""

    kind: Literal["shown"] = "shown"
    turn: int
    answer: Answer


class Answered(Frozen):
    """Follows the turn's tokens, and holds their whole text."""

    kind: Literal["answered"] = "answered"
    turn: int
    answer: Answer


class Ended(Frozen):
    """The visit's user has signed out, or was signed out."""

    kind: Literal["ended"] = "ended"


class Erased(Frozen):
    """The shopper started over. The turns up to this one are gone."""

    kind: Literal["erased"] = "erased"
    turn: int


Notice = Annotated[
    Change | Said | Token | Progress | Shown | Answered | Erased | Ended, Field(discriminator="kind")
]
NOTICE: TypeAdapter[Notice] = TypeAdapter(Notice)


def group(visit_id: uuid.UUID) -> str:
    return f"visit.{visit_id.hex}"


def send(visit_id: uuid.UUID, *notices: Notice) -> None:
    """They arrive in the order given, as one message of the channel layer.

    The layer's own group_send needs an event loop, and handing over to one costs more than publishing.
    """
    if rehearsing():
        return
    message = {"type": "notice", "json": [notice.model_dump_json() for notice in notices]}
    try:
        broker.client().publish(_GROUP_CHANNEL + group(visit_id), get_channel_layer().serialize(message))
    except redis.RedisError as error:  # a socket finds out from the database what it has missed
        logger.warning("Could not push to visit %s (%s)", visit_id, type(error).__name__)
