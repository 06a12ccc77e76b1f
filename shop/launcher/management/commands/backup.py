from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from shop.launcher.backups.making import back_up
from shop.launcher.console import LaunchError
from shop.launcher.places import DataFolder


class Command(BaseCommand):
    help = (
        "Write the database, the uploads and the generated secrets to one private file, and print its path."
    )
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file", nargs="?", help="a file or a folder (default: backups/ in the data folder)"
        )

    def handle(self, *, file: str | None, **options: Any) -> None:
        if file and file.endswith("/") and not Path(file).is_dir():
            raise LaunchError(f"There is no folder {file}: make it, or give a file.")
        self.stdout.write(str(back_up(DataFolder(settings.DATA_DIR), Path(file) if file else None)))
