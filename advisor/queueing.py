"""The rows of a visit's turns, from waiting to done.

In SQL, since the shopper waits for each of these and the ORM took six times as long.
"""

import json
import uuid
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db import connection
from django.utils import timezone

from catalog.bulk import rows
from shop.advice import Answer
from shop.models import Visit


@dataclass(frozen=True)
class Open:
    id: int
    text: str
    clicks: list[Any]
    seen: int | None
    started: datetime | None
    """None while it waits."""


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
    found = rows(
        """
        SELECT id, coalesce((SELECT text FROM advisor_message WHERE turn_id = t.id), ''), clicks::json,
            (snapshot ->> 'seen')::int, CASE WHEN status = 'running' THEN started END
        FROM advisor_turn t WHERE visit_id = %s AND status <> 'done' AND NOT erased ORDER BY id LIMIT 1
        """,
        [visit_id],
    )
    return Open(*found[0]) if found else None


def any_waiting(visit_id: uuid.UUID) -> bool:
    return bool(rows("SELECT 1 FROM advisor_turn WHERE visit_id = %s AND status = 'waiting'", [visit_id]))


def start(turn: int, snapshot: Mapping[str, object]) -> None:
    """Its transaction won't wait for the disk: after a crash that loses it, the turn waits again."""
    rows(
        """
        UPDATE advisor_turn SET status = 'running', started = %s, snapshot = %s WHERE id = %s
        RETURNING set_config('synchronous_commit', 'off', TRUE)
        """,
        [timezone.now(), json.dumps(snapshot), turn],
    )


def is_running(turn: int) -> bool:
    return bool(rows("SELECT 1 FROM advisor_turn WHERE id = %s AND status = 'running'", [turn]))


def close(turn: int, answer: Answer) -> bool | None:
    """Whether it had been erased; None where it was not running."""
    closed = rows(
        """
        UPDATE advisor_turn SET status = 'done', answer = %s, finished = %s
        WHERE id = %s AND status = 'running' RETURNING erased
        """,
        [answer.model_dump_json(), timezone.now(), turn],
    )
    return closed[0][0] if closed else None


def add_runs(runs: Sequence[Mapping[str, object]]) -> None:
    """Each has a value for every column of AgentRun but its id."""
    columns = ", ".join(map(connection.ops.quote_name, runs[0]))
    given = f"SELECT {columns} FROM jsonb_populate_recordset(NULL::advisor_agentrun, %s)"  # noqa: S608
    rows(f"INSERT INTO advisor_agentrun ({columns}) {given} RETURNING id", [json.dumps(runs)])
