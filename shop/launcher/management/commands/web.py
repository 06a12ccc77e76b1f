from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from shop.launcher import address, foreground, roles


class Command(BaseCommand):
    help = "Run one web server. It needs DATABASE_URL, REDIS_URL and FLOORWALKER_SECRET_KEY."
    requires_system_checks = []  # They would load every agent into this process. A worker runs them.

    def add_arguments(self, parser: ArgumentParser) -> None:
        address.add_arguments(parser)

    def handle(self, *, host: str, port: int, **options: Any) -> None:
        listening = address.Address.parse(host, port)
        listening.check_free()
        settings.ALLOWED_HOSTS.append(listening.host)
        foreground.serve(f"the web server on port {port} of {listening.ip}", roles.web(listening))
