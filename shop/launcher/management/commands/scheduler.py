from typing import Any

from django.core.management import BaseCommand

from shop import scheduling
from shop.launcher import foreground
from shop.launcher.console import say


class Command(BaseCommand):
    help = "Queue the recurring tasks. It needs DATABASE_URL, REDIS_URL and FLOORWALKER_SECRET_KEY."
    requires_system_checks = []

    def handle(self, **options: Any) -> None:
        foreground.join_store()
        say("Starting the scheduler ...")
        scheduling.run()
