"""Erases a visit's conversation. What it cost in model calls is kept, since the caps count that."""

from functools import partial

from django.db import transaction
from django.db.models import QuerySet

from advisor import signalling
from advisor.models import AgentRun, Demand, Message, Turn
from shop.advice import Answer
from shop.models import Visit


def forget(visit: Visit) -> int:
    """Call it with the visit locked. Returns the id of the last turn erased, or 0."""
    # The lock makes a turn that is finishing store its runs either before this or knowing of it.
    rows = list(visit.turns.select_for_update().values_list("id", "status"))
    last = max((turn for turn, _ in rows), default=0)
    erase(visit.turns.all())
    transaction.on_commit(partial(signalling.stop, visit.pk, last))
    for turn, status in rows:
        if status != Turn.Status.DONE:  # a request may be waiting for it
            transaction.on_commit(partial(signalling.announce, turn, Answer()))
    return last


def erase(turns: QuerySet[Turn]) -> None:
    """A turn that consulted a model, or is running and still may, stays as figures with no words."""
    erase_runs(AgentRun.objects.filter(turn__in=turns))
    Demand.objects.filter(turn__in=turns).delete()
    Message.objects.filter(turn__in=turns).delete()
    turns.filter(runs=None).exclude(status=Turn.Status.RUNNING).delete()
    turns.update(erased=True, clicks=[], snapshot=None, answer=None, rating="")


def erase_runs(runs: QuerySet[AgentRun]) -> None:
    runs.filter(calls=0).delete()
    runs.update(input={}, output={}, error="", fallback="", dropped=[])
