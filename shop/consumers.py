"""A tab's websocket: messages come in; the conversation and the visit's state go out."""

import asyncio
import itertools
import json
import logging
import re
import uuid
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any, ParamSpec, TypeVar

from channels.consumer import get_handler_name
from channels.db import database_sync_to_async
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.db import DatabaseError
from django.http import QueryDict
from django.urls import path
from redis import RedisError

from shop import broker, following, push
from shop.accounts.sessions import live_visit
from shop.advice import advisor, checked_message
from shop.errors import Refused
from shop.monitoring import ids
from shop.monitoring.counting import Count, count
from shop.views import frames
from shop.views.shopper import NO_VISIT, load
from shop.visit.values import Frozen

logger = logging.getLogger(__name__)

LARGEST_FRAME = 16_384  # bytes; room for the longest message with every character escaped
CLOSED_WITHOUT_VISIT = 4401
CLOSED_FOR_NOW = 4503
CHECK_SECONDS = 2
IDLE_CHECKS = 5  # With no message waiting, only every fifth check is made.
ON_ITS_WAY_SECONDS = 0.5

P = ParamSpec("P")
T = TypeVar("T")


class _SignedOut(Exception):
    """The session no longer holds the socket's visit."""


async def in_thread(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """By default every socket's queries would share one thread."""
    result: T = await database_sync_to_async(work, thread_sensitive=False)(*args, **kwargs)
    return result


def message_in(frame: str | None) -> str | None:
    """None where the frame asks to stop the reply."""
    if frame is None:
        raise Refused("bad_frame", "The socket takes text frames only.")
    if len(frame.encode()) > LARGEST_FRAME:
        raise Refused("frame_too_large", f"A frame can be at most {LARGEST_FRAME:,} bytes long.")
    try:
        body = json.loads(frame)
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict):
        raise Refused("bad_frame", 'A frame is a JSON object such as {"text": "hello"}.')
    return None if body.get("stop") is True else checked_message(body.get("text"))


class VisitConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]  # channels ships no types
    visit: uuid.UUID | None = None
    tab = ""
    erased = -1
    """The last turn that was erased. Its worker may not know yet."""

    def __init__(self) -> None:
        super().__init__()
        self.told = following.Told()
        self._passed_on = 0
        self._one_at_a_time = asyncio.Lock()
        self._watcher: asyncio.Task[None] | None = None

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if not await in_thread(broker.answers):  # the layer would keep a queue for each attempt
            await send({"type": "websocket.close"})
            return
        try:
            await super().__call__(scope, receive, send)
        finally:
            if self._watcher:
                self._watcher.cancel()

    async def dispatch(self, message: dict[str, object]) -> None:
        """Channels would first change threads to close connections. `in_thread` leaves none open."""
        async with self._one_at_a_time, self._closing_on_failure():
            await getattr(self, get_handler_name(message))(message)

    @asynccontextmanager
    async def _closing_on_failure(self) -> AsyncIterator[None]:
        """The page reconnects, and catches up then. Raised further, it would leave the layer subscribed."""
        with ids.scope(self.visit):
            try:
                yield
            except StopConsumer:
                raise
            except Exception:
                logger.exception("A socket failed")
                await in_thread(count, Count.SOCKET_ERRORS)
                await self._end(CLOSED_FOR_NOW)

    async def connect(self) -> None:
        shopper = await in_thread(lambda: load(self._live_visit()))
        if shopper.visit is None:
            await self.accept()  # a browser is told a close code, but not why a handshake failed
            await self.close(CLOSED_WITHOUT_VISIT)
            return
        query = QueryDict(self.scope["query_string"])
        self.visit, self.tab = shopper.visit, query.get("tab", "")
        ids.note(self.visit)
        seen = query.get("seen", "")
        # Subscribe, then read: what happens in between arrives twice, which the page can tell, and not never.
        await self.channel_layer.group_add(push.group(self.visit), self.channel_name)
        await self.accept()
        await self._catch_up(self.visit, int(seen) if re.fullmatch("[0-9]{1,10}", seen) else NO_VISIT)
        self._watcher = asyncio.create_task(self._watch())

    async def disconnect(self, code: int) -> None:
        if self.visit is not None:
            with suppress(RedisError):
                await self.channel_layer.group_discard(push.group(self.visit), self.channel_name)

    async def _catch_up(self, visit: uuid.UUID, after: int) -> None:
        told = await in_thread(following.stored, visit)  # first, so that the frames hold at least this
        await self._send(await in_thread(frames.state, visit, after=after, search=True, cart=True))
        transcript = await in_thread(frames.transcript, visit)
        await self._send(transcript)
        self.told, told.waiting = told, transcript.unanswered

    async def _watch(self) -> None:
        for tick in itertools.count(1):
            await asyncio.sleep(CHECK_SECONDS)
            if self.visit and (self.told.waiting or tick % IDLE_CHECKS == 0):
                async with self._closing_on_failure():
                    with suppress(DatabaseError):  # the next check tries again
                        await self._check(self.visit)

    async def _check(self, visit: uuid.UUID) -> None:
        waited = set(self.told.waiting)
        truth = await in_thread(following.stored, visit)
        async with self._once_quiet():
            if self.told.is_behind(truth):
                if await in_thread(self._live_visit) == visit:
                    await self._catch_up(visit, NO_VISIT)
                else:
                    await self._end()
            elif waited & self.told.waiting and not await in_thread(broker.can_work):
                await self._send(frames.Away())

    @asynccontextmanager
    async def _once_quiet(self) -> AsyncIterator[None]:
        """While pushes keep coming, one that is missing may only be late, and a catch-up would add load."""
        while True:
            passed_on = self._passed_on
            await asyncio.sleep(ON_ITS_WAY_SECONDS)
            async with self._one_at_a_time:
                if self._passed_on == passed_on:
                    yield
                    return

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.visit is None:
            return
        try:
            accepted = await in_thread(self._hear, self.visit, text_data)
        except _SignedOut:
            await self._end()
        except Refused as refusal:
            await self._send(frames.Refusal(code=refusal.code, message=str(refusal)))
        except DatabaseError:
            logger.exception("Could not store a message of visit %s", self.visit)
            await in_thread(count, Count.SOCKET_ERRORS)
            await self._send(
                frames.Refusal(code="unavailable", message="That was not sent. Please try again.")
            )
        else:
            if accepted:
                self.told.expect(accepted.turn)
            await self._send(accepted)

    def _hear(self, visit: uuid.UUID, frame: str | None) -> frames.Accepted | None:
        if self._live_visit() != visit:
            raise _SignedOut
        if (text := message_in(frame)) is None:
            advisor().stop(visit)
            return None
        return frames.Accepted(turn=advisor().hear_message(visit, text))

    async def notice(self, event: dict[str, list[str]]) -> None:
        for notice in map(push.NOTICE.validate_json, event["json"]):
            if self.visit is not None:
                self.told.hear(notice)
                await self._pass_on(self.visit, notice)
                self._passed_on += 1

    async def _pass_on(self, visit: uuid.UUID, notice: push.Notice) -> None:
        match notice:
            case push.Ended():
                await self._end()
            case push.Change():
                if not (notice.tab and notice.tab == self.tab):
                    await self._redraw(visit, notice)
            case push.Erased():
                self.erased = max(self.erased, notice.turn)
                await self._send(notice)
                await self._send(await in_thread(frames.state, visit, after=NO_VISIT, search=True, cart=True))
            case _ if notice.turn <= self.erased:
                pass
            case push.Shown():
                await self._send(await in_thread(frames.cards, notice.turn, notice.answer))
            case push.Answered():
                await self._send(await in_thread(frames.reply, notice.turn, notice.answer))
            case push.Said() | push.Token() | push.Progress():
                await self._send(notice)

    async def _redraw(self, visit: uuid.UUID, change: push.Change) -> None:
        if change.search or change.cart:
            state = await in_thread(
                frames.state,
                visit,
                after=change.number - 1,
                search=change.search,
                cart=change.cart,
                by_advisor=change.by_advisor,
            )
            await self._send(state)
        if change.picks is not None and not change.search:
            await self._send(frames.marks(change.number, change.picks))

    def _live_visit(self) -> uuid.UUID | None:
        return live_visit(self.scope["session"].session_key)

    async def _end(self, code: int = CLOSED_WITHOUT_VISIT) -> None:
        await self.disconnect(code)
        self.visit = None
        await self.close(code)

    async def _send(self, frame: Frozen | None) -> None:
        if frame is not None:
            await self.send(frame.model_dump_json())


websocket_urlpatterns = [path("socket/", VisitConsumer.as_asgi())]
