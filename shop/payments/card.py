"""A pretend card for trying the store out. It knows two numbers, and moves no money."""

import re
from collections.abc import Mapping

from django import forms

from shop.errors import Refused
from shop.models import Order, Store
from shop.payments.provider import Provider, Receipt

PAYS = "4242 4242 4242 4242"
DECLINES = "4000 0000 0000 0002"


class CardForm(forms.Form):
    number = forms.CharField(
        label="Test card number",
        help_text=f"{PAYS} pays. {DECLINES} is declined.",
        widget=forms.TextInput({"inputmode": "numeric", "autocomplete": "off"}),
        error_messages={"required": "Enter a test card number."},
    )


class TestCard(Provider):
    name = "test_card"
    label = "Test card"
    description = "For trying the shop out: no money moves. Never enter a real card."
    form = CardForm

    def offered(self, store: Store) -> bool:
        return store.offers_test_card()

    def charge(self, order: Order, answers: Mapping[str, object]) -> Receipt:
        if _same(answers["number"], DECLINES):
            raise Refused("declined", "The card was declined. Nothing was charged, and your cart is kept.")
        if not _same(answers["number"], PAYS):
            raise Refused("declined", "That is not one of the two test card numbers. Nothing was charged.")
        return Receipt(paid=True, reference=f"test-{order.number}")

    def refund(self, order: Order) -> bool:
        return True


def _same(typed: object, number: str) -> bool:
    return re.sub(r"[\s-]", "", str(typed)) == number.replace(" ", "")
