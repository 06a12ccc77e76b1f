import time
from collections.abc import Callable
from datetime import timedelta
from typing import Literal

from django.core.management.base import BaseCommand, CommandError
from django.db.models import Count
from django.utils import timezone
from pydantic import BaseModel

from advisor.llm import breaker, config
from advisor.llm.consultant import ModelAgent
from advisor.llm.failures import ModelFailure
from advisor.llm.model import RESERVE_SECONDS, Model
from advisor.models import AgentRun
from advisor.registry import agents


class Sample(BaseModel):
    color: Literal["red", "green", "blue"]


def _connection(model: Model) -> str:
    next(filter(None, model.write("You are a shop assistant.", "Say hello.")), None)
    return ""


def _structured(model: Model) -> str:
    model.ask(
        Sample, 'Name the color in the message. Answer as JSON: {"color": "..."}.', "A green scarf, please."
    )
    return " (after a repair: the server does not enforce schemas)" if model.tally.calls > 1 else ""


def _streaming(model: Model) -> str:
    pieces = 0
    for piece in model.write("You are a shop assistant.", "Welcome a shopper in one short sentence."):
        pieces += bool(piece)
        if pieces > 1:
            return ""
    raise ModelFailure("the answer came in one piece" if pieces else "the answer is empty")


_TRIALS: dict[str, Callable[[Model], str]] = {
    "connection": _connection,
    "structured output": _structured,
    "streaming": _streaming,
}


class Command(BaseCommand):
    help = "Try each configured language model, and count the last day's fallbacks."

    def handle(self, *args: object, **options: object) -> None:
        users: dict[config.Server, list[str]] = {}
        for agent in agents().values():
            if isinstance(agent, ModelAgent) and agent.server:
                users.setdefault(agent.server, []).append(agent.name)
        if not users:
            raise CommandError(
                "No model is in use. Set OPENAI_API_KEY or OPENAI_BASE_URL; docs/models.md has the details."
            )
        self.stdout.write(f"Mode: {config.mode()}")
        working = [self._try(server, names) for server, names in users.items()]
        self._fallbacks()
        if not all(working):
            raise CommandError("Where a model fails, the advisor answers without it.")

    def _try(self, server: config.Server, names: list[str]) -> bool:
        self.stdout.write(f"{server.model} at {server.base_url.rpartition('@')[2]}, for {', '.join(names)}")
        working = True
        for name, trial in _TRIALS.items():
            breaker.succeeded(server)  # an open breaker must not hide that the server is back
            start = time.time()
            try:
                note = trial(Model(server, start + server.timeout + RESERVE_SECONDS))
                self.stdout.write(f"  {name}: works, {time.time() - start:.1f} s{note}")
            except ModelFailure as failure:
                self.stdout.write(f"  {name}: FAILS, {failure}")
                working = False
        return working

    def _fallbacks(self) -> None:
        runs = AgentRun.objects.filter(turn__created__gte=timezone.now() - timedelta(days=1)).exclude(
            model=""
        )
        failed = runs.exclude(fallback="")
        self.stdout.write(f"Last 24 hours: {failed.count()} of {runs.count()} model runs fell back.")
        for reason, count in failed.values_list("fallback").annotate(count=Count("id")).order_by("-count"):
            self.stdout.write(f"  {count} × {reason}")
