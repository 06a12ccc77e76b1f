"""How the web server and the worker are started, whether by `up` or each by its own command."""

import os
import secrets
import socket
from collections.abc import Sequence

from shop.launcher.address import Address

WORKER = "shop.launcher.worker"
WITH_SCHEDULER = "--with-scheduler"


def web(address: Address) -> list[str]:
    """A module and its arguments."""
    options = ["--verbosity=0", f"--endpoint={address.endpoint}"]
    return ["shop.site.web", *options, "shop.site.asgi:application"]


def worker(*, with_scheduler: bool, queues: Sequence[str] = (), threads: int | None = None) -> list[str]:
    """A module and its arguments. The queues and threads default to the settings'."""
    # Not the process id: containers that share a host name would share that too.
    name = f"worker-{secrets.token_hex(4)}@{socket.gethostname()}"
    command = [WORKER, f"--hostname={name}", "--without-gossip", "--without-mingle", "--without-heartbeat"]
    command += [f"--queues={','.join(queues)}"] if queues else []
    command += [f"--concurrency={threads}"] if threads else []
    return [*command, WITH_SCHEDULER] if with_scheduler else command


def environment() -> dict[str, str]:
    # glibc would give each thread a heap of its own, and each heap keeps what it has freed.
    defaults = {"MALLOC_ARENA_MAX": "2"}
    fixed = {
        "CELERY_SKIP_CHECKS": "1",  # They have been run by then.
        "PYTHONWARNINGS": "ignore:You're running the worker with superuser privileges",
    }
    return defaults | os.environ | fixed
