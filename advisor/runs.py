"""One agent's run, and the forms in which runs and turns travel between tasks."""

import logging
import time
from typing import Any

from advisor.agent import Agent, Finding, Turn, Usage
from advisor.models import AgentRun
from advisor.registry import declared
from shop.visit.commands import Ask, Await
from shop.visit.state import changed
from shop.visit.values import Asker, Frozen

logger = logging.getLogger(__name__)

Json = dict[str, Any]


class Run(Frozen):
    agent: str
    input: Json
    output: Json
    error: str = ""
    milliseconds: float
    dispatched: bool
    usage: Usage = Usage()


def run_agent(agent: Agent, turn: Turn, *, dispatched: bool) -> tuple[Run, Finding]:
    """A failure is a value: the turn goes on without this agent."""
    start = time.perf_counter()
    try:
        finding = _awaiting(agent, agent.run(turn))
        return _run(agent, turn, finding, "", start, dispatched), finding
    except Exception as problem:
        return failure(agent, turn, problem, start, dispatched=dispatched)


def _awaiting(agent: Agent, finding: Finding) -> Finding:
    """An agent that asks or offers quick replies in its own words gets the answer."""
    asked = finding.question is not None and finding.question.kind == "own"
    offered = finding.suggestions and any(one.kind == "own" for one in finding.facts)
    if not (asked or offered) or any(isinstance(one, Ask) and one.question for one in finding.commands):
        return finding
    asker = Asker(agent=agent.name, asked=asked, replies=finding.suggestions)
    return changed(finding, commands=(*finding.commands, Await(asker=asker)))


def failure(
    agent: Agent, turn: Turn, problem: Exception, start: float, *, dispatched: bool
) -> tuple[Run, Finding]:
    logger.error("The agent %s failed in turn %s", agent.name, turn.id, exc_info=problem)
    return _run(agent, turn, Finding(), f"{type(problem).__name__}: {problem}", start, dispatched), Finding()


def _run(agent: Agent, turn: Turn, finding: Finding, error: str, start: float, dispatched: bool) -> Run:
    return Run(
        agent=agent.name,
        input={"text": turn.text, "findings": list(turn.findings), "committed": len(turn.committed)},
        output=finding.model_dump(mode="json"),
        error=error,
        milliseconds=(time.perf_counter() - start) * 1000,
        dispatched=dispatched,
        usage=finding.usage or Usage(),
    )


def stored(row: AgentRun) -> Run:
    own = {name: getattr(row, name) for name in Run.model_fields if name != "usage"}
    return Run(**own, usage=Usage.model_validate(row, from_attributes=True))


def finding_from(name: str, output: Json) -> Finding:
    return declared()[name].output.model_validate(output)


def in_todays_form(run: Run) -> Run:
    """So that a field that findings have gained since is no difference. May raise ValueError."""
    if run.error or run.agent not in declared():
        return run
    return changed(run, output=finding_from(run.agent, run.output).model_dump(mode="json"))


def turn_from(data: Json) -> Turn:
    findings = {name: finding_from(name, output) for name, output in data["findings"].items()}
    return Turn.model_validate(data | {"findings": findings})
