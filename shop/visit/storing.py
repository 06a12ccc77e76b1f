"""A visit's row and its events. In SQL, since building each query took the ORM six times as long."""

import json
import uuid

from django.db import connection
from django.utils import timezone

from catalog.bulk import rows
from shop.models import FrontendEvent, Visit


def read(visit_id: uuid.UUID, *, lock: bool = False) -> Visit | None:
    query = "SELECT customer_id, state, last_event FROM shop_visit WHERE id = %s"
    for customer, state, number in rows(query + " FOR NO KEY UPDATE" * lock, [visit_id]):
        fields = {"id": visit_id, "customer_id": customer, "state": json.loads(state), "last_event": number}
        return Visit.from_db(connection.alias, list(fields), list(fields.values()))
    return None


def events_after(visit: Visit, number: int) -> list[FrontendEvent]:
    if visit.last_event <= number:
        return []
    found = rows(
        """
        SELECT actor, type, key,
            json_build_object('commands', commands, 'refusals', refusals, 'touched', touched)
        FROM shop_frontendevent WHERE visit_id = %s AND number > %s ORDER BY number
        """,
        [visit.pk, number],
    )
    return [FrontendEvent(actor=actor, type=kind, key=key, **lists) for actor, kind, key, lists in found]


def write(visit: Visit, event: FrontendEvent) -> None:
    """Store the visit's state with the event that led to it."""
    event.at = timezone.now()
    [(event.pk,)] = rows(
        """
        WITH moved AS (
            UPDATE shop_visit SET state = %s, last_event = %s WHERE id = %s RETURNING id, last_event
        )
        INSERT INTO shop_frontendevent (visit_id, number, actor, type, key, at, commands, refusals, touched)
        SELECT id, last_event, %s, %s, %s, %s, %s, %s, %s FROM moved RETURNING id
        """,
        [
            *(json.dumps(visit.state), event.number, visit.pk),
            *(str(event.actor), event.type, event.key, event.at),
            *map(json.dumps, (event.commands, event.refusals, event.touched)),
        ],
    )
