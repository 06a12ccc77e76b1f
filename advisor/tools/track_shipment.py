from django.utils import timezone

from advisor.agent import Finding
from advisor.planning.tool import Cannot, Result, saying, tool
from advisor.tools.customer_profile import Customer
from advisor.tools.order_details import TrackingNumber
from advisor.tools.phrases import day
from shop.models import Shipment, ShipmentEvent
from shop.orders.access import orders_of

_NEWS = {
    ShipmentEvent.Status.IN_TRANSIT.value: "in transit",
    ShipmentEvent.Status.OUT_FOR_DELIVERY.value: "out for delivery",
    ShipmentEvent.Status.DELAYED.value: "delayed",
    ShipmentEvent.Status.DELIVERED.value: "delivered",
}


class Tracking(Result):
    sentences: tuple[str, ...]

    def answer(self) -> Finding:
        return saying(*self.sentences)


@tool("Tracking the parcel")
def track_shipment(customer: Customer, tracking_number: TrackingNumber) -> Tracking:
    """Where a parcel is and when it should come. Use it for any question about an order's status."""
    parcel = Shipment.objects.filter(
        order__in=orders_of(customer.owner), tracking_number=tracking_number
    ).last()
    if parcel is None:
        raise Cannot("I can't find that parcel among your orders.")
    event, parcels = parcel.events.last(), parcel.order.shipments.count()
    which = "The parcel" if parcels == 1 else f"One of its {parcels} parcels"
    sentences = [
        f"{which} went with {parcel.carrier} on {day(parcel.sent)}, tracking number {tracking_number}."
    ]
    if event:
        place, note = f" in {event.place}" if event.place else "", f" ({event.note})" if event.note else ""
        sentences.append(f"On {day(event.at)} it was {_NEWS[event.status]}{place}{note}.")
    if parcel.expected and not (event and event.status == ShipmentEvent.Status.DELIVERED):
        late = parcel.expected < timezone.localdate()
        sentences.append(f"It {'was' if late else 'is'} expected on {day(parcel.expected)}.")
    return Tracking(sentences=tuple(sentences))
