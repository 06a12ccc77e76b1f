"""Runs a plan. Steps that don't depend on each other run together, each within its time limit."""

import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial

from django.db import connection
from pydantic import TypeAdapter

from advisor.agent import Finding
from advisor.planning.plans import Plan, Status, Step, StepRecord, result_named
from advisor.planning.tool import Cannot, Consent, Missing, Result
from advisor.planning.toolbox import asker, tools
from shop.orders.access import Owner
from shop.visit.commands import OrderCommand

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Ran:
    status: Status
    finding: Finding = field(default_factory=Finding)
    result: Result | None = None
    problem: Exception | None = None
    milliseconds: float = 0

    @property
    def record(self) -> StepRecord:
        note = " ".join(one.text for one in self.finding.facts)
        if self.problem:
            note = f"{type(self.problem).__name__}: {self.problem}"
        return StepRecord(status=self.status, note=note, milliseconds=self.milliseconds)


@dataclass(frozen=True)
class Runner:
    owner: Owner
    deadline: float
    show: Callable[[str], None]
    """Tells the shopper what is being done."""

    def run(self, plan: Plan, agreed_to: str = "") -> list[Ran]:
        done: dict[int, Ran] = {}
        numbered = dict(enumerate(plan.steps, 1))
        while wave := {
            n: step for n, step in numbered.items() if n not in done and step.needs <= done.keys()
        }:
            started = {}
            for number, step in wave.items():
                arguments = _arguments(step, plan, done)
                if isinstance(arguments, Ran):
                    done[number] = arguments
                else:
                    self.show(tools()[step.tool].doing)
                    started[number] = _start(partial(self._call, step, arguments, Consent(agreed_to)))
            start = time.time()
            for number, future in started.items():
                until = min(start + tools()[wave[number].tool].seconds, self.deadline)
                try:
                    done[number] = future.result(max(until - time.time(), 0))
                except TimeoutError:
                    done[number] = Ran("failed", problem=TimeoutError("it took too long"))
        return [done[number] for number in numbered]

    def _call(self, step: Step, arguments: dict[str, object], consent: Consent) -> Ran:
        tool, start = tools()[step.tool], time.perf_counter()

        def ran(status: Status, finding: Finding, result: Result | None, problem: Exception | None) -> Ran:
            return Ran(status, finding, result, problem, (time.perf_counter() - start) * 1000)

        supplied = {name: consent if kind is Consent else self.owner for name, kind in tool.supplied.items()}
        try:
            typed = {
                name: TypeAdapter(tool.inputs[name].type).validate_python(v) for name, v in arguments.items()
            }
            result = tool.function(**typed, **supplied)
            finding = result.answer() if step.wanted else result.in_passing()
            if not consent.given and any(isinstance(one, OrderCommand) for one in finding.commands):
                raise PermissionError("the shopper has not agreed to this")
        except Missing as missing:
            return ran("missing", missing.finding, None, missing)
        except Cannot as cannot:
            return ran("cannot", cannot.finding, None, cannot)
        except Exception as problem:
            logger.exception("The tool %s failed", tool.name)
            return ran("failed", Finding(), None, problem)
        return ran("done", finding, result, None)


def _arguments(step: Step, plan: Plan, done: dict[int, Ran]) -> dict[str, object] | Ran:
    """Its arguments, or why it can't run."""
    if step.spent:
        return Ran("skipped")
    inputs = tools()[step.tool].inputs
    found: dict[str, object] = {}
    for name, argument in step.arguments.items():
        if named := result_named(argument):
            result = done[named[0]].result
            found[name] = getattr(result, named[1]) if result and named[1] else result
            if found[name] is None:  # such as the tracking number of an order that has not shipped
                return Ran("skipped")
        elif argument in plan.given:
            found[name] = plan.given[argument]
    for name in step.arguments:
        if name not in found and (asking := asker(inputs[name].type)):
            missing = Missing(name, asking.ask)
            return Ran("missing", missing.finding, problem=missing)
    return found


def _start(work: Callable[[], Ran]) -> Future[Ran]:
    future: Future[Ran] = Future()
    if connection.in_atomic_block:  # another thread would not see this transaction's rows
        future.set_result(work())
        return future

    def in_thread() -> None:
        try:
            future.set_result(work())
        finally:
            connection.close()

    connection.close()  # back to the pool, or turns that wait for their tools could empty it
    threading.Thread(target=in_thread, name="tool", daemon=True).start()
    return future
