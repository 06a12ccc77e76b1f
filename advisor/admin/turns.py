"""Turns, each of which opens to the timeline of its agents."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.text import Truncator

from advisor.insight.timelines import as_text, timeline
from advisor.insight.transcripts import entries
from advisor.models import Turn
from catalog.admin.base import ModelAdmin
from shop.admin import ReadOnly


@admin.register(Turn)
class TurnAdmin(ReadOnly, ModelAdmin[Turn]):
    list_display = ("id", "created", "said", "reply", "outcome", "rating", "status", "time", "model_use")
    list_filter = ("rating", "status", "created")
    search_fields = ("message__text",)
    ordering = ("-id",)
    fields = ("status",)
    change_form_template = "advisor/admin/turn.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Turn]:
        return super().get_queryset(request).select_related("message").defer("snapshot")

    @admin.display(description="message")
    def said(self, turn: Turn) -> str:
        return "(erased by the shopper)" if turn.erased else turn.text

    def reply(self, turn: Turn) -> str:
        return Truncator(turn.answer["reply"]).chars(120) if turn.answer else ""

    def model_use(self, turn: Turn) -> str:
        calls, fallbacks = ((turn.answer or {}).get(name, 0) for name in ("model_calls", "model_fallbacks"))
        return f"calls: {calls}, fallbacks: {fallbacks}" if calls or fallbacks else ""

    def outcome(self, turn: Turn) -> str:
        return str(turn.answer["outcome"]).replace("_", " ") if turn.answer else ""

    def time(self, turn: Turn) -> str:
        if turn.started is None or turn.finished is None:
            return ""
        return f"{(turn.finished - turn.started).total_seconds() * 1000:,.0f} ms"

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        turn = context["original"]
        context |= {
            "title": str(turn),
            "entry": entries([turn])[0],
            "took": self.time(turn),
            "timeline": timeline(turn),
            "record": as_text({"clicks": turn.clicks, "snapshot": turn.snapshot}),
        }
        return super().render_change_form(request, context, *args, **kwargs)
