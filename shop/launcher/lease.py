"""Commands share a data folder's servers: the first to arrive starts them, the last to leave stops them."""

import fcntl
import os
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager

from shop.launcher import programs, signals
from shop.launcher.console import LaunchError, say
from shop.launcher.places import DataFolder
from shop.launcher.servers import Postgres, Server, Valkey, hand_over
from shop.locks import locked, try_lock


class Lease:
    def __init__(self, folder: DataFolder) -> None:
        self.folder = folder
        replaced_by = {Postgres: "DATABASE_URL", Valkey: "REDIS_URL"}
        self._all: list[Server] = [Postgres(folder), Valkey(folder)]
        self._needed = [server for server in self._all if not os.environ.get(replaced_by[type(server)])]
        self._turn = folder.run / "servers.lock"

    @contextmanager
    def held(self) -> Iterator[None]:
        """Keep the servers running, except those that DATABASE_URL and REDIS_URL replace."""
        self.folder.create()
        # Every user holds this file shared. Whoever can lock it alone is the only user.
        with (self.folder.run / "users.lock").open("a") as users:
            try:
                with locked(self._turn):
                    if try_lock(users):
                        self._stop()  # Whatever still runs was left by a crash.
                    fcntl.flock(users, fcntl.LOCK_SH)
                    self._start(self._needed)
                yield
            finally:
                with signals.deferred(), locked(self._turn):
                    if try_lock(users):
                        self._stop()
                    fcntl.flock(users, fcntl.LOCK_UN)

    def revive(self) -> None:
        if dead := [server for server in self._needed if not server.process.running()]:
            say(f"{' and '.join(server.name for server in dead)} stopped; starting again ...")
            with locked(self._turn):
                self._start(dead)

    def _start(self, servers: list[Server]) -> None:
        if servers:
            self._make_socket_folder()
        for server in servers:
            server.process.clear_remains()
            server.start()

    def _stop(self) -> None:
        for server in self._all:
            server.process.ask_to_stop()
        for server in self._all:
            server.process.see_out()
        shutil.rmtree(self.folder.sockets, ignore_errors=True)

    def _make_socket_folder(self) -> None:
        sockets = self.folder.sockets
        try:
            sockets.mkdir(mode=0o700)
        except FileExistsError:
            # The name can be guessed, and whoever controls the folder could pose as the database.
            found, account = sockets.lstat(), programs.server_account()
            owner = account.pw_uid if account else os.geteuid()
            if found.st_uid != owner or not stat.S_ISDIR(found.st_mode) or found.st_mode & 0o077:
                raise LaunchError(
                    f"{sockets} is not this store's private folder: remove it and try again."
                ) from None
        else:
            hand_over(sockets)
