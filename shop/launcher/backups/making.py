"""Back a store up, while it runs or not."""

import os
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path
from zipfile import ZipFile

import psycopg
from django.conf import settings
from django.core.files.storage import FileSystemStorage, storages
from django.utils import timezone

from catalog import storage, thumbnails
from shop.launcher import database
from shop.launcher.backups import archive, manifest, tables
from shop.launcher.clients import Clients, major_of
from shop.launcher.console import LaunchError, say
from shop.launcher.places import DataFolder

_STILL_BEING_WRITTEN = timedelta(seconds=5)


def back_up(folder: DataFolder, given: Path | None) -> Path:
    """`given` may be a file or a folder. Returns the file."""
    now = timezone.now()
    with database.connect() as connection:
        if not tables.migrations(connection):
            raise LaunchError("There is no store here to back up: check --data-dir and DATABASE_URL.")
        try:
            path = _target(folder, given, now)
            with archive.creating(path) as file:
                _write(file, connection, folder, now, replacing=path.exists())
        except OSError as error:
            place = f" {error.filename}" if error.filename else ""
            raise LaunchError(f"No backup was made ({error.strerror or error}{place}).") from error
    return path


def _target(folder: DataFolder, given: Path | None, now: datetime) -> Path:
    if given is None:
        given = folder.path / "backups"
        given.mkdir(mode=0o700, exist_ok=True)
    path = (given / f"floorwalker-{now:%Y%m%d-%H%M%S}.zip" if given.is_dir() else given).resolve()
    if not path.parent.is_dir():
        raise LaunchError(f"There is no folder {path.parent}: make it, or give another file.")
    if path.exists() and not path.is_file():
        raise LaunchError(f"{given} is not an ordinary file: give the name of one.")
    for alias in archive.FOLDERS.values():
        kept = storages[alias]
        if isinstance(kept, FileSystemStorage) and path.is_relative_to(Path(kept.location).resolve()):
            raise LaunchError(f"{kept.location} is for uploads, which may be served: keep backups elsewhere.")
    return path


def _write(
    file: ZipFile, connection: psycopg.Connection, folder: DataFolder, now: datetime, *, replacing: bool
) -> None:
    clients = Clients(connection)
    # Files have no snapshot. Copying them before the database's keeps those that are deleted after it,
    # and looking again afterwards finds those that were added before it.
    _add_files(file, unless_changed_after=now - _STILL_BEING_WRITTEN)
    with connection.transaction():
        connection.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        connection.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        migrations, pictures = tables.migrations(connection), tables.pictures(connection)
        tables.dump(connection, clients, file)
    for name in _add_files(file):
        say(f"Left out {name!r}: the store cannot use a file of that name.")
    if lost := {f"media/{name}" for name in pictures}.difference(file.namelist()):
        if replacing and len(lost) == len(pictures):
            raise LaunchError(
                "The storage has none of the products' pictures, so the earlier backup is kept: "
                "check that this command has the store's variables, or give another file."
            )
        say(
            f"The storage lacks {len(lost):,} of the products' pictures, such as {min(lost)}, and so does "
            "the backup: check that this command has the store's variables."
        )
    if not os.environ.get("FLOORWALKER_SECRET_KEY"):  # Whoever sets the key keeps it elsewhere.
        file.writestr(archive.SECRET_KEY, settings.SECRET_KEY)
    if folder.admin_password.exists():
        file.writestr(archive.ADMIN_PASSWORD, folder.admin_password.read_text())
    described = manifest.Manifest(
        format=manifest.FORMAT,
        release=manifest.release(),
        made=now,
        postgres=major_of(connection),
        pg_dump=clients.major,
        database_schema=tables.schema(connection),
        extensions=tables.extensions(connection),
        migrations=migrations,
        members=len(file.infolist()),
        key_check=manifest.key_check(settings.SECRET_KEY),
    )
    file.writestr(archive.MANIFEST, described.model_dump_json(indent=1))


def _add_files(file: ZipFile, unless_changed_after: datetime | None = None) -> list[str]:
    """Add those that the backup lacks so far. Returns the names that it cannot hold."""
    have, unfit = set(file.namelist()), []
    for member, alias, name in _stored():
        if not archive.is_fit(member):
            unfit.append(member)
        elif member not in have:
            kept = storages[alias]
            with storage.as_os_errors():
                try:
                    if unless_changed_after and storage.modified(name, kept) > unless_changed_after:
                        continue
                    content = kept.open(name)
                except FileNotFoundError:  # deleted since it was listed
                    continue
                with content:
                    archive.add(file, member, content)
    return unfit


def _stored() -> Iterator[tuple[str, str, str]]:
    """Each file's name in the backup, its storage and its name there. Thumbnails are made again."""
    for folder, alias in archive.FOLDERS.items():
        for name in storage.names(storages[alias]):
            if not name.startswith(f"{thumbnails.FOLDER}/"):
                yield f"{folder}/{name}", alias, name
