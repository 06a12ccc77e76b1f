"""Restore a backup. Until the database commits, the store that was there loses nothing."""

import hashlib
import os
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import IO
from zipfile import ZipFile

import psycopg
import redis
from django.conf import settings
from django.core.files.storage import Storage, storages

from catalog import storage
from shop import broker
from shop.launcher import database, signals
from shop.launcher.backups import archive, tables
from shop.launcher.backups.manifest import Manifest, key_check
from shop.launcher.clients import Clients
from shop.launcher.console import LaunchError, say
from shop.launcher.places import DataFolder, write_private
from shop.launcher.process import Process, wait_until

# Django's cache, the store's own keys and Celery's. Any others are not ours to delete.
_STALE = (":1:*", "floorwalker:*", "celery-task*", "unacked*")
_CLOSING_SECONDS = 2  # A connection is listed for a moment after it is closed.


def restore(folder: DataFolder, path: Path, *, replace: bool) -> Manifest:
    # A process that starts meanwhile waits for this lock.
    with archive.opened(path) as (file, manifest), database.setting_up() as connection:
        _check_idle(folder, connection)
        if (schema := tables.schema(connection)) != manifest.database_schema:
            raise LaunchError(
                f"The backup's tables belong in the schema {manifest.database_schema!r}, and this database "
                f"uses {schema!r}: create that schema, and put it first in the user's search_path."
            )
        if not (replace or tables.are_empty(connection)):
            raise _not_empty("its database has rows")
        try:
            files = _Files(file)
            if files.differing and not replace:
                raise _not_empty(f"it has another {files.differing[0]}")
            _swap(folder, file, manifest, files, connection)
        except OSError as error:
            raise LaunchError(f"Nothing was restored ({error.strerror or error}).") from error
        try:
            with signals.deferred():
                _restore_secrets(folder, file, manifest)
                _forget_queues_and_caches()
            files.put(files.differing)
            # Where the backup lacks pictures, the storage may have their only copies.
            whole = {f"media/{name}" for name in tables.pictures(connection)}.issubset(file.namelist())
            files.delete(files.surplus if replace and whole else [])
        except (OSError, redis.RedisError) as error:
            raise LaunchError(
                f"The database was restored, but not the rest ({error}): "
                "mend that, and restore with --replace."
            ) from error
        connection.execute("ANALYZE")
    database.migrate()
    return manifest


def _not_empty(sign: str) -> LaunchError:
    return LaunchError(
        f"This store is not empty ({sign}): restore into another, with a database and storage of its own, "
        "or add --replace to delete all that it holds."
    )


def _check_idle(folder: DataFolder, connection: psycopg.Connection) -> None:
    # One that is still loading, or that outlived its database server, has no connection to show.
    running = [one.stem for one in folder.run.glob("*.pid") if Process(one).alive()]
    if set(running) - {"postgresql", "valkey"}:
        raise LaunchError(f"The store in {folder.path} is running: stop it, then restore.")
    if broker.has_workers():  # Whichever database it serves, its queues would be emptied.
        raise LaunchError("A worker is connected to REDIS_URL: stop it, or restore with another server.")
    wait_until(lambda: not tables.other_users(connection), _CLOSING_SECONDS)
    if users := tables.other_users(connection):
        raise LaunchError(
            f"The database is in use (by {', '.join(sorted(set(users)))}): stop every web process, worker, "
            "scheduler and other client of it, then restore."
        )


class _Files:
    """The backup's files beside the storages', all by their names in the backup."""

    def __init__(self, file: ZipFile) -> None:
        self._file = file
        wanted = {name for name in file.namelist() if "/" in name and not name.endswith("/")}
        stored = {
            f"{folder}/{name}"
            for folder, alias in archive.FOLDERS.items()
            for name in storage.names(storages[alias])
        }
        self.missing, self.surplus = sorted(wanted - stored), sorted(stored - wanted)
        self.differing = [member for member in sorted(wanted & stored) if not self._is_same(member)]

    def _is_same(self, member: str) -> bool:
        kept, name = _place(member)
        with storage.as_os_errors(), kept.open(name) as ours, self._file.open(member) as theirs:
            return _digest(ours) == _digest(theirs)

    def put(self, members: list[str]) -> None:
        for member in members:
            with self._file.open(member) as content:
                storage.put(*_place(member), content)

    def delete(self, members: list[str]) -> None:
        for kept, name in map(_place, members):
            with storage.as_os_errors():
                kept.delete(name)


def _place(member: str) -> tuple[Storage, str]:
    folder, _, name = member.partition("/")
    return storages[archive.FOLDERS[folder]], name


def _digest(content: IO[bytes]) -> bytes:
    digest = hashlib.sha256()
    while chunk := content.read(1 << 20):
        digest.update(chunk)
    return digest.digest()


def _swap(
    folder: DataFolder, file: ZipFile, manifest: Manifest, files: _Files, connection: psycopg.Connection
) -> None:
    """Add the files that replace nothing, then the database. If either fails, take them out again."""
    clients = Clients(connection, at_least=manifest.pg_dump)
    database.create_extensions()
    tables.add_extensions(connection, manifest.extensions)
    try:
        files.put(files.missing)
        with tempfile.TemporaryFile(dir=folder.path) as dumped, file.open(archive.DATABASE) as member:
            shutil.copyfileobj(member, dumped)
            dumped.seek(0)
            tables.replace(connection, clients, dumped)
    except (OSError, LaunchError) as error:
        with suppress(OSError):
            files.delete(files.missing)
        if isinstance(error, LaunchError):
            raise LaunchError(f"Nothing was restored: {error}") from error
        raise


def _restore_secrets(folder: DataFolder, file: ZipFile, manifest: Manifest) -> None:
    folder.password_works.unlink(missing_ok=True)
    folder.admin_password.unlink(missing_ok=True)
    for name in {archive.SECRET_KEY, archive.ADMIN_PASSWORD}.intersection(file.namelist()):
        write_private(folder.path / name, file.read(name).decode())
    if key_check(os.environ.get("FLOORWALKER_SECRET_KEY") or folder.secret_key()) != manifest.key_check:
        had = (
            f"the key in {folder.path / archive.SECRET_KEY}"
            if archive.SECRET_KEY in file.namelist()
            else "it"
        )
        say(
            f"The backup's store had another secret key. Set FLOORWALKER_SECRET_KEY to {had}, "
            "or everyone is signed out and the links in past e-mail stop working."
        )


def _forget_queues_and_caches() -> None:
    """They speak of rows by number, and those numbers will be given out again."""
    with redis.Redis.from_url(settings.REDIS_URL) as client:
        client.delete(*settings.CELERY_TASK_QUEUES)
        for pattern in _STALE:
            for key in client.scan_iter(pattern, count=1000):
                client.delete(key)
