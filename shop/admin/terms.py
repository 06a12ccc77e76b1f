"""The terms of sale: shipping methods, tax rates and discount codes."""

from django import forms
from django.contrib import admin
from unfold.widgets import UnfoldAdminSelectWidget

from shop.admin.marks import MarkedAdmin
from shop.checkout import countries
from shop.models import DiscountCode, ShippingMethod, TaxRate


@admin.register(ShippingMethod)
class ShippingMethodAdmin(MarkedAdmin[ShippingMethod]):
    list_display = ("name", "price", "free_above", "countries", "active", "still_demo")


class TaxRateForm(forms.ModelForm[TaxRate]):
    country = forms.ChoiceField(
        choices=[("", "Choose…"), *countries.NAMES.items()], widget=UnfoldAdminSelectWidget
    )


@admin.register(TaxRate)
class TaxRateAdmin(MarkedAdmin[TaxRate]):
    form = TaxRateForm
    list_display = ("country_name", "percent", "still_demo")

    @admin.display(description="country", ordering="country")
    def country_name(self, rate: TaxRate) -> str:
        return countries.name_of(rate.country)


class DiscountCodeForm(forms.ModelForm[DiscountCode]):
    def clean_code(self) -> str:
        code: str = self.cleaned_data["code"]
        if DiscountCode.objects.filter(code__iexact=code).exclude(pk=self.instance.pk).exists():
            raise forms.ValidationError(f"There is already a code {code}. Letter case makes no difference.")
        return code

    def clean(self) -> None:
        super().clean()
        if self.instance.pk:
            # The lock lasts until admin has saved, so no use by a checkout is missed or overwritten.
            current = DiscountCode.objects.select_for_update(no_key=True)
            self.instance.refresh_from_db(fields=["uses"], from_queryset=current)


@admin.register(DiscountCode)
class DiscountCodeAdmin(MarkedAdmin[DiscountCode]):
    form = DiscountCodeForm
    list_display = ("code", "kind", "value", "uses", "most_uses", "ends", "active", "still_demo")
    list_filter = ("active", "kind")
    search_fields = ("code",)
    readonly_fields = ("uses",)
