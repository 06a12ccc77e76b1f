"""A background process that any later command can find and stop, even after its parent has crashed."""

import fcntl
import os
import pwd
import signal
import subprocess
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO

from shop.launcher import signals
from shop.locks import try_lock

STOP_SECONDS = 8
REMAINS_SECONDS = 30


def wait_until(condition: Callable[[], bool], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.02)
    return True


def _holders(file: Path) -> Iterator[int]:
    """The processes that hold the file's lock, where /proc tells. PostgreSQL's are in no common group."""
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):  # It has ended, or is another user's.
            for link in (process / "fd").iterdir():
                with suppress(FileNotFoundError):
                    if link.readlink() == file and " WRITE " in (process / "fdinfo" / link.name).read_text():
                        yield int(process.name)


class Process:
    """The process inherits a lock on its own pid file, and lives exactly as long as that lock is held.

    A bare pid would not do: it may be a zombie's, or belong to a stranger after a reboot.
    """

    def __init__(self, pid_file: Path, stop_signal: signal.Signals = signal.SIGTERM) -> None:
        self.pid_file = pid_file
        self.stop_signal = stop_signal
        self._child: subprocess.Popen[bytes] | None = None

    def start(
        self,
        command: Sequence[str | Path],
        *,
        cwd: Path,
        env: Mapping[str, str],
        output: IO[str] | None = None,
        account: pwd.struct_passwd | None = None,
    ) -> None:
        self.pid_file.write_text("")
        with signals.deferred(), self.pid_file.open() as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            self._child = subprocess.Popen(
                command,
                cwd=cwd,
                env=env,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                pass_fds=[lock.fileno()],
                start_new_session=True,  # Ctrl-C reaches only the launcher, which stops things in order.
                user=account.pw_uid if account else None,
                group=account.pw_gid if account else None,
                extra_groups=[] if account else None,
            )
            self.pid_file.write_text(str(self._child.pid))

    def alive(self) -> bool:
        if self._child and self._child.poll() is None:
            return True
        try:
            with self.pid_file.open() as file:
                return not try_lock(file, fcntl.LOCK_SH)
        except FileNotFoundError:
            return False

    def wait(self) -> int:
        """For a process that was started here to end by itself. Returns its exit status."""
        assert self._child
        return self._child.wait()

    def send(self, number: signal.Signals) -> None:
        if not self.alive():
            return
        if self._child and self._child.poll() is None:
            self._child.send_signal(number)
        elif pid := self.pid_file.read_text():
            with suppress(ProcessLookupError):  # Its own children may hold the lock a moment longer.
                os.kill(int(pid), number)

    def running(self) -> bool:
        """Whether the process itself lives, and not only its children."""
        if not self.alive():
            return False
        try:
            if pid := self.pid_file.read_text():  # It is empty while the process starts.
                os.kill(int(pid), 0)
        except (ProcessLookupError, PermissionError):
            return False
        return True

    def clear_remains(self) -> None:
        """If the process is dead, end its children: a busy PostgreSQL backend outlives its postmaster."""
        if self.running() or not self.alive():
            return
        for holder in _holders(self.pid_file):
            with suppress(ProcessLookupError):
                os.kill(holder, signal.SIGKILL)
        wait_until(lambda: not self.alive(), REMAINS_SECONDS)

    def ask_to_stop(self) -> None:
        self.clear_remains()
        self.send(self.stop_signal)

    def see_out(self) -> None:
        """Wait for a process that was asked to stop, and kill one that won't."""
        if not wait_until(lambda: not self.alive(), STOP_SECONDS):
            self.send(signal.SIGKILL)
            wait_until(lambda: not self.running(), STOP_SECONDS)
            self.clear_remains()
