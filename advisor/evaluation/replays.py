"""A replay's result, and how admin asks a worker for one: the web process never loads the agents."""

import time
import uuid
from contextlib import suppress

from celery import signature
from django.conf import settings
from django.core.cache import cache
from kombu.exceptions import OperationalError

from shop.errors import Refused
from shop.visit.values import Frozen

TASK = "advisor.replay"
GRACE_SECONDS = 5


class Compared(Frozen):
    agent: str
    then: float | None
    """Milliseconds; None where it did not run."""
    now: float | None
    difference: list[str]
    fallback: str = ""

    @property
    def note(self) -> str:
        then, now = ("did not run" if took is None else f"{took:,.1f} ms" for took in (self.then, self.now))
        fell_back = f"; fell back: {self.fallback}" if self.fallback else ""
        return f"{'differs' if self.difference else 'same'} (then {then}, now {now}){fell_back}"


class Replay(Frozen):
    agents: list[Compared]
    replies: tuple[str, str] | None
    """Then and now, where all agents were played."""

    @property
    def verdict(self) -> str:
        first = next((one.agent for one in self.agents if one.difference), "")
        return f"The first agent to differ is {first}." if first else "Nothing differs from the record."


def replay_in_worker(turn: int, agent: str) -> Replay:
    """May raise Refused."""
    key, patience = f"replay:{uuid.uuid4()}", settings.FLOORWALKER_TURN_DEADLINE + GRACE_SECONDS
    until = time.monotonic() + patience
    with suppress(OperationalError):
        signature(TASK, (key, turn, agent)).apply_async(expires=patience, retry=False)
        while time.monotonic() < until:
            found = cache.get(key)
            if isinstance(found, Replay):
                return found
            if found:
                raise Refused("cannot_replay", found)
            time.sleep(0.1)
    raise Refused("no_worker", "No worker answered in time. Try again in a moment.")
