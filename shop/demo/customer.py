"""A fictional customer with orders in several states."""

from contextlib import suppress
from datetime import timedelta

from django.contrib.auth.models import AbstractBaseUser, AnonymousUser, User
from django.utils import timezone

from shop import cart
from shop.checkout import shipping
from shop.checkout.details import Address, Details
from shop.checkout.placing import next_number
from shop.checkout.quoting import quote
from shop.demo.settings import DemoOrder
from shop.demo.terms import is_demo_store
from shop.errors import Refused
from shop.models import Order, OrderLine
from shop.orders.access import DEMO_USERNAME
from shop.visit.state import changed
from shop.visit.values import CartLine

ADDRESS = Address(
    email="demo@example.com",
    name="Robin Demo",
    street="12 Example Lane",
    city="Springfield",
    region="IL",
    postcode="62701",
    country="US",
)
CARRIER = "Demo Parcel"
BY = "demo data"


def on_offer() -> User | None:
    """The account that one click signs in to: only while the store sells nothing of its own."""
    if not is_demo_store():
        return None
    return User.objects.filter(
        username=DEMO_USERNAME, is_active=True, is_staff=False, is_superuser=False
    ).first()


def is_shut_out(user: AbstractBaseUser | AnonymousUser) -> bool:
    """Strangers have used the demo's account, so outside the demo no password or old session opens it."""
    return user.get_username() == DEMO_USERNAME and on_offer() is None


def restore(orders: list[DemoOrder]) -> None:
    """Written straight to the database, since these orders take no stock and send no mail."""
    first, last = ADDRESS.name.split()
    user = User.objects.filter(username=DEMO_USERNAME).first() or User.objects.create_user(
        DEMO_USERNAME, ADDRESS.email, first_name=first, last_name=last
    )
    numbers = dict(Order.objects.filter(demo=True).values_list("key", "number"))
    Order.objects.filter(demo=True).delete()
    for place, given in enumerate(orders):
        key = f"demo:{place}"
        with suppress(Refused):  # the merchant has withdrawn or changed one of its products
            _progress(_place(given, user, key, numbers.get(key) or next_number()), given)


def _place(given: DemoOrder, user: User, key: str, number: int) -> Order:
    additions = [cart.addition(*line) for line in given.lines]
    lines = [
        CartLine(ref=a.ref, variant=a.variant, options=a.options, quantity=a.quantity) for a in additions
    ]
    served = shipping.destinations(demo=True)  # the merchant may have changed the methods
    country = ADDRESS.country if ADDRESS.country in served else next(iter(served))
    offer = quote(lines, Details(address=changed(ADDRESS, country=country)))
    order = offer.order
    order.number, order.key, order.customer, order.demo = number, key, user, True
    order.placed, order.status = timezone.now() - timedelta(days=given.days_ago), given.status
    order.payment_provider = "test_card" if given.paid else "invoice"
    paid = Order.Payment.REFUNDED if given.status == Order.Status.CANCELLED else Order.Payment.PAID
    order.payment_status = paid if given.paid else Order.Payment.DUE
    order.save()
    OrderLine.objects.bulk_create(offer.lines)
    order.history.create(at=order.placed, by=BY, text="Placed.")
    return order


def _progress(order: Order, given: DemoOrder) -> None:
    if order.status == Order.Status.CANCELLED:
        order.history.create(at=order.placed + timedelta(hours=2), by=BY, text="Cancelled.")
    if not given.events:
        return
    parcel = order.shipments.create(
        carrier=CARRIER,
        tracking_number=f"DP{order.number * 7919:09}",
        sent=order.placed + timedelta(days=given.events[0][0]),
        expected=timezone.localdate(order.placed) + timedelta(days=5),
    )
    for days, status, place in given.events:
        event = parcel.events.create(at=order.placed + timedelta(days=days), status=status, place=place)
        order.history.create(at=event.at, by=BY, text=f"{parcel}: {event.described}")
    if given.returned:
        request = order.returns.create(reason="A size too small.", requested=event.at + timedelta(days=2))
        request.lines.set(order.lines.all())
        order.history.create(at=request.requested, by=BY, text="Return requested.")
