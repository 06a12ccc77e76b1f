"""An uploaded file may hold cost prices, so it is private and kept no longer than needed."""

import logging
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from django.core.files.storage import storages
from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.utils import timezone

from catalog import storage
from catalog.importers.drafts import FileRefused
from shop.models import CatalogImport

logger = logging.getLogger(__name__)

KEPT_FOR = timedelta(days=1)


def keep(job: CatalogImport, upload: UploadedFile[bytes]) -> None:
    try:
        storage.put(storages["uploads"], job.stored_name, upload)
    except OSError:
        _delete(job)
        raise


@contextmanager
def fetched(job: CatalogImport) -> Iterator[Path]:
    """A copy on this machine, alone in its folder, since an import looks for images beside its file."""
    with TemporaryDirectory(prefix="floorwalker-import-") as folder:
        path = Path(folder, job.name)
        try:
            with (
                storage.as_os_errors(),
                storages["uploads"].open(job.stored_name) as kept,
                path.open("wb") as copy,
            ):
                shutil.copyfileobj(kept, copy)
        except FileNotFoundError as error:
            raise FileRefused(
                f"The worker cannot find {job.name}: upload it again. "
                "If the store runs on several machines, they must share their storage."
            ) from error
        try:
            yield path
        except FileRefused as refusal:
            refusal.args = (str(refusal).replace(str(path), job.name),)
            raise


def end(job: CatalogImport, state: CatalogImport.State) -> None:
    """The sample cells go with the file."""
    job.state, job.columns = state, []
    if state != CatalogImport.State.DONE:
        job.changes = []
    job.save()
    transaction.on_commit(partial(_delete, job))


def expire() -> None:
    with transaction.atomic():
        old = CatalogImport.objects.filter(uploaded__lt=timezone.now() - KEPT_FOR)
        for job in old.exclude(state__in=CatalogImport.ENDED).select_for_update(skip_locked=True):
            job.error = "The file was not imported within a day, so it was deleted."
            end(job, CatalogImport.State.DISCARDED)
    # A process may have died between ending an import and deleting its file.
    try:
        with storage.as_os_errors():
            folders, _ = storages["uploads"].listdir("")
    except FileNotFoundError:
        return
    left = [folder for folder in folders if folder.isdecimal()]
    for job in CatalogImport.objects.filter(pk__in=left, state__in=CatalogImport.ENDED).only("name"):
        _delete(job)


def _delete(job: CatalogImport) -> None:
    private, folder = storages["uploads"], str(job.pk)
    try:
        with storage.as_os_errors():
            for name in private.listdir(folder)[1]:
                private.delete(f"{folder}/{name}")
            private.delete(folder)
    except FileNotFoundError:
        pass
    except OSError as error:  # `expire` tries again
        logger.warning("The file of import %s was not deleted: %s", job.pk, error.strerror)
