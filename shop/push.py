"""Tells a visit's open sockets what happened. Nothing is stored: a socket resyncs from the database."""

import asyncio
import logging
import threading
import uuid
from functools import cache
from typing import Annotated, Literal

from channels.layers import get_channel_layer
from pydantic import Field, TypeAdapter

from shop.advice import Answer
from shop.visit.values import Frozen

logger = logging.getLogger(__name__)


class Change(Frozen):
    kind: Literal["change"] = "change"
    number: int
    search: bool
    cart: bool
    picks: bool = False
    """Whether the advisor's numbered cards changed, which the grid marks."""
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
    """Returns at once. One process's notices leave in the order given."""
    frames = [notice.model_dump_json() for notice in notices]
    loop, order = _publisher()
    asyncio.run_coroutine_threadsafe(_publish(group(visit_id), frames, order), loop)


@cache
def _publisher() -> tuple[asyncio.AbstractEventLoop, asyncio.Lock]:
    """One long-lived loop keeps its connection; a loop for each call would open a new one."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="push", daemon=True).start()
    return loop, asyncio.Lock()


async def _publish(name: str, frames: list[str], order: asyncio.Lock) -> None:
    async with order:
        try:
            for frame in frames:
                await get_channel_layer().group_send(name, {"type": "notice", "json": frame})
        except Exception:  # the page and the stored answer don't depend on it
            logger.exception("Could not push to %s", name)
