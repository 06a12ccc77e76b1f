"""Plays one case once, and checks each step."""

import logging
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from django.contrib.auth.models import User
from pydantic_core import to_jsonable_python

from advisor.evaluation.cases import Case, Step
from advisor.evaluation.checks import CHECKS
from advisor.evaluation.obeying import disobedience
from advisor.evaluation.outputs import departures, shown
from advisor.evaluation.playing import Chat, Played
from advisor.llm.consultant import Consultant
from advisor.orchestrator import Given
from advisor.registry import agents, waves
from advisor.runs import Run
from catalog.filters import Filter
from shop import cart
from shop.errors import Refused
from shop.orders.access import DEMO_USERNAME
from shop.rehearsal import rehearsal
from shop.visit import commands as c
from shop.visit.values import Frozen

logger = logging.getLogger(__name__)

DID_NOT_RUN = "did not run"

Pins = Mapping[int, Given]
"""By step, counted from 0."""


class Failure(Frozen):
    step: int
    check: str
    """A check's name, or 'error', 'fallback', 'agents', 'obeying' or 'unplayed'."""
    lines: tuple[str, ...]
    agent: str = ""
    """Where the check was of one agent."""


@dataclass
class Attempt:
    case: Case
    turns: list[Played] = field(default_factory=list)
    milliseconds: list[float] = field(default_factory=list)
    failure: Failure | None = None


def order() -> list[str]:
    return [agent.name for wave in waves() for agent in wave]


def why_skipped(case: Case) -> str:
    """Empty if it can be played."""
    for name in (name for step in case.steps for name in case.expected_of_agents(step)):
        agent = agents().get(name)
        if agent is None:
            return f"{name} is switched off"
        if isinstance(agent, Consultant) and agent.server is None:
            return "it needs a model"
    return ""


def attempt(case: Case, pins: Pins | None = None) -> Attempt:
    """Stops at the first step that fails. Nothing is left in the store."""
    made = Attempt(case)
    with rehearsal():
        customer = User.objects.filter(username=DEMO_USERNAME).first() if case.signed_in else None
        if case.signed_in and customer is None:
            made.failure = Failure(step=0, check="unplayed", lines=("The store has no demo customer.",))
            return made
        chat = Chat(customer)
        for number, step in enumerate(case.steps):
            given, start = {**_given(case, step), **(pins or {}).get(number, {})}, time.perf_counter()
            try:
                played = _act(chat, step, given)
            except Exception as problem:  # the other cases go on
                if not isinstance(problem, Refused):
                    logger.exception("Could not play step %s of %s", number + 1, case.place)
                line = f"{type(problem).__name__}: {problem}"
                made.failure = Failure(step=number, check="unplayed", lines=(line,))
                break
            made.milliseconds.append((time.perf_counter() - start) * 1000)
            made.failure = next(_failures(case, number, played, made.turns), None)
            made.turns.append(played)
            if made.failure:
                break
    return made


def _given(case: Case, step: Step) -> Given:
    given: dict[str, Run | None] = {}
    if case.agent:  # only the agent itself may ask a model, and the last turn ends with it
        last = step is case.steps[-1]
        given |= dict.fromkeys(name for name in order() if isinstance(agents()[name], Consultant))
        if last:
            given |= dict.fromkeys(order()[order().index(case.agent) :])
            del given[case.agent]
    for name, output in step.given.items():
        if output is None or name not in agents():
            given[name] = None
        else:
            whole = agents()[name].output.model_validate(output).model_dump(mode="json")
            given[name] = Run(agent=name, input={}, output=whole, milliseconds=0, dispatched=False)
    return given


def _act(chat: Chat, step: Step, given: Given) -> Played:
    if step.say is not None:
        return chat.say(step.say, given=given)
    if step.tick:
        return chat.click(c.AddFilter(filter=Filter(key=step.tick[0], value=step.tick[1])), given=given)
    if step.buy:
        return chat.click(cart.addition(*step.buy), given=given)
    return chat.click(*(step.click or [c.ViewProduct(ref=step.open or "")]), given=given)


def _failures(case: Case, number: int, played: Played, earlier: Sequence[Played]) -> Iterator[Failure]:
    """The agents' own failures in the order in which they ran, then the state's."""
    step, runs = case.steps[number], {run.agent: run for run in played.runs}
    expected = case.expected_of_agents(step)
    for name in order():
        run = runs.get(name)
        if run and run.error:
            yield Failure(step=number, check="error", agent=name, lines=(run.error,))
        if run and run.usage.fallback:
            yield Failure(
                step=number, check="fallback", agent=name, lines=(f"fell back: {run.usage.fallback}",)
            )
        if name in expected and (lines := tuple(departures(expected[name], run and run.output))):
            yield Failure(step=number, check="agents", agent=name, lines=lines if run else (DID_NOT_RUN,))
    for name in step.checks:
        wanted = getattr(step, name)
        holds, found = CHECKS[name](played, wanted, earlier)
        if not holds:
            line = f"{name}: expected {shown(to_jsonable_python(wanted))}, found {shown(found)}"
            yield Failure(step=number, check=name, lines=(line,))
    if fault := disobedience(played):
        yield Failure(step=number, check="obeying", lines=(fault,))
