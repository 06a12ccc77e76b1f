from celery import shared_task
from celery.signals import worker_ready

from catalog.admin import chosen_files
from shop.uploads import files, running


@shared_task
def run_import(pk: int) -> None:
    """Behind another import it queues again, so that it holds no thread while it waits."""
    if not running.run(pk):
        run_import.apply_async((pk,), countdown=2)


@shared_task
def expire_uploads() -> None:
    files.expire()
    chosen_files.expire()


@worker_ready.connect
def _catch_up(**_: object) -> None:
    expire_uploads.delay()
