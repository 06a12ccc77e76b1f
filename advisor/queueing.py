"""The rows of a visit's turns, from waiting to done.

In SQL, since the shopper waits for each of these and the ORM took six times as long.
"""

import json
import uuid
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.db import connection
from django.utils import timezone

from catalog.bulk import rows
from shop.advice import Answer
from shop.models import Visit

HOLD = timedelta(seconds=4)
"""A running turn whose worker has given no sign for this long is lost. The database's clock decides."""
_LOST = "(status = 'running' AND coalesce(held_until, started) < clock_timestamp())"


@dataclass(frozen=True)
class Open:
    id: int
    text: str
    clicks: list[Any]
    seen: int | None
    created: datetime
    started: datetime | None
    """None while it waits."""
    attempts: int
    lost: bool


@dataclass(frozen=True)
class Closed:
    erased: bool
    created: datetime
    spoken: bool


def add_message(visit: Visit, text: str, most: int) -> int | None:
    """The new turn, or None where `most` messages wait already. Call it with the visit locked."""
    added = rows(
        """
        WITH turn AS (
            INSERT INTO advisor_turn (visit_id, status, clicks, snapshot, rating, erased, created)
            SELECT %s, 'waiting', '[]', %s, '', FALSE, %s
            WHERE %s > (
                SELECT count(*) FROM advisor_turn t JOIN advisor_message ON turn_id = t.id
                WHERE visit_id = %s AND status = 'waiting'
            )
            RETURNING id
        )
        INSERT INTO advisor_message (turn_id, text) SELECT id, %s FROM turn RETURNING turn_id
        """,
        [visit.pk, json.dumps({"seen": visit.last_event}), timezone.now(), most, visit.pk, text],
    )
    return added[0][0] if added else None


def first_open(visit_id: uuid.UUID) -> Open | None:
    """Locked, or a turn that is being closed at this moment could be started again."""
    found = rows(
        f"""
        SELECT id, coalesce((SELECT text FROM advisor_message WHERE turn_id = t.id), ''), clicks::json,
            (snapshot ->> 'seen')::int, created, CASE WHEN status = 'running' THEN started END,
            attempts, {_LOST}
        FROM advisor_turn t WHERE visit_id = %s AND status <> 'done' AND NOT erased ORDER BY id LIMIT 1
        FOR NO KEY UPDATE
        """,  # noqa: S608
        [visit_id],
    )
    return Open(*found[0]) if found else None


def any_waiting(visit_id: uuid.UUID) -> bool:
    return bool(rows("SELECT 1 FROM advisor_turn WHERE visit_id = %s AND status = 'waiting'", [visit_id]))


def stuck(waited: timedelta, ran: timedelta, most: int) -> list[uuid.UUID]:
    """The visits whose next turn is lost, or has waited or run for longer than this. The oldest first."""
    found = rows(
        f"""
        SELECT visit_id FROM (
            SELECT DISTINCT ON (visit_id) * FROM advisor_turn WHERE status <> 'done' AND NOT erased
            ORDER BY visit_id, id
        ) next
        WHERE {_LOST} OR now() > CASE status WHEN 'running' THEN started + %s ELSE created + %s END
        ORDER BY id LIMIT %s
        """,  # noqa: S608
        [ran, waited, most],
    )
    return [visit for (visit,) in found]


def start(turn: int, snapshot: Mapping[str, object]) -> datetime:
    """Its transaction won't wait for the disk: after a crash that loses it, the turn waits again."""
    started = timezone.now()
    rows(
        """
        UPDATE advisor_turn SET status = 'running', started = %s, snapshot = %s,
            attempts = attempts + 1, held_until = clock_timestamp() + %s
        WHERE id = %s RETURNING set_config('synchronous_commit', 'off', TRUE)
        """,
        [started, json.dumps(snapshot), HOLD, turn],
    )
    return started


def take_over(turn: int) -> datetime:
    """From here on, the attempt that had it can change nothing."""
    query = "UPDATE advisor_turn SET started = started + interval '1 us' WHERE id = %s RETURNING started"
    started: datetime = rows(query, [turn])[0][0]
    return started


def hold(turn: int, started: datetime | None, more: timedelta = timedelta()) -> None:
    rows(
        """
        UPDATE advisor_turn SET held_until = clock_timestamp() + %s
        WHERE id = %s AND started = %s RETURNING id
        """,
        [HOLD + more, turn, started],
    )


def is_running(turn: int, started: datetime | None) -> bool:
    query = "SELECT 1 FROM advisor_turn WHERE id = %s AND status = 'running' AND started = %s"
    return bool(rows(query, [turn, started]))


def close(turn: int, started: datetime | None, answer: Answer) -> Closed | None:
    """None where it is closed already, or a later attempt has it."""
    closed = rows(
        """
        UPDATE advisor_turn SET status = 'done', answer = %s, finished = %s
        WHERE id = %s AND status <> 'done' AND started IS NOT DISTINCT FROM %s
        RETURNING erased, created, clicks = '[]'
        """,
        [answer.model_dump_json(), timezone.now(), turn, started],
    )
    return Closed(*closed[0]) if closed else None


def add_runs(runs: Sequence[Mapping[str, object]]) -> None:
    """Each has a value for every column of AgentRun but its id."""
    columns = ", ".join(map(connection.ops.quote_name, runs[0]))
    given = f"SELECT {columns} FROM jsonb_populate_recordset(NULL::advisor_agentrun, %s)"  # noqa: S608
    rows(f"INSERT INTO advisor_agentrun ({columns}) {given} RETURNING id", [json.dumps(runs)])
