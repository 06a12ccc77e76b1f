"""What a backup says of itself, and whether this release can restore it."""

import importlib.metadata
import re
import tomllib
from datetime import datetime

from django.db.migrations.loader import MigrationLoader
from django.utils.crypto import salted_hmac
from pydantic import BaseModel

from shop.launcher.places import CODE_ROOT

FORMAT = 1


class Heading(BaseModel):
    """The part that no format may change."""

    format: int
    release: str


class Manifest(Heading):
    """A field that is added needs a default, since older backups lack it."""

    made: datetime
    postgres: int
    """The server's major version."""
    pg_dump: int
    database_schema: str
    extensions: list[str]
    migrations: list[tuple[str, str]]
    members: int
    """How many other files the backup holds."""
    key_check: str


def release() -> str:
    if (CODE_ROOT / "manage.py").exists():  # A checkout is not installed.
        return str(tomllib.loads((CODE_ROOT / "pyproject.toml").read_text())["project"]["version"])
    return importlib.metadata.version("floorwalker")


def key_check(secret_key: str) -> str:
    """Tells one secret key from another without giving it away."""
    return salted_hmac("backup", "", secret_key, algorithm="sha256").hexdigest()[:16]


def is_newer(heading: Heading) -> bool:
    return heading.format > FORMAT or _numbers(heading.release) > _numbers(release())


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d{1,9}", version)[:3]]


def unknown_migrations(manifest: Manifest) -> list[str]:
    """Those of an app that is not installed don't count: its tables are restored, and left alone."""
    loader = MigrationLoader(None)
    known = {key for own, one in loader.disk_migrations.items() for key in (own, *map(tuple, one.replaces))}
    return [
        f"{app}.{name}"
        for app, name in manifest.migrations
        if app in loader.migrated_apps and (app, name) not in known
    ]
