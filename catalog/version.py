"""Per-process caches that last until the catalog changes."""

import logging
import threading
import time
import uuid
from collections.abc import Callable
from enum import IntEnum
from typing import Any, ClassVar, Generic, TypeVar
from weakref import WeakSet

from django.db import connection, transaction

from catalog.models import Document, IndexVersion

logger = logging.getLogger(__name__)

T = TypeVar("T")
Tokens = tuple[uuid.UUID | None, ...]

RECHECK_SECONDS = 1.0
LARGE = 3000
"""From this many products on, a cache is rebuilt in the background while its old value serves."""
QUICK_SECONDS = 0.05


class Part(IntEnum):
    """The two that change all day have tokens of their own, so that they rebuild little."""

    CATALOG = 1
    STOCK = 2
    VECTORS = 3


class _Last:
    seen: tuple[float, dict[int, uuid.UUID]] | None = None
    """When the database was last asked, and its answer."""


class _Thread(threading.local):
    building = False


_thread = _Thread()


def _stored() -> dict[int, uuid.UUID]:
    return dict(IndexVersion.objects.values_list("pk", "token"))


def current(part: Part = Part.CATALOG) -> uuid.UUID | None:
    seen = _Last.seen
    if seen is None or time.monotonic() - seen[0] > RECHECK_SECONDS:
        _Last.seen = seen = (time.monotonic(), _stored())
    return seen[1].get(part)


def forget() -> None:
    """Look at the database on the next use."""
    _Last.seen = None


def bump(part: Part = Part.CATALOG) -> None:
    IndexVersion.objects.update_or_create(pk=part, defaults={"token": uuid.uuid4()})
    forget()
    transaction.on_commit(forget)  # another thread may have looked in between


class per_version(Generic[T]):  # noqa: N801  # used as a decorator
    """Cache a function of no arguments until the next `bump` in any process."""

    parts: ClassVar[tuple[Part, ...]] = (Part.CATALOG,)

    def __init__(self, build: Callable[[], T]) -> None:
        self._build = build
        self._lock = threading.Lock()
        self._built: tuple[Tokens, T] | None = None
        self._renewing = threading.Lock()
        _caches.add(self)

    def __call__(self) -> T:
        built = self._built
        if built and built[0] == self._wanted():
            return built[1]
        # What is built from an old value would stay old, so a builder always waits.
        if not built or _thread.building or not (self._renewing.locked() or _is_large()):
            return self._fresh()
        if self._renewing.acquire(blocking=False):
            renewal = threading.Thread(target=self._renew, daemon=True)
            renewal.start()
            renewal.join(QUICK_SECONDS)
        return (self._built or built)[1]

    def catch_up(self) -> None:
        """Rebuild it now, if it is in use and behind."""
        if self._built:
            self._fresh()

    def _wanted(self) -> Tokens:
        return tuple(map(current, self.parts))

    def _fresh(self) -> T:
        with self._lock:
            # As this connection sees them: another thread may have seen a change that isn't committed yet.
            stored = _stored()
            _Last.seen = (time.monotonic(), stored)
            tokens = tuple(map(stored.get, self.parts))
            if self._built is None or self._built[0] != tokens:
                nested, _thread.building = _thread.building, True
                try:
                    self._built = (tokens, self._build())
                finally:
                    _thread.building = nested
            return self._built[1]

    def _renew(self) -> None:
        try:
            self._fresh()
        except Exception:  # the next use tries again
            logger.exception("Could not rebuild %s", self._build.__qualname__)
        finally:
            connection.close()
            self._renewing.release()


class per_stock(per_version[T]):  # noqa: N801
    """The same, or until something sells out or comes back."""

    parts = (Part.CATALOG, Part.STOCK)


_caches = WeakSet[per_version[Any]]()


def catch_up() -> None:
    """In a large catalog, the first to ask after a change would be served from what was there before it."""
    if _is_large():
        for cache in list(_caches):
            cache.catch_up()


def _is_large() -> bool:
    return Document.objects.order_by()[LARGE - 1 :].exists()
