"""Works backward from a wanted tool, through the types of its inputs, to what is known."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import JsonValue

from advisor.language.reading import Goal
from advisor.planning.plans import MOST_STEPS, BadPlan, Plan, Step, as_json
from advisor.planning.source import Heard, Source
from advisor.planning.tool import Input, Tool
from advisor.planning.toolbox import asker, sources, tools

# The cheapest way to each argument is taken. So what was just said beats what was said before, and a question
# beats a guess that another tool would have to make for want of an argument.
COSTS = {"message": 0, "conversation": 10, "page": 15, "shopper": 20}
STEP, OTHER_CLAUSE, QUESTION, LEFT_OUT = 1, 4, 25, 30


@dataclass(frozen=True)
class Known:
    cost: int
    name: str
    value: JsonValue = None
    """None: to be asked for."""


@dataclass(frozen=True)
class Call:
    cost: int
    tool: Tool
    arguments: Mapping[str, "Known | Call"]
    field: str


class Planning:
    """A plan in the making."""

    def __init__(self, heard: Heard, start: Plan | None = None) -> None:
        self.heard, self._start = heard, start or Plan()
        self.steps, self.given = list(self._start.steps), dict(self._start.given)
        self._read: dict[tuple[Source, str], Known | None] = {}

    def plan(self) -> Plan:
        return Plan(steps=tuple(self.steps), given=self.given, by=self._start.by)

    def want(self, tool: Tool, fixed: Mapping[str, str], clause: Heard) -> int:
        """Add a step with these arguments, and first what its others need. Returns its number."""
        ways = self._arguments(tool, clause, (tool.name,), skip=list(fixed))
        if ways is None:
            raise BadPlan(f"nothing gives all that {tool.name} needs")
        return self._add(
            tool, {name: self.place(way) for name, way in ways.items()} | dict(fixed), wanted=True
        )

    def known(self, one: Source, heard: Heard) -> Known | None:
        key = (one, heard.text)
        if key not in self._read:
            value, name = one.read(heard), f"${one.origin}.{one.name}"
            self._read[key] = (
                None if value is None else Known(COSTS[one.origin], name, as_json(one.type, value))
            )
        return self._read[key]

    def place(self, way: Known | Call) -> str:
        """The argument that stands for it."""
        if isinstance(way, Call):
            arguments = {name: self.place(one) for name, one in way.arguments.items()}
            return f"${self._add(way.tool, arguments, wanted=False)}.{way.field}".removesuffix(".")
        if way.value is None:
            return way.name
        name = way.name
        while self.given.setdefault(name, way.value) != way.value:  # two clauses name two orders
            name += "'"
        return name

    def _add(self, tool: Tool, arguments: dict[str, str], *, wanted: bool) -> int:
        for place, step in enumerate(self.steps):
            if (step.tool, step.arguments) == (tool.name, arguments) and not step.spent:
                self.steps[place] = Step(tool=tool.name, arguments=arguments, wanted=wanted or step.wanted)
                return place + 1
        if len(self.steps) == MOST_STEPS:
            raise BadPlan(f"a plan has at most {MOST_STEPS} steps")
        self.steps.append(Step(tool=tool.name, arguments=arguments, wanted=wanted))
        return len(self.steps)

    def _arguments(
        self, tool: Tool, clause: Heard, path: tuple[str, ...], skip: Sequence[str] = ()
    ) -> dict[str, Known | Call] | None:
        found = {}
        for name, wanted in tool.inputs.items():
            if name in skip:
                continue
            if way := min(self._ways(wanted, clause, path), key=lambda way: way.cost, default=None):
                found[name] = way
            elif not wanted.optional:
                return None
        return found

    def _ways(self, wanted: Input, clause: Heard, path: tuple[str, ...]) -> Iterator[Known | Call]:
        for one in sources():
            if one.type != wanted.type:
                continue
            if known := self.known(one, clause):
                yield known
            elif known := self.known(one, self.heard):
                yield Known(known.cost + OTHER_CLAUSE, known.name, known.value)
        if not wanted.optional:
            yield from self._calls(wanted.type, clause, path)
            if asking := asker(wanted.type):
                yield to_ask(asking)

    def _calls(self, kind: Any, clause: Heard, path: tuple[str, ...]) -> Iterator[Call]:
        for tool in tools().values():
            field = next((name for name, given in tool.gives.items() if given == kind), None)
            if field is None or tool.name in path or tool.acts:
                continue
            if (arguments := self._arguments(tool, clause, (*path, tool.name))) is not None:
                left_out = len(tool.inputs) - len(arguments)
                cost = STEP + LEFT_OUT * left_out + sum(way.cost for way in arguments.values())
                yield Call(cost, tool, arguments, field)


def to_ask(asking: Source) -> Known:
    return Known(QUESTION, f"$reply.{asking.name}")


def plan_for(goals: Sequence[Goal], heard: Heard, after: Plan | None = None) -> Plan:
    """It has no steps, but for those of `after`, where the tools can't reach the goals."""
    planning = Planning(heard, after)
    try:
        for goal in goals:
            if tool := tools().get(goal.tool):
                fixed = {
                    name: planning.place(Known(0, f"$learned.{name}", v)) for name, v in goal.given.items()
                }
                planning.want(tool, fixed, heard.of(goal.words or heard.text))
    except BadPlan:
        return after or Plan()
    return planning.plan()
