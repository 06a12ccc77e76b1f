"""Changes to many products at once. Each form asks what to change, and makes the change."""

from collections import defaultdict
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from unfold import widgets

from catalog import bulk
from catalog.importers.numbers import HIGHEST_PRICE
from catalog.models import Product, Variant

MOST_STOCK = 1_000_000_000


def _choice(label: str, choices: Any, initial: str | None = None) -> forms.ChoiceField:
    widget = widgets.UnfoldAdminRadioSelectWidget
    return forms.ChoiceField(label=label, choices=choices, initial=initial, widget=widget)


class BulkForm(forms.Form):
    title: str
    explanation: str

    def apply(self, ids: list[int]) -> dict[int, str]:
        """Change these products, or raise ValidationError and change none. Tells what changed in each."""
        raise NotImplementedError


def _set(ids: list[int], note: str, **values: object) -> dict[int, str]:
    changed = list(Product.objects.filter(pk__in=ids).exclude(**values).values_list("pk", flat=True))
    Product.objects.filter(pk__in=changed).update(**values)
    return dict.fromkeys(changed, note)


class PublishForm(BulkForm):
    title = "Publish"
    explanation = "Shoppers can find and buy published products."

    def apply(self, ids: list[int]) -> dict[int, str]:
        return _set(ids, "Published.", published=True)


class UnpublishForm(BulkForm):
    title = "Unpublish"
    explanation = "Shoppers can no longer find or buy them. You can publish them again at any time."

    def apply(self, ids: list[int]) -> dict[int, str]:
        return _set(ids, "Unpublished.", published=False)


class AdviceForm(BulkForm):
    title = "Boost or never recommend"
    explanation = str(Product._meta.get_field("advice").help_text)
    advice = _choice("Advice", Product.Advice.choices)

    def apply(self, ids: list[int]) -> dict[int, str]:
        advice = Product.Advice(self.cleaned_data["advice"])
        return _set(ids, f"Advice set to: {advice.label}.", advice=advice)


class VariantsForm(BulkForm):
    """Changes every variant of the products."""

    columns: dict[str, str]
    """The fields that `change` may set, and what the history calls them."""

    def change(self, variant: Variant) -> None:
        raise NotImplementedError

    def apply(self, ids: list[int]) -> dict[int, str]:
        variants = bulk.locking(Variant.objects.filter(product__in=ids))
        changed, notes = [], defaultdict(list)
        for variant in variants:
            before = {field: getattr(variant, field) for field in self.columns}
            try:
                self.change(variant)
            except ValidationError as error:
                name = f"{variant.product} ({variant})" if variant.options else variant.product
                raise ValidationError(f"Nothing was changed. {name}: {error.message}") from error
            if moves := self._moves(before, variant):
                changed.append(variant)
                notes[variant.product_id].append(f"{variant}: {moves}.")
        # An upsert, because bulk_update takes many times as long.
        Variant.objects.bulk_create(
            changed, 1000, update_conflicts=True, update_fields=list(self.columns), unique_fields=["id"]
        )
        return {product: " ".join(lines) for product, lines in notes.items()}

    def _moves(self, before: dict[str, object], variant: Variant) -> str:
        return ", ".join(
            f"{self.columns[field]} {'none' if old is None else old} → {'none' if new is None else new}"
            for field, old in before.items()
            if (new := getattr(variant, field)) != old
        )


_PRICES = {"price": "price", "compare_at_price": "former price", "sale_ends": "end of the sale"}


def former_price(variant: Variant) -> Decimal | None:
    was = variant.compare_at_price
    return was if was is not None and was > variant.price else None


class PriceForm(VariantsForm):
    title = "Change prices"
    explanation = "Every variant changes, starting from the price that it sells for now."
    columns = _PRICES
    how = _choice(
        "Change",
        [
            ("lower_percent", "Lower by a percentage"),
            ("raise_percent", "Raise by a percentage"),
            ("lower", "Lower by an amount"),
            ("raise", "Raise by an amount"),
            ("set", "Set to an amount"),
        ],
        "lower_percent",
    )
    figure = forms.DecimalField(
        label="Percentage or amount",
        min_value=0,
        max_digits=12,
        decimal_places=2,
        widget=widgets.UnfoldAdminDecimalFieldWidget,
    )
    step = _choice("Round to", [("0.01", "Two decimals"), ("1", "A whole number")], "0.01")
    sale = forms.BooleanField(
        label="This is a sale",
        required=False,
        help_text="Shoppers see the former price crossed out. An earlier sale keeps its former price.",
        widget=widgets.UnfoldBooleanSwitchWidget,
    )

    def change(self, variant: Variant) -> None:
        price, former = self._new_price(variant.price), former_price(variant)
        free = (self.cleaned_data["how"], self.cleaned_data["figure"]) == ("set", 0)
        if price < 0 or (price == 0 < variant.price and not free):
            raise ValidationError(f"its price of {variant.price} would fall to {price}.")
        if price > HIGHEST_PRICE:
            raise ValidationError(f"its price would pass the limit of {HIGHEST_PRICE:,}.")
        if variant.sale_price is not None and price <= variant.sale_price:
            raise ValidationError(f"a sale at {variant.sale_price} is planned, so {price} is too low.")
        if self.cleaned_data["sale"]:
            former = former or variant.price
            if price >= former:
                raise ValidationError(f"a sale price must be below {former}, and {price} is not.")
        variant.price, variant.compare_at_price = price, former if former and former > price else None
        if not (variant.compare_at_price or variant.sale_price):
            variant.sale_ends = None  # or it would end a later sale

    def _new_price(self, price: Decimal) -> Decimal:
        figure: Decimal = self.cleaned_data["figure"]
        exact = {
            "lower_percent": price - price * figure / 100,
            "raise_percent": price + price * figure / 100,
            "lower": price - figure,
            "raise": price + figure,
            "set": figure,
        }[self.cleaned_data["how"]]
        return exact.quantize(Decimal(self.cleaned_data["step"]), ROUND_HALF_UP).quantize(Decimal("0.01"))


class EndSaleForm(VariantsForm):
    title = "End the sale"
    explanation = "Variants that are on sale go back to their former price, and planned sales are called off."
    columns = _PRICES | {"sale_price": "planned sale price", "sale_starts": "start of the sale"}

    def change(self, variant: Variant) -> None:
        if former := former_price(variant):
            variant.price, variant.compare_at_price = former, None
        variant.sale_price = variant.sale_starts = variant.sale_ends = None


class StockForm(VariantsForm):
    title = "Change stock"
    explanation = "The number counts for each variant. Adding skips variants whose stock is not tracked."
    columns = {"stock": "stock"}
    how = _choice("Change", [("set", "Set to"), ("add", "Add"), ("untrack", "Stop tracking stock")], "set")
    units = forms.IntegerField(
        required=False,
        help_text="To take units away, add a negative number.",
        widget=widgets.UnfoldAdminIntegerFieldWidget,
    )

    def clean_units(self) -> int | None:
        units: int | None = self.cleaned_data["units"]
        if units is None and self.cleaned_data.get("how") != "untrack":
            raise ValidationError("Say how many units.")
        return units

    def change(self, variant: Variant) -> None:
        how, units = self.cleaned_data["how"], self.cleaned_data["units"]
        if how == "untrack":
            variant.stock = None
        elif how == "set":
            variant.stock = units
        elif variant.stock is not None:
            variant.stock += units
        if variant.stock is not None and not 0 <= variant.stock <= MOST_STOCK:
            raise ValidationError(
                f"its stock would be {variant.stock:,}, and must be from 0 to {MOST_STOCK:,}."
            )
