"""One import, from a file to searchable products."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from django.db import transaction

from catalog import changes, indexing
from catalog.importers import formats, writer
from catalog.importers.drafts import Draft, FileRefused

MOST_PROBLEMS_SHOWN = 50


@dataclass(frozen=True)
class Report:
    draft: Draft
    added: int
    changed: int
    dry_run: bool

    @property
    def unchanged(self) -> int:
        return len(self.draft.products) - self.added - self.changed

    @property
    def skipped(self) -> int:
        return len({problem.row for problem in self.draft.problems if problem.skipped})

    def lines(self) -> Iterator[str]:
        draft = self.draft
        yield f"Read as a {draft.format}" + (f", with prices in {draft.currency}." if draft.currency else ".")
        width = max((len(heading) for heading, _ in draft.columns), default=0)
        yield from (f"  {heading:{width}}  {use}" for heading, use in draft.columns)
        yield from draft.notes
        problems = sorted(draft.problems, key=lambda problem: not problem.skipped)
        yield from map(str, problems[:MOST_PROBLEMS_SHOWN])
        if len(problems) > MOST_PROBLEMS_SHOWN:
            yield f"... and {len(problems) - MOST_PROBLEMS_SHOWN:,} more problems."
        variants = sum(len(product.variants) for product in draft.products)
        hidden = sum(product.published is False for product in draft.products)
        yield f"Products: {len(draft.products):,} ({hidden:,} unpublished). Variants: {variants:,}."
        yield (
            f"Added: {self.added:,}. Changed: {self.changed:,}. Unchanged: {self.unchanged:,}. "
            f"Rows skipped: {self.skipped:,}."
        )
        if self.dry_run:
            yield "This was a dry run: nothing was saved."


def read(path: Path, mapping: dict[str, str] | None = None) -> Draft:
    draft = formats.read(path, writer.known(), mapping)
    if not draft.products:
        causes = "".join(f"\n{problem}" for problem in draft.problems[:5])
        raise FileRefused(f"{path.name} has no product that can be imported.{causes}")
    return draft


def store(draft: Draft, *, dry_run: bool = False, demo: bool = False) -> Report:
    with transaction.atomic():
        indexing.lock()
        written = writer.write(draft, demo=demo, copy_images=not dry_run)
        if dry_run:
            transaction.set_rollback(True)
        else:
            changes.publish(sorted(written.added | written.changed))
    if written.left_alone:
        draft.notes.append(
            f"The file has no options, so the variants of {len(written.left_alone):,} products keep "
            f"their prices and stock. The first is {written.left_alone[0]}."
        )
    return Report(draft, len(written.added), len(written.changed), dry_run)
