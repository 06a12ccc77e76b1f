"""Counts a socket's handshake and its frames before the consumer spends a query on them."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import Any

from django.conf import settings

from shop.errors import Refused
from shop.pacing import rates, seats
from shop.throttle import TooMany, network_of
from shop.views.frames import Refusal

CLOSED_FOR_TOO_MANY = 4429
MOST_REFUSED = 20
"""Frames in a row, after which the socket closes."""

Event = Mapping[str, Any]
Receive = Callable[[], Awaitable[Event]]
Send = Callable[[Event], Awaitable[None]]
Application = Callable[[Event, Receive, Send], Awaitable[None]]


def paced(application: Application) -> Application:
    async def guarded(scope: Event, receive: Receive, send: Send) -> None:
        if not settings.FLOORWALKER_RATE_LIMITS:
            return await application(scope, receive, send)
        network = network_of(scope["client"][0] if scope.get("client") else "")
        visit = scope["cookies"].get(settings.SESSION_COOKIE_NAME, "")
        seat = seats.Seat(network, visit)
        try:
            await asyncio.to_thread(rates.HANDSHAKES.count, network, visit)
            await asyncio.to_thread(seat.take)
        except Refused as refusal:
            return await _turn_away(refusal, receive, send)
        renewing = asyncio.create_task(_keep(seat))
        count = partial(rates.MESSAGES.count, network, visit)
        try:
            return await application(scope, partial(_next_allowed, count, receive, send), send)
        finally:
            renewing.cancel()
            await asyncio.to_thread(seat.leave)

    return guarded


async def _next_allowed(count: Callable[[], None], receive: Receive, send: Send) -> Event:
    """Every frame counts as a message, whatever it holds."""
    for _ in range(MOST_REFUSED):
        event = await receive()
        try:
            if event["type"] == "websocket.receive":
                await asyncio.to_thread(count)
        except TooMany as refusal:
            await _tell(refusal, send)
        else:
            return event
    await send({"type": "websocket.close", "code": CLOSED_FOR_TOO_MANY})
    return {"type": "websocket.disconnect", "code": CLOSED_FOR_TOO_MANY}


async def _turn_away(refusal: Refused, receive: Receive, send: Send) -> None:
    await receive()
    await send({"type": "websocket.accept"})  # a browser is not told why a handshake failed
    await _tell(refusal, send)
    await send({"type": "websocket.close", "code": CLOSED_FOR_TOO_MANY})


async def _tell(refusal: Refused, send: Send) -> None:
    frame = Refusal(code=refusal.code, message=str(refusal))
    await send({"type": "websocket.send", "text": frame.model_dump_json()})


async def _keep(seat: seats.Seat) -> None:
    while True:
        await asyncio.sleep(seats.LEASE_SECONDS / 3)
        await asyncio.to_thread(seat.renew)
