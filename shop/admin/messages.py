from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.text import Truncator

from catalog.admin.base import ModelAdmin
from shop.models import CustomerMessage


@admin.register(CustomerMessage)
class CustomerMessageAdmin(ModelAdmin[CustomerMessage]):
    list_display = ("email", "beginning", "left", "handled")
    list_filter = ("handled", "left")
    search_fields = ("email", "text")
    readonly_fields = ("email", "customer", "left", "text")
    fields = (*readonly_fields, "handled")
    actions = ("mark_handled",)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    @admin.display(description="message")
    def beginning(self, message: CustomerMessage) -> str:
        return Truncator(message.text).chars(80)

    @admin.action(description="Mark as handled", permissions=["change"])
    def mark_handled(self, request: HttpRequest, queryset: QuerySet[CustomerMessage]) -> None:
        self.message_user(request, f"Marked as handled: {queryset.update(handled=True)}.")
