"""Unmet demand with alike rows taken together, the most widely wanted first."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.contrib.postgres.aggregates import ArrayAgg
from django.db.models import Count, Max, QuerySet

from advisor.insight.periods import Period
from advisor.models import Demand

EXAMPLES = 3


@dataclass(frozen=True)
class Group:
    examples: list[Demand]
    """From different conversations, the latest first."""
    conversations: int
    last: datetime

    @property
    def latest(self) -> Demand:
        return self.examples[0]


def _open(period: Period) -> QuerySet[Demand]:
    return Demand.objects.filter(settled=False, turn__created__gte=period.start)


def ranked(period: Period, kind: str = "") -> QuerySet[Demand, Any]:
    """Slice it, and give the slice to `groups`."""
    rows = _open(period).filter(kind=kind) if kind else _open(period)
    return (
        rows.values("kind", "key")
        .annotate(
            conversations=Count("turn__visit", distinct=True),
            last=Max("turn__created"),
            ids=ArrayAgg("id", order_by="-id"),
        )
        .order_by("-conversations", "-last", "kind", "key")
    )


def groups(ranks: Iterable[dict[str, Any]]) -> list[Group]:
    recent = [(rank, rank["ids"][: EXAMPLES * 4]) for rank in ranks]
    rows = (
        Demand.objects.select_related("turn")
        .defer("turn__snapshot", "turn__answer")
        .in_bulk([pk for _, ids in recent for pk in ids])
    )
    found = [(rank, _one_a_visit(rows[pk] for pk in ids if pk in rows)) for rank, ids in recent]
    return [Group(examples, rank["conversations"], rank["last"]) for rank, examples in found if examples]


def _one_a_visit(rows: Iterable[Demand]) -> list[Demand]:
    first: dict[object, Demand] = {}
    for row in rows:
        first.setdefault(row.turn.visit_id, row)
    return list(first.values())[:EXAMPLES]


def counts(period: Period) -> dict[str, int]:
    """How many groups there are of each kind."""
    return dict(_open(period).values_list("kind").annotate(Count("key", distinct=True)))


def settle(demand: Demand) -> None:
    """Take it and its like off the list. If a shopper meets it again, that is a new row."""
    Demand.objects.filter(kind=demand.kind, key=demand.key).update(settled=True)
