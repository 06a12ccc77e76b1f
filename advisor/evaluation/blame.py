"""Names the first agent whose output departed from what was expected, or says that it can't tell."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from advisor.evaluation.attempts import Attempt, attempt, order
from advisor.evaluation.outputs import difference, shown
from advisor.evaluation.tracing import Trace, trace
from advisor.runs import Run, in_todays_form
from shop.visit.values import Frozen

MOST_REPLAYS = 12

Baseline = Sequence[Sequence[Run]]
"""Each step's runs, from a time when the case passed."""
Broken = Mapping[str, bool]
"""The agents that fail cases of their own, each with whether it does so by not running."""
Place = tuple[int, str]
"""A step and an agent."""
Evidence = Literal["error", "fallback", "a passing run", "the case", "the trace", "its own cases", "none"]


class Blame(Frozen):
    agent: str = ""
    """Empty where the evidence doesn't single one out."""
    step: int
    evidence: Evidence
    reason: str
    difference: tuple[str, ...] = ()

    @property
    def verdict(self) -> str:
        return f"Blame: {self.agent}, in step {self.step + 1}" if self.agent else "Blame: can't tell"

    @property
    def grounds(self) -> str:
        return f"Evidence: {self.evidence} ({self.reason})." if self.agent else f"Why: {self.reason}."


def blame(made: Attempt, baseline: Baseline = (), broken: Broken | None = None) -> Blame:
    """The strongest evidence decides."""
    failure = made.failure
    assert failure is not None
    at, broken = failure.step, broken or {}
    if failure.check == "fallback":
        reason = "it had to answer without its model"
        return Blame(agent=failure.agent, step=at, evidence="fallback", reason=reason)
    if found := _by_substitution(made, baseline):
        return found
    if failure.check == "unplayed":
        return Blame(step=at, evidence="none", reason="the step could not be played, so it has no record")
    if failure.check == "error":
        return Blame(agent=failure.agent, step=at, evidence="error", reason="it raised an error")
    if failure.agent:
        return _by_expectation(made, broken)
    traced = trace(made)
    if traced and traced.sure and traced.agent:
        step = at if traced.step is None else traced.step
        output = _runs(made, step)[traced.agent].output
        found_there = (f"its finding: {shown(output)}",)
        return Blame(
            agent=traced.agent, step=step, evidence="the trace", reason=traced.reason, difference=found_there
        )
    return _by_own_cases(made, traced, broken)


def _runs(made: Attempt, step: int) -> dict[str, Run]:
    return {run.agent: run for run in made.turns[step].runs}


def _by_substitution(made: Attempt, baseline: Baseline) -> Blame | None:
    """Puts the passing run's outputs back, the earliest difference first, until the failure goes.

    So a difference that does no harm is passed over, and the agent that is named had a sound input.
    """
    try:
        old = [{run.agent: in_todays_form(run) for run in runs} for runs in baseline]
    except ValueError:  # a finding's type has changed since
        return None
    differences: dict[Place, list[str]] = {}
    latest = made
    while len(differences) < MOST_REPLAYS:
        found = next((one for one in _differences(latest, old) if one[0] not in differences), None)
        if found is None:
            return None
        differences[found[0]] = found[1]
        latest = _replayed(made, old, list(differences))
        if _is_mended(latest, made):
            break
    else:
        return None
    needed = list(differences)
    while len(needed) > 1 and _is_mended(_replayed(made, old, needed[1:]), made):
        del needed[0]
    (step, name), others = needed[0], sorted({name for _, name in needed} - {needed[0][1]})
    reason = "with its output from that run put back, the step passes"
    if others:
        reason = (
            f"the step passes once its output from that run is put back, with that of {', '.join(others)}"
        )
    lines = tuple(differences[step, name])
    return Blame(agent=name, step=step, evidence="a passing run", reason=reason, difference=lines)


def _differences(made: Attempt, old: Sequence[dict[str, Run]]) -> Iterator[tuple[Place, list[str]]]:
    for step in range(min(len(made.turns), len(old))):
        new = _runs(made, step)
        for name in order():
            if lines := difference(old[step].get(name), new.get(name)):
                yield (step, name), lines


def _replayed(made: Attempt, old: Sequence[dict[str, Run]], places: Sequence[Place]) -> Attempt:
    """A model that spoke before the first substitute isn't asked again: it might say otherwise."""
    pins: dict[int, dict[str, Run | None]] = {step: {} for step in range(len(old))}
    first = places[0][0], order().index(places[0][1])
    for step, played in enumerate(made.turns):
        for run in played.runs:
            if run.usage.calls and (step, order().index(run.agent)) < first:
                pins[step][run.agent] = run
    for step, name in places:
        pins[step][name] = old[step].get(name)
    return attempt(made.case, pins)


def _is_mended(replayed: Attempt, made: Attempt) -> bool:
    assert made.failure is not None
    return replayed.failure is None or replayed.failure.step > made.failure.step


def _suspects(made: Attempt, last: str, broken: Broken) -> list[str]:
    """The broken agents that took part, or fail to; in the last turn, only those no later than `last`."""
    *earlier, final = ({run.agent for run in played.runs} for played in made.turns)
    until = order().index(last) + 1 if last else None
    absent = {name for name, is_absent in broken.items() if is_absent}
    involved = (final | absent).intersection(order()[:until]).union(*earlier, absent if earlier else ())
    return [name for name in order() if name in involved and name in broken]


def _by_expectation(made: Attempt, broken: Broken) -> Blame:
    assert made.failure is not None
    name, at = made.failure.agent, made.failure.step
    before = set(order()[: order().index(name)]) - made.case.steps[at].given.keys()
    if upstream := next((one for one in _suspects(made, name, broken) if one in before), ""):
        reason = f"it fails cases of its own, and ran before {name}, whose output departed"
        return Blame(agent=upstream, step=at, evidence="its own cases", reason=reason)
    reason = "it is the first whose output is not as the case says"
    return Blame(agent=name, step=at, evidence="the case", reason=reason)


def _by_own_cases(made: Attempt, traced: Trace | None, broken: Broken) -> Blame:
    assert made.failure is not None
    at = made.failure.step
    if name := next(iter(_suspects(made, traced.agent if traced else "", broken)), ""):
        reason = "of the agents that could have caused this, it is the first that also fails alone"
        return Blame(agent=name, step=at, evidence="its own cases", reason=reason)
    known = traced.reason if traced and traced.agent else "no one agent makes that part of the answer"
    advice = "Compare with a run in which the case passed, or say under 'agents' what each should find"
    return Blame(step=at, evidence="none", reason=f"{known}. {advice}")
