"""Runs a turn's agents, wave by wave. It names none of them.

Agents that answer locally run in place. The others go out as one flat chord whose callback carries the turn
on, so no worker thread waits on another task.
"""

import logging
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial

from celery import chord, signature
from django.conf import settings
from django.db import transaction

from advisor import recovering, signalling, turns
from advisor.agent import Agent, AnswerFinding, Finding, Phase, Turn
from advisor.registry import waves
from advisor.runs import Run, failure, finding_from, run_agent
from shop.advice import Answer
from shop.visit import dispatch
from shop.visit.commands import Ask, Await, Command
from shop.visit.state import changed

logger = logging.getLogger(__name__)

RESUME = "advisor.resume"

Result = tuple[Run, Finding]
Given = Mapping[str, Run | None]
"""By agent: the run that stands in for it, or None to leave it out."""


class _Closed(Exception):
    """The turn was answered or started again while this thread worked on it."""


def task_name(agent: Agent) -> str:
    return f"advisor.agent.{agent.name}"


def play(turn: Turn, first: int = 0, runs: Sequence[Run] = (), returned: Sequence[Run] | None = None) -> None:
    """Play from wave `first` on. `returned` are that wave's runs, where they were sent out and are back."""
    done = list(runs)
    with recovering.holding(turn):
        try:
            answered = _waves(turn, first, done, returned)
        except _Closed:
            turns.count_late(turn.id, done)
            return
        except Exception:
            logger.exception("Turn %s failed", turn.id)
            answered = turn
        if answered is not None:
            answer, streamed = _answer(answered)
            turns.finish(turn, answer, done, streamed=streamed)


def play_here(turn: Turn, given: Given) -> tuple[Answer, list[Run]]:
    """Play every agent in this thread, those that wait on a model too. The turn's row is left as it is."""
    runs: list[Run] = []
    for number, wave in enumerate(waves()):
        live = [agent for agent in wave if agent.name not in given]
        turn, due, results = _due(turn, live) if live else (turn, [], [])
        results += [_run_apart(agent, turn) for agent in due]
        results += [_result(run) for agent in wave if (run := given.get(agent.name))]
        turn = _absorb(turn, results, runs)
        if _is_ready(turn, number):
            turn = _commit(turn, number)
    return _answer(turn)[0], runs


@transaction.atomic
def _run_apart(agent: Agent, turn: Turn) -> Result:
    """So that an agent's failed query doesn't spoil the transaction that the whole turn is played in."""
    run, finding = run_agent(agent, turn, dispatched=False)
    transaction.set_rollback(bool(run.error))
    return run, finding


def _answer(turn: Turn) -> tuple[Answer, bool]:
    """With whether it was streamed: what the shopper has already seen stands."""
    answers = [one for one in turn.findings.values() if isinstance(one, AnswerFinding)]
    found = next((one for one in answers if one.streamed), answers[0] if answers else None)
    if found is None:
        return turns.apology(turn), False
    return found.answer, found.streamed


def _result(run: Run) -> Result:
    return run, Finding() if run.error else finding_from(run.agent, run.output)


def _waves(turn: Turn, first: int, runs: list[Run], returned: Sequence[Run] | None) -> Turn | None:
    """The turn with all its findings, or None where a chord has taken it over."""
    for number in range(first, len(waves())):
        if number == first and returned is not None:
            results = [_result(run) for run in returned]
        else:
            turn, due, results = _due(turn, waves()[number])
            away = [agent for agent in due if agent.queue or settings.FLOORWALKER_DISPATCH_ALL_AGENTS]
            results += [run_agent(agent, turn, dispatched=False) for agent in due if agent not in away]
            if away:
                _send_out(turn, number, away, runs, [run for run, _ in results])
                return None
        turn = _absorb(turn, results, runs)
        if _is_ready(turn, number):
            turn = _commit(turn, number, partial(_still_running, turn))
    return turn


def _due(turn: Turn, wave: list[Agent]) -> tuple[Turn, list[Agent], list[Result]]:
    """The agents to run, and the failures of those that could not tell whether they apply."""
    optional = wave[0].phase != Phase.RESPONSE
    if optional and any(finding.stop for finding in turn.findings.values()):
        return turn, [], []
    due, failures = [], []
    for agent in wave:
        start = time.perf_counter()
        try:
            if agent.applies(turn):
                due.append(agent)
        except Exception as problem:
            failures.append(failure(agent, turn, problem, start, dispatched=False))
    if optional and time.time() > turn.deadline:
        return changed(turn, failed=(*turn.failed, *(agent.name for agent in due))), [], failures
    return turn, due, failures


def _send_out(turn: Turn, number: int, away: list[Agent], runs: list[Run], local: list[Run]) -> None:
    data = turn.model_dump(mode="json")
    header = [signature(task_name(agent), (data,), queue=agent.queue or None) for agent in away]
    dumped = ([run.model_dump(mode="json") for run in group] for group in (runs, local))
    recovering.hand_over(turn)
    chord(header, signature(RESUME, (data, number, *dumped))).apply_async()
    if not any(run.dispatched for run in runs):  # if a task is lost, this closes the turn
        signalling.wake(turn.visit, turns.until_overdue(turn.deadline))


def _absorb(turn: Turn, results: list[Result], runs: list[Run]) -> Turn:
    if not results:
        return turn
    results.sort(key=lambda result: result[0].agent)
    runs += [run for run, _ in results]
    findings = {run.agent: finding for run, finding in results if not run.error}
    pending = (*turn.pending, *(command for finding in findings.values() for command in finding.commands))
    return changed(
        turn,
        findings=turn.findings | findings,
        pending=_closing(turn) if any(finding.stop for finding in findings.values()) else pending,
        failed=(*turn.failed, *(run.agent for run, _ in results if run.error)),
    )


def _closing(turn: Turn) -> tuple[Command, ...]:
    """Even a declined message ends the wait for an answer, so that a later yes confirms nothing."""
    before, state = turn.before, turn.state
    offered = turn.text and state.question and state.question.offers and state.question == before.question
    awaited = turn.text and state.asker and state.asker == before.asker
    return (*([Ask(question=None)] if offered else []), *([Await(asker=None)] if awaited else []))


def _is_ready(turn: Turn, number: int) -> bool:
    """Whether there are commands to commit after this wave. The analysts' go as one batch."""
    later = waves()[number + 1 :]
    return bool(turn.pending) and not (later and later[0][0].phase <= Phase.ANALYST)


def _still_running(turn: Turn) -> None:
    """Asked under the visit's lock, so the next turn cannot start before the commit."""
    if not turns.is_running(turn):
        raise _Closed


def commit_early(turn: Turn, agent: Agent, commands: Sequence[Command]) -> None:
    """For an agent whose words must follow its commands. It returns them too, and they act only once."""
    number = next(number for number, wave in enumerate(waves()) if agent in wave)
    check = partial(_still_running, turn) if turn.started else lambda: None  # a replay has no row to close
    with suppress(_Closed):
        _commit(changed(turn, pending=tuple(commands)), number, check)


def _commit(turn: Turn, number: int, check: Callable[[], None] = lambda: None) -> Turn:
    key = turns.commit_key(turn.id, number)
    result = dispatch.commit(turn.visit, turn.pending, key=key, seen=turn.seen, check=check)
    return changed(
        turn,
        state=result.state,
        pending=(),
        committed=(*turn.committed, *result.commands),
        refusals=(*turn.refusals, *result.refusals),
    )
