"""Check the store's servers, whoever runs them, and bring the schema up to date."""

from collections.abc import Iterator
from contextlib import contextmanager

import psycopg
import redis
from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from psycopg import sql

from shop.launcher.console import LaunchError, say

EXTENSIONS = {"vector": "pgvector", "pg_trgm": "PostgreSQL's contrib", "unaccent": "PostgreSQL's contrib"}
SETUP_LOCK = 0x466C6F6F72  # An advisory lock's key; any fixed number would do.


def _first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0].rstrip(".")


def connect() -> psycopg.Connection:
    """Connect outside the pool, which would hide the cause of a failure behind a timeout."""
    try:
        return psycopg.connect(autocommit=True, **connection.get_connection_params())
    except psycopg.Error as error:
        raise LaunchError(
            f"Cannot connect to PostgreSQL ({_first_line(error)}): "
            "check DATABASE_URL and that the server runs."
        ) from error


def check_servers() -> None:
    try:
        with redis.Redis.from_url(settings.REDIS_URL, socket_connect_timeout=5, socket_timeout=5) as client:
            client.ping()
    except (redis.RedisError, ValueError) as error:
        raise LaunchError(
            f"Cannot connect to Redis ({_first_line(error)}): check REDIS_URL and that the server runs."
        ) from error
    connect().close()


@contextmanager
def setting_up() -> Iterator[psycopg.Connection]:
    """Let one command at a time, on whichever machine, migrate or fill this database."""
    with connect() as direct:
        if direct.execute("SELECT pg_try_advisory_lock(%s)", [SETUP_LOCK]).fetchone() != (True,):
            say("Waiting for another command to finish setting up the database ...")
            direct.execute("SELECT pg_advisory_lock(%s)", [SETUP_LOCK])
        yield direct


def migrate() -> None:
    with setting_up():
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            say("Bringing the database's tables up to date ...")
            call_command("migrate", interactive=False, verbosity=0)


def create_extensions() -> None:
    """Runs before any migration, which would meet a missing extension with a traceback."""
    with connect() as direct:
        rows = direct.execute("SELECT name, installed_version FROM pg_available_extensions").fetchall()
        offered: dict[str, str | None] = dict(rows)
        for name, package in EXTENSIONS.items():
            if name not in offered:
                raise LaunchError(
                    f'The PostgreSQL server lacks the "{name}" extension: install {package} on it, '
                    "or unset DATABASE_URL to use the embedded server."
                )
            if offered[name] is None:
                _create_extension(direct, name)


def _create_extension(direct: psycopg.Connection, name: str) -> None:
    try:
        direct.execute(sql.SQL("CREATE EXTENSION IF NOT EXISTS {}").format(sql.Identifier(name)))
    except psycopg.Error as error:
        raise LaunchError(
            f'Cannot create the "{name}" extension ({_first_line(error)}): '
            f"have a superuser run `CREATE EXTENSION {name};` in the database {direct.info.dbname}."
        ) from error


def disconnect() -> None:
    """Close the pool too, or it would complain and reconnect while the server stops."""
    connection.close()
    connection.close_pool()  # type: ignore[attr-defined]
