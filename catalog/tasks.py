from celery import shared_task

from catalog import image_copies, indexing, version


@shared_task
def embed_pending() -> None:
    """One batch a task, so that a worker that is asked to stop does so promptly."""
    if indexing.embed_batch():
        embed_pending.delay()


@shared_task
def copy_images(image_ids: list[int]) -> None:
    """One task at a time, so that slow hosts hold up only one of the worker's threads."""
    if left := image_copies.copy_some(image_ids):
        copy_images.delay(left)
    else:
        version.bump()
