"""A turn's life in the database. One visit's turns run one at a time, in order."""

import logging
import time
import uuid
from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import partial

from django.conf import settings
from django.db import DatabaseError, transaction
from django.utils import timezone

from advisor import forgetting, models, queueing, signalling, watching
from advisor.agent import Phase, Turn, fact
from advisor.insight import noticing
from advisor.registry import agents
from advisor.runs import Run
from advisor.speaking import Speaker
from advisor.wording import word
from shop import push
from shop.advice import Answer
from shop.models import FrontendEvent, Visit
from shop.monitoring import ids
from shop.monitoring.counting import Count, count
from shop.visit.commands import BATCH, Command, SetWishes
from shop.visit.dispatch import locked, state_of
from shop.visit.state import changed

logger = logging.getLogger(__name__)

LAST_WORD_SECONDS = 0.5
"""Past its deadline, a turn has this long to say what it has."""
MOST_ATTEMPTS = 2
"""The message itself may be what ends its workers."""
TOO_LATE = timedelta(minutes=15)
"""The shopper has moved on, and would not expect the cart or an order to change."""
_OVERTAKEN = "the turn was closed before its answer came"


def claim(visit_id: uuid.UUID) -> Turn | None:
    """Start the visit's next turn, unless one is running. One that can't be run is closed with an apology."""
    with transaction.atomic():
        visit = locked(visit_id)
        row = queueing.first_open(visit_id)
        if row is None:
            return None
        ids.note(visit_id, row.id)
        late = timezone.now() - row.created > TOO_LATE
        if row.started is None:
            if not late:
                return _start(visit, row)
            started, excuse = None, "too_late"
        else:
            if not row.lost and time.time() < row.started.timestamp() + settings.FLOORWALKER_TURN_DEADLINE:
                return None
            excuse = _excuse(visit_id, row.id)
            # Only a turn that has changed nothing is sure to do nothing twice.
            if row.lost and excuse == "failed" and row.attempts < MOST_ATTEMPTS and not late:
                logger.warning("Turn %s lost its worker, and is run again", row.id)
                transaction.on_commit(partial(count, Count.TURNS_RUN_AGAIN))
                return _start(visit, row)
            started = queueing.take_over(row.id)
    logger.warning("Turn %s is closed with an apology (%s)", row.id, excuse)
    awaited = _is_awaited(row.text, BATCH.validate_python(row.clicks))
    _close(visit_id, row.id, started, _apology(row.id, excuse) if awaited else Answer(), [])
    return None


def _start(visit: Visit, row: queueing.Open) -> Turn:
    state, seen = state_of(visit), visit.last_event if row.seen is None else row.seen
    return Turn(
        id=row.id,
        visit=visit.pk,
        text=row.text,
        clicks=tuple(BATCH.validate_python(row.clicks)),
        before=state,
        state=state,
        seen=seen,
        deadline=time.time() + settings.FLOORWALKER_TURN_DEADLINE,
        started=queueing.start(row.id, {"state": visit.state, "seen": seen, "customer": visit.customer_id}),
    )


def is_running(turn: Turn) -> bool:
    return queueing.is_running(turn.id, turn.started)


def until_overdue(deadline: float) -> float:
    return max(deadline - time.time(), 0) + LAST_WORD_SECONDS


def commit_key(turn: int, wave: int | str) -> str:
    return f"turn {turn} wave {wave}"


def apology(turn: Turn) -> Answer:
    return (
        _apology(turn.id, _excuse(turn.visit, turn.id)) if _is_awaited(turn.text, turn.clicks) else Answer()
    )


def _is_awaited(text: str, clicks: Sequence[Command]) -> bool:
    """A message is, and so is a photo, which counts as a click."""
    return bool(text) or any(isinstance(click, SetWishes) and click.like for click in clicks)


def _apology(turn: int, excuse: str) -> Answer:
    return Answer(reply=word(fact(excuse), turn), outcome="answer")


def _excuse(visit_id: uuid.UUID, turn: int) -> str:
    """A shopper who is told to try again must not get a second of what is in the cart already."""
    committed = FrontendEvent.objects.filter(visit=visit_id, key__startswith=commit_key(turn, ""))
    return "interrupted" if committed.exists() else "failed"


def finish(turn: Turn, answer: Answer, runs: Sequence[Run], *, streamed: bool = False) -> None:
    """Close the turn, stream its answer and store its runs. One that is already closed stays as it was."""
    _close(turn.visit, turn.id, turn.started, answer, runs, streamed=streamed)


def _close(
    visit_id: uuid.UUID,
    turn: int,
    started: datetime | None,
    answer: Answer,
    runs: Sequence[Run],
    *,
    streamed: bool = False,
) -> None:
    fallbacks = sum(bool(run.usage.fallback) for run in runs)
    answer = changed(answer, model_calls=sum(run.usage.calls for run in runs), model_fallbacks=fallbacks)
    with transaction.atomic():
        closed = queueing.close(turn, started, answer)
        if closed is None:
            count_late(turn, runs)
            return
        if closed.erased:  # it was left to finish only so that its model calls count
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
    worded = any(agents()[run.agent].phase == Phase.RESPONSE and not run.error for run in runs)
    watching.finished(
        visit_id, turn, answer, runs, created=closed.created, spoken=closed.spoken, apologised=not worded
    )
    try:
        noticing.record(turn, runs)
    except Exception:  # the shopper has the answer by now
        logger.exception("Could not record the unmet demand of turn %s", turn)


def count_late(turn: int, runs: Sequence[Run]) -> None:
    """Store what model calls cost, and none of their words, for a turn that was closed without them."""
    paid = [
        changed(
            run,
            input={},
            output={},
            error=_OVERTAKEN,
            usage=changed(run.usage, fallback=_OVERTAKEN, dropped=()),
        )
        for run in runs
        if run.usage.calls
    ]
    if paid and models.Turn.objects.filter(pk=turn).exclude(runs__calls__gt=0).exists():
        _record(turn, paid)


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
