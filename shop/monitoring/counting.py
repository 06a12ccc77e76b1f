"""Counts, kept in Valkey so that every process adds to the same figures. Counting never raises."""

import math
import threading
import time
from collections import defaultdict
from collections.abc import Mapping
from enum import StrEnum
from typing import Any

import redis

from shop import broker
from shop.rehearsal import rehearsing

KEY = "floorwalker:counts"
PATIENCE_SECONDS = 0.5
REST_SECONDS = 5
BUCKETS = (0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 20, 60, math.inf)
TURN_KINDS = ("message", "click")


class Count(StrEnum):
    AGENT_ERRORS = "agent_errors"
    TASK_ERRORS = "task_errors"
    HTTP_ERRORS = "http_errors"
    SOCKET_ERRORS = "socket_errors"
    TURNS_RUN_AGAIN = "turns_run_again"
    APOLOGIES = "apologies"
    MODEL_CALLS = "model_calls"
    MODEL_FALLBACKS = "model_fallbacks"


class _Unsent:
    """What Valkey has not taken yet. An outage is when errors happen, so they are kept for afterwards."""

    def __init__(self) -> None:
        self.amounts: defaultdict[str, float] = defaultdict(float)
        self.resting_until = 0.0
        self.lock = threading.Lock()

    def put(self, amounts: Mapping[str, float]) -> None:
        with self.lock:
            for name, amount in amounts.items():
                self.amounts[name] += amount

    def send(self) -> None:
        with self.lock:
            taken, self.amounts = self.amounts, defaultdict(float)
        try:
            with client().pipeline() as together:
                for name, amount in taken.items():
                    together.hincrbyfloat(KEY, name, amount)
                together.execute()
        except redis.RedisError:
            self.put(taken)
            self.resting_until = time.monotonic() + REST_SECONDS


_unsent = _Unsent()


def count(what: Count) -> None:
    add({what: 1})


def add(amounts: Mapping[str, float]) -> None:
    """One round trip; none for a while after one has failed."""
    if rehearsing():
        return
    _unsent.put({name: amount for name, amount in amounts.items() if amount})
    if time.monotonic() >= _unsent.resting_until:
        _unsent.send()


def turn_time(kind: str, seconds: float) -> dict[str, float]:
    """The amounts that put one turn in the histogram."""
    bound = next(bound for bound in BUCKETS if seconds <= bound)
    return {bucket(kind, bound): 1, seconds_of(kind): seconds}


def bucket(kind: str, bound: float) -> str:
    return f"turns:{kind}:{bound}"


def seconds_of(kind: str) -> str:
    return f"turns:{kind}:seconds"


def totals() -> defaultdict[str, float]:
    """May raise RedisError."""
    stored: Any = client().hgetall(KEY)
    if _unsent.amounts:
        _unsent.send()
        stored = client().hgetall(KEY)
    return defaultdict(float, {name.decode(): float(amount) for name, amount in stored.items()})


def client() -> redis.Redis:
    return broker.client(PATIENCE_SECONDS)
