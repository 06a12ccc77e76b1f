"""The visit and turn that the running code works for. Every log line carries them."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Ids = dict[str, str]

ATTRIBUTE = "log_ids"
"""Holds the ids on a request or an exception, which libraries log after its scope has ended."""

# Changed in place, so that what a thread notes is seen by the code that awaits it.
_current: ContextVar[Ids | None] = ContextVar("ids", default=None)


@contextmanager
def scope(visit: uuid.UUID | str | None = None, turn: int | None = None) -> Iterator[Ids]:
    """One piece of work. Each request and each task has a scope already."""
    ids: Ids = {}
    token = _current.set(ids)
    note(visit, turn)
    try:
        yield ids
    except Exception as problem:
        vars(problem).setdefault(ATTRIBUTE, ids)
        raise
    finally:
        _current.reset(token)


def note(visit: uuid.UUID | str | None = None, turn: int | None = None) -> None:
    """For the rest of the scope. Outside any, it does nothing."""
    if (ids := _current.get()) is not None:
        ids.update({name: str(value) for name, value in (("visit", visit), ("turn", turn)) if value})


def current() -> Ids:
    return _current.get() or {}
