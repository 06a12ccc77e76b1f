"""A visit's events replay to its state, so neither may be edited."""

from django.contrib import admin

from catalog.admin.base import ModelAdmin, TabularInline
from shop.admin.reading import ReadOnly, as_json
from shop.models import FrontendEvent, Visit


class EventInline(ReadOnly, TabularInline[FrontendEvent, Visit]):
    model = FrontendEvent
    fields = readonly_fields = ("at", "actor", "did", "refused")
    ordering = ("number",)

    @admin.display(description="commands")
    def did(self, event: FrontendEvent) -> str:
        return as_json(event.commands)

    def refused(self, event: FrontendEvent) -> str:
        return as_json(event.refusals) if event.refusals else ""


@admin.register(Visit)
class VisitAdmin(ReadOnly, ModelAdmin[Visit]):
    list_display = ("id", "started", "event_count")
    list_filter = ("started",)
    ordering = ("-started",)
    readonly_fields = ("started", "event_count", "current_state")
    fieldsets = (
        (None, {"fields": ("started", "event_count")}),
        ("State", {"fields": ("current_state",), "classes": ("collapse",)}),
    )
    inlines = (EventInline,)

    @admin.display(description="events", ordering="last_event")
    def event_count(self, visit: Visit) -> int:
        return visit.last_event

    def current_state(self, visit: Visit) -> str:
        return as_json(visit.state, indent=2)
