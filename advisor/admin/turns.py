"""Turns, each of which opens to the timeline of its agents."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path
from django.utils.text import Truncator
from django.views.decorators.http import require_POST

from advisor.evaluation.replays import replay_in_worker
from advisor.insight.timelines import as_text, timeline
from advisor.insight.transcripts import entries
from advisor.models import Turn
from catalog.admin.base import ModelAdmin
from shop.admin import ReadOnly
from shop.errors import Refused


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

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(require_POST(self.replay))
        return [path("<int:pk>/replay/", view, name="advisor_turn_replay"), *super().get_urls()]

    def replay(self, request: HttpRequest, pk: int) -> HttpResponse:
        """It has a permission of its own: it reads the shopper's orders afresh, and may call a model."""
        if not (self.has_view_permission(request) and request.user.has_perm("advisor.replay_turn")):
            raise PermissionDenied
        turn = get_object_or_404(Turn, pk=pk)
        try:
            replayed = replay_in_worker(pk, request.POST.get("agent", "")[:100])
        except Refused as refusal:
            messages.error(request, str(refusal))
            return redirect("admin:advisor_turn_change", pk)
        context = {"title": f"Replay of turn {pk}", "opts": self.opts, "original": turn, "replay": replayed}
        return render(request, "advisor/admin/replay.html", self.admin_site.each_context(request) | context)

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
            "may_replay": request.user.has_perm("advisor.replay_turn") and bool(turn.answer),
            "record": as_text({"clicks": turn.clicks, "snapshot": turn.snapshot}),
        }
        return super().render_change_form(request, context, *args, **kwargs)
