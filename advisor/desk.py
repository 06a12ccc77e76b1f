"""Where the shop hands messages and clicks to the advisor, and collects the answers."""

import time
import uuid
from contextlib import closing, suppress
from functools import partial
from typing import cast

from django.conf import settings
from django.db import DatabaseError, connection, transaction
from django.db.models import Q

from advisor import forgetting, queueing, signalling, starters
from advisor.grounding import reader
from advisor.models import Turn
from advisor.preferences import preferences
from advisor.searching import search_box
from shop import broker, push
from shop.advice import Answer, Exchange, Persona, Rating, Sentence
from shop.errors import Refused
from shop.models import FrontendEvent, Visit
from shop.monitoring import ids
from shop.visit.dispatch import locked

BURST_SECONDS = 0.4
MOST_WAITING = 10
MOST_CLICKS = 50
TRANSCRIPT = 50
GRACE_SECONDS = 5
LOOK_SECONDS = 1


class Desk:
    def persona(self) -> Persona:
        return Persona(name=preferences().name, greeting=preferences().greeting)

    def hear_message(self, visit_id: uuid.UUID, text: str) -> int:
        with transaction.atomic():
            turn = queueing.add_message(locked(visit_id), text, MOST_WAITING)
            if turn is None:
                signalling.wake(visit_id)
                raise Refused(
                    "too_many_messages", f"{MOST_WAITING} messages are waiting for an answer already."
                )
            ids.note(visit_id, turn)
            transaction.on_commit(partial(push.send, visit_id, push.Said(turn=turn, text=text)))
            transaction.on_commit(partial(signalling.wake, visit_id))
            transaction.on_commit(partial(signalling.stop, visit_id, turn - 1))
        return turn

    def stop(self, visit_id: uuid.UUID) -> None:
        latest = Turn.objects.filter(visit_id=visit_id).values_list("id", flat=True).last()
        signalling.stop(visit_id, latest or 0)

    def hear_event(self, event: FrontendEvent, *, urgent: bool) -> int:
        turn = None if urgent else event.visit.turns.exclude(status=Turn.Status.DONE).last()
        if turn is None or turn.status != Turn.Status.WAITING or not turn.clicks:
            turn = Turn(visit=event.visit)
        turn.clicks = [*turn.clicks, *event.commands][-MOST_CLICKS:]
        turn.save()
        transaction.on_commit(partial(signalling.wake, event.visit_id, 0 if urgent else BURST_SECONDS))
        return turn.pk

    def wait(self, turn: int, *, patient: bool = True) -> Answer | None:
        give_up = time.monotonic() + settings.FLOORWALKER_TURN_DEADLINE + GRACE_SECONDS
        # The announcement may be lost with the broker, so the database is asked in between.
        while (answer := signalling.wait(turn, LOOK_SECONDS) or _stored_answer(turn)) is None:
            if time.monotonic() > give_up or not (patient or broker.can_work()):
                break
        return answer

    def last_answered(self, visit_id: uuid.UUID) -> int:
        done = Turn.objects.filter(visit_id=visit_id, status=Turn.Status.DONE, erased=False)
        return done.values_list("id", flat=True).last() or 0

    def transcript(self, visit_id: uuid.UUID) -> list[Exchange]:
        spoken = Q(message__isnull=False) | Q(answer__reply__gt="")
        turns = Turn.objects.filter(spoken, visit_id=visit_id).order_by("-id")
        rows = turns.values_list("id", "message__text", "answer", "rating")[:TRANSCRIPT]
        return [
            Exchange(
                turn=turn,
                said=said or "",
                answer=None if answer is None else Answer.model_validate(answer),
                rating=cast(Rating, rating),
            )
            for turn, said, answer, rating in rows
        ][::-1]

    def read_search(self, text: str) -> Sentence:
        return search_box.sentence(text)

    def warm_up(self) -> None:
        with suppress(DatabaseError), closing(connection):  # the server starts without a database too
            reader.warm_up()

    def starters(self) -> list[str]:
        return starters.starters()

    def rate(self, visit_id: uuid.UUID, turn: int, rating: Rating) -> None:
        if not Turn.objects.filter(pk=turn, visit_id=visit_id, answer__reply__gt="").update(rating=rating):
            raise Refused("unknown_turn", "This conversation has no such reply.")

    def forget(self, visit: Visit) -> int:
        return forgetting.forget(visit)


def _stored_answer(turn: int) -> Answer | None:
    try:
        stored = Turn.objects.filter(pk=turn).values_list("answer", flat=True).first()
    except DatabaseError:  # it may be back before the wait is over
        stored = None
    if not connection.in_atomic_block:
        connection.close()  # back to the pool while the worker thinks
    return None if stored is None else Answer.model_validate(stored)
