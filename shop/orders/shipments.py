"""Parcels and their events, which move an order to shipped and on to delivered."""

from collections.abc import Sequence

from shop.errors import Refused
from shop.models import Order, Shipment, ShipmentEvent
from shop.orders import mail
from shop.orders.states import Status, can_move, locked, move

DELIVERED = ShipmentEvent.Status.DELIVERED


def why_not_ship(order: Order, tracking_number: str, correcting: int | None = None) -> str:
    """Empty if the order can have a parcel with this number. `correcting` is the id of that parcel."""
    if order.status == Status.CANCELLED:
        return f"{order} is cancelled, so it can't be shipped."
    if order.shipments.filter(tracking_number__iexact=tracking_number).exclude(pk=correcting or 0).exists():
        return f"{order} already has a parcel with the tracking number {tracking_number}."
    return ""


def ship(shipment: Shipment, by: str) -> None:
    """Store a new shipment and tell the customer."""
    order = shipment.order
    with locked(order):
        if why := why_not_ship(order, shipment.tracking_number):
            raise Refused("cannot_ship", why)
        shipment.save()
        if can_move(order, Status.SHIPPED):
            move(order, Status.SHIPPED)
        order.history.create(by=by, text=f"Shipped: {_described(shipment)}.")
        mail.send(order, f"{order} is on its way", "shop/mail/shipped.txt", shipment=shipment)


def correct(shipment: Shipment, by: str) -> None:
    """Store an edited shipment."""
    order = shipment.order
    with locked(order):
        if why := why_not_ship(order, shipment.tracking_number, correcting=shipment.pk):
            raise Refused("cannot_ship", why)
        before, after = _described(order.shipments.get(pk=shipment.pk)), _described(shipment)
        shipment.save()
        if before != after:
            order.history.create(by=by, text=f"Shipment corrected from {before} to {after}.")


def track(shipment: Shipment, events: Sequence[ShipmentEvent], by: str) -> None:
    """Store new events. The order is delivered once each of its parcels is."""
    order = shipment.order
    with locked(order):
        for event in events:
            event.shipment = shipment
            event.save()
            order.history.create(by=by, text=f"{shipment}: {event.described}")
        _deliver_if_all_arrived(order, by)


def mark_delivered(order: Order, by: str) -> None:
    with locked(order):
        if not can_move(order, Status.DELIVERED):
            raise Refused("not_under_way", f"{order} is {order.status}, so it can't be marked delivered.")
        for shipment in _under_way(order):
            track(shipment, [ShipmentEvent(status=DELIVERED)], by)
        _deliver_if_all_arrived(order, by)


def _deliver_if_all_arrived(order: Order, by: str) -> None:
    if can_move(order, Status.DELIVERED) and not _under_way(order):
        move(order, Status.DELIVERED)
        order.history.create(by=by, text="Delivered.")


def _under_way(order: Order) -> list[Shipment]:
    return list(order.shipments.exclude(events__status=DELIVERED))


def _described(shipment: Shipment) -> str:
    return f"{shipment} (expected on {shipment.expected})" if shipment.expected else str(shipment)
