"""All that the store holds about one shopper: finding, exporting and erasing it."""

import uuid
from dataclasses import dataclass
from typing import Any

from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.db import transaction
from django.db.models import Q, QuerySet
from django.forms import model_to_dict

from advisor.models import Turn
from shop.accounts import powers
from shop.accounts import visits as sign_ins
from shop.accounts.history import log_of
from shop.errors import Refused
from shop.models import CustomerMessage, Order, ReturnRequest, ShipmentEvent, Visit
from shop.views.shopper import SESSION_KEY

ERASED = "(erased)"
Json = dict[str, Any]


@dataclass(frozen=True)
class Holdings:
    accounts: QuerySet[User]
    orders: QuerySet[Order]
    messages: QuerySet[CustomerMessage]
    visits: QuerySet[Visit]

    @property
    def counts(self) -> dict[str, int]:
        return {name: rows.count() for name, rows in vars(self).items()}


def holdings(who: str) -> Holdings:
    """`who` is an e-mail address, or a conversation's id for a guest who left none."""
    who = who.strip()
    try:
        validate_email(who)
    except ValidationError:
        try:
            visit = Visit.objects.filter(pk=uuid.UUID(who))
        except ValueError:
            raise Refused("bad_shopper", "Enter an e-mail address, or the id of a conversation.") from None
        messages = CustomerMessage.objects.filter(visit__in=visit)
        return Holdings(User.objects.none(), Order.objects.none(), messages, visit)
    accounts = User.objects.filter(Q(email__iexact=who) | Q(username__iexact=who))
    own = Q(email__iexact=who) | Q(customer__in=accounts)
    orders, messages = Order.objects.filter(own), CustomerMessage.objects.filter(own)
    # A visit that only opened an order's link may be someone else's, so it is found by the order's key.
    placing = [
        key.partition(":")[0] for key in orders.filter(demo=False).values_list("key", flat=True) if ":" in key
    ]
    as_guest = Q(pk__in=placing) | Q(pk__in=messages.values("visit"))
    visits = Visit.objects.filter(
        Q(customer__in=accounts)
        | Q(former_customer__in=accounts)
        | (as_guest & Q(customer=None, former_customer=None))
    )
    return Holdings(accounts, orders, messages, visits)


def exported(held: Holdings) -> Json:
    account = ("username", "email", "first_name", "last_name", "date_joined", "last_login")
    return {
        "accounts": list(held.accounts.values(*account)),
        "orders": [_order(order) for order in held.orders],
        "messages": list(held.messages.values("left", "email", "text")),
        "conversations": [_conversation(visit) for visit in held.visits.order_by("started")],
    }


def _order(order: Order) -> Json:
    return {
        "number": order.number,
        **model_to_dict(order, exclude=["id", "customer", "visits", "demo"]),
        "lines": list(order.lines.values("name", "sku", "options", "price", "quantity")),
        "shipments": [
            model_to_dict(one, exclude=["id", "order"])
            | {"events": list(one.events.values("at", "status", "place", "note"))}
            for one in order.shipments.all()
        ],
        "returns": list(order.returns.values("requested", "reason", "status", "answer")),
    }


def _conversation(visit: Visit) -> Json:
    turns = Turn.objects.filter(visit=visit, erased=False)
    return {
        "id": visit.pk,
        "started": visit.started,
        "turns": [
            {"at": at, "said": said or "", "reply": reply or "", "rating": rating}
            for at, said, reply, rating in turns.values_list(
                "created", "message__text", "answer__reply", "rating"
            )
        ],
        "events": list(visit.events.order_by("number").values("at", "actor", "commands")),
        "state": visit.state,
    }


def why_not_erase(held: Holdings) -> str:
    """Empty if it can be erased."""
    if held.accounts.filter(pk__in=powers.staff()).exists():
        return "That is a staff account. Take its staff status and permissions away first."
    unfinished = held.orders.filter(
        Q(status__in=[Order.Status.PLACED, Order.Status.SHIPPED])
        | Q(payment_status__in=[Order.Payment.DUE, Order.Payment.REFUND_DUE])
        | Q(returns__status=ReturnRequest.Status.REQUESTED)
        | Q(
            returns__status=ReturnRequest.Status.APPROVED,
            returns__paid_back=None,
            payment_status=Order.Payment.PAID,
        )
    ).first()
    return (
        f"{unfinished} still awaits delivery, payment, a refund or an answer. Finish it first."
        if unfinished
        else ""
    )


@transaction.atomic
def erase(held: Holdings, by: str) -> None:
    """Orders keep their items, amounts and country for the books, and lose who they were for."""
    visits = list(held.visits.select_for_update().values_list("pk", flat=True))
    orders = list(held.orders.select_for_update())
    if why := why_not_erase(held):
        raise Refused("cannot_erase", why)
    for rows in (held.accounts, held.messages):  # admin's log names them by their address
        log_of(rows.model, rows.values_list("pk", flat=True)).delete()
    held.messages.delete()
    for order in orders:
        _anonymise(order, by)
    sign_ins.end(visits)
    _delete_sessions({str(visit) for visit in visits})
    Visit.objects.filter(pk__in=visits).delete()
    held.accounts.delete()


def _anonymise(order: Order, by: str) -> None:
    order.name, order.customer = ERASED, None
    order.email = order.street = order.street2 = order.city = order.region = order.postcode = ""
    order.key = uuid.uuid4().hex  # which also ends its signed link
    order.save()
    order.visits.clear()
    order.returns.update(reason="", answer="")
    order.shipments.update(tracking_number=ERASED)
    ShipmentEvent.objects.filter(shipment__order=order).update(place="", note="")
    order.history.all().delete()  # it quotes places, tracking numbers and answers
    order.history.create(by=by, text="The customer's details and the earlier history were erased.")


def _delete_sessions(visits: set[str]) -> None:
    """They hold what was typed into checkout."""
    own = [one.pk for one in Session.objects.iterator() if one.get_decoded().get(SESSION_KEY) in visits]
    Session.objects.filter(pk__in=own).delete()
