from typing import NewType

from advisor.agent import Finding
from advisor.grounding.purchases import WhichOrder
from advisor.planning.source import Heard, source
from advisor.planning.tool import Cannot, Consent, Result, tool
from advisor.tools.choosing import link_to, named_lines, one_order
from advisor.tools.customer_profile import Customer
from advisor.tools.phrases import items
from shop.models import Order, OrderLine
from shop.orders.lifecycle import returnable, why_not_return
from shop.visit.commands import Discuss, RequestReturn

Reason = NewType("Reason", str)


@source("message", "reason")
def own_words(heard: Heard) -> Reason | None:
    return Reason(heard.whole)


class Return(Result):
    request: RequestReturn

    def answer(self) -> Finding:
        number = self.request.number
        return Finding(commands=(Discuss(order=number), self.request), links=(link_to(number),))


def returnable_lines(customer: Customer, which: WhichOrder | None) -> tuple[Order, list[OrderLine]]:
    """Raises Cannot, with the reason, where none of those that are meant can be returned."""
    order = one_order(customer, which, returnable)
    spoken_of = (Discuss(order=order.number),)
    if why := why_not_return(order):
        raise Cannot(why, commands=spoken_of)
    named, free = named_lines(list(order.lines.all()), which), returnable(order)
    lines = [line for line in named if line in free]
    if not lines:
        raise Cannot(f"A return has already been requested for {items(named)}.", commands=spoken_of)
    return order, lines


@tool("Checking what can be returned")
def request_return(
    customer: Customer, reason: Reason, consent: Consent, which: WhichOrder | None = None
) -> Return:
    """Ask the merchant to take items back. The shopper is asked to confirm."""
    order, lines = returnable_lines(customer, which)
    consent.require(
        f"Shall I request a return of {items(lines)} from order {order.number}? This can't be undone.",
        yes="Yes, request it",
        commands=(Discuss(order=order.number),),
    )
    return Return(
        request=RequestReturn(number=order.number, lines=tuple(one.pk for one in lines), reason=reason)
    )
