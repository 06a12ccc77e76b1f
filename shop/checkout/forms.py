from typing import Any

from django import forms

from shop.checkout.details import Address
from shop.checkout.shipping import destinations
from shop.models import Order

AUTOCOMPLETE = {
    "email": "email",
    "name": "name",
    "street": "address-line1",
    "street2": "address-line2",
    "city": "address-level2",
    "region": "address-level1",
    "postcode": "postal-code",
    "country": "country",
}


class AddressForm(forms.ModelForm[Order]):
    """Takes its limits from the order's columns, and is never saved."""

    class Meta:
        model = Order
        fields = tuple(Address.model_fields)
        labels = {"name": "Full name", "street2": "Apartment or floor"}

    def __init__(self, *args: Any, demo: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["country"] = forms.ChoiceField(
            choices=[("", "Choose a country"), *destinations(demo=demo).items()],
            error_messages={"invalid_choice": "We don’t ship to that country."},
        )
        for name, field in self.fields.items():
            field.widget.attrs["autocomplete"] = AUTOCOMPLETE[name]

    @property
    def address(self) -> Address:
        return Address(**{name: " ".join(text.split()) for name, text in self.cleaned_data.items()})
