"""This process's copy of the photos' vectors, which takes in new ones without reading the old again."""

import threading
import uuid
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from catalog import version
from catalog.embeddings import Vector
from catalog.models import PhotoVector
from catalog.photos import indexing, source

Ids = NDArray[np.int64]


class Gallery(NamedTuple):
    vectors: Vector
    products: Ids
    """Those that have a vector, ascending."""
    rows: Ids
    """Their photos' rows in `vectors`, product by product, each one's main photo first."""
    starts: Ids
    """Where each product's photos begin in `rows`."""

    def best(self, by_row: Vector) -> Vector:
        """Each product's highest value."""
        return np.maximum.reduceat(by_row[self.rows], self.starts)


def current() -> Gallery | None:
    """None while no product has a vector."""
    return _keeper(source.name()).current()


class _Photos(NamedTuple):
    products: Ids
    files: list[str]


@version.per_version
def _photos() -> _Photos:
    found = list(indexing.stored().order_by("product_id", "position", "id").values_list("product_id", "file"))
    return _Photos(np.array([product for product, _ in found], np.int64), [file for _, file in found])


class _Keeper:
    def __init__(self, model: str) -> None:
        self._made = PhotoVector.objects.filter(model=model).exclude(vector=b"").order_by("id")
        self._lock = threading.Lock()
        self._room: Vector = np.empty((0, 0), np.float32)
        self._rows: dict[str, int] = {}
        self._last = 0
        self._token: uuid.UUID | None = None
        self._photos: _Photos | None = None
        self._gallery: Gallery | None = None

    def current(self) -> Gallery | None:
        photos, token = _photos(), version.current(version.Part.VECTORS)
        with self._lock:
            last = self._last
            if photos is not self._photos or token != self._token:
                self._take_new()
                self._token = token
            if photos is not self._photos or last != self._last:
                self._photos, self._gallery = photos, self._arranged(photos)
            return self._gallery

    def _take_new(self) -> None:
        while new := list(self._made.filter(id__gt=self._last).values_list("id", "file", "vector")[:2000]):
            for _, file, content in new:
                vector, row = np.frombuffer(content, np.float32), self._rows.setdefault(file, len(self._rows))
                if row == len(self._room):
                    self._room = np.resize(self._room, (row + row // 4 + 256, len(vector)))
                self._room[row] = vector
            self._last = new[-1][0]

    def _arranged(self, photos: _Photos) -> Gallery | None:
        rows = np.array([self._rows.get(file, -1) for file in photos.files], np.int64)
        products, starts = np.unique(photos.products[rows >= 0], return_index=True)
        return (
            Gallery(self._room[: len(self._rows)], products, rows[rows >= 0], starts)
            if len(products)
            else None
        )


_keeper = cache(_Keeper)
