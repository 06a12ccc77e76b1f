"""Carries out what a shopper has confirmed in the chat, in the transaction that records it."""

from django.db import transaction

from shop.errors import Refused
from shop.models import CustomerMessage
from shop.orders import lifecycle
from shop.orders.access import Owner, own_order
from shop.visit import commands as c

BY = "the customer, through the advisor"
MOST_OPEN_MESSAGES = 5


@transaction.atomic
def carry_out(command: c.OrderCommand, owner: Owner) -> None:
    """Checks whose order it is again, whatever made the command. May raise Refused."""
    match command:
        case c.CancelOrder(number=number):
            lifecycle.cancel(own_order(owner, number), BY)
        case c.RequestReturn(number=number, lines=lines, reason=reason):
            lifecycle.request_return(own_order(owner, number), lines, reason, BY)
        case c.LeaveMessage(text=text, email=email):
            if CustomerMessage.objects.filter(visit=owner.visit, handled=False).count() >= MOST_OPEN_MESSAGES:
                raise Refused(
                    "too_many_messages",
                    f"{MOST_OPEN_MESSAGES} of your messages are waiting for an answer already.",
                )
            CustomerMessage.objects.create(
                customer_id=owner.customer, visit_id=owner.visit, email=email, text=text
            )
