"""The rows of a product's page."""

import re
from collections import Counter
from typing import Any, TypeVar

from django import forms
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import UploadedFile
from django.core.validators import FileExtensionValidator
from django.db.models import Model
from django.utils import timezone
from django.utils.text import capfirst
from unfold.widgets import INPUT_CLASSES, UnfoldAdminTextareaWidget, UnfoldAdminTextInputWidget

from catalog import sales
from catalog.admin.bulk_forms import MOST_STOCK, former_price
from catalog.admin.pictures import check_picture
from catalog.importers.drafts import identity
from catalog.importers.images import LARGEST_IMAGE, SUFFIXES
from catalog.models import Attribute, AttributeValue, Product, ProductImage, Variant
from catalog.text import fold

M = TypeVar("M", bound=Model)

MANY_VALUED = (Attribute.Kind.CHOICES, Attribute.Kind.TEXT)


class OptionsField(forms.CharField):
    """A variant's options as lines of 'Name: value', so that nobody has to write JSON."""

    widget = UnfoldAdminTextareaWidget(attrs={"rows": 2, "cols": 22, "placeholder": "Size: M"})

    def prepare_value(self, value: Any) -> Any:
        if isinstance(value, dict):
            return "\n".join(f"{name}: {choice}" for name, choice in value.items())
        return value

    def has_changed(self, initial: Any, data: Any) -> bool:
        return bool(self.prepare_value(initial or {}).splitlines() != (data or "").splitlines())

    def clean(self, value: Any) -> dict[str, str]:
        options: dict[str, str] = {}
        for line in filter(str.strip, super().clean(value).splitlines()):
            name, _, choice = (
                " ".join(part.split()) for part in line.partition(": " if ": " in line else ":")
            )
            if not name or not choice:
                raise ValidationError("Write one option a line, as in 'Size: M'.")
            if fold(name) in map(fold, options):
                raise ValidationError(f"{name} is given twice. Each value needs a variant of its own.")
            options[name] = choice
        return options


class MomentInput(forms.DateTimeInput):
    """One box for the date and the time, where a row has no room for two."""

    input_type = "datetime-local"

    def __init__(self) -> None:
        super().__init__({"class": " ".join(INPUT_CLASSES)}, "%Y-%m-%dT%H:%M:%S")

    def format_value(self, value: Any) -> str | None:
        """As a browser sends it back, or it would count as edited."""
        return re.sub(r"(T\d\d:\d\d):00$", r"\1", super().format_value(value) or "") or None


class VariantForm(forms.ModelForm[Variant]):
    options = OptionsField(required=False, max_length=2000, help_text="One a line, as in 'Size: M'.")
    sale_starts = forms.DateTimeField(
        widget=MomentInput, required=False, help_text="In the store's time zone. Empty: at once."
    )
    sale_ends = forms.DateTimeField(
        widget=MomentInput, required=False, help_text="The former price then returns."
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if "compare_at_price" in self.fields:
            self.fields["compare_at_price"].label = "Former price"
        for name, hint in {"stock": "Not tracked", "pool": "A shared word"}.items():
            if name in self.fields:
                self.fields[name].widget.attrs["placeholder"] = hint

    def clean_stock(self) -> int | None:
        stock: int | None = self.cleaned_data["stock"]
        if "stock" in self.changed_data and (stock or 0) > MOST_STOCK:
            raise ValidationError(f"Stock may be up to {MOST_STOCK:,}.")
        return stock

    def clean_pool(self) -> str:
        return fold(self.cleaned_data["pool"])[:50] if "pool" in self.changed_data else self.instance.pool

    def clean(self) -> dict[str, Any] | None:
        price, former = self.cleaned_data.get("price"), self.cleaned_data.get("compare_at_price")
        if "compare_at_price" in self.changed_data and former is not None and former <= (price or 0):
            self.add_error("compare_at_price", "A former price must be above the price, or empty.")
        planned = self.cleaned_data.get("sale_price")
        if "price" in self.changed_data and planned is not None and planned >= (price or 0):
            self.add_error("sale_price", "A sale price must be below the price. Change or empty it too.")
        if not (self.errors or set(sales.PLAN).isdisjoint(self.changed_data)):
            typed = Variant(**{name: self.cleaned_data[name] for name in sales.FIELDS})
            if fault := sales.fault(typed, timezone.now()):
                self.add_error(fault[0], f"{capfirst(fault[1])}.")
        return super().clean()

    def save(self, commit: bool = True) -> Variant:
        if "price" in self.changed_data:  # a price that reaches the former one ends the sale
            self.instance.compare_at_price = former_price(self.instance)
        sales.advance(self.instance, timezone.now())
        if self.instance.sale_price is None and self.instance.compare_at_price is None:
            self.instance.sale_ends = None
        return super().save(commit)


class ImageForm(forms.ModelForm[ProductImage]):
    address = forms.URLField(
        required=False,
        max_length=2000,
        assume_scheme="https",
        label="Or a web address",
        widget=UnfoldAdminTextInputWidget,
    )

    def clean_file(self) -> Any:
        file = self.cleaned_data["file"]
        if isinstance(file, UploadedFile):
            FileExtensionValidator(SUFFIXES)(file)
            check_picture(file, LARGEST_IMAGE)
        return file

    def clean_address(self) -> str:
        address: str = self.cleaned_data["address"]
        if address and not address.lower().startswith(("http:", "https:")):
            raise ValidationError("Browsers show a picture only from an address with https or http.")
        return address

    def clean(self) -> dict[str, Any] | None:
        """A file is shown in place of the address, so the old one must make way for a new address."""
        given = self.cleaned_data
        if "address" in self.changed_data and given.get("address") and "file" not in self.changed_data:
            given["file"] = False  # as when "Clear" is ticked
        return super().clean()


class RowsFormSet(forms.BaseInlineFormSet[M, Product, forms.ModelForm[M]]):
    """Checks the rows together only where the page adds or alters what is checked.

    So a product that was stored with such a fault can still be edited.
    """

    def kept(self) -> list[forms.ModelForm[M]]:
        """The rows that the product has after the save."""
        rows = [*self.initial_forms, *(form for form in self.extra_forms if form.has_changed())]
        deleted = self.deleted_forms
        return [form for form in rows if form not in deleted]

    def altered(self, *names: str) -> list[M]:
        """Of those, the new ones and the ones with a change in these fields."""
        return [
            form.instance
            for form in self.kept()
            if form.has_changed() and (not form.instance.pk or set(names) & set(form.changed_data))
        ]


class VariantFormSet(RowsFormSet[Variant]):
    counts: dict[str, int | None]
    """Of each shared stock, once the rows are valid."""

    def clean(self) -> None:
        super().clean()
        if any(self.errors):
            return
        options = [form.instance.options for form in self.kept()]
        if not options and (self.initial_forms or self.instance._state.adding):
            raise ValidationError("A product needs a variant, which holds its price.")
        if self.altered("options"):
            _check_options(options)
        self.counts = {
            pool: self._count(pool) for pool in {form.instance.pool for form in self.kept()} - {""}
        }

    def _count(self, pool: str) -> int | None:
        """What was typed for one of the variants that share a stock holds for them all."""
        rows = [form for form in self.kept() if form.instance.pool == pool]
        typed = [form for form in rows if "stock" in form.changed_data]
        members = [form for form in rows if "pool" not in form.changed_data]
        # One that only joins them cannot recount them: its figure may be copied from a stale page.
        recounted = [form for form in typed if form in members]
        counts = {form.instance.stock for form in (*(recounted or members), *typed) or rows}
        if len(counts) > 1:
            raise ValidationError(f"The variants that share the stock “{pool}” need one and the same count.")
        return counts.pop()

    def save(self, commit: bool = True) -> list[Variant]:
        saved = super().save(commit)
        for pool, count in self.counts.items():
            self.instance.variants.filter(pool=pool).update(stock=count)
        return saved


def _check_options(variants: list[dict[str, str]]) -> None:
    if len(set(map(identity, variants))) < len(variants):
        raise ValidationError("Two variants have the same options, so shoppers could not tell them apart.")
    spellings: dict[tuple[str, str], str] = {}
    for options in variants:
        if set(options) != set(variants[0]):
            one, other = (", ".join(names) or "none" for names in (variants[0], options))
            raise ValidationError(
                f"All variants need the same option names, spelt alike. One has {one}, and another {other}."
            )
        for name, choice in options.items():
            if (first := spellings.setdefault((name, fold(choice)), choice)) != choice:
                raise ValidationError(f"{name} is spelt both “{first}” and “{choice}”. Choose one spelling.")


class ValueFormSet(RowsFormSet[AttributeValue]):
    def clean(self) -> None:
        super().clean()
        if any(self.errors):
            return
        rows = [form.instance for form in self.kept()]
        for row in self.altered("attribute", "value"):
            values = Counter(fold(other.value) for other in rows if other.attribute_id == row.attribute_id)
            if values.total() > 1 and row.attribute.kind not in MANY_VALUED:
                raise ValidationError(
                    f"{row.attribute} takes one value. For more, make it 'Several choices'."
                )
            if values[fold(row.value)] > 1:
                raise ValidationError(f"{row.attribute} has the value “{row.value[:50]}” twice.")
