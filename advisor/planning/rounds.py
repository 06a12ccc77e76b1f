"""Plan, run, look at the results, and end in one of five ways."""

from collections.abc import Callable, Sequence

from advisor.agent import Fact, Finding, Turn, fact
from advisor.language.reading import Goal
from advisor.planning.plans import MOST_ROUNDS, Ending, Plan, Round, Waiting
from advisor.planning.running import Ran, Runner
from advisor.planning.source import Heard
from advisor.planning.tool import Cannot, Missing
from advisor.planning.toolbox import tools
from shop import push
from shop.store import store
from shop.visit.commands import Ask, Discuss
from shop.visit.state import changed
from shop.visit.values import Question

# What is kept of a turn's time for saying that a tool ran out of it.
RESERVE_SECONDS = 1.0

Planner = Callable[[Sequence[Goal], Sequence[Round]], Plan]
"""Makes a plan for these goals, knowing the earlier rounds."""


class Planned(Finding):
    rounds: tuple[Round, ...] = ()


def heard_in(turn: Turn) -> Heard:
    return Heard(turn.text, turn.before, turn.visit, turn.text, turn.frame.language)


def closing(turn: Turn) -> tuple[Ask, ...]:
    """Ends the question that the turn found, unless another agent has asked one since."""
    question = turn.state.question
    return (Ask(question=None),) if question and question == turn.before.question else ()


def pursue(turn: Turn, heard: Heard, plan: Plan, planner: Planner, agreed_to: str = "") -> Planned:
    def show(text: str) -> None:
        push.send(turn.visit, push.Progress(turn=turn.id, text=text))

    runner = Runner(heard.owner, turn.deadline - RESERVE_SECONDS, show)
    rounds: list[Round] = []
    parts: list[Finding] = []
    while True:
        ran = runner.run(plan, "" if rounds else agreed_to)
        parts += [one.finding for one in ran if one.status != "missing"]
        further = [one.problem.then for one in ran if isinstance(one.problem, Cannot) and one.problem.then]
        ending = _ending(ran, again=bool(further) and len(rounds) + 1 < MOST_ROUNDS)
        rounds.append(Round(plan=plan, steps=tuple(one.record for one in ran), ending=ending))
        if ending != "planned_again":
            return _joined([*parts, *_last_words(turn, plan, ran, ending)], rounds)
        plan = planner(further, rounds)


def _ending(ran: list[Ran], *, again: bool) -> Ending:
    statuses = {one.status for one in ran}
    if "failed" in statuses:
        return "failed"
    if "missing" in statuses:
        return "asked"
    if "cannot" in statuses and again:
        return "planned_again"
    return (
        "cannot" if "cannot" in statuses or not any(one.finding != Finding() for one in ran) else "answered"
    )


def _last_words(turn: Turn, plan: Plan, ran: list[Ran], ending: Ending) -> list[Finding]:
    steps = list(zip(plan.steps, ran, strict=True))
    parts = [
        Finding(facts=(fact("tool_failed", doing=_lower(tools()[step.tool].doing)),))
        for step, one in steps
        if one.status == "failed"
    ]
    if ending == "cannot" and not any(one.status == "cannot" for one in ran):
        parts.append(Finding(facts=(fact("no_tool", store=store().name),), suggestions=("Leave a message",)))
    if ending != "asked":
        return [*parts, Finding(commands=closing(turn))]
    spent = (
        changed(step, spent=step.spent or (one.status == "done" and tools()[step.tool].acts))
        for step, one in steps
    )
    plan = changed(plan, steps=tuple(spent))
    # A yes comes last, so that it is to the plan as it will run.
    missing = [(n, one.problem) for n, one in enumerate(ran, 1) if isinstance(one.problem, Missing)]
    number, first = min(missing, key=lambda pair: not pair[1].parameter)
    yes = "" if first.parameter else next(iter(first.finding.suggestions), "")
    waiting = Waiting(
        plan=plan, step=number, parameter=first.parameter, question=str(first), yes=yes, turn=turn.id
    )
    question = Question(about="plan", waiting=waiting.model_dump(mode="json"))
    return [first.finding, Finding(commands=(Ask(question=question),))]


def _lower(text: str) -> str:
    return text[:1].lower() + text[1:]


def _as_tools(one: Fact) -> Fact:
    """A tool's own words lead the reply, where an agent's own follow the advisor's."""
    return changed(one, kind="tool") if one.text else one


def _joined(parts: list[Finding], rounds: list[Round]) -> Planned:
    steps = [step for one in rounds for step in one.plan.steps]
    outcomes = [tools()[step.tool].outcome for step in steps]
    wanted = tuple(step.tool for step in rounds[0].plan.steps if step.wanted)
    asking = next((part for part in parts if part.question), None)
    return Planned(
        commands=(*(command for part in parts for command in part.commands), Discuss(tools=wanted)),
        facts=tuple(_as_tools(one) for part in parts for one in part.facts),
        question=asking.question if asking else None,
        suggestions=asking.suggestions if asking else tuple(s for part in parts for s in part.suggestions),
        picks=tuple(pick for part in parts for pick in part.picks),
        table=next((part.table for part in parts if part.table), None),
        links=tuple(dict.fromkeys(link for part in parts for link in part.links)),
        fragments=tuple(html for part in parts for html in part.fragments),
        outcome="order" if "order" in outcomes or not outcomes else outcomes[0],
        rounds=tuple(rounds),
    )
