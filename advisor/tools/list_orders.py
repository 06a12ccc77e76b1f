from django.urls import reverse

from advisor.agent import Finding
from advisor.planning.tool import Result, saying, tool
from advisor.tools.choosing import MOST_OFFERED, whole_orders
from advisor.tools.customer_profile import Customer
from advisor.tools.phrases import summary
from shop.advice import Link
from shop.visit.commands import Discuss


class OrderList(Result):
    count: int
    latest: dict[int, str]
    signed_in: bool

    def answer(self) -> Finding:
        if not self.count:
            return saying("You have no orders with us yet.")
        some = f"; these are the latest {len(self.latest)}" if self.count > len(self.latest) else ""
        only = next(iter(self.latest)) if self.count == 1 else None
        return saying(
            f"You have {self.count} orders{some}." if self.count > 1 else "You have one order.",
            *self.latest.values(),
            suggestions=tuple(f"Order {number}" for number in self.latest),
            links=(Link(text="All your orders", url=reverse("account")),) if self.signed_in else (),
            commands=(Discuss(order=only, listed=tuple(self.latest)),),
        )


@tool("Fetching your orders", followed_by="track_shipment")
def list_orders(customer: Customer) -> OrderList:
    """The customer's latest orders."""
    latest = {order.number: summary(order) for order in whole_orders(customer.owner)[:MOST_OFFERED]}
    return OrderList(count=customer.orders, latest=latest, signed_in=bool(customer.email))
