"""Smaller copies of product photos, each made when it is first asked for."""

import hashlib
import io
import threading
import uuid
from pathlib import Path, PurePosixPath

from django.core.files.storage import default_storage
from PIL import ExifTags, Image, ImageOps

from catalog.models import ProductImage
from catalog.version import per_version

SIZES = (160, 320, 640, 1280)
"""The longer side, in pixels."""
MOST_PIXELS = 50_000_000
SAMPLE = 20
_FORMATS = {".jpg": "JPEG", ".jpeg": "JPEG", ".png": "PNG", ".webp": "WEBP"}
_UNREADABLE = (OSError, ValueError, SyntaxError, Image.DecompressionBombError)
_ONE_AT_A_TIME = threading.Lock()  # a page asks for dozens at once, and each takes up to 200 MB to decode


def is_photo(name: str) -> bool:
    """Whether this stored file is a product's, and of a kind that is worth shrinking."""
    path = PurePosixPath(name)
    return path.parts[:1] == ("products",) and ".." not in path.parts and path.suffix.lower() in _FORMATS


@per_version
def mostly_upright() -> bool:
    """Whether the catalog's photos are taller than wide, going by the first few."""
    names = ProductImage.objects.filter(product__published=True).order_by("pk").values_list("file", flat=True)
    upright = [is_photo(name) and _is_upright(name) for name in names[:SAMPLE]]
    return 2 * sum(upright) > len(upright)


def _is_upright(name: str) -> bool:
    try:
        with Image.open(default_storage.path(name), formats=list(_FORMATS.values())) as photo:
            # Only a JPEG gives its orientation without being decoded.
            turned = photo.format == "JPEG" and photo.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8)
            width, height = photo.size[::-1] if turned else photo.size
    except _UNREADABLE:
        return False
    return height > 1.15 * width


def thumbnail(name: str, size: int) -> Path | None:
    """None where the photo is damaged or too large to decode. OSError where there is no such file."""
    source = Path(default_storage.path(name))
    stamp = hashlib.sha256(f"{source}:{source.stat().st_mtime_ns}".encode()).hexdigest()[:24]
    target = Path(default_storage.path(f"thumbnails/{stamp}-{size}.webp"))
    if target.exists():
        return target
    with _ONE_AT_A_TIME:
        if not target.exists():
            shrunk = _shrunk(source, size)
            if shrunk is None:
                return None
            target.parent.mkdir(exist_ok=True)
            partial = target.with_name(uuid.uuid4().hex)  # nobody may be served half a file
            partial.write_bytes(shrunk)
            partial.replace(target)
    return target


def _shrunk(source: Path, size: int) -> bytes | None:
    try:
        with Image.open(source, formats=list(_FORMATS.values())) as photo:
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
