"""Runs a store until it is told to stop. It never sets Django up, which would hold 120 MB all that time."""

import os
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from django.conf import settings

from shop.launcher import address
from shop.launcher.console import LaunchError, say
from shop.launcher.lease import Lease
from shop.launcher.places import ADMIN_NAME, DataFolder
from shop.launcher.supervisor import Supervisor
from shop.locks import try_lock


def add_arguments(parser: ArgumentParser) -> None:
    address.add_arguments(parser)
    parser.add_argument("--catalog", type=Path, help="fill an empty store from this file, not the demo")


def run(host: str, port: int, catalog: Path | None) -> None:
    listening = address.Address.parse(host, port)
    if catalog and not catalog.exists():
        raise LaunchError(f"There is no file {catalog}: check the path given to --catalog.")
    folder = DataFolder(settings.DATA_DIR)
    named = os.environ.get("FLOORWALKER_ALLOWED_HOSTS", "")
    os.environ["FLOORWALKER_ALLOWED_HOSTS"] = f"{named},{listening.host}"
    supervisor, lease = Supervisor(folder, listening, catalog), Lease(folder)
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        stack.enter_context(_only_one(folder, listening.url))
        supervisor.stop()
        listening.check_free()
        stack.enter_context(lease.held())
        is_first = not folder.admin_password.exists()
        pending = stack.enter_context(supervisor.running())
        _announce(folder, listening.url, is_first=is_first)
        if listening.ip.is_unspecified and not named:
            say("For other machines, put the name or address that they use in FLOORWALKER_ALLOWED_HOSTS.")
        if pending:
            say(f"Search improves as the catalog is embedded in the background ({pending:,} to go).")
        supervisor.watch(lease)


def _announce(folder: DataFolder, url: str, *, is_first: bool) -> None:
    """The password is shown once, and only on a terminal: any other output may be a log."""
    sign_in = ""
    if folder.password_works.exists():
        shown = is_first and sys.stdout.isatty()
        password = folder.admin_password.read_text() if shown else f"in {folder.admin_password}"
        sign_in = f"  (user {ADMIN_NAME}, password {password})"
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
