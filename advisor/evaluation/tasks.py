from celery import shared_task
from django.core.cache import cache

from advisor.evaluation.replaying import replay
from advisor.evaluation.replays import TASK, Replay
from shop.errors import Refused

KEEP_SECONDS = 60


@shared_task(name=TASK)
def replay_into(key: str, turn: int, agent: str) -> None:
    found: Replay | str = "The replay failed. The worker's log says why."
    try:
        found = replay(turn, agent)
    except Refused as refusal:
        found = str(refusal)
    finally:
        cache.set(key, found, KEEP_SECONDS)
