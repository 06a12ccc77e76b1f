"""Valkey, for what must not wait long on it: a page is served whether or not it answers."""

from functools import cache

import redis
from django.conf import settings

PATIENCE_SECONDS = 2


@cache
def client() -> redis.Redis:
    return redis.Redis.from_url(
        settings.REDIS_URL,
        socket_timeout=PATIENCE_SECONDS,
        socket_connect_timeout=PATIENCE_SECONDS,
        max_connections=10_000,  # each request that waits for a turn holds one, and the default is 100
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
