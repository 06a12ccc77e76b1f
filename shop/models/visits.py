import uuid
from typing import ClassVar

from django.conf import settings
from django.db import models
from django.db.models.functions import Now


class Visit(models.Model):
    """Its state is written by `shop.visit.dispatch` alone."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    token_hash = models.CharField(max_length=64, unique=True, null=True, blank=True)
    token_used = models.DateTimeField(db_default=Now(), editable=False, help_text="To within an hour.")
    customer = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        null=True,
        blank=True,
        on_delete=models.SET_NULL,
        related_name="visits",
        help_text="Who is signed in.",
    )
    former_customer = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        null=True,
        blank=True,
        on_delete=models.SET_NULL,
        related_name="former_visits",
        help_text="Who signed out. It grants nothing; it lets their data be found for export and erasure.",
    )
    state = models.JSONField(default=dict)
    last_event = models.PositiveIntegerField(default=0)
    started = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return str(self.id)


class FrontendEvent(models.Model):
    """One batch of commands, from a click or from the advisor. In order, they replay to the visit's state."""

    class Actor(models.TextChoices):
        SHOPPER = "shopper"
        ADVISOR = "advisor"

    visit = models.ForeignKey(Visit, on_delete=models.CASCADE, related_name="events", db_index=False)
    number = models.PositiveIntegerField()
    actor = models.CharField(max_length=10, choices=Actor.choices)
    type = models.CharField(max_length=40, help_text="That of the first command.")
    commands = models.JSONField()
    refusals = models.JSONField(default=list)
    touched = models.JSONField(default=list, help_text="Filter keys and cart lines that it changed.")
    key = models.CharField(
        max_length=100, blank=True, help_text="A batch with a known key is not applied again."
    )
    at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints: ClassVar = [
            models.UniqueConstraint(fields=("visit", "number"), name="one_event_a_number"),
            models.UniqueConstraint(
                fields=("visit", "key"), condition=~models.Q(key=""), name="one_event_a_key"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.number}: {self.type}"
