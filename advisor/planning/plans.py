"""A plan, the record of its run, and what is kept of it while the shopper is asked."""

import re
from typing import Any, Literal

from pydantic import JsonValue, TypeAdapter

from shop.visit.values import Frozen

MOST_STEPS = 8
MOST_ROUNDS = 3

Ending = Literal["answered", "planned_again", "asked", "failed", "cannot"]
Status = Literal["done", "skipped", "missing", "cannot", "failed"]


class BadPlan(Exception):
    pass


class Step(Frozen):
    tool: str
    arguments: dict[str, str] = {}
    """Each is an earlier step's result ($2, $2.total) or a key of the plan's `given` ($message.order)."""
    wanted: bool = False
    """Whether the shopper asked for this, and not just for something that needs it."""
    spent: bool = False
    """It has had its effect, so it is left out when the plan resumes."""

    def __str__(self) -> str:
        return (
            f"{self.tool}({', '.join(f'{name}={value}' for name, value in sorted(self.arguments.items()))})"
        )

    @property
    def needs(self) -> set[int]:
        return {found[0] for value in self.arguments.values() if (found := result_named(value))}


class Plan(Frozen):
    steps: tuple[Step, ...] = ()
    given: dict[str, JsonValue] = {}
    """An argument that is neither here nor a result has yet to be asked for."""
    by: Literal["rules", "model"] = "rules"


class StepRecord(Frozen):
    status: Status
    note: str = ""
    milliseconds: float = 0


class Round(Frozen):
    plan: Plan
    steps: tuple[StepRecord, ...] = ()
    ending: Ending


class Waiting(Frozen):
    plan: Plan
    step: int
    parameter: str
    """Empty where the step waits for a yes."""
    question: str
    yes: str = ""
    """The words on the button that agrees."""
    turn: int


def result_named(argument: str) -> tuple[int, str] | None:
    """The step, counted from 1, and the field, which is '' for the whole."""
    found = re.fullmatch(r"\$([0-9]{1,3})(?:\.(\w+))?", argument)
    return (int(found[1]), found[2] or "") if found else None


def as_json(kind: Any, value: object) -> JsonValue:
    dumped: JsonValue = TypeAdapter(kind).dump_python(value, mode="json")
    return dumped
