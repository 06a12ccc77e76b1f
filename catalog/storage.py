"""What the store needs of a Django storage beyond its own methods. It may have no local paths."""

import errno
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path, PurePosixPath
from typing import IO

from django.conf import settings
from django.core.files import File
from django.core.files.storage import FileSystemStorage, Storage, default_storage
from django.utils.encoding import filepath_to_uri

UNFINISHED = ".unfinished"


class StorageFailed(OSError):
    """A remote storage could not be reached, or refused."""


@contextmanager
def as_os_errors() -> Iterator[None]:
    """Put it around calls to a storage: each remote backend raises errors of its own."""
    try:
        yield
    except OSError:
        raise
    except Exception as error:
        raise StorageFailed(errno.EIO, str(error).rstrip(".") or type(error).__name__) from error


def address(name: str) -> str:
    """The store serves its pictures itself. A bucket's own links may expire, and answers keep theirs."""
    return settings.MEDIA_URL + filepath_to_uri(name).lstrip("/")


def is_plain(name: str) -> bool:
    """Whether the name stays inside any storage."""
    parts = name.split("/")
    return not ({"", ".", ".."}.intersection(parts) or "\\" in name or "\0" in name)


def modified(name: str, storage: Storage = default_storage) -> datetime:
    """FileNotFoundError where there is no such file, whatever the backend makes of that."""
    with as_os_errors():
        try:
            return storage.get_modified_time(name)
        except Exception as error:
            if storage.exists(name):
                raise
            raise FileNotFoundError(errno.ENOENT, "No such file", name) from error


def put(storage: Storage, name: str, content: IO[bytes]) -> None:
    """Store it under this very name, in place of any other, so that nobody can read half of it."""
    with as_os_errors():
        if isinstance(storage, FileSystemStorage):
            aside = str(PurePosixPath(name).with_name(uuid.uuid4().hex + UNFINISHED))
            try:
                Path(storage.path(storage.save(aside, File(content)))).replace(storage.path(name))
            finally:
                storage.delete(aside)
            return
        if storage.exists(name):
            storage.delete(name)
        if (given := storage.save(name, File(content))) != name:  # another process was quicker
            storage.delete(given)


def names(storage: Storage, folder: str = "") -> Iterator[str]:
    """Of every file in the folder and below it."""
    try:
        with as_os_errors():
            folders, files = storage.listdir(folder)
    except FileNotFoundError:
        return
    prefix = folder and f"{folder}/"
    yield from (prefix + file for file in sorted(files) if not file.endswith(UNFINISHED))
    for inner in sorted(set(folders) - {"lost+found"}):  # a volume's own, which only root may read
        yield from names(storage, prefix + inner)
