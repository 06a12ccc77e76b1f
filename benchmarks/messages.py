"""One shopper at a time: from a message to the new grid and the first token, beside the empty round trip."""

import asyncio
from dataclasses import dataclass, field
from itertools import islice
from statistics import median
from time import perf_counter

from websockets.asyncio.client import ClientConnection

from benchmarks.browser import Tab, send
from benchmarks.conversations import TURNS, Message, conversation, fitting
from benchmarks.report import Figure, percentile
from shop.launcher.console import say

PAUSE = 0.03  # Seconds, in which the store finishes what follows a reply.
WARM_UP = 3  # conversations
MEDIAN = "message to grid and first token, median"


@dataclass
class Times:
    floor: list[float] = field(default_factory=list)
    turns: list[float] = field(default_factory=list)
    wrong: int = 0


async def exchange(tab: Tab, socket: ClientConnection, text: str) -> float:
    """Returns when it was sent, once the whole reply is among the tab's frames."""
    tab.frames.clear()
    sent = await send(socket, text)
    assert await tab.until(lambda: tab.seen("reply")), f"no reply to {text!r}: {tab.frames}"
    return sent


async def _turn(tab: Tab, socket: ClientConnection, message: Message, times: Times) -> None:
    sent = await exchange(tab, socket, message.text)
    await tab.until(lambda: any(one["refs"] is not None for one in tab.seen("state")), 1)
    grids, [reply] = [one for one in tab.seen("state") if one["refs"] is not None], tab.seen("reply")
    # The last grid, since an earlier one was not yet what the shopper is left with.
    times.turns.append(
        (max(one["at"] for one in [*grids[-1:], [*tab.seen("token"), reply][0]]) - sent) * 1000
    )
    if not (grids and fitting(grids[-1]["refs"], message.wants) and fitting(reply["refs"], message.wants)):
        times.wrong += 1
        say(f"  Not as asked: {message.text!r} got {reply['text']!r}")


async def _converse(port: int, seeds: range) -> Times:
    times = Times()
    for seed in seeds:
        tab = Tab(port)
        async with tab.visiting() as socket, tab.socket("/floor/") as floor:
            for message in islice(conversation(seed), TURNS):
                await asyncio.sleep(PAUSE)
                sent = await send(floor, "")
                await floor.recv()
                times.floor.append((perf_counter() - sent) * 1000)
                await asyncio.sleep(PAUSE)
                await _turn(tab, socket, message, times)
    return times


async def measure(port: int, conversations: int, *, judged: bool) -> list[Figure]:
    await _converse(port, range(WARM_UP))
    times = await _converse(port, range(WARM_UP, WARM_UP + conversations))
    floor, middle, slow = median(times.floor), median(times.turns), percentile(times.turns, 0.95)
    return [
        Figure("empty socket round trip through Celery, median", floor, "ms"),
        Figure(MEDIAN, middle, "ms"),
        Figure("that over the empty round trip", middle / floor, "×", at_most=8 if judged else None),
        Figure("message to grid and first token, 95th percentile", slow, "ms"),
        Figure("that over the median", slow / middle, "×", at_most=3 if judged else None),
        Figure(f"messages of {len(times.turns)} with a product that was not asked for, or none", times.wrong),
    ]
