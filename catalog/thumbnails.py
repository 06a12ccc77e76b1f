"""Smaller copies of product photos, each made when it is first asked for."""

import hashlib
import io
import logging
import threading
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from pathlib import PurePosixPath

from django.core.files.storage import default_storage
from PIL import ExifTags, Image, ImageOps

from catalog import storage
from catalog.models import ProductImage
from catalog.version import per_version

logger = logging.getLogger(__name__)

FOLDER = "thumbnails"
SIZES = (160, 320, 640, 1280)
"""The longer side, in pixels."""
MOST_PIXELS = 50_000_000
SAMPLE = 20
_FORMATS = {".jpg": "JPEG", ".jpeg": "JPEG", ".png": "PNG", ".webp": "WEBP"}
_UNREADABLE = (OSError, ValueError, SyntaxError, Image.DecompressionBombError)
_ONE_AT_A_TIME = threading.Lock()  # a page asks for dozens at once, and each takes up to 200 MB to decode


def is_photo(name: str) -> bool:
    """Whether this stored file is a product's, and of a kind that is worth shrinking."""
    suffix = PurePosixPath(name).suffix.lower()
    return name.startswith("products/") and storage.is_plain(name) and suffix in _FORMATS


@per_version
def mostly_upright() -> bool:
    """Whether the catalog's photos are taller than wide, going by the first few."""
    names = ProductImage.objects.filter(product__published=True).order_by("pk").values_list("file", flat=True)
    sample, upright = list(names[:SAMPLE]), 0
    for name in filter(is_photo, sample):
        try:
            upright += _is_upright(name, storage.modified(name))
        except storage.StorageFailed as error:  # the pages must not fail with their pictures
            logger.warning("Cannot read the pictures: %s", error.strerror)
            return False
        except _UNREADABLE:
            continue
    return 2 * upright > len(sample)


@lru_cache(maxsize=4 * SAMPLE)
def _is_upright(name: str, modified: datetime) -> bool:
    """Remembered, since a remote storage sends the whole photo."""
    with Image.open(io.BytesIO(_read(name)), formats=list(_FORMATS.values())) as photo:
        # Only a JPEG gives its orientation without being decoded.
        turned = photo.format == "JPEG" and photo.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8)
        width, height = photo.size[::-1] if turned else photo.size
    return height > 1.15 * width


def thumbnail(name: str, size: int) -> bytes | None:
    """None where the photo is damaged, or a copy cannot be made or kept. OSError where it cannot be read."""
    stamp = hashlib.sha256(f"{name}:{storage.modified(name).timestamp()}".encode()).hexdigest()[:24]
    target = f"{FOLDER}/{stamp}-{size}.webp"
    with suppress(FileNotFoundError):
        return _read(target)
    with _ONE_AT_A_TIME:
        with suppress(FileNotFoundError):
            return _read(target)
        shrunk = _shrunk(_read(name), size)
        try:
            if shrunk:
                storage.put(default_storage, target, io.BytesIO(shrunk))
        except OSError:  # a storage that is read-only or full
            return None
    return shrunk


def _read(name: str) -> bytes:
    with storage.as_os_errors(), default_storage.open(name) as file:
        return bytes(file.read())


def _shrunk(source: bytes, size: int) -> bytes | None:
    try:
        with Image.open(io.BytesIO(source), formats=list(_FORMATS.values())) as photo:
            if photo.width * photo.height > MOST_PIXELS:
                return None
            profile = photo.info.get("icc_profile") if photo.mode in ("RGB", "RGBA") else None
            photo.draft("RGB", (2 * size, 2 * size))
            small = photo.convert("RGBA" if photo.has_transparency_data else "RGB")
            small.thumbnail((size, size), Image.Resampling.LANCZOS)
            ImageOps.exif_transpose(small, in_place=True)
            written = io.BytesIO()
            small.save(written, "WEBP", quality=85, icc_profile=profile)
    except _UNREADABLE:
        return None
    return written.getvalue()
