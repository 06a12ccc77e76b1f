from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from shop.launcher import up


class Command(BaseCommand):
    """For --help and Django's own options. Without those, the command line calls `up.run` itself."""

    help = "Start the database, broker, worker and web server. Ctrl-C stops them all."

    def add_arguments(self, parser: ArgumentParser) -> None:
        up.add_arguments(parser)
        # Declared for --help only: the command line takes it out before the settings load.
        parser.add_argument("--data-dir", help=f"the store's folder (default: {settings.DATA_DIR})")

    def handle(self, *, host: str, port: int, catalog: Path | None, **options: Any) -> None:
        up.run(host, port, catalog)
