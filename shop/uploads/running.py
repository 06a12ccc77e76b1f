"""The worker's part. It holds the import's row while it runs, and commits the outcome with the products.

So a task that is delivered twice finds nothing left to do, and one that dies has changed nothing.
"""

import logging
from functools import partial
from typing import Any

from django.db import connection, transaction

from catalog.importers.drafts import ColumnsNeeded, Draft, FileRefused
from shop.importing import import_file
from shop.models import CatalogImport
from shop.uploads import files, progress

logger = logging.getLogger(__name__)
State = CatalogImport.State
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
            lenient=True,  # a correction may have changed which columns there are
            progress=partial(progress.tell, job),
            copy_images=job.copy_images,
        )
    job.keep(report)
    if report.dry_run:
        _await_word(job, report.draft)
    else:
        files.end(job, State.DONE)
        # Only after the commit is it known whether the images' copying could be queued.
        saved = CatalogImport.objects.filter(pk=job.pk)
        transaction.on_commit(lambda: saved.update(report=job.report | {"notes": report.notes}), robust=True)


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
