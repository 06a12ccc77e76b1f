"""Conversations, listed and read as transcripts."""

import hashlib
import uuid
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db.models import Count, Exists, OuterRef, Q, QuerySet, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path
from django.utils.text import Truncator

from advisor.evaluation.saving import case_file
from advisor.insight.transcripts import entries
from advisor.models import Conversation, Demand, Message, Turn
from catalog.admin.base import ModelAdmin
from shop.admin import ReadOnly
from shop.errors import Refused
from shop.models import FrontendEvent

TURNS_A_PAGE = 100

_TURNS = Turn.objects.filter(visit=OuterRef("pk"), erased=False)
_MESSAGES = Message.objects.filter(turn__visit=OuterRef("pk"))
_NO_MATCH = Q(answer__outcome="no_match") | Q(demands__kind=Demand.Kind.NO_MATCH)
MARKS = {
    "down": ("Thumbs down", Exists(_TURNS.filter(rating=Turn.Rating.DOWN))),
    "up": ("Thumbs up", Exists(_TURNS.filter(rating=Turn.Rating.UP))),
    "no_match": ("No match", Exists(_TURNS.filter(_NO_MATCH))),
    "fell_back": ("Model fell back", Exists(_TURNS.filter(answer__model_fallbacks__gt=0))),
    "ordered": ("Ordered", Exists(FrontendEvent.objects.filter(visit=OuterRef("pk"), type="checked_out"))),
}


class Happened(admin.SimpleListFilter):
    title = "what happened"
    parameter_name = "with"

    def lookups(self, request: HttpRequest, model_admin: object) -> list[tuple[str, str]]:
        return [*((name, label) for name, (label, _) in MARKS.items()), ("clicks", "Only clicks")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Conversation]) -> QuerySet[Conversation]:
        chosen = self.value() or ""
        if chosen in MARKS:
            return queryset.filter(MARKS[chosen][1])
        return queryset.filter(~Exists(_MESSAGES) if chosen == "clicks" else Exists(_MESSAGES))


@admin.register(Conversation)
class ConversationAdmin(ReadOnly, ModelAdmin[Conversation]):
    list_display = ("opening", "latest", "message_count", "happened")
    list_filter = (Happened, "started")
    list_per_page = 50
    search_fields = ("turns__message__text",)
    search_help_text = "Words that the shopper typed"
    show_full_result_count = False
    fields = ("started",)
    change_form_template = "advisor/admin/conversation.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Conversation]:
        counted = _MESSAGES.values("turn__visit").annotate(count=Count("id")).values("count")
        return (
            Conversation.objects.filter(Exists(_TURNS))
            .defer("state")
            .annotate(
                first_words=Subquery(_MESSAGES.order_by("turn").values("text")[:1]),
                last_turn=Subquery(_TURNS.order_by("-id").values("created")[:1]),
                messages=Subquery(counted),
                **{name: happened for name, (_, happened) in MARKS.items()},
            )
            .order_by("-last_turn")
        )

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.save_as_case)
        return [path("<uuid:pk>/case/", view, name="advisor_conversation_case"), *super().get_urls()]

    def save_as_case(self, request: HttpRequest, pk: uuid.UUID) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        try:
            text = case_file(get_object_or_404(Conversation, pk=pk))
        except Refused as refusal:
            messages.error(request, str(refusal))
            return redirect("admin:advisor_conversation_change", pk)
        # Named for what it holds: the visit's id would lead back to the shopper.
        name = f"saved-{hashlib.sha256(text.encode()).hexdigest()[:8]}.yaml"
        attached = {"Content-Disposition": f'attachment; filename="{name}"'}
        return HttpResponse(text, content_type="application/yaml; charset=utf-8", headers=attached)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Conversation], search_term: str
    ) -> tuple[QuerySet[Conversation], bool]:
        """Without the join that admin would make, which repeats a conversation for each message."""
        for word in search_term.split():
            queryset = queryset.filter(Exists(_MESSAGES.filter(text__icontains=word)))
        return queryset, False

    @admin.display(description="first message")
    def opening(self, row: Any) -> str:
        return Truncator(row.first_words or "(only clicks)").chars(70)

    @admin.display(description="last active", ordering="last_turn")
    def latest(self, row: Any) -> Any:
        return row.last_turn

    @admin.display(description="messages", ordering="messages")
    def message_count(self, row: Any) -> int:
        return row.messages or 0

    @admin.display(description="what happened")
    def happened(self, row: Conversation) -> str:
        return ", ".join(label for name, (label, _) in MARKS.items() if getattr(row, name))

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        turns = context["original"].turns.filter(erased=False).select_related("message").defer("snapshot")
        ids = [str(pk) for pk in turns.values_list("pk", flat=True)]
        wanted = request.GET.get("turn")
        number = ids.index(wanted) // TURNS_A_PAGE + 1 if wanted in ids else request.GET.get("page")
        page = Paginator(turns, TURNS_A_PAGE).get_page(number)
        context |= {"title": str(context["original"]), "page": page, "entries": entries(page)}
        return super().render_change_form(request, context, *args, **kwargs)
