"""Which language models keep failing, for admin's front page."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.utils import timezone

from advisor.llm.breaker import FAILURES
from advisor.llm.consultant import ModelAgent
from advisor.models import AgentRun
from advisor.registry import agents

RECENT = timedelta(days=1)
WEIGHED, MOST_READ = 10, 200


@dataclass(frozen=True)
class Outage:
    model: str
    cause: str
    failed: int
    runs: int
    latest: datetime


def outages() -> list[Outage]:
    """Each model in use whose last runs all fell back, or half of its last ten did."""
    servers = (agent.server for agent in agents().values() if isinstance(agent, ModelAgent))
    if not (models := {server.model for server in servers if server}):
        return []
    recent = AgentRun.objects.filter(model__in=models, turn__created__gte=timezone.now() - RECENT)
    runs = defaultdict[str, list[tuple[str, datetime]]](list)
    for model, fallback, when in recent.order_by("-id").values_list("model", "fallback", "turn__created")[
        :MOST_READ
    ]:
        runs[model].append((fallback, when))
    found = []
    for model, own in runs.items():
        # What follows a colon may quote a shopper, and the breaker's remark is no cause.
        causes = [fallback.partition(":")[0].partition(", so the server")[0] for fallback, _ in own[:WEIGHED]]
        failed = list(filter(None, causes))
        in_a_row = len(failed) >= FAILURES and all(causes[:FAILURES])
        if in_a_row or (len(failed) >= WEIGHED / 2 and any(causes[:FAILURES])):
            latest = next(when for fallback, when in own if fallback)
            cause = causes[0] if in_a_row else Counter(failed).most_common(1)[0][0]
            found.append(Outage(model, cause, len(failed), len(causes), latest))
    return found
