"""How well each product's photos fit some words, or another photo."""

import logging
from typing import NamedTuple

import numpy as np
from django.conf import settings
from numpy.typing import NDArray

from catalog.embeddings import ModelUnavailable, Vector
from catalog.models import Product
from catalog.photos import dropped, encoding, gallery

logger = logging.getLogger(__name__)

MATCH = 0.5
ANYTHING = "a product"
"""Words that say nothing of a photo. Models differ in their cosines, so 0 is set by how well these fit."""
SURE = 12.0
"""The log odds against ANYTHING that score 1."""
SAMPLE = 1000


class Likeness(NamedTuple):
    products: NDArray[np.int64]
    """Their ids, ascending. Those without an embedded photo are missing."""
    scores: NDArray[np.float32]
    """Of each one's best photo: 0 or less is unrelated, MATCH a match, and about 1 a sure one."""


def by_words(text: str) -> Likeness | None:
    """None where photos can't help, and then words alone decide."""
    if not settings.FLOORWALKER_PHOTO_SEARCH or not text.strip() or (shown := gallery.current()) is None:
        return None
    try:
        asked, anything = encoding.of_words(text), encoding.of_words(ANYTHING)
        scale = np.float32(encoding.encoder().scale / SURE)
    except encoding.Busy:
        return None
    except ModelUnavailable as error:
        logger.warning("%s", error)
        return None
    usual = (shown.vectors[shown.rows[:: len(shown.rows) // SAMPLE + 1]] @ anything).mean()
    return Likeness(shown.products, (shown.best(shown.vectors @ asked) - usual) * scale)


def by_photo(like: str) -> Likeness | None:
    """`like` is a product's ref or a token from `dropped`. None where there is no vector for it."""
    if not settings.FLOORWALKER_PHOTO_SEARCH or (shown := gallery.current()) is None:
        return None
    vector = dropped.recall(like) if dropped.is_token(like) else _main_photo(like, shown)
    if vector is None:
        return None
    cosines = shown.best(shown.vectors @ vector)
    usual = min(float(np.median(cosines)), 0.9)  # in a catalog of one, the usual photo is this very one
    return Likeness(shown.products, (cosines - usual) / (1 - usual))


def _main_photo(ref: str, shown: gallery.Gallery) -> Vector | None:
    product = Product.objects.filter(ref=ref).values_list("id", flat=True).first()
    places = np.flatnonzero(shown.products == product)
    return shown.vectors[shown.rows[shown.starts[places[0]]]] if len(places) else None
