"""Gives each stored product photo its vector. What is left to do is always read from the database."""

import hashlib
import logging
from typing import NamedTuple

from django.conf import settings
from django.core.files.storage import default_storage
from django.db import connection, transaction
from django.db.models import Exists, OuterRef, QuerySet

from catalog import version
from catalog.importers.images import LARGEST_IMAGE
from catalog.models import PhotoVector, ProductImage
from catalog.photos import encoding, pictures, source

logger = logging.getLogger(__name__)

BATCH = 4
_LOCK = 0x50686F74


class Progress(NamedTuple):
    done: int
    unreadable: int
    pending: int


def stored() -> QuerySet[ProductImage]:
    """The photos to search. Drawings are left out, and so is whatever lies only at a web address."""
    return (
        ProductImage.objects.filter(product__published=True).exclude(file="").exclude(file__iendswith=".svg")
    )


def _made() -> QuerySet[PhotoVector]:
    return PhotoVector.objects.filter(model=source.name())


def _waiting() -> QuerySet[ProductImage]:
    return stored().exclude(Exists(_made().filter(file=OuterRef("file"))))


def pending() -> int:
    """Photos still to embed."""
    return _waiting().values("file").order_by().distinct().count() if settings.FLOORWALKER_PHOTO_SEARCH else 0


def progress() -> Progress:
    made = _made().filter(file__in=stored().values("file"))
    unreadable = made.filter(vector=b"").count()
    return Progress(made.count() - unreadable, unreadable, pending())


def tidy() -> None:
    """Drop the vectors of other models and of files out of use, and give unreadable files another try."""
    used = ProductImage.objects.filter(file=OuterRef("file"))
    PhotoVector.objects.exclude(Exists(used), model=source.name()).delete()
    PhotoVector.objects.filter(vector=b"").delete()


def embed_batch() -> bool:
    """Embed a few photos, and return whether the caller should go on. It needn't if another is at it."""
    with transaction.atomic(), connection.cursor() as cursor:
        # With one writer, ids are committed in order, which is how `gallery` finds what is new.
        cursor.execute("SELECT pg_try_advisory_xact_lock(%s)", [_LOCK])
        if not cursor.fetchone()[0]:
            return False
        # In the images' own order: every product's first picture before any second.
        files = dict.fromkeys(_waiting().values_list("file", flat=True)[:BATCH])
        for file in files:
            digest, vector = _embedded(file)
            PhotoVector.objects.create(model=source.name(), file=file, digest=digest, vector=vector)
        if files:
            version.bump(version.Part.VECTORS)
    # Asked with the lock released, so that it covers the photos of a caller who was turned away.
    return _waiting().exists()


def _embedded(file: str) -> tuple[str, bytes]:
    try:
        with default_storage.open(file) as opened:
            pictures.check_size(opened.size, LARGEST_IMAGE)
            content = opened.read()
        digest = hashlib.sha256(content).hexdigest()
        if twin := _made().filter(digest=digest).first():
            return digest, bytes(twin.vector)
        picture = pictures.decoded(content)
    except (OSError, pictures.BadPhoto) as error:
        logger.warning("Photo search leaves out %r: %s", file, error)
        return "", b""
    return digest, encoding.encoder().photo(picture).tobytes()
