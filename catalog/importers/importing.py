"""One import, from a file to searchable products."""

from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path

from django.db import transaction

from catalog import changes, image_copies, indexing
from catalog.importers import formats, table, writer
from catalog.importers.drafts import ColumnsNeeded, Draft, FileRefused

MOST_PROBLEMS_SHOWN = 50
SAMPLE = 50
READING, SAVING, INDEXING = "Reading", "Saving", "Indexing"

Progress = Callable[[str, int, int], None]
"""Told the stage, how much of it is done, and its total. It is called within the import's transaction."""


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


def read(path: Path, mapping: dict[str, str] | None = None, *, lenient: bool = False) -> Draft:
    draft = formats.read(path, writer.known(), mapping, lenient=lenient)
    if not draft.products:
        causes = "".join(f"\n{problem}" for problem in draft.problems[:5])
        refusal = f"{path.name} has no product that can be imported.{causes}"
        if draft.format == table.NAME:  # a column may have been taken for the wrong thing
            raise ColumnsNeeded(refusal, draft.roles, draft.samples)
        raise FileRefused(refusal)
    return draft


def store(
    draft: Draft,
    *,
    dry_run: bool = False,
    demo: bool = False,
    progress: Progress | None = None,
    copy_images: bool = False,
) -> Report:
    tell = progress or (lambda stage, done, total: None)
    with transaction.atomic():
        indexing.lock()
        written = writer.write(draft, demo=demo, copy_files=not dry_run, progress=partial(tell, SAVING))
        if dry_run:
            transaction.set_rollback(True)
        else:
            changes.publish(written.added | written.changed.keys(), partial(tell, INDEXING))
    if copy_images and not dry_run and (uncopied := image_copies.uncopied(written.products)):
        _copy_on_commit(uncopied, draft.notes)
    if written.left_alone:
        draft.notes.append(
            f"The file has no options, so the variants of {len(written.left_alone):,} products keep "
            f"their prices and stock. The first is {written.left_alone[0]}."
        )
    added, changed = _sample(written, written.added), _sample(written, written.changed)
    return Report(draft, len(written.added), len(written.changed), dry_run, added, changed)


def _copy_on_commit(image_ids: list[int], notes: list[str]) -> None:
    """The note is there at once, for a report that is saved with the import."""
    note = f"Web images to be copied in the background, while the store runs: {len(image_ids):,}."
    notes.append(note)

    def start() -> None:
        if not changes.queue_image_copies(image_ids):
            notes[notes.index(note)] = (
                "The task queue does not answer, so no web image is copied. "
                "Import the file again to copy them."
            )

    transaction.on_commit(start)


def _sample(written: writer.Written, ids: Container[int]) -> tuple[Example, ...]:
    examples = (
        Example(product.ref, product.name, tuple(sorted(written.changed.get(pk, ()), key=str.lower)))
        for pk, product in written.products.items()
        if pk in ids
    )
    return tuple(islice(examples, SAMPLE))
