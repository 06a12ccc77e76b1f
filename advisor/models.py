from typing import ClassVar

from django.db import models

from advisor.preferences import AdvisorSettings  # noqa: F401  # Django finds models here
from shop.models import Visit


class Turn(models.Model):
    """The advisor's work on one message, or on a burst of clicks."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        RUNNING = "running"
        DONE = "done"

    class Rating(models.TextChoices):
        UP = "up", "thumbs up"
        DOWN = "down", "thumbs down"

    visit = models.ForeignKey(Visit, on_delete=models.CASCADE, related_name="turns")
    status = models.CharField(max_length=10, choices=Status.choices, default=Status.WAITING)
    clicks = models.JSONField(default=list, help_text="The commands of the clicks that it hears.")
    snapshot = models.JSONField(null=True, help_text="What its agents were given, before any finding.")
    answer = models.JSONField(null=True)
    rating = models.CharField(max_length=4, choices=Rating.choices, blank=True, default="")
    erased = models.BooleanField(
        default=False, help_text="The shopper started over. Only its use of a model is left."
    )
    created = models.DateTimeField(auto_now_add=True)
    started = models.DateTimeField(null=True)
    finished = models.DateTimeField(null=True)
    attempts = models.PositiveSmallIntegerField(db_default=0, help_text="How often a worker has started it.")
    held_until = models.DateTimeField(
        null=True, help_text="Still running after this, it has lost its worker."
    )

    class Meta:
        ordering = ("id",)
        permissions = (("replay_turn", "Can replay turn"),)
        indexes: ClassVar = [
            models.Index(fields=("visit", "id"), condition=~models.Q(status="done"), name="open_turns")
        ]

    def __str__(self) -> str:
        return f"Turn {self.pk}"

    @property
    def text(self) -> str:
        """Empty where it hears clicks."""
        return self.message.text if hasattr(self, "message") else ""


class Message(models.Model):
    """What the shopper typed."""

    turn = models.OneToOneField(Turn, on_delete=models.CASCADE, related_name="message")
    text = models.TextField()

    def __str__(self) -> str:
        return self.text


class AgentRun(models.Model):
    turn = models.ForeignKey(Turn, on_delete=models.CASCADE, related_name="runs")
    agent = models.CharField(max_length=100)
    phase = models.CharField(max_length=20)
    input = models.JSONField(help_text="With the turn's snapshot: the findings and events that it could see.")
    output = models.JSONField()
    error = models.TextField(blank=True)
    milliseconds = models.FloatField()
    dispatched = models.BooleanField(help_text="Whether it ran as a task of its own.")
    model = models.CharField(max_length=200, blank=True, default="", help_text="Empty for a local agent.")
    calls = models.PositiveIntegerField(default=0)
    prompt_tokens = models.PositiveIntegerField(default=0)
    completion_tokens = models.PositiveIntegerField(default=0)
    cost = models.DecimalField(max_digits=14, decimal_places=8, default=0)
    fallback = models.TextField(blank=True, default="", help_text="Why the model's answer was not used.")
    dropped = models.JSONField(default=list, help_text="Sentences that failed their check.")

    class Meta:
        ordering = ("id",)
        indexes: ClassVar = [
            models.Index(fields=("turn",), condition=models.Q(calls__gt=0), name="model_runs")
        ]

    def __str__(self) -> str:
        return self.agent


class Demand(models.Model):
    """Something that a shopper wanted in one turn, and didn't get."""

    class Kind(models.TextChoices):
        PRODUCT = "product", "Not sold"
        BRAND = "brand", "Brand not sold"
        NO_MATCH = "no_match", "No match"
        QUESTION = "question", "No article"
        WORD = "word", "Not understood"

    turn = models.ForeignKey(Turn, on_delete=models.CASCADE, related_name="demands")
    message = models.ForeignKey(
        Message,
        null=True,
        on_delete=models.CASCADE,
        related_name="+",
        help_text="The words go with it, even where an erased turn is kept for its cost.",
    )
    kind = models.CharField(max_length=10, choices=Kind.choices)
    text = models.CharField(max_length=200)
    key = models.CharField(max_length=200, help_text="Rows of one kind with the same key are alike.")
    settled = models.BooleanField(default=False, help_text="The merchant has remedied or dismissed it.")

    class Meta:
        verbose_name = verbose_name_plural = "unmet demand"
        default_permissions = ("view", "change")

    def __str__(self) -> str:
        return self.text


class Conversation(Visit):
    """A visit, read as what was said and clicked."""

    class Meta:
        proxy = True
        default_permissions = ("view",)

    def __str__(self) -> str:
        return f"Conversation {self.pk.hex[:8]}"
