"""Whether an order could be cancelled or returned. A question is answered, and nothing is done."""

from advisor.agent import Finding
from advisor.grounding.purchases import WhichOrder
from advisor.planning.tool import Result, saying, tool
from advisor.tools.cancel_order import cancellable_order
from advisor.tools.customer_profile import Customer
from advisor.tools.phrases import items
from advisor.tools.request_return import returnable_lines
from shop.visit.commands import Discuss


class Possible(Result):
    number: int
    sentence: str
    request: str

    def answer(self) -> Finding:
        return saying(self.sentence, suggestions=(self.request,), commands=(Discuss(order=self.number),))


@tool("Checking whether the order can be cancelled")
def can_cancel(customer: Customer, which: WhichOrder | None = None) -> Possible:
    """Whether an order can still be cancelled. It cancels nothing."""
    number = cancellable_order(customer, which).number
    sentence = f"Yes, order {number} has not shipped, so it can still be cancelled. I've changed nothing."
    return Possible(number=number, sentence=sentence, request=f"Cancel order {number}")


@tool("Checking what can be returned")
def can_return(customer: Customer, which: WhichOrder | None = None) -> Possible:
    """Whether an order's items can still be returned. It requests nothing."""
    order, lines = returnable_lines(customer, which)
    sentence = (
        f"Yes, you can still ask to return {items(lines)} from order {order.number}. I've changed nothing."
    )
    what = f"the {lines[0].name} from " if len(lines) == 1 < order.lines.count() else ""
    return Possible(number=order.number, sentence=sentence, request=f"Return {what}order {order.number}")
