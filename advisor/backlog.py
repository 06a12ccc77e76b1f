"""The turns that have no answer yet, for the metrics."""

import psycopg
from django.utils import timezone
from psycopg.rows import TupleRow


def backlog(database: psycopg.Connection[TupleRow]) -> tuple[int, int, float]:
    """How many turns wait, how many run, and the age in seconds of the oldest of them."""
    [(waiting, running, oldest)] = database.execute(
        """
        SELECT count(*) FILTER (WHERE status = 'waiting'), count(*) FILTER (WHERE status = 'running'),
            min(created)
        FROM advisor_turn WHERE status <> 'done' AND NOT erased
        """
    )
    return waiting, running, max((timezone.now() - oldest).total_seconds(), 0) if oldest else 0
