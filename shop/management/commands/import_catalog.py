from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from catalog.importers.drafts import FileRefused
from shop.importing import import_file


class Command(BaseCommand):
    help = "Add or update products from a file, whose format is recognised."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--dry-run", action="store_true", help="report what would change, and save nothing"
        )
        parser.add_argument(
            "--copy-images", action="store_true", help="have the store keep its own copies of web images"
        )

    def handle(self, *, file: Path, dry_run: bool, copy_images: bool, **options: Any) -> None:
        try:
            report = import_file(file, dry_run=dry_run, copy_images=copy_images)
        except FileRefused as error:
            raise CommandError(str(error)) from error
        for line in report.lines():
            self.stdout.write(line)
