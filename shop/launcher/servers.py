"""The embedded PostgreSQL and Valkey of one data folder."""

import itertools
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import psycopg
import redis

from shop.launcher import programs
from shop.launcher.clients import Clients
from shop.launcher.console import LaunchError, say
from shop.launcher.places import DATABASE_NAME, DataFolder
from shop.launcher.process import Process, wait_until

START_SECONDS = 120  # Replaying the log after a crash can be slow.
PORT, MOVING_PORT = 5432, 5433  # They only name the sockets.
# The caller's PG* variables and locale must not reach the servers.
ENVIRONMENT = {"PATH": os.defpath, "LC_ALL": "C"}
POSTGRES_SETTINGS = {
    "listen_addresses": "",
    "jit": "off",  # Compiling takes longer than any of the store's queries.
    "max_parallel_maintenance_workers": "0",  # CVE-2026-3172, in pgvector before 0.8.2.
    "max_connections": "200",
    "shared_buffers": "256MB",
    "work_mem": "16MB",
    "maintenance_work_mem": "256MB",
    "random_page_cost": "1.1",
    # A failed statement and its DETAIL line hold shoppers' words and addresses.
    "log_error_verbosity": "terse",
    "log_min_error_statement": "panic",
}


def hand_over(folder: Path) -> None:
    if account := programs.server_account():
        os.chown(folder, account.pw_uid, account.pw_gid, follow_symlinks=False)


class Server(ABC):
    name: str
    stop_signal = signal.SIGTERM

    def __init__(self, folder: DataFolder) -> None:
        self.folder = folder
        self.log = folder.logs / f"{self.name.lower()}.log"
        self.process = Process(folder.run / f"{self.name.lower()}.pid", self.stop_signal)

    @abstractmethod
    def launch(self, binaries: Path) -> None: ...

    @abstractmethod
    def answers(self) -> bool: ...

    def start(self) -> None:
        """Start the server unless it is running, and wait until it answers."""
        if not self.process.alive():
            self.launch(programs.installed(programs.POSTGRES_MAJOR))
        self._await(self.answers)

    def _await(self, answers: Callable[[], bool]) -> None:
        wait_until(lambda: answers() or not self.process.alive(), START_SECONDS)
        if not answers():
            raise LaunchError(f"{self.name} did not start: its reason is at the end of {self.log}.")

    def _spawn(self, command: list[str | Path], cwd: Path) -> None:
        with self.log.open("a") as log:
            try:
                self.process.start(
                    command, cwd=cwd, env=ENVIRONMENT, output=log, account=programs.server_account()
                )
            except OSError as error:
                raise LaunchError(
                    f"Cannot run {command[0]} ({error.strerror}): "
                    "set FLOORWALKER_CACHE_DIR to a new folder where programs may run."
                ) from error


class Postgres(Server):
    name = "PostgreSQL"
    stop_signal = signal.SIGINT  # SIGTERM would wait for every client to leave.

    def launch(self, binaries: Path) -> None:
        cluster = self.folder.postgres
        self._finish_move()
        if not cluster.exists():
            say("Creating the database ...")
            self._create(binaries).rename(cluster)
        version = self._version()
        if version > int(programs.POSTGRES_MAJOR):
            raise LaunchError(
                f"The database in {cluster} is PostgreSQL {version}, newer than this release's "
                f"{programs.POSTGRES_MAJOR}: start it with the release that made it, or a later one."
            )
        if version < int(programs.POSTGRES_MAJOR):
            self._move(version, binaries)
        self._serve(binaries, cluster)

    def _version(self) -> int:
        file = self.folder.postgres / "PG_VERSION"
        try:
            return int(file.read_text())
        except (OSError, ValueError):
            raise LaunchError(
                f"{file} is missing or damaged: move {file.parent} aside, and restore a backup."
            ) from None

    def _serve(self, binaries: Path, cluster: Path, port: int = PORT) -> None:
        # No process of this cluster is left, but PostgreSQL would trust a pid that has since been reused.
        (cluster / "postmaster.pid").unlink(missing_ok=True)
        (self.folder.sockets / f".s.PGSQL.{port}.lock").unlink(missing_ok=True)
        options = [f"--{name}={value}" for name, value in (POSTGRES_SETTINGS | {"port": str(port)}).items()]
        self._spawn(
            [binaries / "postgres", "-D", _reach(cluster), "-k", self.folder.sockets, *options], cluster
        )

    def _move(self, version: int, binaries: Path) -> None:
        """Dump and restore, which unlike pg_upgrade also builds each index by the new version's rules."""
        say(f"Moving the database from PostgreSQL {version} to {programs.POSTGRES_MAJOR} ...")
        try:
            old = programs.installed(str(version))
            with tempfile.TemporaryFile(dir=self.folder.path) as dump:
                with self._alone(old, self.folder.postgres) as clients:
                    clients.run("pg_dump", "--format=custom", stdin=subprocess.DEVNULL, stdout=dump)
                dump.seek(0)
                draft = self._create(binaries)
                with self._alone(binaries, draft) as clients:
                    options = ["--single-transaction", "--no-owner", "--no-privileges", "-d", DATABASE_NAME]
                    clients.run("pg_restore", *options, stdin=dump, stdout=subprocess.DEVNULL)
                    settle = ("--no-psqlrc", "--command=ANALYZE", "--command=CHECKPOINT")
                    clients.run("psql", *settle, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
        except (LaunchError, OSError, psycopg.Error) as error:
            raise LaunchError(
                f"The database is still PostgreSQL {version}, and has lost nothing. {error}"
            ) from error
        names = (f"postgres-{version}{f'-{n}' if n > 1 else ''}" for n in itertools.count(1))
        kept = next(place for name in names if not (place := self.folder.path / name).exists())
        draft.rename(self._moved)
        self.folder.postgres.rename(kept)
        self._finish_move()
        say(f"The old database is kept in {kept}: delete that folder once the store works.")

    @property
    def _moved(self) -> Path:
        """A new cluster that is whole, until it has taken the old one's place."""
        return self.folder.path / "postgres.moved"

    def _finish_move(self) -> None:
        if self.folder.postgres.exists():  # The old one, which an older release may have used since.
            shutil.rmtree(self._moved, ignore_errors=True)
        elif self._moved.exists():
            self._moved.rename(self.folder.postgres)

    @contextmanager
    def _alone(self, binaries: Path, cluster: Path) -> Iterator[Clients]:
        """Serve it on a socket that no process of the store knows, so that none can write meanwhile."""
        try:
            self._serve(binaries, cluster, MOVING_PORT)
            self._await(partial(self.answers, MOVING_PORT))
            with psycopg.connect(self.folder.database_url, port=MOVING_PORT) as connection:
                clients = Clients(connection)
            yield clients
        finally:
            self.process.ask_to_stop()
            self.process.see_out()

    def answers(self, port: int = PORT) -> bool:
        conninfo = psycopg.conninfo.make_conninfo(self.folder.database_url, port=port, connect_timeout=2)
        return psycopg.pq.PGconn.ping(conninfo.encode()) == psycopg.pq.Ping.OK

    def _create(self, binaries: Path) -> Path:
        """Build a cluster aside, so that an interrupted start leaves no half-made database."""
        draft = self.folder.path / "postgres.new"
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(mode=0o700)
        hand_over(draft)
        # Trust is safe: the only way in is a socket in a private folder.
        options = ["--auth=trust", "--encoding=UTF8", "--locale=C", "--no-instructions"]
        options += ["--locale-provider=icu", "--icu-locale=und", f"--username={DATABASE_NAME}"]
        options += [f"--lc-ctype={'UTF-8' if sys.platform == 'darwin' else 'C.UTF-8'}"]  # For pg_trgm.
        self._run([binaries / "initdb", "-D", _reach(draft), *options], draft)
        single = ["--single", "-D", _reach(draft), "--exit_on_error=on", "postgres"]
        self._run([binaries / "postgres", *single], draft, f"CREATE DATABASE {DATABASE_NAME}\n")
        return draft

    def _run(self, command: list[str | Path], cwd: Path, text: str = "") -> None:
        account = programs.server_account()
        with self.log.open("a") as log:
            done = subprocess.run(
                command,
                cwd=cwd,
                env=ENVIRONMENT,
                input=text.encode(),
                stdout=log,
                stderr=log,
                user=account.pw_uid if account else None,
                group=account.pw_gid if account else None,
                extra_groups=[] if account else None,
                check=False,
            )
        if done.returncode:
            raise LaunchError(f"Could not create the database: the reason is at the end of {self.log}.")


def _reach(cluster: Path) -> str:
    """The name by which a server that was started in `cluster` can open it."""
    if not programs.server_account() or programs.open_to_others(cluster.parent):
        return str(cluster)
    if Path("/proc/self/cwd").exists():
        # Root enters the folder before giving up its rights, so no folder above it has to be loosened.
        return "/proc/self/cwd"
    raise LaunchError(
        f"PostgreSQL runs as `nobody`, who cannot reach {cluster.parent}: "
        "start as an ordinary user, or choose an open folder with --data-dir."
    )


class Valkey(Server):
    name = "Valkey"

    def launch(self, binaries: Path) -> None:
        # It holds only queues and caches, so nothing is written to disk.
        options = ["--port", "0", "--save", "", "--unixsocket", str(self.folder.valkey_socket)]
        self._spawn([binaries / "valkey-server", *options], self.folder.sockets)

    def answers(self) -> bool:
        try:
            with redis.Redis.from_url(self.folder.redis_url, socket_timeout=2) as client:
                return bool(client.ping())
        except redis.RedisError:
            return False
