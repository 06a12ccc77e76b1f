"""Rate limits, counted in Valkey so that they hold across processes."""

import hashlib
import math
from dataclasses import dataclass
from functools import cache

import redis
from django.conf import settings
from django.http import HttpRequest
from django.template.defaultfilters import pluralize

from shop.errors import Refused

CODE = "too_many_attempts"


@dataclass(frozen=True)
class Limit:
    """At most `most` attempts by one subject, in the `minutes` that follow the first of them."""

    what: str
    """Completes "Too many ...", and tells this limit's counts from another's."""
    most: int
    minutes: int

    def count(self, subject: str) -> None:
        """Call it before the work, so that simultaneous attempts cannot slip past. May raise Refused."""
        if not settings.FLOORWALKER_RATE_LIMITS:
            return
        key = self._key(subject)
        with _valkey().pipeline() as together:
            together.set(key, 0, ex=self.minutes * 60, nx=True)
            together.incr(key)
            together.ttl(key)
            _, attempts, seconds = together.execute()
        if attempts > self.most:
            wait = max(1, math.ceil(seconds / 60))
            raise Refused(CODE, f"Too many {self.what}. Try again in {wait} minute{pluralize(wait)}.")

    def forget(self, subject: str) -> None:
        _valkey().delete(self._key(subject))

    def _key(self, subject: str) -> str:
        return "throttle:" + hashlib.sha256(ascii((self.what, subject)).encode()).hexdigest()


def client_address(request: HttpRequest) -> str:
    """Behind a proxy this is the proxy's address."""
    return str(request.META.get("REMOTE_ADDR", ""))


@cache
def _valkey() -> redis.Redis:
    return redis.Redis.from_url(settings.REDIS_URL)
