"""Finds the turns that a worker or the broker has dropped. A worker keeps saying that it has not."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from datetime import timedelta

from django.conf import settings
from django.db import DatabaseError, connection, transaction
from django.db.models.functions import Coalesce, Now

from advisor import forgetting, models, queueing, signalling, turns
from advisor.agent import Turn

logger = logging.getLogger(__name__)

BEAT_SECONDS = 1
LONG_WAIT = timedelta(seconds=2)
# Behind a long queue a turn is more likely late than lost, and queueing it again makes the queue longer.
LONG_QUEUE, LONG_WAIT_IN_A_QUEUE = 10, timedelta(minutes=1)
MOST_A_SWEEP = 200


@contextmanager
def holding(turn: Turn) -> Iterator[None]:
    """While a thread works on the turn. Most turns are over before the first beat."""
    over = threading.Event()
    threading.Thread(target=_keep, args=[turn, over], daemon=True).start()
    try:
        yield
    finally:
        over.set()


def _keep(turn: Turn, over: threading.Event) -> None:
    while not over.wait(BEAT_SECONDS):
        hold(turn)
        if time.time() > turn.deadline + turns.LAST_WORD_SECONDS:
            # Nothing can interrupt an agent that hangs in its thread, but another thread can close its turn.
            signalling.wake(turn.visit)
            return


def hold(turn: Turn, more: timedelta = timedelta()) -> None:
    try:
        # None is kept across a model call.
        with nullcontext() if connection.in_atomic_block else closing(connection):
            queueing.hold(turn.id, turn.started, more)
    except DatabaseError:
        logger.warning("Could not hold turn %s: the database does not answer", turn.id)


def hand_over(turn: Turn) -> None:
    """Until its deadline, since its next task may have to wait in a queue. That task calls `hold`."""
    hold(turn, timedelta(seconds=turns.until_overdue(turn.deadline)))


def sweep() -> None:
    """`turns.claim` decides what becomes of each. Waking a visit that was only slow does no harm."""
    overdue = timedelta(seconds=settings.FLOORWALKER_TURN_DEADLINE + turns.LAST_WORD_SECONDS)
    waited = LONG_WAIT if signalling.queued() < LONG_QUEUE else LONG_WAIT_IN_A_QUEUE
    for visit_id in queueing.stuck(waited, overdue, MOST_A_SWEEP):
        signalling.wake(visit_id)
    _drop_erased()


@transaction.atomic
def _drop_erased() -> None:
    """They were left running so that their model calls would count, and no visit waits for them."""
    erased = models.Turn.objects.filter(erased=True, status=models.Turn.Status.RUNNING)
    lapsed = erased.alias(until=Coalesce("held_until", "started")).filter(until__lt=Now())
    if ids := list(lapsed.values_list("pk", flat=True)):
        lost = models.Turn.objects.filter(pk__in=ids)
        lost.update(status=models.Turn.Status.DONE)
        forgetting.erase(lost)
