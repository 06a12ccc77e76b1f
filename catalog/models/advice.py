"""What a merchant teaches the advisor about the catalog."""

from django.core.validators import RegexValidator
from django.db import models

from catalog.models.products import Attribute, Category

_SIZE = RegexValidator(r"^\d{1,2}(\.5)?$", "Write a whole or half size, such as 6 or 6.5.")


class FitRule(models.Model):
    """Products of two categories fit together only where they share a value of one attribute."""

    accessory = models.ForeignKey(Category, on_delete=models.CASCADE, related_name="+")
    main = models.ForeignKey(Category, on_delete=models.CASCADE, related_name="+", verbose_name="must fit")
    attribute = models.ForeignKey(
        Attribute, on_delete=models.CASCADE, related_name="+", help_text="Both must share a value of this."
    )

    def __str__(self) -> str:
        return f"{self.accessory} must match {self.main} in {self.attribute}"


class Synonym(models.Model):
    class Language(models.TextChoices):
        ENGLISH = "en"
        ESTONIAN = "et"
        GERMAN = "de"
        SPANISH = "es"
        FRENCH = "fr"

    word = models.CharField(max_length=100, help_text="What shoppers say.")
    means = models.CharField(max_length=200, help_text="What your catalog calls it.")
    language = models.CharField(
        max_length=2,
        choices=Language,
        blank=True,
        db_default="",
        default="",
        help_text="It holds only in messages in this language, and inflected too. Leave empty for all.",
    )
    demo = models.BooleanField(default=False, db_default=False, editable=False)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("word", "language"), name="one_meaning_a_word"),)

    def __str__(self) -> str:
        return f"{self.word} → {self.means}"


class Size(models.Model):
    """One of the store's sizes on each scale."""

    class Wearer(models.TextChoices):
        WOMEN = "women"
        MEN = "men"
        CHILDREN = "children"

    category = models.ForeignKey(
        Category, null=True, blank=True, on_delete=models.CASCADE, related_name="+", help_text="Empty: all."
    )
    wearer = models.CharField("for", max_length=10, choices=Wearer, blank=True, help_text="Empty: everyone.")
    listed = models.CharField("your size", max_length=20, help_text="As your products have it: 8, or M.")
    uk = models.CharField("UK", max_length=5, blank=True, validators=[_SIZE])
    eu = models.CharField("EU", max_length=5, blank=True, validators=[_SIZE])
    us = models.CharField("US", max_length=5, blank=True, validators=[_SIZE])

    class Meta:
        ordering = ("category", "wearer", "id")

    def __str__(self) -> str:
        return f"{self.wearer} {self.listed}".strip()
