"""Queues the tasks in CELERY_BEAT_SCHEDULE. Each is harmless to repeat, so two schedulers do no harm."""

import threading

from celery import current_app
from celery.beat import Scheduler, Service


def run() -> None:
    """Until the process is interrupted."""
    # The plain scheduler keeps no file, so any machine can take over from another.
    Service(current_app, scheduler_cls=Scheduler).start()


def run_in_background() -> None:
    """Inside a worker, which spares a store on one machine the memory of another process."""
    threading.Thread(target=run, name="scheduler", daemon=True).start()
