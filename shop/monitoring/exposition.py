"""The whole store's figures in Prometheus's format. No process has figures of its own."""

from collections.abc import Iterator
from itertools import accumulate

import psycopg
import redis
from django.conf import settings
from django.db import connection
from django.utils.module_loading import import_string
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily
from prometheus_client.utils import floatToGoString

from shop.monitoring import counting
from shop.monitoring.counting import Count

CONTENT_TYPE = CONTENT_TYPE_PLAIN_0_0_4
PATIENCE_SECONDS = 2
_HELD = "unacked"  # where Celery keeps the tasks that workers have taken and not acknowledged

_ERRORS = {
    "agent": Count.AGENT_ERRORS,
    "task": Count.TASK_ERRORS,
    "http": Count.HTTP_ERRORS,
    "socket": Count.SOCKET_ERRORS,
}
_COUNTERS = {
    Count.TURNS_RUN_AGAIN: "Turns that were stuck and were run again.",
    Count.APOLOGIES: "Messages that got an apology in place of an answer.",
    Count.MODEL_CALLS: "Calls to a language model.",
    Count.MODEL_FALLBACKS: "Agents that meant to use a language model and answered without it.",
}


def text() -> bytes:
    return generate_latest(_Store())


class _Store:
    def collect(self) -> Iterator[Metric]:
        up = GaugeMetricFamily("floorwalker_up", "Whether this part answered the scrape.", labels=["part"])
        for part, figures in (("database", _from_database), ("broker", _from_broker)):
            try:
                found = list(figures())
            except (psycopg.Error, redis.RedisError):
                found = []  # left out, since a zero would pass for good news
            up.add_metric([part], bool(found))
            yield from found
        yield up


def _from_database() -> Iterator[Metric]:
    # Not from the pool, which waits longer than Prometheus does, and may be the very thing that is stuck.
    parameters = connection.get_connection_params()
    parameters["connect_timeout"] = PATIENCE_SECONDS
    with psycopg.connect(**parameters) as database:
        database.execute("SELECT set_config('statement_timeout', %s, TRUE)", [f"{PATIENCE_SECONDS}s"])
        waiting, running, age = import_string(settings.FLOORWALKER_BACKLOG)(database)
    turns = GaugeMetricFamily("floorwalker_open_turns", "Turns with no answer yet.", labels=["status"])
    turns.add_metric(["waiting"], waiting)
    turns.add_metric(["running"], running)
    yield turns
    yield GaugeMetricFamily("floorwalker_oldest_open_turn_seconds", "The age of the oldest, or 0.", age)


def _from_broker() -> Iterator[Metric]:
    totals, broker = counting.totals(), counting.client()
    depth = GaugeMetricFamily("floorwalker_queue_depth", "Tasks that no worker has taken.", labels=["queue"])
    for queue in settings.CELERY_TASK_QUEUES:
        depth.add_metric([queue], broker.llen(queue))
    yield depth
    yield GaugeMetricFamily(
        "floorwalker_held_tasks", "Tasks that workers have taken and not acknowledged.", broker.hlen(_HELD)
    )

    times = HistogramMetricFamily(
        "floorwalker_turn_seconds", "From a message or click being stored to its answer.", labels=["kind"]
    )
    for kind in counting.TURN_KINDS:
        within = accumulate(totals[counting.bucket(kind, bound)] for bound in counting.BUCKETS)
        buckets = list(zip(map(floatToGoString, counting.BUCKETS), within, strict=True))
        times.add_metric([kind], buckets, totals[counting.seconds_of(kind)])
    yield times

    errors = CounterMetricFamily("floorwalker_errors", "Failures, by where they happened.", labels=["kind"])
    for kind, name in _ERRORS.items():
        errors.add_metric([kind], totals[name])
    yield errors
    for name, meaning in _COUNTERS.items():
        yield CounterMetricFamily(f"floorwalker_{name}", meaning, totals[name])
