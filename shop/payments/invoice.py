from collections.abc import Mapping

from shop.models import Order, Store
from shop.payments.provider import Provider, Receipt


class Invoice(Provider):
    name = "invoice"
    label = "Invoice or on delivery"
    description = "Nothing is charged now."

    def instructions(self) -> str:
        return Store.current().payment_instructions

    def charge(self, order: Order, answers: Mapping[str, object]) -> Receipt:
        return Receipt(paid=False)
