"""A visit that the store never sees."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib.auth.models import User
from django.db.models import Model

from advisor.evaluation.playing import Chat
from advisor.models import Message
from shop.models import Visit
from shop.rehearsal import rehearsal

REMEMBERED = 20
"""Turns and events. The advisor looks back on fewer, since the state sums up the rest."""


class Trial:
    """Each turn is rolled back and the visit's rows are kept here, so no lock is held while someone types."""

    def __init__(self, customer: User | None = None) -> None:
        with rehearsal():
            self._chat = Chat(customer)
            self._rows = self._kept()

    @contextmanager
    def resumed(self) -> Iterator[Chat]:
        with rehearsal():
            for row in self._rows:
                row.save_base(raw=True, force_insert=True)  # raw, so that its times stay
            yield self._chat
            self._rows = self._kept()

    def _kept(self) -> list[Model]:
        visit = Visit.objects.get(pk=self._chat.visit)
        turns = list(visit.turns.order_by("-pk")[:REMEMBERED])
        events = visit.events.order_by("-number")[:REMEMBERED]
        return [visit, *events, *turns, *Message.objects.filter(turn__in=turns)]
