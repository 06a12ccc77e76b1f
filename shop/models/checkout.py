"""The merchant's terms of sale. Amounts are in the store's currency."""

from typing import ClassVar

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models.functions import Upper

from shop.checkout.countries import codes_in, validate_codes

NOT_NEGATIVE = [MinValueValidator(0)]
PERCENTAGE = [MinValueValidator(0), MaxValueValidator(100)]


class ShippingMethod(models.Model):
    name = models.CharField(max_length=100)
    description = models.CharField(max_length=200, blank=True, help_text="Such as '3 to 5 working days'.")
    price = models.DecimalField(max_digits=12, decimal_places=2, validators=NOT_NEGATIVE)
    free_above = models.DecimalField(
        max_digits=12,
        decimal_places=2,
        null=True,
        blank=True,
        validators=NOT_NEGATIVE,
        help_text="Free once the goods, after any discount, come to this much or more. Empty: never free.",
    )
    countries = models.CharField(
        max_length=1000,
        blank=True,
        validators=[validate_codes],
        help_text="Two-letter codes, such as 'US, CA'. Empty: every country.",
    )
    active = models.BooleanField(default=True)
    demo = models.BooleanField("demo data", default=False)

    class Meta:
        ordering = ("price", "id")

    def __str__(self) -> str:
        return self.name

    def serves(self, country: str) -> bool:
        codes = codes_in(self.countries)
        return not codes or country in codes


class TaxRate(models.Model):
    country = models.CharField(max_length=2, unique=True)
    percent = models.DecimalField(max_digits=6, decimal_places=3, validators=PERCENTAGE)
    demo = models.BooleanField("demo data", default=False)

    class Meta:
        ordering = ("country",)

    def __str__(self) -> str:
        return self.country

    def clean(self) -> None:
        self.country = self.country.upper()
        validate_codes(self.country)


class DiscountCode(models.Model):
    class Kind(models.TextChoices):
        PERCENT = "percent", "A percentage off the goods"
        AMOUNT = "amount", "An amount off the goods"

    code = models.CharField(max_length=40, help_text="Shoppers may type it in any letter case.")
    kind = models.CharField(max_length=10, choices=Kind.choices, default=Kind.PERCENT)
    value = models.DecimalField(max_digits=12, decimal_places=2, validators=NOT_NEGATIVE)
    least_subtotal = models.DecimalField(
        "smallest order", max_digits=12, decimal_places=2, default=0, validators=NOT_NEGATIVE
    )
    most_uses = models.PositiveIntegerField(null=True, blank=True, help_text="Empty: no limit.")
    uses = models.PositiveIntegerField(default=0, editable=False)
    ends = models.DateTimeField(null=True, blank=True)
    active = models.BooleanField(default=True)
    demo = models.BooleanField("demo data", default=False)

    class Meta:
        ordering = ("code",)
        constraints: ClassVar = [
            models.UniqueConstraint(Upper("code"), name="one_discount_a_code"),
            models.CheckConstraint(
                condition=models.Q(uses__lte=models.F("most_uses")), name="uses_within_limit"
            ),
        ]

    def __str__(self) -> str:
        return self.code

    def clean(self) -> None:
        if self.kind == self.Kind.PERCENT and (self.value or 0) > 100:
            raise ValidationError({"value": "A percentage is at most 100."})
        if self.most_uses is not None and self.most_uses < self.uses:
            raise ValidationError({"most_uses": f"The code has already been used {self.uses} times."})
