"""`python -m shop.launcher.worker [--with-scheduler] ...` is the worker. The rest are Celery's arguments."""

import sys

from celery.__main__ import main as celery
from celery.signals import worker_ready

from shop import scheduling

WITH_SCHEDULER = "--with-scheduler"


def _schedule(**_: object) -> None:
    scheduling.run_in_background()


def main() -> None:
    if WITH_SCHEDULER in sys.argv:
        sys.argv.remove(WITH_SCHEDULER)
        worker_ready.connect(_schedule)
    sys.argv[1:1] = ["--quiet", "--app=shop.site.celery", "worker"]
    celery()


if __name__ == "__main__":
    main()
