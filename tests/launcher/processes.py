"""The processes of a store that `up` runs."""

from contextlib import suppress
from pathlib import Path

import psutil

from shop.launcher.places import DataFolder

PARTS = ("postgresql", "valkey", "worker", "web-server")


def part(store, name):
    return psutil.Process(int((DataFolder(store.data_dir).run / f"{name}.pid").read_text()))


def family(store):
    found = psutil.Process(store.process.pid).children(recursive=True)
    assert {part(store, name) for name in PARTS} <= set(found)
    return found


def survivors(processes):
    found = []
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            if process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                found.append(process)
    return found


def can_see_files_of(process):
    """Not without /proc, nor for root in a container that may not trace another user's processes."""
    try:
        return bool([link.readlink() for link in Path(f"/proc/{process.pid}/fd").iterdir()])
    except OSError:
        return False


def listening(store):
    """Every TCP address on which one of them listens."""
    found = set()
    for process in family(store):
        with suppress(psutil.NoSuchProcess, psutil.AccessDenied):
            found |= {tuple(one.laddr) for one in process.net_connections() if one.status == "LISTEN"}
    return found
