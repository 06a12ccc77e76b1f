"""Local copies of products' web images. A copy keeps its address, by which a later import knows it."""

import io
import logging
import time
from collections.abc import Iterable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from catalog import downloading
from catalog.downloading import NotFetched
from catalog.importers import images
from catalog.importers.drafts import FileRefused
from catalog.models import ProductImage
from catalog.thumbnails import MOST_PIXELS

logger = logging.getLogger(__name__)

TURN_SECONDS = 5
_SUFFIXES = {"JPEG": "jpg", "PNG": "png", "GIF": "gif", "WEBP": "webp", "AVIF": "avif"}


def uncopied(product_ids: Iterable[int]) -> list[int]:
    """The ids of these products' images that are only on the web."""
    found = ProductImage.objects.filter(product_id__in=product_ids, file="").exclude(address="")
    return list(found.values_list("id", flat=True))  # every product's first picture before any second


def copy_some(image_ids: Sequence[int]) -> list[int]:
    """Copy for a few seconds, and return the ids that are left."""
    started = time.monotonic()
    for done, pk in enumerate(image_ids, 1):
        _copy(pk)
        if time.monotonic() - started > TURN_SECONDS:
            return list(image_ids[done:])
    return []


def _copy(pk: int) -> None:
    waiting = ProductImage.objects.filter(pk=pk, file="")
    if address := waiting.values_list("address", flat=True).first():
        try:
            name = _store(downloading.download(address, images.LARGEST_IMAGE))
        except (NotFetched, FileRefused) as error:
            logger.warning("The image %r was not copied: %s.", address, error)
        else:
            waiting.filter(address=address).update(file=name)


def _store(content: bytes) -> str:
    try:
        with Image.open(io.BytesIO(content), formats=list(_SUFFIXES)) as picture:
            picture.verify()
    except Exception as error:  # Pillow's decoders raise several unrelated kinds
        raise NotFetched(f"it is not a {'/'.join(_SUFFIXES)} picture") from error
    if picture.width * picture.height > MOST_PIXELS:
        raise NotFetched(f"it has over {MOST_PIXELS:,} pixels")
    suffix = _SUFFIXES.get(picture.format or "", "jpg")  # a camera's JPEG may open as MPO
    with TemporaryDirectory() as folder:
        path = Path(folder) / f"picture.{suffix}"
        path.write_bytes(content)
        return images.stored_name(path, copy=True)
