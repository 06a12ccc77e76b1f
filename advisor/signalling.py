"""Wakes a worker for a visit, and a waiting API request for its answer. The database holds the truth."""

import logging
import time
import uuid

import redis
from celery import current_app
from kombu.exceptions import OperationalError

from shop import broker
from shop.advice import Answer
from shop.rehearsal import rehearsing

logger = logging.getLogger(__name__)

# By name, so that the web process never loads the agents.
ADVANCE = "advisor.advance"
KEEP_SECONDS = 60


def _key(turn: int) -> str:
    return f"floorwalker:answer:{turn}"


def wake(visit_id: uuid.UUID, after: float = 0) -> None:
    if rehearsing():
        return
    try:
        current_app.send_task(
            ADVANCE, [str(visit_id)], countdown=after or None, ignore_result=True, retry=False
        )
    except (OperationalError, redis.RedisError) as error:  # the sweep finds the turn in the database
        logger.warning("Could not queue a turn (%s)", type(error).__name__)


def queued() -> int:
    """How many tasks are ahead of one that `wake` sends now."""
    try:
        return int(broker.client().llen(current_app.conf.task_default_queue))
    except redis.RedisError:
        return 0


def announce(turn: int, answer: Answer) -> None:
    if rehearsing():
        return
    pipeline = broker.client().pipeline()
    pipeline.rpush(_key(turn), answer.model_dump_json())
    pipeline.expire(_key(turn), KEEP_SECONDS)
    try:
        pipeline.execute()
    except redis.RedisError as error:
        logger.warning("Could not announce turn %s (%s)", turn, type(error).__name__)


def wait(turn: int, seconds: float) -> Answer | None:
    """For less than `broker.PATIENCE_SECONDS`."""
    try:
        found = broker.client().blpop([_key(turn)], seconds)
    except redis.RedisError:
        time.sleep(seconds)
        return None
    return Answer.model_validate_json(found[1]) if found else None


def stop(visit_id: uuid.UUID, up_to: int) -> None:
    """Ask the visit's turns up to this one to write no more."""
    try:
        broker.client().set(f"floorwalker:stop:{visit_id}", up_to, ex=KEEP_SECONDS * 10)
    except redis.RedisError as error:
        logger.warning("Could not stop the reply in visit %s (%s)", visit_id, type(error).__name__)


def is_stopped(visit_id: uuid.UUID, turn: int) -> bool:
    try:
        return turn <= int(broker.client().get(f"floorwalker:stop:{visit_id}") or 0)
    except redis.RedisError:
        return False
