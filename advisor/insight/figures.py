"""The dashboard's figures, in the same few queries however busy the store. docs/insight.md defines each."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import Any

from django.db import connection
from django.db.models import Aggregate, Count, DurationField, F, Min, Q, Sum
from django.db.models.functions import TruncDate
from django.utils import timezone

from advisor.insight.periods import Period
from advisor.models import AgentRun, Turn

_ADVISED = """
    EXISTS (
        SELECT FROM advisor_turn turn
        WHERE turn.visit_id = event.visit_id AND turn.finished <= event.at
        AND turn.answer -> 'picks'
            @> jsonb_build_array(jsonb_build_object('card', jsonb_build_object('ref', {})))
    )
"""
_CARTS = f"""
    SELECT min(event.at) FILTER (WHERE {_ADVISED.format("command ->> 'ref'")})
    FROM shop_frontendevent event, jsonb_array_elements(event.commands) command
    WHERE event.at >= %s AND event.commands @> '[{{"type": "cart_added"}}]'
    AND command ->> 'type' = 'cart_added'
    GROUP BY event.visit_id
"""  # noqa: S608  # made of constants
_ORDERS = f"""
    SELECT min(sale.placed) FILTER (WHERE {_ADVISED.format("line.ref")})
    FROM shop_order sale
    JOIN shop_orderline line ON line.order_id = sale.id
    LEFT JOIN shop_frontendevent event
        ON event.type = 'checked_out' AND (event.commands -> 0 ->> 'number') = sale.number::text
    WHERE sale.placed >= %s AND sale.status <> 'cancelled'
    GROUP BY sale.id
"""  # noqa: S608


class _Percentile(Aggregate):
    template = "percentile_cont(%(share)s) WITHIN GROUP (ORDER BY %(expressions)s)"
    output_field = DurationField()


@dataclass(frozen=True)
class Waits:
    median: timedelta | None = None
    slow: timedelta | None = None
    """The 95th percentile."""


@dataclass(frozen=True)
class Spending:
    cost: Decimal = Decimal(0)
    calls: int = 0
    fallbacks: int = 0


@dataclass(frozen=True)
class Tally:
    """Of one day, or of the whole period."""

    conversations: int
    carts: int
    orders: int
    waits: Waits
    spending: Spending


@dataclass(frozen=True)
class Figures:
    total: Tally
    days: dict[date, Tally]
    messages: int
    all_carts: int
    all_orders: int
    """Whether they followed advice or not."""
    thumbs_up: int
    thumbs_down: int


def figures(period: Period) -> Figures:
    turns = Turn.objects.filter(created__gte=period.start).order_by()
    spoken = turns.filter(message__isnull=False)
    begun = spoken.values("visit").annotate(first=Min("created")).values_list("first", flat=True)
    all_carts, all_orders = _advised(_CARTS, period), _advised(_ORDERS, period)
    conversations, carts, orders = map(_by_day, (begun, all_carts, all_orders))

    wait = F("finished") - F("created")
    percentiles = {"median": _Percentile(wait, share=0.5), "slow": _Percentile(wait, share=0.95)}
    timed = spoken.values_list(TruncDate("created")).annotate(**percentiles)
    waits = {day: Waits(*times) for day, *times in timed}

    runs = AgentRun.objects.filter(turn__in=turns).exclude(calls=0, fallback="").order_by()
    daily = runs.values_list(TruncDate("turn__created")).annotate(
        spent=Sum("cost"), asked=Sum("calls"), fell_back=Count("id", filter=~Q(fallback=""))
    )
    spending = {day: Spending(*amounts) for day, *amounts in daily}

    counts: dict[str, Any] = turns.aggregate(
        messages=Count("message"),
        thumbs_up=Count("id", filter=Q(rating=Turn.Rating.UP)),
        thumbs_down=Count("id", filter=Q(rating=Turn.Rating.DOWN)),
    )
    return Figures(
        total=Tally(
            conversations.total(),
            carts.total(),
            orders.total(),
            Waits(**spoken.aggregate(**percentiles)),
            Spending(
                sum((one.cost for one in spending.values()), Decimal(0)),
                sum(one.calls for one in spending.values()),
                sum(one.fallbacks for one in spending.values()),
            ),
        ),
        days={
            day: Tally(
                conversations[day],
                carts[day],
                orders[day],
                waits.get(day, Waits()),
                spending.get(day, Spending()),
            )
            for day in period.dates
        },
        all_carts=len(all_carts),
        all_orders=len(all_orders),
        **counts,
    )


def _advised(query: str, period: Period) -> list[datetime | None]:
    """For each cart or order: when it followed advice, or None if it didn't."""
    with connection.cursor() as cursor:
        cursor.execute(query, [period.start])
        return [moment for (moment,) in cursor.fetchall()]


def _by_day(moments: Iterable[datetime | None]) -> Counter[date]:
    return Counter(timezone.localdate(moment) for moment in moments if moment)
