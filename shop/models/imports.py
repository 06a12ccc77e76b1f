from dataclasses import asdict

from django.db import models

from catalog.importers.report import Report

EXAMPLES = 10
CHANGES_KEPT = 500
"""Of a finished import: those of this many products."""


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
    changes = models.JSONField(
        default=list, db_default=[], help_text="Each changed product's old and new values."
    )
    copy_images = models.BooleanField(default=False)

    class Meta:
        ordering = ("-id",)
        default_permissions = ("add", "view")

    def __str__(self) -> str:
        return self.name

    def keep(self, report: Report) -> None:
        """Take what the pages show of a preview or an import."""
        draft = report.draft
        changed = report.changes if report.dry_run else report.changes[:CHANGES_KEPT]
        self.changes = [(product.name, product.ref, product.changes) for product in changed]
        self.report = {
            "format": draft.format,
            "layout": draft.layout,
            "currency": draft.currency,
            "uses": draft.columns,
            "notes": report.notes,
            "questions": draft.questions,
            "added": report.added,
            "changed": report.changed,
            "unchanged": report.unchanged,
            "skipped": report.skipped,
            "unpublished": report.unpublished,
            "web_images": any(isinstance(i.source, str) for one in draft.products for i in one.images),
            "added_sample": [asdict(example) for example in report.added_sample[:EXAMPLES]],
            "problems": [asdict(problem) for problem in report.worst_problems],
            "problem_count": len(draft.problems),
        }

    @property
    def stored_name(self) -> str:
        """In the private storage, "uploads"."""
        return f"{self.pk}/{self.name}"
