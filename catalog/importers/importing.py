"""One import, from a file to searchable products."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path

from django.db import transaction

from catalog import changes, image_copies, indexing
from catalog.importers import formats, matching, stored, table, writer
from catalog.importers.drafts import ColumnsNeeded, Draft, FileRefused
from catalog.importers.report import SAMPLE, Example, Report

READING, SAVING, INDEXING = "Reading", "Saving", "Indexing"

Progress = Callable[[str, int, int], None]
"""Told the stage, how much of it is done, and its total. It is called within the import's transaction."""


def read(
    path: Path,
    mapping: dict[str, str] | None = None,
    *,
    lenient: bool = False,
    currency: str = "",
    choices: Sequence[tuple[str, Mapping[str, str]]] = (),
) -> Draft:
    """`currency` and `choices` are as in `Known`."""
    known = replace(stored.known(), currency=currency, choices=choices)
    draft = formats.read(path, known, mapping, lenient=lenient)
    if not known.has_products:
        draft.unpriced = []
    _check_any(draft, path.name)
    return draft


def _check_any(draft: Draft, name: str) -> None:
    if not (draft.products or draft.unpriced):
        causes = "".join(f"\n{problem}" for problem in draft.problems[:5])
        refusal = f"{name} has no product that can be imported.{causes}"
        if draft.format == table.NAME:  # a column may have been taken for the wrong thing
            raise ColumnsNeeded(refusal, draft.roles, draft.samples)
        raise FileRefused(refusal)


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
        matching.resolve(draft)
        _check_any(draft, "The file")
        written = writer.write(draft, demo=demo, copy_files=not dry_run, progress=partial(tell, SAVING))
        if dry_run:
            transaction.set_rollback(True)
        else:
            changes.publish(written.added | written.changed.keys(), partial(tell, INDEXING))
    if copy_images and not dry_run and (uncopied := image_copies.uncopied(written.products)):
        _copy_on_commit(uncopied, draft.notes)
    draft.problems.sort(key=lambda problem: problem.row)
    added = (Example(one.ref, one.name) for pk, one in written.products.items() if pk in written.added)
    changed = (
        Example(one.ref, one.name or written.names[pk], tuple(written.changed[pk]))
        for pk, one in written.products.items()
        if pk in written.changed
    )
    return Report(draft, len(written.added), dry_run, tuple(islice(added, SAMPLE)), tuple(changed))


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
