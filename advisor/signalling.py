"""Wakes a worker for a visit, and a waiting API request for its answer. The database holds the truth."""

import logging
import uuid
from functools import cache

import redis
from celery import current_app
from django.conf import settings
from kombu.exceptions import OperationalError

from shop.advice import Answer
from shop.rehearsal import rehearsing

logger = logging.getLogger(__name__)

# By name, so that the web process never loads the agents.
ADVANCE = "advisor.advance"
KEEP_SECONDS = 60


@cache
def _client() -> redis.Redis:
    return redis.Redis.from_url(settings.REDIS_URL, socket_timeout=None)


def _key(turn: int) -> str:
    return f"floorwalker:answer:{turn}"


def wake(visit_id: uuid.UUID, after: float = 0) -> None:
    if rehearsing():
        return
    try:
        current_app.send_task(
            ADVANCE, [str(visit_id)], countdown=after or None, ignore_result=True, retry=False
        )
    except (OperationalError, redis.RedisError):
        logger.exception("Could not queue a turn; it runs with the visit's next one")


def announce(turn: int, answer: Answer) -> None:
    if rehearsing():
        return
    pipeline = _client().pipeline()
    pipeline.rpush(_key(turn), answer.model_dump_json())
    pipeline.expire(_key(turn), KEEP_SECONDS)
    try:
        pipeline.execute()
    except redis.RedisError:
        logger.exception("Could not announce turn %s", turn)


def wait(turn: int, seconds: float) -> Answer | None:
    try:
        found = _client().blpop([_key(turn)], seconds)
    except redis.RedisError:
        logger.exception("Could not wait for turn %s", turn)
        return None
    return Answer.model_validate_json(found[1]) if found else None


def stop(visit_id: uuid.UUID, up_to: int) -> None:
    """Ask the visit's turns up to this one to write no more."""
    try:
        _client().set(f"floorwalker:stop:{visit_id}", up_to, ex=KEEP_SECONDS * 10)
    except redis.RedisError:
        logger.exception("Could not stop the reply in visit %s", visit_id)


def is_stopped(visit_id: uuid.UUID, turn: int) -> bool:
    return turn <= int(_client().get(f"floorwalker:stop:{visit_id}") or 0)
