from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from shop.launcher.backups.restoring import restore
from shop.launcher.places import DataFolder


class Command(BaseCommand):
    help = "Fill an empty store, which must not be running, from a file that `backup` wrote."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="the backup")
        parser.add_argument("--replace", action="store_true", help="delete all that the store holds now")

    def handle(self, *, file: Path, replace: bool, **options: Any) -> None:
        manifest = restore(DataFolder(settings.DATA_DIR), file, replace=replace)
        self.stdout.write(f"Restored the store as it was on {manifest.made:%Y-%m-%d at %H:%M} UTC.")
