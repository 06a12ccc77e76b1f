"""The dashboard on admin's front page."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from decimal import Decimal
from typing import Any

from django.http import HttpRequest
from django.utils.dateformat import format as format_date

from advisor.insight import ranking
from advisor.insight.figures import Figures, Tally, figures
from advisor.insight.outages import outages
from advisor.insight.periods import Period

TOP_DEMAND = 5
COLORS = ("#2563eb", "#d97706", "#059669")


@dataclass(frozen=True)
class Tile:
    title: str
    figure: str
    note: str


@dataclass(frozen=True)
class Chart:
    title: str
    data: str
    options: str


def callback(request: HttpRequest, context: dict[str, Any]) -> dict[str, Any]:
    """Unfold's DASHBOARD_CALLBACK."""
    period = Period.asked(request)
    shown: dict[str, Any] = {}
    if request.user.has_perm("advisor.view_conversation"):
        found = figures(period)
        shown["figures"] = found
        if found.messages or found.all_carts or found.all_orders or found.total.spending.calls:
            rows = [(day, _cells(tally)) for day, tally in reversed(found.days.items())]
            shown |= {"tiles": _tiles(found), "charts": _charts(found), "rows": rows}
    if request.user.has_perm("advisor.view_demand"):
        shown["demand"] = ranking.groups(ranking.ranked(period)[:TOP_DEMAND])
    if request.user.has_perm("advisor.view_conversation") or request.user.has_perm(
        "advisor.change_advisorsettings"
    ):
        shown["outages"] = outages()
    if not any(shown.values()):
        return context
    return context | shown | {"period": period, "dashboard_template": "advisor/admin/dashboard.html"}


def _seconds(wait: timedelta | None) -> str:
    return "–" if wait is None else f"{wait.total_seconds():.2f} s"


def _cost(cost: Decimal) -> str:
    return f"{cost:.4f}" if 0 < cost < 1 else f"{cost:,.2f}"


def _cells(tally: Tally) -> tuple[object, ...]:
    waits = (_seconds(tally.waits.median), _seconds(tally.waits.slow))
    spent = (_cost(tally.spending.cost), tally.spending.fallbacks)
    return (tally.conversations, tally.carts, tally.orders, *waits, *spent)


def _tiles(found: Figures) -> list[Tile]:
    total, spending = found.total, found.total.spending
    used = f"Calls: {spending.calls:,}. Fallbacks: {spending.fallbacks:,}"
    return [
        Tile("Conversations", f"{total.conversations:,}", f"Messages: {found.messages:,}"),
        Tile("Carts after advice", f"{total.carts:,}", f"Of {found.all_carts:,} in all"),
        Tile("Orders after advice", f"{total.orders:,}", f"Of {found.all_orders:,} in all"),
        Tile(
            "Response time", _seconds(total.waits.median), f"Median. 95% within {_seconds(total.waits.slow)}"
        ),
        Tile(
            "Model cost",
            _cost(spending.cost),
            used if spending.calls or spending.fallbacks else "No model was used",
        ),
        Tile("Thumbs", f"{found.thumbs_up:,} up", f"{found.thumbs_down:,} down"),
    ]


def _charts(found: Figures) -> list[Chart]:
    labels = [format_date(day, "j M") for day in found.days]
    days = list(found.days.values())
    counts = {
        "Conversations": [day.conversations for day in days],
        "Carts after advice": [day.carts for day in days],
        "Orders after advice": [day.orders for day in days],
    }
    waits = {
        "Median": [day.waits.median and day.waits.median.total_seconds() for day in days],
        "95th percentile": [day.waits.slow and day.waits.slow.total_seconds() for day in days],
    }
    charts = [
        _chart("Conversations, carts and orders", labels, counts, whole=True),
        _chart("Response time in seconds", labels, waits),
    ]
    if found.total.spending.calls or found.total.spending.fallbacks:
        charts += [
            _chart("Model cost", labels, {"Cost": [float(day.spending.cost) for day in days]}),
            _chart("Fallbacks", labels, {"Fallbacks": [day.spending.fallbacks for day in days]}, whole=True),
        ]
    return charts


def _chart(title: str, labels: Sequence[str], series: dict[str, Any], *, whole: bool = False) -> Chart:
    datasets = [
        {"label": name, "data": values, "backgroundColor": color}
        for (name, values), color in zip(series.items(), COLORS, strict=False)
    ]
    options = {
        "animation": False,
        "maintainAspectRatio": False,
        "interaction": {"mode": "index", "intersect": False},
        "plugins": {"legend": {"display": len(series) > 1, "position": "bottom", "labels": {"boxWidth": 12}}},
        "scales": {
            "x": {"grid": {"display": False}, "ticks": {"maxTicksLimit": 7, "maxRotation": 0}},
            "y": {"beginAtZero": True, "ticks": {"maxTicksLimit": 5} | ({"precision": 0} if whole else {})},
        },
    }
    return Chart(title, json.dumps({"labels": labels, "datasets": datasets}), json.dumps(options))
