"""What a way to pay has to do. "Payment providers" in docs/shop-code.md says how to add one."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass

from django import forms

from shop.models import Order, Store


@dataclass(frozen=True)
class Receipt:
    paid: bool
    """False: the merchant marks the order paid when the money arrives."""
    reference: str = ""


class Provider(ABC):
    name: str
    """Stored on its orders, so it must never change."""
    label: str
    description: str = ""
    form: type[forms.Form] = forms.Form
    """What it asks the shopper. The answers go to `charge` and nowhere else."""

    def offered(self, store: Store) -> bool:
        return True

    def instructions(self) -> str:
        """Shown with an order for as long as it is unpaid."""
        return ""

    @abstractmethod
    def charge(self, order: Order, answers: Mapping[str, object]) -> Receipt:
        """The last step of the order's transaction. To decline, raise Refused, which undoes the rest."""

    def refund(self, order: Order) -> bool:
        """Pay the whole order back and return True, or return False to leave that to the merchant."""
        return False
