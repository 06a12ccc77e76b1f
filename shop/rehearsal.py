"""Work on the store's real data that leaves no trace."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.db import transaction

_on = ContextVar("rehearsing", default=False)


@contextmanager
def rehearsal() -> Iterator[None]:
    """Rolls back all that is written, so that the mail and tasks that wait for a commit never leave."""
    token = _on.set(True)
    try:
        with transaction.atomic():
            yield
            transaction.set_rollback(True)
    finally:
        _on.reset(token)


def rehearsing() -> bool:
    """Whatever a rollback can't undo, such as a push or a refund, must ask this first."""
    return _on.get()
