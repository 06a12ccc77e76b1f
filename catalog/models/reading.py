"""What was read from each product's title and description, as the merchant may have corrected it."""

from django.contrib.postgres.fields import ArrayField
from django.db import models

from catalog.models.products import Product


class Trait(models.Model):
    class Key(models.TextChoices):
        """Each value is the key of a filter."""

        KIND = "listed_kind", "Kind"
        FITS = "listed_for", "Made for"
        COLOR = "listed_color", "Color"
        MATERIAL = "listed_material", "Material"
        FEATURE = "listed_feature", "Feature"
        SIZE = "listed_size", "Dimensions"
        VOLUME = "listed_volume", "Volume"
        WEIGHT = "listed_weight", "Weight"
        COUNT = "listed_count", "Pack size"
        STORAGE = "listed_storage", "Storage"
        POWER = "listed_power", "Power"
        VOLTAGE = "listed_voltage", "Voltage"
        CHARGE = "listed_charge", "Battery capacity"

    product = models.ForeignKey(Product, on_delete=models.CASCADE, related_name="traits")
    key = models.CharField("what", max_length=20, choices=Key)
    value = models.CharField(max_length=200)
    words = models.CharField("read from", max_length=200, blank=True, help_text="Empty for a correction.")

    class Meta:
        ordering = ("id",)

    def __str__(self) -> str:
        return self.value


class Reading(models.Model):
    product = models.OneToOneField(Product, primary_key=True, on_delete=models.CASCADE, related_name="+")
    digest = models.CharField(max_length=32, blank=True, help_text="Of the text that was read.")
    edition = models.PositiveSmallIntegerField(default=0, help_text="Of the reader.")
    corrected = ArrayField(
        models.CharField(max_length=20), default=list, help_text="Keys whose traits are the merchant's."
    )

    def __str__(self) -> str:
        return f"reading {self.pk}"
