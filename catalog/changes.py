"""What has to follow an edit of the catalog."""

import logging
from collections.abc import Callable, Iterable

from django.db import transaction
from kombu.exceptions import OperationalError

from catalog import indexing
from catalog.tasks import copy_images, embed_pending

logger = logging.getLogger(__name__)


def publish(product_ids: Iterable[int], progress: Callable[[int, int], None] | None = None) -> None:
    """Make these products' changes searchable now, and their new meanings soon."""
    indexing.reindex(product_ids, progress)
    transaction.on_commit(_queue_embeddings)


def queue_image_copies(image_ids: list[int]) -> bool:
    """Whether the broker took the work."""
    try:
        copy_images.apply_async((image_ids,), retry=False)
    except OperationalError:
        return False
    return True


def _queue_embeddings() -> None:
    try:
        embed_pending.apply_async(retry=False)
    except OperationalError:  # the work is found in the database, so a lost task loses nothing
        logger.warning("The broker does not answer; new products will be embedded later.")
