"""Takes personal details out of what a shopper typed."""

import re
from collections.abc import Callable

from django.contrib.auth.models import User
from django.db.models import Q

from advisor.llm.redaction import redacted
from shop.models import CustomerMessage, Order, ReturnRequest, Shipment, Visit

PRIVATE = "[private]"
SHORTEST = 2
_NAME = r"[^\W\d_][\w'’-]*"
_PROPER = rf"(?-i:(?=[A-ZÀ-Þ])){_NAME}"
_INTRODUCED = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        (
            r"(\b(?:name is|name['’]s|call me|s?he(?: i|['’])s (?:called|named)) )"
            rf"{_NAME}(?: (?!and\b|but\b|i\b){_NAME}){{0,2}}"
        ),
        rf"(\b(?:i am|i['’]m|this is|regards,?|(?:mrs?|ms|dr)\.?) ){_PROPER}(?: {_PROPER}){{0,2}}",
        r"(\b(?:order|invoice|tracking)(?: number| no\.?)?(?: is)?:? #?)\w*\d{3}\w*",
        r"(\b(?:password|passcode|pin)(?: is|:) ?)\S+",
    )
]


def scrubber(visit: Visit) -> Callable[[str], str]:
    """Removes what looks personal, and whatever the store's records say of this visit's shopper."""
    details = sorted({one.strip() for one in _on_record(visit)}, key=len, reverse=True)
    known = "|".join(re.escape(one) for one in details if len(one) >= SHORTEST)

    def scrubbed(text: str) -> str:
        text = redacted(text)
        for pattern in _INTRODUCED:
            text = pattern.sub(rf"\1{PRIVATE}", text)
        return re.sub(rf"(?<![\w\[])(?:{known})(?!\w)", PRIVATE, text, flags=re.IGNORECASE) if known else text

    return scrubbed


def _on_record(visit: Visit) -> list[str]:
    signed_in = visit.turns.values_list("snapshot__customer", flat=True)
    accounts = User.objects.filter(pk__in={visit.customer_id, visit.former_customer_id, *signed_in})
    orders = Order.objects.filter(Q(customer__in=accounts) | Q(visits=visit))
    names = [*accounts.values_list("first_name", "last_name"), *orders.values_list("name")]
    rows = [
        *accounts.values_list("username", "email"),
        *orders.values_list("number", "email", "street", "street2", "city", "postcode"),
        *Shipment.objects.filter(order__in=orders).values_list("tracking_number"),
        *ReturnRequest.objects.filter(order__in=orders).values_list("reason"),
        *CustomerMessage.objects.filter(visit=visit).values_list("email", "text"),
    ]
    return [
        *(str(one) for row in rows for one in row),
        *(w for row in names for one in row for w in one.split()),
    ]
