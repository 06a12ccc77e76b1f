"""Runs a store until it is told to stop. It never sets Django up, which would hold 120 MB all that time."""

from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from django.conf import settings

from shop.launcher.console import LaunchError, say
from shop.launcher.lease import Lease
from shop.launcher.places import ADMIN_NAME, DataFolder
from shop.launcher.supervisor import Supervisor
from shop.locks import try_lock


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=8000, help="where to listen (default: 8000)")
    parser.add_argument("--catalog", type=Path, help="fill an empty store from this file, not the demo")


def run(port: int, catalog: Path | None) -> None:
    if not 0 < port < 65536:
        raise LaunchError(f"There is no port {port}: give --port a number from 1 to 65535.")
    if catalog and not catalog.exists():
        raise LaunchError(f"There is no file {catalog}: check the path given to --catalog.")
    folder = DataFolder(settings.DATA_DIR)
    supervisor, lease = Supervisor(folder, port, catalog), Lease(folder)
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        stack.enter_context(_only_one(folder, supervisor.url))
        supervisor.stop()
        supervisor.check_port()
        stack.enter_context(lease.held())
        pending = stack.enter_context(supervisor.running())
        _announce(folder, supervisor.url)
        if pending:
            say(f"Search improves as the catalog is embedded in the background ({pending:,} to go).")
        supervisor.watch(lease)


def _announce(folder: DataFolder, url: str) -> None:
    sign_in = ""
    if folder.password_works.exists():
        sign_in = f"  (user {ADMIN_NAME}, password {folder.admin_password.read_text()})"
    places = f"  Store  {url}/\n  Admin  {url}/admin/{sign_in}\n  Data   {folder.path}\n\n"
    print(f"\nFloorwalker is running. Ctrl-C stops it.\n{places}", end="", flush=True)


@contextmanager
def _only_one(folder: DataFolder, url: str) -> Iterator[None]:
    folder.create()
    path = folder.run / "up.lock"
    with path.open("a") as file:
        if not try_lock(file):
            raise LaunchError(
                f"The store in {folder.path} is already running at {path.read_text()}: "
                "use that one, or start another with --data-dir and --port."
            )
        path.write_text(url)
        yield
