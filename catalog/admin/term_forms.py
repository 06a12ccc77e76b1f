"""The forms of what products are described with."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import Count, Model, QuerySet

from catalog.admin.forms import MANY_VALUED
from catalog.models import Attribute, AttributeValue, FitRule, Trait
from catalog.text import key_for, words


class TermForm(forms.ModelForm[Any]):
    """Refuses a second row that means the same. Twins that are stored already can still be edited."""

    exact: tuple[str, ...] = ()
    spelt: tuple[str, ...] = ()
    """Twins agree in both sets of fields; in these, whatever the letter case."""
    twin_error: str

    def spelling(self, text: str) -> object:
        return " ".join(text.lower().split())

    def clean(self) -> dict[str, Any] | None:
        given, names = self.cleaned_data, {*self.exact, *self.spelt}
        if names <= set(given) and names & set(self.changed_data) and (twin := self._twin()):
            self.add_error(next(iter(self.spelt), None), self.twin_error.format(twin))
        return super().clean()

    def _twin(self) -> Model | None:
        given = self.cleaned_data
        others: QuerySet[Any] = type(self.instance)._default_manager.exclude(pk=self.instance.pk)
        for other in others.filter(**{name: given[name] for name in self.exact}):
            if all(self.spelling(getattr(other, name)) == self.spelling(given[name]) for name in self.spelt):
                return other  # type: ignore[no-any-return]
        return None


class BrandForm(TermForm):
    spelt = ("name",)
    twin_error = "There is already a brand “{}”. Letter case makes no difference."


class CategoryForm(TermForm):
    exact, spelt = ("parent",), ("name",)
    twin_error = "There is already a category “{}” in that place. Letter case makes no difference."


class FitRuleForm(TermForm):
    exact = ("accessory", "main", "attribute")
    twin_error = "There is already the rule “{}”."

    def clean_attribute(self) -> Attribute:
        attribute: Attribute = self.cleaned_data["attribute"]
        if attribute.kind == Attribute.Kind.TEXT:
            raise ValidationError(f"{attribute} is text, which cannot be matched. Make it a choice first.")
        return attribute


class SizeForm(TermForm):
    exact = ("category", "wearer", "uk", "eu", "us")
    twin_error = "The row “{}” already has these UK, EU and US sizes."

    def clean(self) -> dict[str, Any] | None:
        if all(self.cleaned_data.get(scale) == "" for scale in ("uk", "eu", "us")):
            raise ValidationError("Give the size on at least one scale: UK, EU or US.")
        return super().clean()


class SynonymForm(TermForm):
    exact, spelt = ("language",), ("word",)
    twin_error = "There is already the synonym “{}”. Letter case and accents make no difference."

    def spelling(self, text: str) -> object:
        return words(text)

    def clean(self) -> dict[str, Any] | None:
        for name in ("word", "means"):
            if name in self.cleaned_data and not words(self.cleaned_data[name]):
                self.add_error(name, "Write at least one word.")
        return super().clean()


class AttributeForm(forms.ModelForm[Attribute]):
    def clean_key(self) -> str:
        key = key_for(self.cleaned_data["key"] or self.cleaned_data.get("name", ""))
        if key in Trait.Key.values and key != self.instance.key:
            raise ValidationError(f"'{key}' is a built-in filter. Choose another key.")
        return key

    def clean_kind(self) -> str:
        kind: str = self.cleaned_data["kind"]
        if self.instance.pk and kind != self.instance.kind:
            self._check_values(kind)
            if kind == Attribute.Kind.TEXT and (
                rule := FitRule.objects.filter(attribute=self.instance).first()
            ):
                raise ValidationError(f"Text cannot be matched, which the fit rule “{rule}” needs.")
        return kind

    def _check_values(self, kind: str) -> None:
        values = self.instance.values.order_by()
        changed = Attribute(pk=self.instance.pk, name=self.instance.name, kind=kind)
        for text in values.values_list("value", flat=True).distinct():
            try:
                AttributeValue(attribute=changed, value=text).clean()
            except ValidationError as error:
                raise ValidationError(
                    f"A product has the value '{text[:50]}'. {error.messages[0]}"
                ) from error
        several = values.values("product", "product__name").annotate(count=Count("pk")).filter(count__gt=1)
        if kind not in MANY_VALUED and (found := several.order_by("product").first()):
            raise ValidationError(f"{found['product__name']} has several values, and this kind takes one.")
