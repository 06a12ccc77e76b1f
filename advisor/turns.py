"""A turn's life in the database. One visit's turns run one at a time, in order."""

import logging
import time
import uuid
from collections.abc import Sequence

from django.conf import settings
from django.db import DatabaseError, transaction

from advisor import forgetting, models, queueing, signalling
from advisor.agent import Turn, fact
from advisor.insight import noticing
from advisor.registry import agents
from advisor.runs import Run
from advisor.speaking import Speaker
from advisor.wording import word
from shop import push
from shop.advice import Answer
from shop.visit.commands import BATCH
from shop.visit.dispatch import locked, state_of
from shop.visit.state import changed

logger = logging.getLogger(__name__)

is_running = queueing.is_running
LAST_WORD_SECONDS = 0.5
"""Past its deadline, a turn has this long to say what it has."""


def apology(turn: int, *, spoken: bool) -> Answer:
    return Answer(reply=word(fact("failed"), turn), outcome="answer") if spoken else Answer()


def claim(visit_id: uuid.UUID) -> Turn | None:
    """Start the visit's next turn, unless one is running. One that is past its deadline is closed first."""
    limit = settings.FLOORWALKER_TURN_DEADLINE
    with transaction.atomic():
        visit = locked(visit_id)
        row = queueing.first_open(visit_id)
        if row is None:
            return None
        if row.started is None:
            state, seen = state_of(visit), visit.last_event if row.seen is None else row.seen
            queueing.start(row.id, {"state": visit.state, "seen": seen, "customer": visit.customer_id})
            return Turn(
                id=row.id,
                visit=visit_id,
                text=row.text,
                clicks=tuple(BATCH.validate_python(row.clicks)),
                before=state,
                state=state,
                seen=seen,
                deadline=time.time() + limit,
            )
    deadline = row.started.timestamp() + limit
    if time.time() > deadline:
        finish(visit_id, row.id, apology(row.id, spoken=bool(row.text)), [])
    else:  # its worker may have died, and then nothing else would wake the visit
        signalling.wake(visit_id, until_overdue(deadline))
    return None


def until_overdue(deadline: float) -> float:
    return max(deadline - time.time(), 0) + LAST_WORD_SECONDS


def wake_unfinished() -> None:
    """Their tasks may have gone with a worker or a broker that stopped."""
    unfinished = models.Turn.objects.filter(erased=False).exclude(status=models.Turn.Status.DONE).order_by()
    for visit_id in unfinished.values_list("visit_id", flat=True).distinct():
        signalling.wake(visit_id)


def finish(
    visit_id: uuid.UUID, turn: int, answer: Answer, runs: Sequence[Run], *, streamed: bool = False
) -> None:
    """Close the turn, stream its answer and store its runs. One that is already closed stays as it was."""
    fallbacks = sum(bool(run.usage.fallback) for run in runs)
    answer = changed(answer, model_calls=sum(run.usage.calls for run in runs), model_fallbacks=fallbacks)
    with transaction.atomic():
        erased = queueing.close(turn, answer)
        if erased is None:
            return
        if erased:  # it was left to finish only so that its model calls count
            _record(turn, runs)
            forgetting.erase(models.Turn.objects.filter(pk=turn))
            return
        if not streamed:  # the row is locked, so no other answer can follow these words
            Speaker(visit_id, turn).say(answer.reply)
        _record(turn, runs)
    push.send(visit_id, push.Answered(turn=turn, answer=answer))
    signalling.announce(turn, answer)
    if queueing.any_waiting(visit_id):
        signalling.wake(visit_id)
    try:
        noticing.record(turn, runs)
    except Exception:  # the shopper has the answer by now
        logger.exception("Could not record the unmet demand of turn %s", turn)


def _record(turn: int, runs: Sequence[Run]) -> None:
    if not runs:
        return
    try:
        with transaction.atomic():
            queueing.add_runs(
                [
                    {"turn_id": turn, "phase": agents()[run.agent].phase.name.lower()}
                    | {name: value for name, value in run if name != "usage"}
                    | run.usage.model_dump(mode="json")
                    for run in runs
                ]
            )
    except (DatabaseError, ValueError):  # a NUL or a NaN in a record must not cost the shopper the answer
        logger.exception("Could not record the runs of turn %s", turn)
