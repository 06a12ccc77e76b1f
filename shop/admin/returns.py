from functools import partial

from django.contrib import admin

from shop.admin.moves import Button, ButtonAdmin
from shop.checkout.summary import shown
from shop.models import ReturnRequest
from shop.orders import returns


def _undecided(request: ReturnRequest) -> bool:
    return request.status == ReturnRequest.Status.REQUESTED


@admin.register(ReturnRequest)
class ReturnAdmin(ButtonAdmin[ReturnRequest]):
    list_display = ("__str__", "requested", "status", "paid_back")
    list_filter = ("status", ("paid_back", admin.EmptyFieldListFilter), "requested")
    list_select_related = ("order",)
    search_fields = ("=order__number", "order__email", "order__name")
    fields = ("order", "status", "requested", "items", "reason", "to_pay_back", "answer", "paid_back")
    buttons = {
        "restock": Button(
            "Approve and restock",
            "The return is approved, and its items are back in stock.",
            _undecided,
            partial(returns.approve, restock=True),
            answer=True,
        ),
        "approve": Button(
            "Approve without restocking",
            "The return is approved.",
            _undecided,
            partial(returns.approve, restock=False),
            answer=True,
        ),
        "refuse": Button("Refuse", "The return is refused.", _undecided, returns.refuse, answer=True),
        "paid-back": Button(
            "Mark as paid back",
            "The return is marked as paid back.",
            lambda request: not returns.why_not_pay_back(request),
            returns.mark_paid_back,
        ),
    }

    def items(self, request: ReturnRequest) -> str:
        return "\n".join(returns.items(request))

    def to_pay_back(self, request: ReturnRequest) -> str:
        if request.status == ReturnRequest.Status.REFUSED:
            return "Nothing"
        order = request.order
        amount = shown(returns.to_pay_back(request), order)
        unpaid = " The order has not been paid yet." if order.payment_status == order.Payment.DUE else ""
        return f"{amount}: the items after any discount, with tax, without shipping.{unpaid}"
