from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from shop.launcher import foreground, roles
from shop.launcher.console import LaunchError

MOST_THREADS = 256


class Command(BaseCommand):
    help = "Run one worker. It needs DATABASE_URL, REDIS_URL and FLOORWALKER_SECRET_KEY."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(roles.WITH_SCHEDULER, action="store_true", help="run the scheduler too")
        parser.add_argument(
            "--queues",
            default=",".join(settings.CELERY_TASK_QUEUES),
            help="the queues to serve, separated by commas (default: %(default)s)",
        )
        parser.add_argument(
            "--threads",
            type=int,
            default=settings.CELERY_WORKER_CONCURRENCY,
            help="how many tasks run at once (default: %(default)s)",
        )

    def handle(self, *, with_scheduler: bool, queues: str, threads: int, **options: Any) -> None:
        names = [name.strip() for name in queues.split(",")]
        for name in names:
            if name not in settings.CELERY_TASK_QUEUES:
                known = ", ".join(settings.CELERY_TASK_QUEUES)
                raise LaunchError(f'There is no queue "{name}": give --queues some of {known}.')
        if not 0 < threads <= MOST_THREADS:
            raise LaunchError(f"Give --threads a number from 1 to {MOST_THREADS}, not {threads}.")
        program = roles.worker(with_scheduler=with_scheduler, queues=names, threads=threads)
        foreground.serve(f"a worker for {', '.join(names)}", program)
