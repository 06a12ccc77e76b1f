from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command

from catalog import embeddings, indexing, preparing
from catalog.models import Product
from catalog.photos import indexing as photo_indexing
from catalog.tasks import embed_pending
from shop.launcher import admin_account, database
from shop.launcher.console import LaunchError, say
from shop.launcher.lease import Lease
from shop.launcher.locks import try_lock
from shop.launcher.places import DataFolder
from shop.launcher.supervisor import Supervisor
from shop.models import Store


class Command(BaseCommand):
    help = "Start the database, broker, worker and web server. Ctrl-C stops them all."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000, help="where to listen (default: 8000)")
        parser.add_argument("--catalog", type=Path, help="fill an empty store from this file, not the demo")
        # Declared for --help only: the command line takes it out before the settings load.
        parser.add_argument("--data-dir", help=f"the store's folder (default: {settings.DATA_DIR})")

    def handle(self, *, port: int, catalog: Path | None, **options: Any) -> None:
        if not 0 < port < 65536:
            raise LaunchError(f"There is no port {port}: give --port a number from 1 to 65535.")
        if catalog and not catalog.exists():
            raise LaunchError(f"There is no file {catalog}: check the path given to --catalog.")
        folder = DataFolder(settings.DATA_DIR)
        supervisor, lease = Supervisor(folder, port), Lease(folder)
        with suppress(KeyboardInterrupt), ExitStack() as stack:
            stack.enter_context(_only_one(folder, supervisor.url))
            supervisor.stop()
            supervisor.check_port()
            stack.enter_context(lease.held())
            stack.callback(database.disconnect)
            password = _prepare(folder, catalog)
            say("Starting the worker and the web server (the first time, up to half a minute) ...")
            stack.enter_context(supervisor.running())
            embed_pending.delay()
            password = password or admin_account.generated_password(folder)
            supervisor.wait_until_ready()
            self._announce(supervisor.url, password)
            database.disconnect()
            supervisor.watch(lease)

    def _announce(self, url: str, password: str | None) -> None:
        sign_in = f"  (user {admin_account.NAME}, password {password})" if password else ""
        self.stdout.write(f"\nFloorwalker is running. Ctrl-C stops it.\n  Store  {url}/")
        self.stdout.write(f"  Admin  {url}/admin/{sign_in}\n  Data   {settings.DATA_DIR}\n\n")
        self.stdout.flush()
        if pending := indexing.pending():
            say(f"Search improves as products are embedded in the background ({pending:,} to go).")
        if photos := photo_indexing.pending():
            say(f"Photo search improves as photos are embedded in the background ({photos:,} to go).")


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


def _prepare(folder: DataFolder, catalog: Path | None) -> str | None:
    """Get the database ready for shoppers, and return the administrator's password if it is new."""
    database.check_servers()
    database.migrate()
    say("Checking the search model (a download of about 25 MB the first time) ...")
    try:
        embeddings.download()
        preparing.prepare(say)
        with database.setting_up():
            _fill(catalog)
            password = admin_account.ensure(folder)
    except (embeddings.ModelUnavailable, CommandError) as error:
        raise LaunchError(str(error)) from error
    return password


def _fill(catalog: Path | None) -> None:
    if Product.objects.exists():
        if catalog:
            say(f"The store has products already, so {catalog} is not read; import_catalog would add it.")
    elif catalog:
        say(f"Importing {catalog} ...")
        call_command("import_catalog", str(catalog))
        if not Product.objects.exists():
            raise LaunchError(f"{catalog} holds no products: give --catalog another file.")
    elif Store.objects.filter(demo_removed=True).exists():
        say("The store has no products: add some in admin or with import_catalog.")
    else:
        say("Loading the demo catalog ...")
        call_command("load_demo")
