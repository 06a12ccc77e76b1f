"""Many open sockets, each sending on a fixed beat whether or not it has had its answer."""

import asyncio
from collections.abc import Sequence
from contextlib import AsyncExitStack, suppress
from itertools import islice, pairwise
from time import perf_counter

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed

from benchmarks.browser import Frame, Tab, send
from benchmarks.conversations import Message, conversation, fitting
from benchmarks.report import Figure, percentile
from shop.launcher.console import say

BEAT = 10  # seconds between one socket's messages
FIRST_SEED = 1000  # These are not the conversations that the store has just heard.


def faults(texts: Sequence[str], frames: Sequence[Frame]) -> tuple[int, int]:
    """How many of a socket's messages lack a frame, and how many frames came out of order or twice."""
    said, accepted, tokens, replies, states = (
        [one for one in frames if one["kind"] == kind]
        for kind in ("said", "accepted", "token", "reply", "state")
    )
    whole = 0
    for text, turn in zip(texts, [one["turn"] for one in accepted], strict=False):
        pieces = {one["number"]: one["text"] for one in tokens if one["turn"] == turn}
        streamed = "".join(pieces[number] for number in sorted(pieces))
        echoed = any((one["turn"], one["text"]) == (turn, text) for one in said)
        whole += echoed and any((one["turn"], one["text"]) == (turn, streamed) for one in replies)
    # A reply follows its own tokens, and comes before those of the next turn.
    spoken = [
        (one["turn"], one["kind"] == "reply", one.get("number", 0))
        for one in frames
        if one["kind"] in ("token", "reply")
    ]
    disordered = sum(later <= earlier for earlier, later in pairwise(spoken))
    disordered += sum(later["turn"] <= earlier["turn"] for earlier, later in pairwise(said))
    disordered += sum(later["number"] < earlier["number"] for earlier, later in pairwise(states))
    return len(texts) - whole, disordered


async def _talk(tab: Tab, socket: ClientConnection, messages: list[Message], first: float) -> list[float]:
    """Milliseconds from when each message was due to its whole reply."""
    due = [first + place * BEAT for place in range(len(messages))]
    with suppress(ConnectionClosed):
        for message, moment in zip(messages, due, strict=True):
            await asyncio.sleep(moment - perf_counter())
            await send(socket, message.text)
        await tab.until(lambda: len(tab.seen("reply")) + len(tab.seen("refused")) >= len(messages))
    replied = {one["turn"]: one["at"] for one in tab.seen("reply")}
    answers = [one for one in tab.frames if one["kind"] in ("accepted", "refused")]
    ends = [replied.get(one.get("turn"), float("inf")) for one in answers] + [float("inf")] * len(due)
    return [(end - moment) * 1000 for moment, end in zip(due, ends, strict=False)]


async def measure(port: int, sockets: int, seconds: int) -> list[Figure]:
    tabs = [Tab(port) for _ in range(sockets)]
    scripts = [list(islice(conversation(FIRST_SEED + n), max(1, seconds // BEAT))) for n in range(sockets)]
    async with AsyncExitStack() as stack:
        opened = [await stack.enter_async_context(tab.visiting()) for tab in tabs]
        start = perf_counter()
        talks = (_talk(tabs[n], opened[n], scripts[n], start + BEAT * n / sockets) for n in range(sockets))
        times = [taken for each in await asyncio.gather(*talks) for taken in each]
        await asyncio.sleep(0.5)  # for a grid that follows its reply
    lost = disordered = wrong = 0
    for tab, script in zip(tabs, scripts, strict=True):
        missing, misplaced = faults([one.text for one in script], tab.frames)
        lost, disordered = lost + missing, disordered + misplaced
        grids = [one["refs"] for one in tab.seen("state") if one["refs"] is not None]
        if not (grids and fitting(grids[-1], script[-1].wants)):
            wrong += 1
            replies = [one["text"] for one in tab.seen("reply")[-1:]]
            say(f"  Not as asked, after {len(grids)} grids: {script[-1].text!r} got {replies}")
    name = f"{sockets} sockets for {seconds} s"
    return [
        Figure(f"{name}: messages of {len(times):,} not wholly answered", lost, at_most=0),
        Figure(f"{name}: frames out of order", disordered, at_most=0),
        Figure(f"{name}: left with a grid that was not asked for", wrong),
        Figure(f"{name}: message to whole reply, median", percentile(times, 0.5), "ms"),
        Figure(f"{name}: 95th percentile", percentile(times, 0.95), "ms", at_most=1000),
    ]
