from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from catalog.exporting import csv_lines
from catalog.models import Product
from shop.store import store


class Command(BaseCommand):
    help = "Write every product to a CSV file that import_catalog reads back."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: Any) -> None:
        ids = list(Product.objects.values_list("id", flat=True))
        try:
            with file.open("w", encoding="utf-8", newline="") as out:
                out.writelines(csv_lines(ids, currency=store().currency))
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from error
        self.stdout.write(f"Products written to {file}: {len(ids):,}.")
