from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string

from advisor.models import AgentRun, Turn
from advisor.planning.plans import Round
from shop.admin import ReadOnly, as_json


class RunInline(ReadOnly, admin.TabularInline[AgentRun, Turn]):
    model = AgentRun
    fields = readonly_fields = ("phase", "time", "dispatched", "consulted", "given", "found", "error")

    def time(self, run: AgentRun) -> str:
        return f"{run.milliseconds:,.1f} ms"

    @admin.display(description="model")
    def consulted(self, run: AgentRun) -> str:
        if not run.model:
            return "local"
        tokens = f"{run.prompt_tokens:,} + {run.completion_tokens:,} tokens"
        fallback = f"; FELL BACK: {run.fallback}" if run.fallback else ""
        return f"{run.model}: {run.calls} × call, {tokens}, cost {run.cost:.6f}{fallback}"

    @admin.display(description="input")
    def given(self, run: AgentRun) -> str:
        return as_json(run.input)

    @admin.display(description="output")
    def found(self, run: AgentRun) -> str:
        return as_json({name: value for name, value in run.output.items() if value})


@admin.register(Turn)
class TurnAdmin(ReadOnly, admin.ModelAdmin[Turn]):
    list_display = ("id", "created", "said", "reply", "outcome", "rating", "status", "time", "model_use")
    list_filter = ("rating", "status", "created")
    search_fields = ("message__text",)
    ordering = ("-id",)
    readonly_fields = ("said", "clicked", "reply", "outcome", "time", "plan", "found_visit")
    fieldsets = (
        (None, {"fields": ("visit", "created", "status", "time", "said", "clicked", "reply", "outcome")}),
        ("Feedback", {"fields": ("rating",)}),
        ("Plan", {"fields": ("plan",)}),
        ("Snapshot", {"fields": ("found_visit",), "classes": ("collapse",)}),
    )
    inlines = (RunInline,)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Turn]:
        return super().get_queryset(request).select_related("message").defer("snapshot")

    @admin.display(description="message")
    def said(self, turn: Turn) -> str:
        return "(erased by the shopper)" if turn.erased else turn.text

    @admin.display(description="clicks")
    def clicked(self, turn: Turn) -> str:
        return as_json(turn.clicks) if turn.clicks else ""

    def reply(self, turn: Turn) -> str:
        return str(turn.answer["reply"]) if turn.answer else ""

    def model_use(self, turn: Turn) -> str:
        calls, fallbacks = ((turn.answer or {}).get(name, 0) for name in ("model_calls", "model_fallbacks"))
        return f"calls: {calls}, fallbacks: {fallbacks}" if calls or fallbacks else ""

    def outcome(self, turn: Turn) -> str:
        return str(turn.answer["outcome"]) if turn.answer else ""

    def time(self, turn: Turn) -> str:
        if turn.started is None or turn.finished is None:
            return ""
        return f"{(turn.finished - turn.started).total_seconds() * 1000:,.0f} ms"

    @admin.display(description="rounds")
    def plan(self, turn: Turn) -> str:
        outputs = turn.runs.values_list("output", flat=True)
        rounds = [Round.model_validate(one) for output in outputs for one in output.get("rounds", ())]
        shown = [(one, zip(one.plan.steps, one.steps, strict=True)) for one in rounds]
        return render_to_string("advisor/admin/plan.html", {"rounds": shown})

    @admin.display(description="the visit as the turn found it")
    def found_visit(self, turn: Turn) -> str:
        return as_json(turn.snapshot, indent=2)
