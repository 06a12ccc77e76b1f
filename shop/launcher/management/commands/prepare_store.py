from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command

from catalog import embeddings, preparing
from catalog.models import Product
from catalog.tasks import embed_pending
from shop.launcher import admin_account, database
from shop.launcher.console import LaunchError, say
from shop.launcher.places import ADMIN_NAME, DataFolder
from shop.models import Store


class Command(BaseCommand):
    help = "Migrate, fill an empty store and create its administrator. `up` begins with this."

    def add_arguments(self, parser: ArgumentParser) -> None:
        filling = parser.add_mutually_exclusive_group()
        filling.add_argument("--catalog", type=Path, help="fill an empty store from this file, not the demo")
        filling.add_argument("--empty", action="store_true", help="leave an empty store empty")

    def handle(self, *, catalog: Path | None, empty: bool, verbosity: int, **options: Any) -> None:
        folder = DataFolder(settings.DATA_DIR)
        folder.password_works.unlink(missing_ok=True)
        say("Checking the search model (a download of about 25 MB the first time) ...")
        try:
            embeddings.download()
            preparing.prepare(say)
            with database.setting_up():
                if not empty:
                    _fill(catalog)
                if admin_account.ensure(folder):
                    folder.password_works.touch()
        except (embeddings.ModelUnavailable, CommandError) as error:
            raise LaunchError(str(error)) from error
        embed_pending.delay()
        if verbosity and folder.password_works.exists():  # Not the password itself: this may be a log.
            say(f"The administrator is `{ADMIN_NAME}`, and the password is in {folder.admin_password}.")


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
