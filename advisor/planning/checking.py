"""What a model is told of the tools, and the check of the plan that it writes."""

import inspect
from collections.abc import Collection
from typing import Any

from pydantic import BaseModel

from advisor.language.words.tokens import numbers_in
from advisor.planning.chaining import Known, Planning, to_ask
from advisor.planning.plans import MOST_STEPS, BadPlan, Plan, as_json, result_named
from advisor.planning.source import Heard, Source
from advisor.planning.tool import Tool
from advisor.planning.toolbox import asker, sources, tools
from shop.visit.state import changed

ASK = "?"


class Argument(BaseModel):
    name: str
    value: str


class DraftStep(BaseModel):
    tool: str
    arguments: list[Argument]


class Draft(BaseModel):
    steps: list[DraftStep]


def described_tools() -> list[str]:
    """A line each. Only fields that another tool takes are listed."""
    taken = [wanted.type for tool in tools().values() for wanted in tool.inputs.values()]
    lines = []
    for tool in tools().values():
        inputs = ", ".join(f"{name}: {wanted.type.__name__}" for name, wanted in tool.inputs.items())
        gives = ", ".join(
            f"{f'$N.{name}'.removesuffix('.')}: {kind.__name__}"
            for name, kind in tool.gives.items()
            if kind in taken
        )
        lines.append(
            f"{tool.name}({inputs}){f' -> {gives}' if gives else ''}. {inspect.getdoc(tool.function)}"
        )
    return lines


class Checker:
    def __init__(self, heard: Heard) -> None:
        self.heard = heard
        planning = Planning(heard)
        self.known: dict[str, tuple[Source, Known]] = {
            known.name: (one, known) for one in sources() if (known := planning.known(one, heard))
        }

    @property
    def described(self) -> dict[str, str]:
        """Names and types only: the values stay in the store."""
        return {name: one.type.__name__ for name, (one, _) in self.known.items()}

    def plan(self, draft: Draft, asked_for: Collection[str]) -> Plan:
        """Raises BadPlan. An argument that was left out is found as it would be without a model."""
        if len(draft.steps) > MOST_STEPS:
            raise BadPlan(f"a plan has at most {MOST_STEPS} steps")
        planning = Planning(self.heard)
        numbers: list[int] = []
        for step in draft.steps:
            tool = tools().get(step.tool)
            if tool is None:
                raise BadPlan(f"there is no tool {step.tool[:50]!r}")
            if tool.changes_cart and tool.name not in asked_for:
                raise BadPlan(f"the shopper did not ask for {tool.name}")
            fixed = {one.name: self._argument(tool, one, planning, numbers) for one in step.arguments}
            numbers.append(planning.want(tool, fixed, self.heard))
        needed = {number for step in planning.steps for number in step.needs}
        steps = (
            changed(step, wanted=number not in needed or step.tool in asked_for)
            for number, step in enumerate(planning.steps, 1)
        )
        return changed(planning.plan(), steps=tuple(steps), by="model")

    def _argument(self, tool: Tool, argument: Argument, planning: Planning, numbers: list[int]) -> str:
        if argument.name not in tool.inputs:
            raise BadPlan(f"{tool.name} takes no {argument.name[:50]!r}")
        kind, value = tool.inputs[argument.name].type, argument.value.strip()
        misfit = BadPlan(f"{value[:50]!r} is no {kind.__name__} for {tool.name}")
        if named := result_named(value):
            if not 1 <= named[0] <= len(numbers):
                raise BadPlan(f"{value[:50]} is not an earlier step")
            number = numbers[named[0] - 1]
            if tools()[planning.steps[number - 1].tool].gives.get(named[1]) != kind:
                raise misfit
            return f"${number}.{named[1]}".removesuffix(".")
        known = self._given(kind, value)
        if known is None:
            raise misfit
        return planning.place(known)

    def _given(self, kind: Any, value: str) -> Known | None:
        if value in self.known:
            one, known = self.known[value]
            return known if one.type == kind else None
        asking = asker(kind)
        if asking is None or (value[:1] == "$" and value[1:2].isalpha()):
            return None
        if value == ASK:
            return to_ask(asking)
        # A model's own words are read as a shopper's would be, and may bring no figure of their own.
        if "\0" in value or not numbers_in(value) <= numbers_in(self.heard.text):
            return None
        if asking.free_text and value.casefold() not in self.heard.text.casefold():
            return None
        read = asking.read(self.heard.of(value, answering=True))
        return None if read is None else Known(0, f"$model.{asking.name}", as_json(kind, read))
