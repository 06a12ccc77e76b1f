"""What an import did, or would do."""

from collections.abc import Iterator
from dataclasses import dataclass

from catalog.importers.drafts import Draft, Problem

MOST_PROBLEMS_SHOWN = 50
SAMPLE = 50


@dataclass(frozen=True)
class Example:
    ref: str
    name: str
    fields: tuple[str, ...] = ()
    """What differs, such as 'price' or an attribute's name."""


@dataclass(frozen=True)
class Report:
    draft: Draft
    added: int
    changed: int
    dry_run: bool
    added_sample: tuple[Example, ...] = ()
    changed_sample: tuple[Example, ...] = ()
    """Each holds the file's first SAMPLE."""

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
        yield f"Read as a {draft.format}" + (f", with prices in {draft.currency}." if draft.currency else ".")
        width = max((len(heading) for heading, _ in draft.columns), default=0)
        yield from (f"  {heading:{width}}  {use}" for heading, use in draft.columns)
        yield from draft.notes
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
