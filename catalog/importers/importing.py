"""One import, from a file to searchable products."""

from collections.abc import Callable, Container
from functools import partial
from itertools import islice
from pathlib import Path

from django.db import transaction

from catalog import changes, image_copies, indexing
from catalog.importers import formats, stored, table, writer
from catalog.importers.drafts import ColumnsNeeded, Draft, FileRefused
from catalog.importers.report import SAMPLE, Example, Report

READING, SAVING, INDEXING = "Reading", "Saving", "Indexing"

Progress = Callable[[str, int, int], None]
"""Told the stage, how much of it is done, and its total. It is called within the import's transaction."""


def read(path: Path, mapping: dict[str, str] | None = None, *, lenient: bool = False) -> Draft:
    draft = formats.read(path, stored.known(), mapping, lenient=lenient)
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
