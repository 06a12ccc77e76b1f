"""What an import did, or would do."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from django.db.models import Model
from django.utils import timezone
from rapidfuzz.distance import Prefix

from catalog.importers.drafts import HELD, Draft, Problem

MOST_PROBLEMS_SHOWN = 50
MOST_NAMED = 20
SAMPLE = 50
LONGEST_VALUE = 160
_LABELS = {"sku": "SKU", "compare_at_price": "compare-at price", "pool": "shared stock"}


class Change(NamedTuple):
    field: str
    """Such as 'price' or an attribute's name."""
    old: str
    new: str
    variant: str = ""

    @classmethod
    def of(cls, field: str, old: object, new: object, variant: str = "") -> "Change":
        """Long values are cut to where they begin to differ."""
        texts = [_text(field, old), _text(field, new)]
        if max(map(len, texts)) > LONGEST_VALUE:
            start = max(Prefix.similarity(*texts) - 30, 0)
            end = start + LONGEST_VALUE
            texts = [f"{'…' * bool(start)}{text[start:end]}{'…' * (len(text) > end)}" for text in texts]
        return cls(field, texts[0], texts[1], variant)

    def __str__(self) -> str:
        of = f" ({self.variant})" if self.variant else ""
        return f"{self.field}{of}: {self.old or 'none'} -> {self.new or 'none'}"


def _text(field: str, value: object) -> str:
    match value:
        case None:
            return "not tracked" if field == "stock" else ""
        case bool():
            return "yes" if value else "no"
        case datetime():
            return f"{timezone.localtime(value):%Y-%m-%d %H:%M %Z}"
        case dict():
            return ", ".join(f"{name}: {choice}" for name, choice in value.items())
        case list():
            return " | ".join(value)
    return " ".join(str(value).split())


def assign(row: Model, fields: Mapping[str, object], variant: str = "") -> list[Change]:
    """Set the fields, and tell of those that differed in a stored row."""
    changes = []
    for name, value in fields.items():
        if row.pk and (old := getattr(row, name)) != value:
            changes.append(Change.of(_LABELS.get(name, name.replace("_", " ")), old, value, variant))
        setattr(row, name, value)
    return changes


@dataclass(frozen=True)
class Example:
    ref: str
    name: str
    changes: tuple[Change, ...] = ()

    @property
    def fields(self) -> tuple[str, ...]:
        """What differs."""
        return tuple(sorted({change.field for change in self.changes}, key=str.lower))


@dataclass(frozen=True)
class Report:
    draft: Draft
    added: int
    dry_run: bool
    added_sample: tuple[Example, ...] = ()
    """The file's first SAMPLE."""
    changes: tuple[Example, ...] = ()
    """Every product that changes."""

    @property
    def changed(self) -> int:
        return len(self.changes)

    @property
    def changed_sample(self) -> tuple[Example, ...]:
        return self.changes[:SAMPLE]

    @property
    def notes(self) -> list[str]:
        listed = []
        for text, said in self.draft.listed.items():
            names = [name[:100] for name in dict.fromkeys(said)]
            most = len(names) if text == HELD else MOST_NAMED
            more = f" and {len(names) - most:,} more" if len(names) > most else ""
            listed.append(f"{text}: {', '.join(names[:most])}{more}.")
        return [*listed, *self.draft.notes]

    @property
    def read_as(self) -> str:
        return f"{'an' if self.draft.format[0].lower() in 'aeiou' else 'a'} {self.draft.format}"

    @property
    def unchanged(self) -> int:
        return len(self.draft.products) - self.added - self.changed

    @property
    def skipped(self) -> int:
        return len({problem.row for problem in self.draft.problems if problem.skipped})

    @property
    def unpublished(self) -> int:
        return sum(product.published is False for product in self.draft.products)

    @property
    def worst_problems(self) -> list[Problem]:
        """Skipped rows before skipped values."""
        return sorted(self.draft.problems, key=lambda problem: not problem.skipped)[:MOST_PROBLEMS_SHOWN]

    def lines(self) -> Iterator[str]:
        draft = self.draft
        yield f"Read as {self.read_as}" + (f", with prices in {draft.currency}." if draft.currency else ".")
        width = max((len(heading) for heading, _ in draft.columns), default=0)
        yield from (f"  {heading:{width}}  {use}" for heading, use in draft.columns)
        yield from self.notes
        yield from (f"Question: {text} Use --column HEADING=ROLE." for text in draft.questions)
        for product in (shown := self.changes if self.dry_run else self.changed_sample):
            yield f"{product.name} ({product.ref})"
            yield from (f"  {change}" for change in product.changes)
        if len(shown) < self.changed:
            yield f"... and {self.changed - len(shown):,} more changed products."
        yield from map(str, self.worst_problems)
        if len(draft.problems) > MOST_PROBLEMS_SHOWN:
            yield f"... and {len(draft.problems) - MOST_PROBLEMS_SHOWN:,} more problems."
        variants = sum(len(product.variants) for product in draft.products)
        yield f"Products: {len(draft.products):,} ({self.unpublished:,} unpublished). Variants: {variants:,}."
        yield (
            f"Added: {self.added:,}. Changed: {self.changed:,}. Unchanged: {self.unchanged:,}. "
            f"Rows skipped: {self.skipped:,}."
        )
        if self.dry_run:
            yield "This was a dry run: nothing was saved."
