"""A stand-in for the photo model, which knows only colours, and photos for it to look at."""

import io

import numpy as np
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from PIL import Image, ImageColor

from catalog import version
from catalog.models import ProductImage
from catalog.photos import indexing


class Colours:
    scale = 20.0
    seen = []

    def words(self, text):
        self.seen.append(text)
        named = [word for word in text.split() if word in ImageColor.colormap]
        return self._vector([*ImageColor.getrgb(named[0]), 1] if named else [0, 0, 0, 1])

    def photo(self, picture):
        self.seen.append(picture.getpixel((0, 0)))
        return self._vector([*picture.getpixel((0, 0)), 1])

    def _vector(self, values):
        return (values / np.linalg.norm(values)).astype(np.float32)


class LongerColours(Colours):
    def _vector(self, values):
        return super()._vector([0, 0, *values])


def picture(colour, kind="PNG", size=(8, 8), mode="RGB"):
    written = io.BytesIO()
    Image.new(mode, size, colour).save(written, kind)
    return written.getvalue()


def photograph(product, *photos, suffix="png"):
    """Each photo is a colour's name or a file's bytes."""
    for photo in photos:
        content = ContentFile(picture(photo) if isinstance(photo, str) else photo)
        ProductImage.objects.create(
            product=product, file=default_storage.save(f"products/p.{suffix}", content)
        )
    version.bump()


def embed_photos():
    """Do the worker's job here."""
    while indexing.embed_batch():
        pass
