from django.db import models


class CatalogImport(models.Model):
    """An uploaded file on its way into the catalog. shop.uploads moves it from state to state."""

    class State(models.TextChoices):
        CHECKING = "checking", "Being checked"
        COLUMNS_NEEDED = "columns_needed", "Needs your help"
        READY = "ready", "Ready to import"
        IMPORTING = "importing", "Being imported"
        DONE = "done", "Imported"
        FAILED = "failed", "Failed"
        DISCARDED = "discarded", "Discarded"

    WORKING = (State.CHECKING, State.IMPORTING)
    PAUSED = (State.COLUMNS_NEEDED, State.READY, State.FAILED)
    ENDED = (State.DONE, State.DISCARDED)

    name = models.CharField("file", max_length=255)
    uploaded = models.DateTimeField(auto_now_add=True)
    by = models.CharField(max_length=150)
    state = models.CharField(max_length=20, choices=State.choices, default=State.CHECKING)
    error = models.TextField(blank=True)
    mapping = models.JSONField(default=dict, help_text="The merchant's corrections: roles by heading.")
    columns = models.JSONField(default=list, help_text="A table's headings, each with its role and samples.")
    report = models.JSONField(default=dict)
    copy_images = models.BooleanField(default=False)

    class Meta:
        ordering = ("-id",)
        default_permissions = ("add", "view")

    def __str__(self) -> str:
        return self.name

    @property
    def stored_name(self) -> str:
        """In the private storage, "uploads"."""
        return f"{self.pk}/{self.name}"
