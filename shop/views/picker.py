"""The product page's options: what is chosen, and where each other choice leads."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from urllib.parse import urlencode

from django.http import QueryDict
from django.urls import reverse

from catalog.filters import COMPARE, Filter, same
from catalog.indexing import option_key
from catalog.records import Record, VariantRecord
from catalog.text import leading_number
from shop.views.labels import is_scale, natural, swatches
from shop.views.refs import RefConverter

PREFIX = "option."


@dataclass(frozen=True)
class OptionValue:
    label: str
    address: str
    chosen: bool
    available: bool
    """Together with the other choices made so far."""
    swatch: str


@dataclass(frozen=True)
class Option:
    name: str
    chosen: str
    values: list[OptionValue]


@dataclass(frozen=True)
class Picker:
    address: str
    options: list[Option]
    chosen: dict[str, str]
    fitting: list[VariantRecord]
    by_shopper: bool
    """False where only the search's filters chose."""

    @property
    def offer(self) -> VariantRecord:
        """The variant whose price is shown: the cheapest, those in stock first."""
        return min(self.fitting, key=lambda variant: (not variant.available, variant.price))

    @property
    def settled(self) -> bool:
        return all(variant.options == self.offer.options for variant in self.fitting)

    @property
    def picked(self) -> int | None:
        """The variant that the shopper's own choices come down to."""
        return self.offer.id if self.by_shopper and self.settled else None

    @property
    def prices_differ(self) -> bool:
        return len({variant.price for variant in self.fitting}) > 1


def chosen_in(query: QueryDict) -> dict[str, str]:
    return {name.removeprefix(PREFIX): query.get(name, "") for name in query if name.startswith(PREFIX)}


def product_address(ref: str, chosen: Mapping[str, str]) -> str:
    query = urlencode({PREFIX + name: value for name, value in chosen.items()})
    return _product_path().replace("REF", RefConverter().to_url(ref)) + (f"?{query}" if query else "")


@cache
def _product_path() -> str:
    """Reversing the route for each card took most of the cards' time."""
    return reverse("product", args=["REF"])


def picker(product: Record, wanted: Mapping[str, str], filters: Sequence[Filter] = ()) -> Picker:
    """`filters` preselect the options that `wanted` leaves open."""
    own = _possible(product, wanted)
    chosen = preselected(product, own, filters)
    fitting = _fitting(product, chosen)
    options = []
    for name, labels in product.options.items():
        left = {variant.options.get(name, "") for variant in fitting}
        shown = left.pop() if len(left) == 1 else ""
        others = {other: value for other, value in chosen.items() if other != name}
        colors = swatches(labels)
        values = [
            OptionValue(
                label,
                product_address(product.ref, _possible(product, {name: label, **others})),
                label == shown,
                any(variant.available for variant in _fitting(product, {name: label, **others})),
                colors.get(label, ""),
            )
            for label in (sorted(labels, key=natural) if is_scale(labels) else labels)
        ]
        options.append(Option(name, shown, values))
    return Picker(product_address(product.ref, own), options, chosen, fitting, by_shopper=bool(own))


def preselected(product: Record, own: Mapping[str, str], filters: Sequence[Filter]) -> dict[str, str]:
    """The shopper's own choices, and those that the filters make for them."""
    preset = {name: value for name, value in _settled_by(filters, product).items() if name not in own}
    return _possible(product, {**own, **preset})


def _settled_by(filters: Sequence[Filter], product: Record) -> dict[str, str]:
    """The options of which the filters leave exactly one value."""
    settled = {}
    for name, labels in product.options.items():
        own = [one for one in filters if one.key == option_key(name)]
        left = [label for label in labels if all(_passes(label, one) for one in own)]
        if own and len(left) == 1:
            settled[name] = left[0]
    return settled


def _passes(label: str, one: Filter) -> bool:
    if one.is_bound:
        number = leading_number(label)
        return number is not None and COMPARE[one.operator](number, one.number)
    return any(same(label, value) for value in one.values) == (one.side == "wanted")


def _fitting(product: Record, chosen: Mapping[str, str]) -> list[VariantRecord]:
    return [variant for variant in product.variants if chosen.items() <= variant.options.items()]


def _possible(product: Record, wanted: Mapping[str, str]) -> dict[str, str]:
    """As many of the choices as some variant has together, the earlier ones first."""
    kept: dict[str, str] = {}
    for name, value in wanted.items():
        if _fitting(product, kept | {name: value}):
            kept[name] = value
    return dict(sorted(kept.items()))
