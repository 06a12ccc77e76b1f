"""Hands a message, or a part of it, to the agent that asked for it or that claims such messages."""

import inspect
from collections.abc import Sequence
from contextlib import suppress

from advisor import matching, registry
from advisor.agent import Agent, Changes, Claim, Phase, Turn
from advisor.agents.knowledge import from_articles
from advisor.grounding.doubts import RESTRAINTS
from advisor.grounding.reader import ground
from advisor.language.frame import Clause
from advisor.language.reading import Errand, Goal, Reading
from advisor.language.scene import Scene
from advisor.planning.toolbox import tools
from catalog.text import fold
from shop.visit.commands import Await
from shop.visit.state import changed

Taker = Agent | str
"""An agent, or the name of a tool."""


class Addressee(Agent):
    name = "addressee"
    phase = Phase.READER
    needs = ("errand",)
    output = Claim

    def applies(self, turn: Turn) -> bool:
        return bool(turn.text) and bool(turn.before.asker or _claimants() or _examples())

    def run(self, turn: Turn) -> Claim:
        claim = self._claim(turn)
        # Only the very next message can answer.
        return changed(claim, commands=(Await(asker=None),)) if turn.before.asker else claim

    def _claim(self, turn: Turn) -> Claim:
        to_planner = turn.reading.errand and turn.reading.errand.reply
        if not to_planner and (asker := _asker(turn)):
            return Claim(agents=(asker,), reply=True, changes=Changes(reading=Reading()))
        if (claim := _by_rule(turn, yielding=False)).agents or to_planner:
            return claim
        parts = matching.parts(turn.frame)
        takers = {part: _taker(part.text, turn.reading) for part in parts}
        if len(takers) > 1 and not any(takers.values()):
            takers = {Clause(act="chat", text=turn.text): _taker(turn.text, turn.reading)}
        if not any(takers.values()):
            return _by_rule(turn, yielding=True)
        # What the parts that nobody took still ask for. A story around the request asks for nothing.
        left = [part for part, taker in takers.items() if taker is None]
        rest = tuple(part for part in left if matching.asks(part) or part.act in RESTRAINTS)
        asked = any(map(matching.asks, rest))
        reading = ground(changed(turn.frame, clauses=rest), Scene(turn.before)) if asked else Reading()
        goals = [
            Goal(tool=taker, words=part.text) for part, taker in takers.items() if isinstance(taker, str)
        ]
        if goals:
            others = reading.errand.goals if reading.errand else ()
            reading = changed(reading, order=True, errand=Errand(goals=(*others, *goals), sure=True))
        agents = tuple(taker.name for taker in takers.values() if isinstance(taker, Agent))
        return Claim(agents=agents, changes=Changes(reading=reading))


def _by_rule(turn: Turn, *, yielding: bool) -> Claim:
    names = tuple(agent.name for agent in _claimants() if agent.yields == yielding and _claims(agent, turn))
    return Claim(agents=names, changes=Changes(reading=Reading())) if names else Claim()


def _asker(turn: Turn) -> str:
    """The agent whose quick reply the message is, or whose question it answers."""
    asker = turn.before.asker
    if (
        asker is None
        or asker.agent not in registry.agents()
        or not registry.agents()[asker.agent].hears(turn)
    ):
        return ""
    pressed = fold(turn.text) in map(fold, asker.replies)
    if not (pressed or asker.asked) or _is_request(turn.reading, turn.text, pressed=pressed):
        return ""
    return asker.agent


def _is_request(reading: Reading, text: str, *, pressed: bool) -> bool:
    """Whether it is a whole request of its own, which the advisor serves whatever was asked."""
    requests = reading.searching.requests if reading.searching else ()
    goods = any(request.kind for request in requests) and not reading.frame.having("for", "need")
    shops = goods and any(word in ("show", "find", "see", "looking") for word in fold(text).split())
    sure = reading.confidence > 0.9 and len(text.split()) > 1
    served = {"policy", "track", "orders", "cart", "checkout", "human"}
    if not pressed:
        served |= {"cancel", "return", "remove", "empty", "restart", "undo", "abuse"}
    return shops or (sure and not served.isdisjoint(reading.frame.acts))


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
