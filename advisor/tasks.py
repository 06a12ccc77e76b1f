import logging
import uuid

from celery import shared_task
from celery.signals import worker_init, worker_ready
from django.core.management import call_command
from django.db import connection

from advisor import expiry, orchestrator, recovering, signalling, turns
from advisor.agent import Agent
from advisor.evaluation import tasks as _replays  # noqa: F401  # Celery finds tasks here
from advisor.grounding.reader import warm_up
from advisor.registry import agents
from advisor.runs import Json, Run, run_agent, turn_from
from shop.monitoring import ids

logger = logging.getLogger(__name__)


@shared_task(name=signalling.ADVANCE)
def advance(visit: str) -> None:
    ids.note(visit)
    if turn := turns.claim(uuid.UUID(visit)):
        orchestrator.play(turn)


@shared_task(name=orchestrator.RESUME)
def resume(returned: list[Json], turn: Json, wave: int, runs: list[Json], local: list[Json]) -> None:
    ids.note(turn["visit"], turn["id"])
    earlier, latest = ([Run.model_validate(run) for run in group] for group in (runs, local + returned))
    if turns.is_running(resumed := turn_from(turn)):
        recovering.hold(resumed)
        orchestrator.play(resumed, wave, earlier, latest)
    else:
        turns.count_late(resumed.id, [*earlier, *latest])


@shared_task(name="advisor.sweep")
def sweep() -> None:
    recovering.sweep()


@shared_task(name="advisor.expire")
def expire_conversations() -> None:
    expiry.expire()
    call_command("clearsessions")


def _register(agent: Agent) -> None:
    @shared_task(name=orchestrator.task_name(agent), ignore_result=False)
    def run(turn: Json) -> Json:
        ids.note(turn["visit"], turn["id"])
        given = turn_from(turn)
        recovering.hold(given)
        with recovering.holding(given):
            done, _ = run_agent(agents()[agent.name], given, dispatched=True)
        recovering.hand_over(given)
        return done.model_dump(mode="json")


for _agent in agents().values():
    _register(_agent)


@worker_init.connect
def _warm_up(**_: object) -> None:
    """Before the worker answers anything, so that no shopper waits for the models to load."""
    warm_up()
    connection.close()


@worker_ready.connect
def _catch_up(**_: object) -> None:
    sweep.delay()
    expire_conversations.delay()
