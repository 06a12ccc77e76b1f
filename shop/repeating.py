"""Housekeeping without a scheduler. Every worker queues it, so such a task must be harmless to repeat."""

import logging
import threading
import time
from typing import Any

from celery import Task
from kombu.exceptions import OperationalError

logger = logging.getLogger(__name__)


def hourly(task: "Task[[], Any]") -> None:
    """Now, and then every hour for as long as this process runs."""

    def repeat() -> None:
        while True:
            try:
                task.apply_async(retry=False)
            except OperationalError:
                logger.warning("Could not queue %s; it is tried again in an hour", task.name)
            time.sleep(3600)

    threading.Thread(target=repeat, name=task.name, daemon=True).start()
