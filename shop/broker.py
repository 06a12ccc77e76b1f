"""Valkey, for what must not wait long on it: a page is served whether or not it answers."""

from functools import cache

import redis
from django.conf import settings

PATIENCE_SECONDS = 2


def client(patience: float = PATIENCE_SECONDS) -> redis.Redis:
    return _client(settings.REDIS_URL, patience)


@cache
def _client(url: str, patience: float) -> redis.Redis:
    # Each request has a thread, and may hold a connection while it waits. The default is 100.
    return redis.Redis.from_url(
        url, socket_timeout=patience, socket_connect_timeout=patience, max_connections=10_000
    )


def answers() -> bool:
    try:
        return bool(client().ping())
    except redis.RedisError:
        return False


def has_workers() -> bool:
    """Each listens for Celery's commands on a pattern. One that has stalled still counts."""
    return bool(client().pubsub_numpat())


def can_work() -> bool:
    """Whether a task has any prospect of being run now."""
    try:
        return has_workers()
    except redis.RedisError:
        return False
