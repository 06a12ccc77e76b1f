"""A turn's life in the database. One visit's turns run one at a time, in order."""

import logging
import time
import uuid
from collections.abc import Sequence

from django.conf import settings
from django.db import DatabaseError, transaction
from django.utils import timezone

from advisor import forgetting, models, signalling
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

Status = models.Turn.Status
LAST_WORD_SECONDS = 0.5
"""Past its deadline, a turn has this long to say what it has."""


def apology(turn: int, *, spoken: bool) -> Answer:
    return Answer(reply=word(fact("failed"), turn), outcome="answer") if spoken else Answer()


def claim(visit_id: uuid.UUID) -> Turn | None:
    """Start the visit's next turn, unless one is running. One that is past its deadline is closed first."""
    limit = settings.FLOORWALKER_TURN_DEADLINE
    with transaction.atomic():
        visit = locked(visit_id)
        row = visit.turns.filter(erased=False).exclude(status=Status.DONE).select_related("message").first()
        if row is None:
            return None
        if row.status == Status.WAITING:
            state = state_of(visit)
            turn = Turn(
                id=row.pk,
                visit=visit_id,
                text=row.text,
                clicks=tuple(BATCH.validate_python(row.clicks)),
                before=state,
                state=state,
                seen=row.snapshot["seen"] if row.snapshot else visit.last_event,
                deadline=time.time() + limit,
            )
            row.status, row.started = Status.RUNNING, timezone.now()
            row.snapshot = {"state": visit.state, "seen": turn.seen, "customer": visit.customer_id}
            row.save(update_fields=["status", "started", "snapshot"])
            return turn
    assert row.started is not None
    deadline = row.started.timestamp() + limit
    if time.time() > deadline:
        finish(visit_id, row.pk, apology(row.pk, spoken=bool(row.text)), [])
    else:  # its worker may have died, and then nothing else would wake the visit
        signalling.wake(visit_id, until_overdue(deadline))
    return None


def until_overdue(deadline: float) -> float:
    return max(deadline - time.time(), 0) + LAST_WORD_SECONDS


def wake_unfinished() -> None:
    """Their tasks may have gone with a worker or a broker that stopped."""
    unfinished = models.Turn.objects.filter(erased=False).exclude(status=Status.DONE).order_by()
    for visit_id in unfinished.values_list("visit_id", flat=True).distinct():
        signalling.wake(visit_id)


def is_running(turn: int) -> bool:
    return models.Turn.objects.filter(pk=turn, status=Status.RUNNING).exists()


def finish(
    visit_id: uuid.UUID, turn: int, answer: Answer, runs: Sequence[Run], *, streamed: bool = False
) -> None:
    """Close the turn, stream its answer and store its runs. One that is already closed stays as it was."""
    fallbacks = sum(bool(run.usage.fallback) for run in runs)
    answer = changed(answer, model_calls=sum(run.usage.calls for run in runs), model_fallbacks=fallbacks)
    done = {"status": Status.DONE, "answer": answer.model_dump(mode="json"), "finished": timezone.now()}
    row = models.Turn.objects.filter(pk=turn)
    with transaction.atomic():
        if not row.filter(status=Status.RUNNING, erased=False).update(**done):
            # An erased turn was left to finish only so that its model calls count.
            if row.filter(status=Status.RUNNING).update(**done):
                _record(turn, runs)
                forgetting.erase(row)
            return
        if not streamed:  # the row is locked, so no other answer can follow these words
            Speaker(visit_id, turn).say(answer.reply)
        _record(turn, runs)
    push.send(visit_id, push.Answered(turn=turn, answer=answer))
    signalling.announce(turn, answer)
    if models.Turn.objects.filter(visit_id=visit_id, status=Status.WAITING).exists():
        signalling.wake(visit_id)
    try:
        noticing.record(turn, runs)
    except Exception:  # the shopper has the answer by now
        logger.exception("Could not record the unmet demand of turn %s", turn)


def _record(turn: int, runs: Sequence[Run]) -> None:
    try:
        with transaction.atomic():
            models.AgentRun.objects.bulk_create(
                models.AgentRun(
                    turn_id=turn,
                    phase=agents()[run.agent].phase.name.lower(),
                    **run.model_dump(exclude={"usage"}),
                    **run.usage.model_dump(),
                )
                for run in runs
            )
    except (DatabaseError, ValueError):  # a NUL or a NaN in a record must not cost the shopper the answer
        logger.exception("Could not record the runs of turn %s", turn)
