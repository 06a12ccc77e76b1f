"""Run pg_dump, pg_restore and psql on the database that a connection is open to."""

import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import IO

import psycopg

from shop.launcher import programs
from shop.launcher.console import LaunchError

Stream = IO[bytes] | int


def major_of(connection: psycopg.Connection) -> int:
    return connection.info.server_version // 10_000


class Clients:
    def __init__(self, connection: psycopg.Connection, at_least: int = 0) -> None:
        """pg_dump refuses a server that is newer than itself, and pg_restore the file of a newer pg_dump."""
        self._folder, self.major = _find(max(at_least, major_of(connection)))
        # Any user can read a command line, so the address and its password travel in the environment.
        self._environment = {name: value for name, value in os.environ.items() if not name.startswith("PG")}
        for option in connection.pgconn.info:
            if (
                option.envvar
                and option.val
                and option.val != option.compiled
                and option.keyword != b"service"
            ):
                self._environment[option.envvar.decode()] = os.fsdecode(option.val)

    def run(self, name: str, *arguments: str, stdin: Stream, stdout: Stream) -> None:
        with self.started(name, *arguments, stdin=stdin, stdout=stdout):
            pass

    @contextmanager
    def started(
        self, name: str, *arguments: str, stdin: Stream, stdout: Stream
    ) -> Iterator[subprocess.Popen[bytes]]:
        """At the end of the block, waits for the program and raises if it failed."""
        command = [str(self._folder / name), "--no-password", *arguments]
        with tempfile.TemporaryFile() as errors:
            child = subprocess.Popen(
                command, env=self._environment, stdin=stdin, stdout=stdout, stderr=errors
            )
            try:
                # If it stops reading it has failed, and says why.
                with suppress(BrokenPipeError) if child.stdin else nullcontext():
                    yield child
                child.communicate()
            except BaseException:
                child.kill()
                child.communicate()
                raise
            if child.returncode:
                errors.seek(0)
                said = errors.read(10_000).decode(errors="replace")
                cause = re.search(r"(?:ERROR|FATAL|error): +(.*[^.\n])", said)
                raise LaunchError(f"{name} failed ({cause[1] if cause else f'status {child.returncode}'}).")


def _find(major: int) -> tuple[Path, int]:
    """A machine with an external database is spared the download if it has programs of its own."""
    embedded = max(major, int(programs.POSTGRES_MAJOR))
    if not programs.is_installed(str(embedded)) and (own := shutil.which("pg_dump")):
        said = subprocess.run([own, "--version"], capture_output=True, text=True, check=False).stdout
        if (version := re.search(r"\d+", said)) and int(version[0]) >= major:
            return Path(own).parent, int(version[0])
    return programs.installed(str(embedded)), embedded
