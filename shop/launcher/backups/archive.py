"""The file: a ZIP archive, whose index and checksums show when it is cut short or damaged."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, TypeVar
from zipfile import ZipFile

from pydantic import ValidationError

from catalog.storage import is_plain
from shop.launcher.backups.manifest import Heading, Manifest, is_newer, release, unknown_migrations
from shop.launcher.console import LaunchError

H = TypeVar("H", bound=Heading)

MANIFEST = "floorwalker.json"
DATABASE = "database.dump"
SECRET_KEY = "secret_key"  # noqa: S105
ADMIN_PASSWORD = "admin_password"  # noqa: S105
FOLDERS = {"media": "default", "uploads": "uploads"}
"""The storage that each folder of the archive stands for."""
_LARGEST_MANIFEST = 10_000_000


@contextmanager
def creating(path: Path) -> Iterator[ZipFile]:
    """Only its owner can read it, and it gets its name when it is whole and on the disk."""
    handle, aside = tempfile.mkstemp(prefix=".floorwalker-", suffix=".unfinished", dir=path.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            with ZipFile(file, "w") as archive:  # Pictures and dump are compressed already.
                yield archive
            file.flush()
            os.fsync(file.fileno())
        Path(aside).replace(path)
    finally:
        Path(aside).unlink(missing_ok=True)


def add(archive: ZipFile, name: str, content: IO[bytes]) -> None:
    with archive.open(name, "w", force_zip64=True) as member:
        shutil.copyfileobj(content, member)


def is_fit(name: str) -> bool:
    """Whether a backup may hold a file of this name."""
    folder, _, inner = name.partition("/")
    stored = folder in FOLDERS and is_plain(inner) and not any("\ud800" <= one <= "\udfff" for one in inner)
    return stored or name in (MANIFEST, DATABASE, SECRET_KEY, ADMIN_PASSWORD)


@contextmanager
def opened(path: Path) -> Iterator[tuple[ZipFile, Manifest]]:
    """Reads all of it first, and refuses one that could not be restored whole."""
    try:
        file = path.open("rb")
    except OSError as error:
        raise LaunchError(
            f"Cannot read {path} ({error.strerror}): give the file that `backup` wrote."
        ) from error
    with file:
        if not file.seekable():
            raise LaunchError(f"{path} is a pipe, and a backup is read twice: save it as a file first.")
        if file.read(2) != b"PK":
            raise _foreign(path)
        try:
            archive = ZipFile(file)
            manifest = _checked(archive, path)
        except LaunchError:
            raise
        except Exception as error:  # zipfile raises many unrelated kinds, by which byte is wrong.
            raise _damaged(path) from error
        yield archive, manifest


def _checked(archive: ZipFile, path: Path) -> Manifest:
    names = [one.orig_filename for one in archive.infolist() if not one.is_dir()]
    if MANIFEST not in names:
        raise _damaged(path) if DATABASE in names else _foreign(path)
    if is_newer(heading := _read(Heading, archive, path)):
        raise LaunchError(
            f"{path} was made by a newer Floorwalker ({heading.release!r}, format {heading.format}) "
            f"than this one ({release()}): upgrade, then restore it."
        )
    manifest = _read(Manifest, archive, path)
    if unknown := unknown_migrations(manifest):
        raise LaunchError(
            f"{path} was made by a newer Floorwalker or app, with the migration {unknown[0]!r}: "
            "upgrade, then restore it."
        )
    if unfit := [name for name in names if not is_fit(name)]:
        raise LaunchError(
            f"{path} holds the unsafe path {unfit[0]!r}, which no backup has: use another copy."
        )
    if (
        DATABASE not in names
        or not len(names) == len(set(names)) == manifest.members + 1
        or archive.testzip()
    ):
        raise _damaged(path)
    return manifest


def _read(kind: type[H], archive: ZipFile, path: Path) -> H:
    with archive.open(MANIFEST) as member:
        try:
            return kind.model_validate_json(member.read(_LARGEST_MANIFEST))
        except ValidationError as error:
            raise _foreign(path) from error


def _foreign(path: Path) -> LaunchError:
    return LaunchError(f"{path} is not a Floorwalker backup: give the file that `backup` wrote.")


def _damaged(path: Path) -> LaunchError:
    return LaunchError(f"{path} is cut short or damaged: use another copy.")
