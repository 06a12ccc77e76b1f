from typing import NewType

from advisor.agent import Finding
from advisor.grounding.purchases import WhichOrder
from advisor.planning.tool import Result, saying, tool
from advisor.tools.amounts import Money
from advisor.tools.choosing import link_to, named_lines, one_order
from advisor.tools.customer_profile import Customer
from advisor.tools.phrases import item, items, summary
from advisor.tools.product_stock import ProductRef
from shop.describing import listed
from shop.models import Order, ReturnRequest, ShipmentEvent
from shop.store import money
from shop.visit.commands import Discuss

TrackingNumber = NewType("TrackingNumber", str)

_PAYMENT = {
    Order.Payment.DUE.value: "It is not paid yet.",
    Order.Payment.PAID.value: "It is paid.",
    Order.Payment.REFUND_DUE.value: "Your refund has yet to be paid.",
    Order.Payment.REFUNDED.value: "It has been refunded.",
    Order.Payment.VOID.value: "There is nothing to pay.",
}
_RETURN = {
    ReturnRequest.Status.REQUESTED.value: "is waiting for an answer",
    ReturnRequest.Status.APPROVED.value: "was approved",
    ReturnRequest.Status.REFUSED.value: "was refused",
}


class OrderDetails(Result):
    number: int
    total: Money
    tracking_number: TrackingNumber | None
    """Of the first parcel that is still under way, or else of the last."""
    product: ProductRef | None
    """The item that the shopper named, or else the first."""
    summary: str
    particulars: tuple[str, ...]

    def in_passing(self, *more: str) -> Finding:
        return saying(
            self.summary, *more, links=(link_to(self.number),), commands=(Discuss(order=self.number),)
        )

    def answer(self) -> Finding:
        return self.in_passing(*self.particulars)


@tool("Looking up the order")
def order_details(customer: Customer, which: WhichOrder | None = None) -> OrderDetails:
    """One order: its status, items, total, payment, address and returns."""
    order = one_order(customer, which, lambda one: one.status in (Order.Status.PLACED, Order.Status.SHIPPED))
    parcel = (
        order.shipments.exclude(events__status=ShipmentEvent.Status.DELIVERED).first()
        or order.shipments.last()
    )
    line = next(iter(named_lines(list(order.lines.all()), which)), None)
    return OrderDetails(
        number=order.number,
        total=Money(amount=order.total, currency=order.currency),
        tracking_number=TrackingNumber(parcel.tracking_number) if parcel else None,
        product=ProductRef(line.ref) if line else None,
        summary=summary(order),
        particulars=_particulars(order),
    )


def _particulars(order: Order) -> tuple[str, ...]:
    lines = [f"{item(line)} at {money(line.price, order.currency)}" for line in order.lines.all()]
    charges = {"for shipping": order.shipping, "tax": order.tax, "off with your code": order.discount}
    parts = [f"{money(amount, order.currency)} {name}" for name, amount in charges.items() if amount]
    return (
        f"It is for {listed(lines)}, addressed to {order.street}, {order.city}.",
        f"The total includes {listed(parts)}." if parts else "",
        _PAYMENT[order.payment_status],
        *(
            f"The return of {items(list(one.lines.all()))} {_RETURN[one.status]}."
            for one in order.returns.all()
        ),
    )
