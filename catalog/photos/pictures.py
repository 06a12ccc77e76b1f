"""Decoding a photo, once its size, type and dimensions have passed."""

import io
import threading

from PIL import Image, ImageOps

from catalog.thumbnails import MOST_PIXELS

FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF")
SIDE = 768
"""More than any of the models looks at."""
_ONE_AT_A_TIME = threading.Lock()  # each takes up to 400 MB to decode


class BadPhoto(Exception):
    """The text is for whoever sent it."""


class TooLarge(BadPhoto):
    pass


def check_size(size: int, largest: int) -> None:
    if size > largest:
        raise TooLarge(f"A photo can be at most {largest // 10**6} MB.")


def decoded(content: bytes) -> Image.Image:
    """Upright, on white and no larger than SIDE."""
    too_many = TooLarge(f"A photo can have at most {MOST_PIXELS // 10**6} million pixels.")
    try:
        photo = Image.open(io.BytesIO(content), formats=FORMATS)  # reads only the header
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise too_many from error
    except Exception as error:  # Pillow's decoders raise several unrelated kinds
        raise BadPhoto("That is not a JPEG, PNG, WebP, GIF or AVIF photo.") from error
    with photo, _ONE_AT_A_TIME:
        if photo.width * photo.height > MOST_PIXELS:
            raise too_many
        try:
            return _flattened(photo)
        except Exception as error:
            raise BadPhoto("That photo is damaged or incomplete.") from error


def _flattened(photo: Image.Image) -> Image.Image:
    photo.draft("RGB", (SIDE, SIDE))
    small = photo.convert("RGBA")
    small.thumbnail((SIDE, SIDE))
    ImageOps.exif_transpose(small, in_place=True)
    return Image.alpha_composite(Image.new("RGBA", small.size, "white"), small).convert("RGB")
