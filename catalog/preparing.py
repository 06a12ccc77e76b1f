"""Gets the models ready, has the products read and embedded, and drops vectors of another model."""

import logging
import threading
from collections.abc import Callable

from django.conf import settings
from django.db import transaction

from catalog import embeddings, indexing, reading, version
from catalog.models import Embedding, TextModel
from catalog.photos import encoding, matching, source
from catalog.photos import indexing as photos

logger = logging.getLogger(__name__)

UNRECORDED = "Xenova/all-MiniLM-L6-v2"
"""What made the vectors of a store that has no record of it."""


def prepare(say: Callable[[str], None]) -> None:
    """Before the store starts. Raises ModelUnavailable."""
    adopt_text_model()
    if settings.FLOORWALKER_PHOTO_SEARCH:
        say("Checking the photo model (the default is a download of about 800 MB the first time) ...")
        source.folder()
        photos.tidy()


def pending() -> int:
    """Products still to read, and those still to embed."""
    return reading.pending() + indexing.pending()


def work_on() -> bool:
    """Does a batch of that work, and tells whether there was any."""
    read = reading.read_batch()
    if read and not reading.pending():
        version.catch_up()  # before the last are embedded, so that they still count as pending
    return bool(read + indexing.embed_batch(reading.BATCH))


def adopt_text_model() -> None:
    recorded = TextModel.objects.values_list("name", flat=True)
    if (recorded.first() or UNRECORDED) == embeddings.MODEL:
        return
    with transaction.atomic():
        indexing.lock()
        if recorded.first() != embeddings.MODEL:
            Embedding.objects.all().delete()
            TextModel.objects.update_or_create(pk=1, defaults={"name": embeddings.MODEL})
            version.bump()
            version.bump(version.Part.VECTORS)


def warm_up() -> None:
    """Load the photo model in the background, so that the first shopper doesn't wait for it."""
    if settings.FLOORWALKER_PHOTO_SEARCH:
        threading.Thread(target=_load_photo_model, daemon=True).start()


def _load_photo_model() -> None:
    try:
        encoding.encoder().words(matching.ANYTHING)
    except embeddings.ModelUnavailable as error:
        logger.warning("%s", error)
