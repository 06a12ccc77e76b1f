from typing import Any

from django.core.management import BaseCommand

from advisor.expiry import expire


class Command(BaseCommand):
    help = (
        "Erase conversations that are older than the advisor's settings allow. A worker does this every hour."
    )

    def handle(self, **options: Any) -> None:
        self.stdout.write(f"Deleted {expire()} idle visits, and erased the older turns of the others.")
