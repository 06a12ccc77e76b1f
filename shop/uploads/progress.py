"""What a task says of itself. It is kept in the cache, since the import's own writes show only at its end."""

from contextlib import suppress
from typing import NamedTuple

from django.core.cache import cache
from redis import RedisError

from catalog.importers.importing import INDEXING, READING, SAVING
from shop.models import CatalogImport

LONGEST_WAIT = 120
"""Seconds without a word from a queued task, after which it counts as lost."""
_STAGES = {
    READING: ("Reading the file", 5, 30),
    SAVING: ("Going through the products", 30, 70),
    INDEXING: ("Making them searchable", 70, 100),
}


class Progress(NamedTuple):
    words: str
    percent: int


def of(job: CatalogImport) -> Progress:
    return Progress(*cache.get(f"import:{job.pk}:progress", ("Waiting to start", 0)))


def tell(job: CatalogImport, stage: str, done: int, total: int) -> None:
    words, start, end = _STAGES[stage]
    if stage != READING:
        words += f": {done:,} of {total:,}"
    if stage == SAVING and job.state == CatalogImport.State.CHECKING:
        end = 100  # a dry run indexes nothing
    with suppress(RedisError):  # not worth an import
        cache.set(f"import:{job.pk}:progress", (words, start + (end - start) * done // max(total, 1)), 3600)


def reset(pk: int) -> None:
    cache.delete(f"import:{pk}:progress")
    mark_waiting(pk)


def mark_waiting(pk: int) -> None:
    cache.set(f"import:{pk}:waiting", True, LONGEST_WAIT)


def mark_started(pk: int) -> None:
    cache.delete(f"import:{pk}:waiting")


def is_waiting(pk: int) -> bool:
    return cache.has_key(f"import:{pk}:waiting")
