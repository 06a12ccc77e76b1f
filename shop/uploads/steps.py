"""The merchant's part. A step does nothing unless the import's state allows it, so it can be sent twice."""

from django.core.files.uploadedfile import UploadedFile
from django.db import transaction

from shop.models import CatalogImport
from shop.tasks import run_import
from shop.uploads import files, progress

State = CatalogImport.State


@transaction.atomic
def start(upload: UploadedFile[bytes], by: str) -> CatalogImport:
    job = CatalogImport.objects.create(name=str(upload.name), by=by)
    files.keep(job, upload)
    _queue(job, State.CHECKING)
    return job


@transaction.atomic
def check_again(pk: int, corrections: dict[str, str], *, copy_images: bool) -> None:
    if job := _claim(pk, *CatalogImport.PAUSED):
        job.mapping |= corrections
        job.copy_images = copy_images
        for column in job.columns:  # shown again if the file is refused with these corrections
            column["role"] = corrections.get(column["heading"], column["role"])
        _queue(job, State.CHECKING)


@transaction.atomic
def confirm(pk: int, *, copy_images: bool) -> None:
    if job := _claim(pk, State.READY):
        job.copy_images = copy_images
        _queue(job, State.IMPORTING)


@transaction.atomic
def discard(pk: int) -> None:
    if job := _claim(pk, *CatalogImport.PAUSED):
        job.error = ""
        files.end(job, State.DISCARDED)


@transaction.atomic
def fail_abandoned() -> None:
    """A running task holds its row. A free row whose task is not in the queue either has been abandoned."""
    for job in CatalogImport.objects.filter(state__in=CatalogImport.WORKING).select_for_update(
        skip_locked=True
    ):
        if not progress.is_waiting(job.pk):
            job.state, job.error = State.FAILED, "The store's background worker stopped before it was done."
            job.save()


def _claim(pk: int, *states: State) -> CatalogImport | None:
    return CatalogImport.objects.select_for_update().filter(pk=pk, state__in=states).first()


def _queue(job: CatalogImport, state: State) -> None:
    job.state, job.error, job.report, job.changes = state, "", {}, []
    job.save()
    progress.reset(job.pk)
    # Logged if it fails, and then the import is soon found abandoned.
    transaction.on_commit(lambda: run_import.delay(job.pk), robust=True)
