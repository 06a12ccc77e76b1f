"""An order's address and amounts, as the review, the order's page and the e-mail all show them."""

from collections.abc import Collection
from dataclasses import dataclass
from decimal import Decimal

from shop import payments
from shop.cart import title
from shop.checkout import countries
from shop.demo import terms
from shop.models import Order, OrderLine
from shop.store import money


@dataclass(frozen=True)
class Row:
    label: str
    amount: str
    note: str = ""


@dataclass(frozen=True)
class Summary:
    address: list[str]
    lines: list[Row]
    totals: list[Row]
    paid_by: str
    instructions: str
    """How to pay, while payment is due."""

    @property
    def total(self) -> str:
        return self.totals[-1].amount


def summary(order: Order, lines: Collection[OrderLine]) -> Summary:
    provider = payments.provider_of(order)
    instructions = provider.instructions() if provider and order.payment_status == Order.Payment.DUE else ""
    if terms.is_demo_wording(instructions) and not terms.are_demo_goods([line.ref for line in lines]):
        instructions = ""
    return Summary(
        address_lines(order),
        [line_row(line) for line in lines],
        total_rows(order),
        provider.label if provider else order.payment_provider,
        instructions,
    )


def address_lines(order: Order) -> list[str]:
    town = " ".join(filter(None, [order.city, order.region, order.postcode]))
    country = countries.name_of(order.country)
    return list(filter(None, [order.name, order.street, order.street2, town, country]))


def line_row(line: OrderLine) -> Row:
    each = f"{line.quantity} × {shown(line.price, line.order)}"
    return Row(title(line.name, line.options), shown(line.price * line.quantity, line.order), each)


def total_rows(order: Order) -> list[Row]:
    rows = [Row("Subtotal", shown(order.subtotal, order))]
    if order.discount_code:
        rows.append(Row(f"Discount ({order.discount_code})", f"−{shown(order.discount, order)}"))
    rows.append(Row(f"Shipping ({order.shipping_method})", shown(order.shipping, order)))
    if order.tax_percent:
        rows.append(Row(f"Tax ({order.tax_percent.normalize():f}%)", shown(order.tax, order)))
    return [*rows, Row("Total", shown(order.total, order))]


def shown(amount: Decimal, order: Order) -> str:
    return money(amount, order.currency, cents=True)
