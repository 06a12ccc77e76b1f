from celery import shared_task, signals
from django.conf import settings

from catalog import image_copies, indexing, preparing, version
from catalog.photos import indexing as photos


@shared_task
def embed_pending() -> None:
    """One batch a task, so that a worker that is asked to stop does so promptly."""
    preparing.adopt_text_model()
    if indexing.embed_batch():
        embed_pending.delay()
    else:
        _queue_photos()


@shared_task
def embed_photos() -> None:
    if settings.FLOORWALKER_PHOTO_SEARCH and photos.embed_batch():
        embed_photos.delay()


@shared_task
def copy_images(image_ids: list[int]) -> None:
    """One task at a time, so that slow hosts hold up only one of the worker's threads."""
    if left := image_copies.copy_some(image_ids):
        copy_images.delay(left)
    else:
        version.bump()
        _queue_photos()


def _queue_photos() -> None:
    if settings.FLOORWALKER_PHOTO_SEARCH:
        embed_photos.delay()


@signals.worker_ready.connect
def _warm_up(**details: object) -> None:
    preparing.warm_up()
