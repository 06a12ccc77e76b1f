"""This process's copy of the index, kept in step with the database."""

import threading
import time
from collections.abc import Callable
from typing import Any, TypeVar, TypeVarTuple

import numpy as np
from django.conf import settings

from catalog import version
from catalog.arrays import Mask
from catalog.engine import texts
from catalog.engine.meanings import Meanings
from catalog.engine.offers import Offers, ids
from catalog.ranking.postings import Postings
from catalog.schema import schema
from catalog.version import Part, per_version

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")
KEPT_RESULTS = 128


class Index:
    def __init__(self) -> None:
        self.offers = Offers(schema())
        self.postings, self.synonyms = Postings(texts.fields(self.offers)), texts.synonyms()
        self.meanings = Meanings(self.offers.ids)
        self.available: Mask = np.ones(len(self.offers.owners), bool)
        self.results: dict[object, dict[object, Any]] = {}
        self._seen: dict[Part, object] = {}
        self._kept_until = 0.0
        self._lock = threading.Lock()
        self.catch_up()

    def catch_up(self) -> None:
        for part, read in ((Part.STOCK, self._read_stock), (Part.VECTORS, self.meanings.catch_up)):
            token = version.current(part)
            with self._lock:
                if self._seen.get(part, "unread") != token:
                    read()
                    self._seen[part], self.results = token, {}
        # A shopper's photo expires, and a busy photo model comes free, with no change of version.
        if settings.FLOORWALKER_PHOTO_SEARCH and time.monotonic() > self._kept_until:
            self._kept_until, self.results = time.monotonic() + version.RECHECK_SECONDS, {}

    def _read_stock(self) -> None:
        sold_out = ids("SELECT variant_id FROM catalog_offer WHERE NOT available")
        self.available = ~np.isin(self.offers.variants, sold_out)


_built = per_version(Index)


def index() -> Index:
    made = _built()
    made.catch_up()
    return made


def remembered(work: Callable[[Index, *Arguments], T]) -> Callable[[Index, *Arguments], T]:
    """Keeps the latest results until the index changes: one turn asks the same things several times."""

    def ask(made: Index, /, *arguments: *Arguments) -> T:
        results = made.results.setdefault(work, {})
        found: T | None = results.pop(arguments, None)
        if found is None:
            found = work(made, *arguments)
        results[arguments] = found
        for oldest in list(results)[:-KEPT_RESULTS]:
            results.pop(oldest, None)
        return found

    return ask
