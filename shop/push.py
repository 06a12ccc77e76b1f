"""Tells a visit's open sockets what happened. Nothing is stored: a socket resyncs from the database."""

import logging
import uuid
from functools import cache
from typing import Annotated, Literal

import redis
from channels.layers import get_channel_layer
from django.conf import settings
from pydantic import Field, TypeAdapter

from shop.advice import Answer
from shop.rehearsal import rehearsing
from shop.visit.values import Frozen

logger = logging.getLogger(__name__)

PATIENCE_SECONDS = 2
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
        _client().publish(_GROUP_CHANNEL + group(visit_id), get_channel_layer().serialize(message))
    except redis.RedisError:  # the page and the stored answer don't depend on it
        logger.exception("Could not push to visit %s", visit_id)


@cache
def _client() -> redis.Redis:
    return redis.Redis.from_url(settings.REDIS_URL, socket_timeout=PATIENCE_SECONDS)
