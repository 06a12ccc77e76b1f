"""Plays cases on this process's database, and finds who is to blame for each failure."""

from collections.abc import Callable, Sequence

from advisor.evaluation.attempts import DID_NOT_RUN, Attempt, attempt, why_skipped
from advisor.evaluation.blame import blame
from advisor.evaluation.cases import Case
from advisor.evaluation.results import Exchange, Result, Try
from advisor.runs import Run
from shop.visit.state import changed

Baselines = dict[str, list[list[Run]]]
"""By a case's `script`."""


def baselines_in(results: Sequence[Result]) -> Baselines:
    return {one.script: [turn.runs for turn in one.passes[0].turns] for one in results if one.passes}


def broken_among(attempts: Sequence[Attempt]) -> dict[str, bool]:
    """The agents that fail a case of their own, each with whether it failed by not running."""
    broken: dict[str, bool] = {}
    for one in attempts:
        if one.failure and one.case.agent and one.failure.agent == one.case.agent:
            broken[one.case.agent] = broken.get(one.case.agent, False) or DID_NOT_RUN in one.failure.lines
    return broken


def evaluate(
    cases: Sequence[Case],
    *,
    repeats: int = 1,
    baselines: Baselines | None = None,
    progress: Callable[[], None] = lambda: None,
) -> list[Result]:
    played: list[list[Attempt]] = []
    for case in cases:
        played.append([] if why_skipped(case) else [attempt(case) for _ in range(repeats)])
        progress()
    results = [
        Result.of(case, tries=list(map(_kept, attempts)), skipped=why_skipped(case))
        for case, attempts in zip(cases, played, strict=True)
    ]
    known = (baselines or {}) | baselines_in(results)  # a repeat that passed is the closest
    broken = broken_among([one for attempts in played for one in attempts])
    for result, attempts in zip(results, played, strict=True):
        # Blame replays the case, which with a model costs money: once is enough.
        if (place := next((n for n, one in enumerate(attempts) if one.failure), None)) is not None:
            found = blame(attempts[place], known.get(result.script, ()), broken)
            result.tries[place] = changed(result.tries[place], blame=found)
    return results


def _kept(made: Attempt) -> Try:
    turns = [
        Exchange(action=step.action, reply=played.answer.reply, milliseconds=took, runs=played.runs)
        for step, played, took in zip(made.case.steps, made.turns, made.milliseconds, strict=False)
    ]
    if len(turns) <= (made.failure.step if made.failure else -1):  # it could not be played
        turns.append(Exchange(action=made.case.steps[len(turns)].action, reply="", milliseconds=0, runs=[]))
    return Try(turns=turns, failure=made.failure)
