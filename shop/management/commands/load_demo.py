from typing import Any

from django.core.management import BaseCommand, CommandError

from catalog.embeddings import ModelUnavailable
from catalog.importers.drafts import FileRefused
from catalog.models import Product
from shop.demo.loading import load
from shop.demo.terms import is_demo_store


class Command(BaseCommand):
    help = "Fill the store with fictional products, articles and exchange rates."

    def handle(self, **options: Any) -> None:
        if not is_demo_store():
            raise CommandError("This store has products of its own: load the demo with another --data-dir.")
        try:
            load()
        except (FileRefused, ModelUnavailable) as error:
            raise CommandError(str(error)) from error
        self.stdout.write(f"Loaded {Product.objects.count()} demo products.")
