"""What a cart would cost as an order, today."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal

from shop.cart import Cart, priced
from shop.checkout import discounts, shipping
from shop.checkout.details import Details
from shop.checkout.summary import address_lines, line_row, shown
from shop.demo.terms import are_demo_goods, in_force
from shop.errors import Refused
from shop.models import Order, OrderLine, TaxRate
from shop.store import rounded, store
from shop.visit.values import CartLine


@dataclass(frozen=True)
class Quote:
    cart: Cart
    order: Order
    """Not saved, and without number, key and payment."""
    options: list[shipping.Option]
    chosen: shipping.Option
    code_problem: str
    """Why the shopper's code is left out."""

    @property
    def problems(self) -> list[str]:
        """What keeps the cart from being bought."""
        return [
            f"{one.name} is no longer sold." if one.price is None else one.problem
            for one in self.cart.lines
            if one.problem
        ]

    @property
    def lines(self) -> list[OrderLine]:
        return [
            OrderLine(
                order=self.order,
                variant_id=one.line.variant,
                ref=one.line.ref,
                name=one.name,
                sku=one.sku,
                options=one.line.options,
                price=one.price,
                quantity=one.line.quantity,
            )
            for one in self.cart.lines
            if one.price is not None
        ]

    @property
    def terms(self) -> dict[str, str]:
        """What the shopper agrees to by paying, in words that can say what has changed."""
        order = self.order
        rows = {str(line.variant_id): line_row(line) for line in self.lines}
        terms = {variant: f"{row.label}, {row.note}" for variant, row in rows.items()}
        if order.code:
            terms["discount"] = f"{shown(order.discount, order)} off with {order.discount_code}"
        return terms | {
            "address": f"delivery to {', '.join(address_lines(order))} ({order.email})",
            "shipping": f"shipping ({order.shipping_method}) {shown(order.shipping, order)}",
            "tax": f"tax {shown(order.tax, order)}",
            "total": f"total {shown(order.total, order)}",
        }


def quote(lines: Sequence[CartLine], details: Details, *, lock_code: bool = False) -> Quote:
    """Each amount is rounded before it is added, so the column adds up. May raise Refused."""
    if not lines:
        raise Refused("empty_cart", "Your cart is empty.")
    cart, currency, country = priced(lines), store().currency, details.address.country
    order = Order(**details.address.model_dump(), currency=currency, subtotal=cart.total, discount=Decimal(0))
    code_problem = ""
    if details.code:
        try:
            order.code = code = discounts.usable(details.code, order.subtotal, lock=lock_code)
        except Refused as refused:
            code_problem = str(refused)
        else:
            order.discount_code = code.code
            order.discount = rounded(discounts.amount_off(code, order.subtotal), currency)
    goods = order.subtotal - order.discount
    demo = are_demo_goods([line.ref for line in lines])
    options = shipping.options(country, goods, demo=demo)
    chosen = next((option for option in options if option.method.pk == details.method), options[0])
    order.shipping_method, order.shipping = chosen.method.name, chosen.cost
    rate = in_force(TaxRate, demo=demo).filter(country=country).first()
    order.tax_percent = rate.percent if rate else Decimal(0)
    order.tax = rounded((goods + order.shipping) * order.tax_percent / 100, currency)
    order.total = goods + order.shipping + order.tax
    return Quote(cart, order, options, chosen, code_problem)


def difference(seen: Mapping[str, str], now: Mapping[str, str]) -> str:
    """Two sets of terms, as sentences."""
    sentences = []
    for label, these, those in (("Before", seen, now), ("Now", now, seen)):
        if only := [text for key, text in these.items() if those.get(key) != text]:
            sentences.append(f"{label}: {'; '.join(only)}.")
    return " ".join(sentences)
