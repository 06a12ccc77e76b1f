"""The worker's part. It holds the import's row while it runs, and commits the outcome with the products.

So a task that is delivered twice finds nothing left to do, and one that dies has changed nothing.
"""

import logging
from dataclasses import asdict
from functools import partial
from typing import Any

from django.db import connection, transaction

from catalog.importers.drafts import ColumnsNeeded, Draft, FileRefused
from catalog.importers.report import Report
from shop.importing import import_file
from shop.models import CatalogImport
from shop.uploads import files, progress

logger = logging.getLogger(__name__)
State = CatalogImport.State
EXAMPLES = 10
_LOCK = 0x496D706F  # an advisory lock: one import at a time, in all workers together


def run(pk: int) -> bool:
    """Check or import the file, as its state asks. False if another import has the worker."""
    with transaction.atomic():
        if not _take_turn():
            progress.mark_waiting(pk)
            return False
        if (
            job := CatalogImport.objects.select_for_update()
            .filter(pk=pk, state__in=CatalogImport.WORKING)
            .first()
        ):
            progress.mark_started(pk)
            _attempt(job)
    return True


def _take_turn() -> bool:
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_try_advisory_xact_lock(%s)", [_LOCK])
        return bool(cursor.fetchone()[0])


def _attempt(job: CatalogImport) -> None:
    try:
        with transaction.atomic():
            _import(job)
    except ColumnsNeeded as need:
        job.columns = _columns(need.roles, need.samples)
        job.state, job.error = State.COLUMNS_NEEDED, _request(need)
    except FileRefused as refusal:
        job.state, job.error = State.FAILED, str(refusal)
    except Exception:
        logger.exception("Import %s failed", job.pk)
        job.state, job.error = State.FAILED, "Something went wrong in the store. Its log has the details."
    job.save()


def _import(job: CatalogImport) -> None:
    with files.fetched(job) as path:
        report = import_file(
            path,
            dry_run=job.state == State.CHECKING,
            mapping=job.mapping,
            lenient=True,  # it begins with the choices made for other files
            progress=partial(progress.tell, job),
            copy_images=job.copy_images,
        )
    job.report = _summary(report)
    if report.dry_run:
        _await_word(job, report.draft)
    else:
        files.end(job, State.DONE)
        # Only after the commit is it known whether the images' copying could be queued.
        saved = CatalogImport.objects.filter(pk=job.pk)
        transaction.on_commit(lambda: saved.update(report=_summary(report)), robust=True)


def _await_word(job: CatalogImport, draft: Draft) -> None:
    job.state, job.columns = State.READY, _columns(draft.roles, draft.samples)
    job.mapping = {heading: role for heading, role in job.mapping.items() if heading in draft.roles}
    for column in job.columns:
        column["choices"] = draft.choices.get(column["heading"])


def _request(need: ColumnsNeeded) -> str:
    """The importer's own advice is to edit the file, which there is no need for here."""
    missing = " and the ".join(role for role in ("name", "price") if role not in need.roles.values())
    return f"Choose below where to find the {missing}." if missing else str(need)


def _columns(roles: dict[str, str], samples: dict[str, list[str]]) -> list[dict[str, Any]]:
    """A list, since PostgreSQL reorders an object's keys."""
    return [
        {"heading": heading, "role": role, "samples": samples[heading]} for heading, role in roles.items()
    ]


def _summary(report: Report) -> dict[str, object]:
    draft = report.draft
    return {
        "format": draft.format,
        "currency": draft.currency,
        "uses": draft.columns,
        "notes": draft.notes,
        "added": report.added,
        "changed": report.changed,
        "unchanged": report.unchanged,
        "skipped": report.skipped,
        "unpublished": report.unpublished,
        "web_images": any(isinstance(i.source, str) for product in draft.products for i in product.images),
        "added_sample": [asdict(example) for example in report.added_sample[:EXAMPLES]],
        "changed_sample": [asdict(example) for example in report.changed_sample[:EXAMPLES]],
        "problems": [asdict(problem) for problem in report.worst_problems],
        "problem_count": len(draft.problems),
    }
