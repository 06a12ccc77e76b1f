from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import transaction

from catalog.importers.columns import ROLES
from catalog.importers.drafts import FileRefused
from shop.importing import import_file
from shop.models import CatalogImport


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
        parser.add_argument(
            "--column",
            action="append",
            default=[],
            metavar="HEADING=ROLE",
            help=f"say what a column holds; may be repeated. The roles are {', '.join(ROLES)}",
        )

    def handle(
        self, *, file: Path, dry_run: bool, copy_images: bool, column: list[str], **options: Any
    ) -> None:
        mapping = _mapping(column)
        try:
            with transaction.atomic():
                report = import_file(file, dry_run=dry_run, mapping=mapping, copy_images=copy_images)
                if mapping and not dry_run:  # where admin keeps its own choices, so that both find them
                    done = CatalogImport(
                        name=file.name[:255], by="import_catalog", mapping=mapping, state="done"
                    )
                    done.keep(report)
                    done.save()
        except FileRefused as error:
            raise CommandError(str(error)) from error
        for line in report.lines():
            self.stdout.write(line)


def _mapping(corrections: list[str]) -> dict[str, str]:
    mapping: dict[str, str] = {}
    for correction in corrections:
        heading, _, role = map(str.strip, correction.rpartition("="))
        if not heading or not role:
            raise CommandError(f"--column takes HEADING=ROLE, as in 'Paid=private', not '{correction}'.")
        if mapping.setdefault(heading, role) != role:
            raise CommandError(f"--column gives '{heading}' two roles; keep one.")
    return mapping
