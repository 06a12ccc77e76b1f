from typing import Any

from django.core.management import BaseCommand

from shop.demo.removing import is_present, remove


class Command(BaseCommand):
    help = "Remove the demo's products, articles, terms, customer and orders. Your own data stays."

    def handle(self, **options: Any) -> None:
        self.stdout.write(
            f"Removed the demo, with {remove()} products." if is_present() else "There is no demo data."
        )
