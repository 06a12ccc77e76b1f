"""Erases conversations that are older than the merchant keeps them."""

import re
import uuid
from collections.abc import Iterable
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone

from advisor.forgetting import erase, erase_runs
from advisor.models import Turn
from advisor.preferences import preferences
from shop.models import FrontendEvent, Visit
from shop.visit import dispatch
from shop.visit.retention import Retention, strings_in
from shop.visit.values import VisitState

BATCH = 200


def expire() -> int:
    """Returns the number of visits deleted. Orders and messages to the merchant outlive their visit."""
    cutoff = timezone.now() - timedelta(days=preferences().keep_days)
    events = FrontendEvent.objects.exclude(type=dispatch.EXPIRED)
    idle = Visit.objects.filter(
        ~Exists(events.filter(visit=OuterRef("pk"), at__gte=cutoff)),
        ~Exists(Turn.objects.filter(visit=OuterRef("pk"), created__gte=cutoff)),
        started__lt=cutoff,
    )
    deleted = 0
    while True:
        with transaction.atomic():  # a visit that is locked is in use after all
            batch = list(idle.select_for_update(skip_locked=True).values_list("pk", flat=True)[:BATCH])
            Visit.objects.filter(pk__in=batch).delete()
        deleted += len(batch)
        if len(batch) < BATCH:
            break
    with transaction.atomic():
        erase(Turn.objects.filter(created__lt=cutoff, erased=False))
    for visit in events.filter(at__lt=cutoff).values_list("visit", flat=True).distinct():
        _expire_events(visit, cutoff)
    return deleted


@transaction.atomic
def _expire_events(visit_id: uuid.UUID, cutoff: datetime) -> None:
    try:
        visit = dispatch.locked(visit_id)
    except Visit.DoesNotExist:  # erased meanwhile
        return
    turns = visit.turns.filter(erased=False)
    if turns.filter(status=Turn.Status.RUNNING).exists():  # it would store the words again; next time, then
        return
    retention = dispatch.expire(visit, cutoff)
    for turn in turns.filter(snapshot__has_key="state").select_related("message").iterator(BATCH):
        _expire_echoes(turn, retention)


def _expire_echoes(turn: Turn, retention: Retention) -> None:
    """A newer turn has a copy of the state, whose words its agents and its reply may have repeated."""
    assert turn.snapshot is not None
    state = VisitState.model_validate(turn.snapshot["state"])
    if (kept := retention.state(state)) == state:
        return
    turn.snapshot["state"] = kept.model_dump(mode="json", exclude_defaults=True)
    lost = [one for one in retention.words_lost(state) if one.lower() not in turn.text.lower()]
    echo = _any_of(lost, re.IGNORECASE)
    runs = turn.runs.values_list("pk", "output", "error", "fallback", "dropped")
    erase_runs(turn.runs.filter(pk__in=[run[0] for run in runs if any(map(echo.search, strings_in(run)))]))
    turn.demands.filter(pk__in=[one.pk for one in turn.demands.all() if echo.search(one.text)]).delete()
    if answer := turn.answer:
        # Outside quotation marks, a reply repeats only the search in hand.
        in_hand = retention.words_lost(VisitState(searches=(state.search,))).intersection(lost)
        reply = re.sub(rf"(?i)(?<=“){echo.pattern}(?=”)", "…", answer["reply"])
        answer["reply"] = _any_of(in_hand).sub("…", reply)
        answer["suggestions"] = [one for one in answer["suggestions"] if not echo.search(one)]
    turn.save(update_fields=("snapshot", "answer"))


def _any_of(phrases: Iterable[str], flags: int = 0) -> re.Pattern[str]:
    either = "|".join(map(re.escape, sorted(phrases, key=len, reverse=True))) or "(?!)"
    return re.compile(rf"(?<!\w)(?:{either})(?!\w)", flags)
