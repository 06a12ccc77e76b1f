"""Queues the tasks in CELERY_BEAT_SCHEDULE. Each is harmless to repeat, so two schedulers do no harm."""

import threading
from typing import Any

from celery import current_app
from celery.beat import Scheduler, Service

from shop import broker


class _WhileHeard(Scheduler):
    """Keeps no file, so any machine can take over. With no worker, tasks would only pile up."""

    def apply_entry(self, entry: Any, producer: Any = None) -> None:
        if broker.can_work():
            super().apply_entry(entry, producer)


def run() -> None:
    """Until the process is interrupted."""
    Service(current_app, scheduler_cls=_WhileHeard).start()


def run_in_background() -> None:
    """Inside a worker, which spares a store on one machine the memory of another process."""
    threading.Thread(target=run, name="scheduler", daemon=True).start()
