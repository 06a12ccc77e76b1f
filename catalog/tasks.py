import sys
import time

from celery import shared_task, signals
from django.conf import settings

from catalog import image_copies, preparing, sales, version
from catalog.photos import indexing as photos

TELL_SECONDS = 30


@shared_task
def embed_pending() -> None:
    """Reads the products too. One batch a task, so that a worker that is asked to stop does so promptly."""
    preparing.adopt_text_model()
    if preparing.work_on():
        embed_pending.delay()
    else:
        _queue_photos()


@shared_task
def embed_photos(told: float = 0) -> None:
    """`told` is when the console last heard how far this run has come."""
    if not settings.FLOORWALKER_PHOTO_SEARCH:
        return
    if photos.embed_batch():
        if told and time.time() - told > TELL_SECONDS:
            _tell_progress()
            told = 0
        embed_photos.delay(told or time.time())
    elif told and not photos.pending():
        _tell_progress()


def _tell_progress() -> None:
    done, unreadable, pending = photos.progress()
    # The log shows only warnings, and this is none.
    print(f"Photo search: {done:,} of {done + unreadable + pending:,} photos embedded.", file=sys.stderr)


@shared_task
def copy_images(image_ids: list[int]) -> None:
    """One task at a time, so that slow hosts hold up only one of the worker's threads."""
    if left := image_copies.copy_some(image_ids):
        copy_images.delay(left)
    else:
        version.bump()
        _queue_photos()


@shared_task
def advance_sales() -> None:
    sales.advance_due()


def _queue_photos() -> None:
    if settings.FLOORWALKER_PHOTO_SEARCH:
        embed_photos.delay()


@signals.worker_ready.connect
def _warm_up(**details: object) -> None:
    preparing.warm_up()
