"""The merchant's settings for the advisor. After changing them, call `catalog.version.bump`."""

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from catalog.version import per_version


class AdvisorSettings(models.Model):
    """One row. Read it through `preferences`."""

    class Tone(models.TextChoices):
        FRIENDLY = "friendly"
        FORMAL = "formal"
        BRIEF = "brief"

    class OnClicks(models.TextChoices):
        FILTERS = "filters", "When a filter is chosen, and when there is a problem"
        PROBLEMS = "problems", "Only when nothing matches, or an accessory won't fit"
        NEVER = "never", "Never"

    name = models.CharField(max_length=30, blank=True, help_text="Empty: it is called the shopping advisor.")
    greeting = models.CharField(
        max_length=300,
        blank=True,
        help_text="Opens the chat, and answers a hello. Empty: a standard welcome.",
    )
    tone = models.CharField(max_length=10, choices=Tone.choices, default=Tone.FRIENDLY)
    on_clicks = models.CharField(
        "speaks on clicks",
        max_length=10,
        choices=OnClicks.choices,
        default=OnClicks.FILTERS,
        help_text="It hears every click either way.",
    )
    keep_days = models.PositiveIntegerField(
        "keep conversations for",
        default=90,
        validators=[MinValueValidator(1), MaxValueValidator(3650)],
        help_text="Days. Older messages are erased, and a visit idle for so long is deleted with its cart.",
    )

    class Meta:
        verbose_name = verbose_name_plural = "advisor settings"
        permissions = (
            ("export_shopper", "Can export a shopper's data"),
            ("erase_shopper", "Can erase a shopper's data"),
        )

    def __str__(self) -> str:
        return "Advisor settings"


@per_version
def preferences() -> AdvisorSettings:
    return AdvisorSettings.objects.first() or AdvisorSettings()
