"""An uploaded file may hold cost prices, so it is private and kept no longer than needed."""

import shutil
from datetime import timedelta
from functools import partial

from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.utils import timezone

from shop.models import CatalogImport

KEPT_FOR = timedelta(days=1)


def keep(job: CatalogImport, upload: UploadedFile[bytes]) -> None:
    job.path.parent.parent.mkdir(mode=0o700, exist_ok=True)
    job.path.parent.mkdir(exist_ok=True)
    try:
        with job.path.open("wb") as file:
            file.writelines(upload.chunks())
    except OSError:
        _delete(job)
        raise


def end(job: CatalogImport, state: CatalogImport.State) -> None:
    """The sample cells go with the file."""
    job.state, job.columns = state, []
    job.save()
    transaction.on_commit(partial(_delete, job))


def expire() -> None:
    with transaction.atomic():
        old = CatalogImport.objects.filter(uploaded__lt=timezone.now() - KEPT_FOR)
        for job in old.exclude(state__in=CatalogImport.ENDED).select_for_update(skip_locked=True):
            job.error = "The file was not imported within a day, so it was deleted."
            end(job, CatalogImport.State.DISCARDED)
    # A process may have died between ending an import and deleting its file.
    for job in CatalogImport.objects.filter(state__in=CatalogImport.ENDED).only("name"):
        _delete(job)


def _delete(job: CatalogImport) -> None:
    shutil.rmtree(job.path.parent, ignore_errors=True)
