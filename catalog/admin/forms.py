from collections import Counter
from collections.abc import Iterator
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import UploadedFile
from django.core.validators import FileExtensionValidator
from unfold.widgets import UnfoldAdminTextareaWidget, UnfoldAdminTextInputWidget

from catalog.importers.drafts import identity
from catalog.importers.images import LARGEST_IMAGE, SUFFIXES
from catalog.models import Attribute, AttributeValue, Product, ProductImage, Variant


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
            if name.lower() in map(str.lower, options):
                raise ValidationError(f"{name} is given twice. Each value needs a variant of its own.")
            options[name] = choice
        return options


class VariantForm(forms.ModelForm[Variant]):
    options = OptionsField(required=False, max_length=2000, help_text="One a line, as in 'Size: M'.")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if "compare_at_price" in self.fields:
            self.fields["compare_at_price"].label = "Former price"
        if "stock" in self.fields:
            self.fields["stock"].show_hidden_initial = True

    def save(self, commit: bool = True) -> Variant:
        """A figure that was left as the page showed it must not undo the sales since."""
        if self.instance.pk and "stock" not in self.changed_data:
            stored = Variant.objects.select_for_update(no_key=True).get(pk=self.instance.pk)
            self.instance.stock = stored.stock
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
            if (file.size or 0) > LARGEST_IMAGE:
                raise ValidationError(f"An image may be up to {LARGEST_IMAGE // 10**6} MB.")
        return file

    def clean(self) -> dict[str, Any] | None:
        """A file is shown in place of the address, so the old one must make way for a new address."""
        given = self.cleaned_data
        if "address" in self.changed_data and given.get("address") and "file" not in self.changed_data:
            given["file"] = False  # as when "Clear" is ticked
        return super().clean()


def _kept(formset: "forms.BaseInlineFormSet[Any, Product, Any]") -> Iterator[dict[str, Any]]:
    for form in formset.forms:
        if form.is_valid() and form.cleaned_data and not form.cleaned_data.get("DELETE"):
            yield form.cleaned_data


class VariantFormSet(forms.BaseInlineFormSet[Variant, Product, forms.ModelForm[Variant]]):
    def clean(self) -> None:
        super().clean()
        if any(self.errors):
            return
        choices = [identity(row["options"]) for row in _kept(self)]
        if not choices:
            raise ValidationError("A product needs a variant, which holds its price.")
        if len(set(choices)) < len(choices):
            raise ValidationError(
                "Two variants have the same options, so shoppers could not tell them apart."
            )


class ValueFormSet(forms.BaseInlineFormSet[AttributeValue, Product, forms.ModelForm[AttributeValue]]):
    def clean(self) -> None:
        super().clean()
        for attribute, count in Counter(row["attribute"] for row in _kept(self)).items():
            if count > 1 and attribute.kind not in (Attribute.Kind.CHOICES, Attribute.Kind.TEXT):
                raise ValidationError(f"{attribute} takes one value. For more, make it 'Several choices'.")


class AttributeForm(forms.ModelForm[Attribute]):
    def clean_kind(self) -> str:
        kind: str = self.cleaned_data["kind"]
        if self.instance.pk and kind != self.instance.kind:
            changed = Attribute(pk=self.instance.pk, name=self.instance.name, kind=kind)
            for text in self.instance.values.order_by().values_list("value", flat=True).distinct():
                try:
                    AttributeValue(attribute=changed, value=text).clean()
                except ValidationError as error:
                    raise ValidationError(
                        f"A product has the value '{text[:50]}'. {error.messages[0]}"
                    ) from error
        return kind
