import logging
import threading
import time

from celery import shared_task
from celery.signals import worker_ready
from kombu.exceptions import OperationalError

from shop.uploads import files, running

logger = logging.getLogger(__name__)


@shared_task
def run_import(pk: int) -> None:
    """Behind another import it queues again, so that it holds no thread while it waits."""
    if not running.run(pk):
        run_import.apply_async((pk,), countdown=2)


@shared_task
def expire_uploads() -> None:
    files.expire()


def _expire_hourly() -> None:
    while True:
        try:
            expire_uploads.apply_async(retry=False)
        except OperationalError:
            logger.warning("Could not queue the expiry of uploaded files; it is tried again in an hour")
        time.sleep(3600)


@worker_ready.connect
def _start_expiring(**_: object) -> None:
    threading.Thread(target=_expire_hourly, name="upload expiry", daemon=True).start()
