"""Orders for tests, written straight to the database. Each function needs the `db` fixture.

order = make_order(customer, lines=[("tee", {"Size": "M"}, 2)], payment_status="paid")
ship(order, tracking_number="PP123", events=[("in_transit", "Leeds")])
"""

import uuid
from decimal import Decimal

from django.db.models import F, Max

from catalog.models import Variant
from catalog.records import record
from shop.models import Order, OrderLine
from shop.store import rounded, store


def make_order(customer=None, visit=None, lines=(), **fields):
    """Takes tracked stock, as checkout does. `visit` is a Visit or its id."""
    rows = [_line(*line) for line in lines]
    # Far above the numbers that checkout gives, so that a test may use both.
    last = Order.objects.filter(number__gt=70_000).aggregate(last=Max("number", default=70_000))["last"]
    defaults = {
        "number": last + 1,
        "key": uuid.uuid4().hex,
        "email": (customer and customer.email) or "robin@example.com",
        "name": "Robin Ashby",
        "street": "12 Mill Lane",
        "city": "Springfield",
        "postcode": "12345",
        "country": "US",
        "currency": store().currency,
        "subtotal": sum((row.price * row.quantity for row in rows), Decimal(0)),
        "shipping_method": "Standard",
        "payment_provider": "invoice",
    }
    order = Order(customer=customer, **defaults | fields)
    taxed = Decimal(order.subtotal) - Decimal(order.discount) + Decimal(order.shipping)
    order.tax = fields.get("tax", rounded(taxed * Decimal(order.tax_percent) / 100, order.currency))
    order.total = fields.get("total", taxed + Decimal(order.tax))
    order.save()
    for row in rows:
        row.order = order
        row.save()
    if visit is not None:
        order.visits.add(visit)
    order.refresh_from_db()
    return order


def ship(order, carrier="Parcel Pigeon", tracking_number=None, events=(), **fields):
    """Gives the Shipment. An event is (status, place); a last one of "delivered" delivers the order."""
    tracking_number = tracking_number or f"PP{order.number}{order.shipments.count() + 1}"
    shipment = order.shipments.create(carrier=carrier, tracking_number=tracking_number, **fields)
    for status, place in events:
        shipment.events.create(status=status, place=place)
    order.status = "delivered" if events and events[-1][0] == "delivered" else "shipped"
    order.save(update_fields=["status"])
    return shipment


def _line(ref, options, quantity):
    product = record(ref)
    variant = next(one for one in product.variants if (options or {}).items() <= one.options.items())
    enough = Variant.objects.filter(pk=variant.id, stock__gte=quantity)
    return OrderLine(
        variant_id=variant.id,
        ref=ref,
        name=product.name,
        sku=variant.sku,
        options=variant.options,
        price=variant.price,
        quantity=quantity,
        taken=quantity * enough.update(stock=F("stock") - quantity),
    )
