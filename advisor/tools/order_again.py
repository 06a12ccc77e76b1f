from advisor.agent import Finding
from advisor.agents.cart import CHECKOUT
from advisor.grounding.purchases import WhichOrder
from advisor.planning.tool import Cannot, Result, saying, tool
from advisor.tools.choosing import named_lines, one_order
from advisor.tools.customer_profile import Customer
from advisor.tools.phrases import item
from shop import cart
from shop.describing import listed
from shop.errors import Refused
from shop.visit.commands import AddToCart, Discuss


class Refill(Result):
    number: int
    additions: tuple[AddToCart, ...]
    gone: str

    def answer(self) -> Finding:
        return saying(self.gone, commands=(Discuss(order=self.number), *self.additions), links=(CHECKOUT,))


@tool("Finding those items again", changes_cart=True)
def order_again(customer: Customer, which: WhichOrder | None = None) -> Refill:
    """Put an earlier order's items in the cart, at today's prices."""
    order = one_order(customer, which, lambda _: True)
    additions, gone = [], []
    for line in named_lines(list(order.lines.all()), which):
        try:
            additions.append(cart.addition(line.ref, line.options, line.quantity))
        except Refused:
            gone.append(item(line))
    sentence = f"We no longer sell {listed(gone)}." if gone else ""
    if not additions:
        raise Cannot(sentence)
    return Refill(number=order.number, additions=tuple(additions), gone=sentence)
