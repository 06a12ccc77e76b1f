"""Hands a message, or a part of it, to an agent or a tool that says it is for such messages."""

import inspect
from collections.abc import Sequence
from contextlib import suppress

from advisor import matching, registry
from advisor.agent import Agent, Claim, Phase, Turn
from advisor.agents.knowledge import from_articles
from advisor.amending import Changes
from advisor.language.reading import Errand, Goal, Reading
from advisor.planning.errands import beside, with_errand
from advisor.planning.rounds import heard_in
from advisor.planning.toolbox import tools
from advisor.planning.wanting import clauses
from shop.visit.state import changed

Taker = Agent | str
"""An agent, or the name of a tool."""


class Addressee(Agent):
    name = "addressee"
    phase = Phase.READER
    needs = ("errand", "pictured")  # last, so that its reading stands
    output = Claim

    def applies(self, turn: Turn) -> bool:
        return bool(turn.text) and bool(_claimants() or _examples())

    def run(self, turn: Turn) -> Claim:
        if by_rule := tuple(agent.name for agent in _claimants() if _claims(agent, turn)):
            return Claim(agents=by_rule, changes=Changes(reading=Reading()))
        if turn.reading.errand and turn.reading.errand.reply:
            return Claim()
        takers = {part: _taker(part, turn.reading) for part in clauses(turn.text)}
        if len(takers) > 1 and not any(takers.values()):
            takers = {turn.text: _taker(turn.text, turn.reading)}
        if not any(takers.values()):
            return Claim()
        reading = _reading_of([part for part, taker in takers.items() if taker is None], turn)
        goals = [Goal(tool=taker, words=part) for part, taker in takers.items() if isinstance(taker, str)]
        if goals:
            others = reading.errand.goals if reading.errand else ()
            reading = changed(reading, order=True, errand=Errand(goals=(*others, *goals), sure=True))
        agents = tuple(taker.name for taker in takers.values() if isinstance(taker, Agent))
        return Claim(agents=agents, changes=Changes(reading=reading))


def _claimants() -> list[Agent]:
    return [agent for agent in registry.agents().values() if agent.may_claim()]


def _claims(agent: Agent, turn: Turn) -> bool:
    with suppress(Exception):  # its `applies` asks again, so the failure is recorded as its own
        return agent.claims(turn)
    return False


def _examples() -> dict[Taker, Sequence[str]]:
    """An outside tool that gives none is known by its docstring."""
    found: dict[Taker, Sequence[str]] = {agent: agent.examples for agent in _claimants() if agent.examples}
    for name, tool in tools().items():
        if tool.examples:
            found[name] = tool.examples
        elif not tool.function.__module__.startswith("advisor."):
            found[name] = [inspect.getdoc(tool.function) or name.replace("_", " ")]
    return found


def _taker(words: str, reading: Reading) -> Taker | None:
    requests = reading.searching.requests if reading.searching else ()
    return matching.best(
        words,
        _examples(),
        shopping=any(request.wishes for request in requests),
        has_article=lambda question: bool(from_articles(question).links),
    )


def _reading_of(rest: list[str], turn: Turn) -> Reading:
    """What the parts that nobody took still ask for."""
    if not rest:
        return Reading()
    heard = heard_in(turn)
    reading = beside(rest, heard)
    return with_errand(reading, heard.of(" ".join(rest))) or reading
