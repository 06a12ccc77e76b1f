"""Counts for rate limits, kept in Valkey so that they hold across processes."""

import hashlib
import logging
import math
import threading
import time
from collections.abc import Mapping
from dataclasses import dataclass
from ipaddress import IPv6Address, IPv6Network

import redis
from django.conf import settings
from django.http import HttpRequest
from django.template.defaultfilters import pluralize

from shop import broker
from shop.errors import Refused

logger = logging.getLogger(__name__)

CODE = "too_many_attempts"
PATIENCE_SECONDS = 0.5
REST_SECONDS = 5
"""How long Valkey is left alone after a failure, so that one that hangs does not slow every request."""
MOST_OWN_COUNTS = 20_000

# A refused attempt counts against nothing, so one visit cannot use up its whole network's allowance.
_COUNT = """
for i, key in ipairs(KEYS) do
    if tonumber(redis.call('GET', key) or 0) >= tonumber(ARGV[2 * i - 1]) then
        return {i, redis.call('PTTL', key)}
    end
end
for i, key in ipairs(KEYS) do
    if redis.call('INCR', key) == 1 then redis.call('EXPIRE', key, ARGV[2 * i]) end
end
return {}
"""


class TooMany(Refused):
    def __init__(self, what: str, seconds: float) -> None:
        self.seconds = max(1, math.ceil(seconds))
        wait, unit = (self.seconds, "second") if seconds < 45 else (math.ceil(seconds / 60), "minute")
        super().__init__(CODE, f"Too many {what}. Try again in {wait} {unit}{pluralize(wait)}.")


@dataclass(frozen=True)
class Limit:
    """At most `most` attempts by one subject, in the `minutes` that follow the first of them."""

    what: str
    """Completes "Too many ...", and tells this limit's counts from another's."""
    most: int
    minutes: int

    def count(self, subject: str) -> None:
        """Call it before the work, so that simultaneous attempts cannot slip past. May raise TooMany."""
        count({self: subject})

    def forget(self, subject: str) -> None:
        key = key_of(self.what, subject)
        _own.forget(key)
        ask("DEL", key)


def count(subjects: Mapping[Limit, str]) -> None:
    """Against several limits, in one round trip."""
    if not settings.FLOORWALKER_RATE_LIMITS:
        return
    limits = {key_of(limit.what, subject): limit for limit, subject in subjects.items()}
    terms = [term for limit in limits.values() for term in (limit.most, limit.minutes * 60)]
    match ask("EVAL", _COUNT, len(limits), *limits, *terms):
        case None:
            _own.count(limits)
        case [int(place), int(milliseconds)]:
            raise TooMany(list(subjects)[place - 1].what, milliseconds / 1000)


def key_of(what: str, subject: str) -> str:
    return "throttle:" + hashlib.sha256(ascii((what, subject)).encode()).hexdigest()


def client_address(request: HttpRequest) -> str:
    return network_of(request.META.get("REMOTE_ADDR", ""))


def network_of(address: str) -> str:
    """An IPv6 client can pick any address in its /64."""
    try:
        parsed = IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))


def ask(*command: str | int) -> object:
    """Valkey's answer, or None while it gives none."""
    if time.monotonic() < _own.until:
        return None
    try:
        return broker.client(PATIENCE_SECONDS).execute_command(*command)  # type: ignore[no-untyped-call]
    except redis.RedisError as error:
        _own.until = time.monotonic() + REST_SECONDS
        logger.warning("Valkey failed (%s), so this process counts rate limits alone", type(error).__name__)
        return None


class _OwnCounts:
    """Stand in for Valkey's, so that its failure neither stops the shop nor frees a password guesser."""

    def __init__(self) -> None:
        self.until = 0.0
        self._lock = threading.Lock()
        self._counts: dict[str, tuple[int, float]] = {}  # attempts, and when they are forgotten

    def count(self, limits: Mapping[str, Limit]) -> None:
        with self._lock:
            now, counted = time.monotonic(), {}
            for key, limit in limits.items():
                attempts, ends = self._counts.get(key, (0, now))
                if ends <= now:
                    attempts, ends = 0, now + limit.minutes * 60
                if attempts >= limit.most:
                    raise TooMany(limit.what, ends - now)
                counted[key] = (attempts + 1, ends)
            self._counts |= counted
            if len(self._counts) > MOST_OWN_COUNTS:  # those that last longest guard passwords
                by_end = sorted(self._counts.items(), key=lambda item: item[1][1])
                self._counts = dict(by_end[MOST_OWN_COUNTS // 2 :])

    def forget(self, key: str) -> None:
        with self._lock:
            self._counts.pop(key, None)


_own = _OwnCounts()
