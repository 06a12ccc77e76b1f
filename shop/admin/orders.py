from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from unfold.decorators import display

from catalog.admin.base import TabularInline
from shop import payments
from shop.admin.moves import Button, ButtonAdmin, PartOfOrder, link
from shop.cart import title
from shop.checkout.summary import address_lines, shown, total_rows
from shop.models import HistoryEntry, Order, OrderLine, ReturnRequest, Shipment
from shop.orders import lifecycle, shipments
from shop.orders.states import Payment, Status, can_move

_COLORS = {
    Status.PLACED: "warning",
    Status.SHIPPED: "info",
    Status.DELIVERED: "success",
    Payment.DUE: "warning",
    Payment.PAID: "success",
    Payment.REFUND_DUE: "danger",
}


class LineInline(PartOfOrder, TabularInline[OrderLine, Order]):
    model = OrderLine
    verbose_name_plural = "items"
    fields = readonly_fields = ("item", "sku", "each", "quantity", "amount")

    def item(self, line: OrderLine) -> str:
        return title(line.name, line.options)

    def each(self, line: OrderLine) -> str:
        return shown(line.price, line.order)

    def amount(self, line: OrderLine) -> str:
        return shown(line.price * line.quantity, line.order)


class ShipmentInline(PartOfOrder, TabularInline[Shipment, Order]):
    model = Shipment
    fields = readonly_fields = ("carrier", "tracking_number", "sent", "expected", "latest_event", "change")

    def latest_event(self, shipment: Shipment) -> str:
        event = shipment.events.last()
        return event.described if event else "None yet"

    @admin.display(description="")
    def change(self, shipment: Shipment) -> str:
        return link(shipment, "Add an event or correct")


class ReturnInline(PartOfOrder, TabularInline[ReturnRequest, Order]):
    model = ReturnRequest
    fields = readonly_fields = ("requested", "reason", "status", "paid_back", "change")

    @admin.display(description="")
    def change(self, request: ReturnRequest) -> str:
        return link(request, "Open the return")


class HistoryInline(PartOfOrder, TabularInline[HistoryEntry, Order]):
    model = HistoryEntry
    fields = readonly_fields = ("at", "by", "text")


@admin.register(Order)
class OrderAdmin(ButtonAdmin[Order]):
    list_display = ("number", "placed", "name", "email", "amount", "progress", "payment")
    list_filter = ("status", "payment_status", "placed", "demo")
    search_fields = ("=number", "email", "name", "shipments__tracking_number")
    search_help_text = "An order number, e-mail address, name or tracking number."
    fieldsets = (
        (None, {"fields": ("status", "payment_status", "placed", "email", "customer", "ship_to")}),
        ("Payment", {"fields": ("sums", "method", "payment_reference", "demo")}),
    )
    inlines = (LineInline, ShipmentInline, ReturnInline, HistoryInline)
    buttons = {
        "paid": Button(
            "Mark as paid",
            "The order is marked as paid.",
            lambda order: can_move(order, Payment.PAID),
            lifecycle.mark_paid,
        ),
        "delivered": Button(
            "Mark as delivered",
            "The order is marked as delivered.",
            lambda order: can_move(order, Status.DELIVERED),
            shipments.mark_delivered,
        ),
        "refunded": Button(
            "Mark as refunded",
            "The order is marked as refunded.",
            lambda order: order.payment_status == Payment.REFUND_DUE,
            lifecycle.mark_refunded,
        ),
        "cancel": Button(
            "Cancel the order",
            "The order is cancelled, and its items are back in stock.",
            lambda order: can_move(order, Status.CANCELLED),
            lifecycle.cancel,
            warning="Its items go back in stock and the customer gets an e-mail. This can't be undone.",
        ),
    }

    @admin.display(description="total", ordering="total")
    def amount(self, order: Order) -> str:
        return shown(order.total, order)

    @display(description="status", ordering="status", label=_COLORS)  # type: ignore[untyped-decorator]
    def progress(self, order: Order) -> tuple[str, str]:
        return order.status, order.get_status_display()

    @display(ordering="payment_status", label=_COLORS)  # type: ignore[untyped-decorator]
    def payment(self, order: Order) -> tuple[str, str]:
        return order.payment_status, order.get_payment_status_display()

    def ship_to(self, order: Order) -> str:
        return "\n".join(address_lines(order))

    @admin.display(description="amounts")
    def sums(self, order: Order) -> str:
        return "\n".join(f"{row.label}: {row.amount}" for row in total_rows(order))

    def method(self, order: Order) -> str:
        provider = payments.provider_of(order)
        return provider.label if provider else order.payment_provider

    def next_page(self, row: Order) -> tuple[str, str] | None:
        if row.status == Status.CANCELLED:
            return None
        return "Enter a shipment", f"{reverse('admin:shop_shipment_add')}?order={row.pk}"

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Order], search_term: str
    ) -> tuple[QuerySet[Order], bool]:
        return super().get_search_results(request, queryset, search_term.strip().removeprefix("#"))
