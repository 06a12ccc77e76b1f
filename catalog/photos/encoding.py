"""The photo model as the rest of the store sees it. It is loaded when it is first needed."""

import hashlib
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import Protocol

from django.core.cache import cache as shared
from django.utils.module_loading import import_string
from PIL.Image import Image

from catalog.embeddings import Vector
from catalog.photos import source

ENCODER = "catalog.photos.towers.Towers"
QUERY_SECONDS = 60 * 60
PATIENCE_SECONDS = 10


class Encoder(Protocol):
    """Gives unit vectors, all of one length."""

    scale: float
    """Turns a difference between two cosines into log odds."""

    def words(self, text: str) -> Vector: ...

    def photo(self, picture: Image) -> Vector: ...


class Busy(Exception):
    """More is asked of the model than it can keep up with."""


_loading, _reading, _looking = threading.Lock(), threading.Lock(), threading.Lock()


def encoder() -> Encoder:
    with _loading:
        return _load(source.name())


@cache
def _load(name: str) -> Encoder:
    made: Encoder = import_string(ENCODER)()
    return made


def of_words(text: str) -> Vector:
    return _of_words(source.name(), " ".join(text.lower().split()))


@lru_cache(maxsize=1024)
def _of_words(name: str, text: str) -> Vector:
    # Shared as well, since the web server draws the grid for the words that the worker has just searched by.
    key = "photo-words:" + hashlib.sha256(ascii((name, text)).encode()).hexdigest()
    vector: Vector | None = shared.get(key)
    if vector is None:
        with _in_turn(_reading) as model:
            vector = model.words(text)
        shared.set(key, vector, QUERY_SECONDS)
    return vector


def of_photo(picture: Image) -> Vector:
    with _in_turn(_looking) as model:
        return model.photo(picture)


@contextmanager
def _in_turn(lock: threading.Lock) -> Iterator[Encoder]:
    """One run at a time, so that the model can't take every core from the shoppers."""
    model = encoder()
    if not lock.acquire(timeout=PATIENCE_SECONDS):
        raise Busy
    try:
        yield model
    finally:
        lock.release()
