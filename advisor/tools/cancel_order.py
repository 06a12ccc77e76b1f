from advisor.agent import Finding
from advisor.grounding.purchases import WhichOrder
from advisor.language.reading import Goal
from advisor.planning.tool import Cannot, Consent, Result, tool
from advisor.tools.choosing import link_to, one_order
from advisor.tools.customer_profile import Customer
from advisor.tools.phrases import items
from shop.models import Order
from shop.orders.lifecycle import why_not_cancel
from shop.store import money
from shop.visit.commands import CancelOrder, Discuss

_RETURNS = Goal(tool="policy_lookup", given={"topic": "How long do I have to return something?"})


class Cancellation(Result):
    number: int

    def answer(self) -> Finding:
        """No words: those come from what was committed."""
        commands = (Discuss(order=self.number), CancelOrder(number=self.number))
        return Finding(commands=commands, links=(link_to(self.number),))


def cancellable_order(customer: Customer, which: WhichOrder | None) -> Order:
    """Raises Cannot, with the reason, where the order that is meant can't be cancelled."""
    order = one_order(customer, which, lambda one: not why_not_cancel(one))
    spoken_of = (Discuss(order=order.number),)
    if why := why_not_cancel(order):
        if order.status == Order.Status.CANCELLED:
            raise Cannot(why, commands=spoken_of)
        raise Cannot(why, then=_RETURNS, commands=spoken_of, suggestions=(f"Return order {order.number}",))
    return order


@tool("Checking whether the order can be cancelled")
def cancel_order(customer: Customer, consent: Consent, which: WhichOrder | None = None) -> Cancellation:
    """Cancel an order that has not shipped. The shopper is asked to confirm."""
    order = cancellable_order(customer, which)
    consent.require(
        f"Shall I cancel order {order.number}, for {items(list(order.lines.all()))}, "
        f"{money(order.total, order.currency)} in all? This can't be undone.",
        yes="Yes, cancel it",
        no="No, keep it",
        commands=(Discuss(order=order.number),),
    )
    return Cancellation(number=order.number)
