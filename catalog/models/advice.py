"""What a merchant teaches the advisor about the catalog."""

from django.db import models

from catalog.models.products import Attribute, Category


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
