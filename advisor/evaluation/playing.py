"""Plays a visit in this process, through the desk and the orchestrator, doing the worker's job itself."""

from dataclasses import dataclass
from typing import Any

from django.contrib.auth.models import User

from advisor import orchestrator, turns
from advisor.agent import Fact, Finding
from advisor.models import Turn
from advisor.orchestrator import Given
from advisor.runs import Run, finding_from, stored
from shop.advice import Answer, advisor, checked_message
from shop.models import Visit
from shop.visit import dispatch
from shop.visit.commands import Command
from shop.visit.state import changed
from shop.visit.values import VisitState


@dataclass(frozen=True)
class Played:
    """One turn."""

    turn: int
    answer: Answer
    before: VisitState
    state: VisitState
    runs: list[Run]
    """In the order in which the agents ran."""

    @property
    def findings(self) -> dict[str, Finding]:
        return {run.agent: finding_from(run.agent, run.output) for run in self.runs if not run.error}

    @property
    def errors(self) -> dict[str, str]:
        return {run.agent: run.error for run in self.runs if run.error}

    @property
    def refs(self) -> list[str]:
        return [pick.card.ref for pick in self.answer.picks]

    @property
    def facts(self) -> list[Fact]:
        """All that the agents found to say, questions included."""
        return [one for found in self.findings.values() for one in (*found.facts, found.question) if one]

    @property
    def filters(self) -> list[tuple[str, str, object]]:
        return [(one.key, one.operator, one.value) for one in self.state.search.filters]


class Chat:
    """One shopper. Use it within `shop.rehearsal.rehearsal()`, or a running worker may take its turns."""

    def __init__(self, customer: User | None = None) -> None:
        self.visit = Visit.objects.create(customer=customer).pk

    @property
    def state(self) -> VisitState:
        return dispatch.state_of(Visit.objects.get(pk=self.visit))

    def say(self, text: str, *, given: Given | None = None) -> Played:
        """May raise Refused, as may `click`."""
        return self._play(self.state, advisor().hear_message(self.visit, checked_message(text)), given)

    def click(self, *commands: Command, given: Given | None = None) -> Played:
        before, turn = self.state, dispatch.click(self.visit, *commands, urgent=True).turn
        assert turn is not None
        return self._play(before, turn, given)

    def work(self, given: Given | None = None) -> None:
        """Play the visit's next turn, if one waits and none is running."""
        if turn := turns.claim(self.visit):
            own = {
                name: run and changed(run, output=_moved(run.output, turn.id))
                for name, run in (given or {}).items()
            }
            turns.finish(turn, *orchestrator.play_here(turn, own))

    def _play(self, before: VisitState, turn: int, given: Given | None) -> Played:
        for _ in Turn.objects.filter(visit=self.visit, status=Turn.Status.WAITING):
            self.work(given)
        row = Turn.objects.get(pk=turn)
        runs = [stored(run) for run in row.runs.all()]
        return Played(turn, Answer.model_validate(row.answer), before, self.state, runs)


def _moved(output: Any, turn: int) -> Any:
    """A plan that waits for the shopper names the turn that asked, which is now this one."""
    if isinstance(output, dict):
        return {key: turn if key == "turn" else _moved(value, turn) for key, value in output.items()}
    return [_moved(value, turn) for value in output] if isinstance(output, list) else output
