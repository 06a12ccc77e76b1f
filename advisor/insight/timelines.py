"""One turn's agents, phase by phase."""

import json
from dataclasses import dataclass

from advisor.agent import Phase
from advisor.models import AgentRun, Turn
from advisor.planning.plans import Round, Step, StepRecord

HEADINGS = {
    Phase.READER: "Reading the message",
    Phase.GATEKEEPER: "Deciding whether to go on",
    Phase.ANALYST: "Working out what is wanted",
    Phase.EXECUTOR: "Doing it",
    Phase.RESPONSE: "Wording the reply",
}


def as_text(value: object) -> str:
    return json.dumps(value, indent=2, ensure_ascii=False)


@dataclass(frozen=True)
class Bar:
    run: AgentRun
    percent: int
    """Of the time of the turn's slowest agent."""

    @property
    def name(self) -> str:
        return self.run.agent.replace("_", " ")

    @property
    def input(self) -> str:
        return as_text(self.run.input)

    @property
    def output(self) -> str:
        return as_text({name: value for name, value in self.run.output.items() if value})

    @property
    def rounds(self) -> list[tuple[Round, list[tuple[Step, StepRecord]]]]:
        rounds = map(Round.model_validate, self.run.output.get("rounds", ()))
        return [(one, list(zip(one.plan.steps, one.steps, strict=True))) for one in rounds]


def timeline(turn: Turn) -> list[tuple[str, list[Bar]]]:
    runs = list(turn.runs.all())
    slowest = max((run.milliseconds for run in runs), default=0) or 1
    bars = [Bar(run, max(1, round(100 * run.milliseconds / slowest))) for run in runs]
    return [
        (heading, own)
        for phase, heading in HEADINGS.items()
        if (own := [bar for bar in bars if bar.run.phase == phase.name.lower()])
    ]
