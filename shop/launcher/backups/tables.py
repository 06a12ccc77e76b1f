"""The database's part: the schema that the store's tables are in, with no owners or grants."""

import shutil
import subprocess
from contextlib import suppress
from typing import IO, Any
from zipfile import ZipFile

import psycopg
from psycopg import sql

from shop.launcher.backups import archive
from shop.launcher.clients import Clients

# What migrating alone puts rows in.
_BOOKKEEPING = {"django_migrations", "django_content_type", "auth_permission"}
_DROPS = """
    SELECT format('DROP %s IF EXISTS %s CASCADE;', type, identity)
    FROM pg_depend inside, pg_identify_object(classid, objid, 0)
    WHERE refclassid = 'pg_namespace'::regclass AND refobjid = quote_ident(current_schema())::regnamespace
        AND type NOT IN ('extension', 'default acl', 'publication namespace', 'statistics object')
        AND NOT EXISTS (
            SELECT FROM pg_depend
            WHERE (classid, objid) = (inside.classid, inside.objid) AND deptype IN ('e', 'i')
        )
"""


def _column(connection: psycopg.Connection, query: str) -> list[Any]:
    return [value for (value,) in connection.execute(query)]


def schema(connection: psycopg.Connection) -> str:
    return str(_column(connection, "SELECT current_schema()")[0])


def _names(connection: psycopg.Connection) -> list[str]:
    return _column(connection, "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()")


def migrations(connection: psycopg.Connection) -> list[tuple[str, str]]:
    if "django_migrations" not in _names(connection):
        return []
    return connection.execute("SELECT app, name FROM django_migrations ORDER BY id").fetchall()


def pictures(connection: psycopg.Connection) -> list[str]:
    if "catalog_productimage" not in _names(connection):
        return []
    return _column(connection, "SELECT DISTINCT file FROM catalog_productimage WHERE file <> ''")


def extensions(connection: psycopg.Connection) -> list[str]:
    return _column(
        connection,
        "SELECT extname FROM pg_extension WHERE extnamespace = quote_ident(current_schema())::regnamespace",
    )


def add_extensions(connection: psycopg.Connection, names: list[str]) -> None:
    """Those of the merchant's own apps. If one is needed and cannot be had, loading says so."""
    for name in names:
        with suppress(psycopg.DatabaseError):
            connection.execute(sql.SQL("CREATE EXTENSION IF NOT EXISTS {}").format(sql.Identifier(name)))


def are_empty(connection: psycopg.Connection) -> bool:
    return not any(
        connection.execute(sql.SQL("SELECT 1 FROM {} LIMIT 1").format(sql.Identifier(name))).fetchone()
        for name in _names(connection)
        if name not in _BOOKKEEPING
    )


def other_users(connection: psycopg.Connection) -> list[str]:
    """The role of each other connection to this database."""
    return _column(
        connection,
        """SELECT usename FROM pg_stat_activity
        WHERE datname = current_database() AND pid <> pg_backend_pid() AND usename IS NOT NULL""",
    )


def dump(connection: psycopg.Connection, clients: Clients, target: ZipFile) -> None:
    """As the connection's open transaction sees it."""
    [snapshot] = _column(connection, "SELECT pg_export_snapshot()")
    only = sql.Identifier(schema(connection)).as_string(connection)
    options = ("--format=custom", "--no-privileges", f"--schema={only}", f"--snapshot={snapshot}")
    with clients.started("pg_dump", *options, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as dumping:
        assert dumping.stdout
        archive.add(target, archive.DATABASE, dumping.stdout)


def replace(connection: psycopg.Connection, clients: Clients, dumped: IO[bytes]) -> None:
    """In one transaction. pg_restore alone would drop only what the dump has, so its script goes to psql."""
    opening = ["BEGIN;", "SET lock_timeout = '10s';", "SET client_min_messages = error;"]
    opening += _column(connection, _DROPS)
    strictly = ("--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1")
    portably = (
        "--no-owner",
        "--no-privileges",
        "--no-tablespaces",
        "--no-publications",
        "--no-security-labels",
    )
    options = ("--file=-", f"--schema={schema(connection)}", *portably)
    with clients.started("psql", *strictly, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as psql:
        assert psql.stdin
        psql.stdin.write("\n".join([*opening, ""]).encode())
        with clients.started("pg_restore", *options, stdin=dumped, stdout=subprocess.PIPE) as script:
            assert script.stdout
            _pass_on(script.stdout, psql.stdin)
        # Only now, so that a script which broke off is rolled back.
        psql.stdin.write(b"COMMIT;\n")


def _pass_on(script: IO[bytes], psql: IO[bytes]) -> None:
    for line in script:
        if not line.startswith(b"SET transaction_timeout"):  # A server before 17 would stop at it.
            psql.write(line)
        if line.startswith(b"SET row_security"):  # The last of the opening settings.
            break
    shutil.copyfileobj(script, psql)
