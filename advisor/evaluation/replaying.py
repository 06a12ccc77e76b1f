"""Plays a recorded turn again from its snapshot, on a copy of its visit that is rolled back."""

import time
from contextlib import suppress

from django.conf import settings
from django.contrib.auth.models import User

from advisor import models, orchestrator
from advisor.agent import Turn
from advisor.evaluation.attempts import order
from advisor.evaluation.outputs import difference
from advisor.evaluation.replays import Compared, Replay
from advisor.registry import agents, perhaps
from advisor.runs import Run, in_todays_form, stored
from shop.errors import Refused
from shop.models import Order, Visit
from shop.rehearsal import rehearsal
from shop.visit.commands import BATCH
from shop.visit.values import VisitState


def replay(turn: int, agent: str = "") -> Replay:
    """With `agent`, the others give what they gave then. May raise Refused."""
    row = _recorded(turn)
    if agent and agent not in agents():
        raise Refused("unknown_agent", f"No agent '{agent[:100]}' is on.{perhaps(agent, agents())}")
    then = {run.agent: stored(run) for run in row.runs.all()}
    given: dict[str, Run | None] = {}
    if agent:
        earlier = order()[: order().index(agent)]
        given = {name: then.get(name) if name in earlier else None for name in order() if name != agent}
    with rehearsal():
        try:
            given = {name: run and in_todays_form(run) for name, run in given.items()}
            start = _as_it_was(row)
        except ValueError as error:
            raise Refused(
                "cannot_replay", f"Turn {turn} was recorded in a form that no longer fits."
            ) from error
        answer, runs = orchestrator.play_here(start, given)
    now = {run.agent: run for run in runs}
    names = [agent] if agent else [name for name in dict.fromkeys([*order(), *then]) if name in then | now]
    return Replay(
        agents=[_compared(name, then.get(name), now.get(name)) for name in names],
        replies=None if agent else ((row.answer or {}).get("reply", ""), answer.reply),
    )


def _recorded(turn: int) -> models.Turn:
    row = models.Turn.objects.filter(pk=turn).select_related("visit", "message").first()
    if row is None:
        raise Refused("unknown_turn", f"There is no turn {turn}. Admin lists them under Turns.")
    if row.erased:
        raise Refused("cannot_replay", f"Turn {turn} was erased by the shopper, or has expired.")
    if row.status != models.Turn.Status.DONE:
        raise Refused("cannot_replay", f"Turn {turn} is not finished yet.")
    return row


def _as_it_was(row: models.Turn) -> Turn:
    """The shopper's own visit is never locked. The turn keeps its id, which chooses the wording."""
    snapshot = row.snapshot or {}
    customer = User.objects.filter(pk=snapshot.get("customer", row.visit.customer_id) or 0).first()
    state = VisitState.model_validate(snapshot.get("state"))
    copy = Visit.objects.create(customer=customer, state=snapshot["state"])
    links = Order.visits.through.objects
    for order_id in links.filter(visit=row.visit).values_list("order", flat=True):
        links.create(order_id=order_id, visit=copy)
    # Whether a message came between the planner's question and this turn decides if a yes counts.
    spoken = row.visit.turns.filter(pk__lt=row.pk, message__isnull=False).order_by("-id")
    models.Turn.objects.filter(pk__in=spoken.values("pk")[:1]).update(visit=copy)
    return Turn(
        id=row.pk,
        visit=copy.pk,
        text=row.text,
        clicks=tuple(BATCH.validate_python(row.clicks)),
        before=state,
        state=state,
        seen=0,
        deadline=time.time() + settings.FLOORWALKER_TURN_DEADLINE,
    )


def _compared(name: str, then: Run | None, now: Run | None) -> Compared:
    with suppress(ValueError):
        then = then and in_todays_form(then)
    return Compared(
        agent=name,
        then=then.milliseconds if then else None,
        now=now.milliseconds if now else None,
        difference=difference(then, now, wording=True),
        fallback=now.usage.fallback if now else "",
    )
