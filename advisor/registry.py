"""The agents of all installed apps, in waves: each wave needs only those before it."""

import difflib
import inspect
from collections.abc import Iterable, Iterator
from functools import cache
from graphlib import CycleError, TopologicalSorter

from django.conf import settings
from django.core.signals import setting_changed
from django.dispatch import receiver

from advisor.agent import Agent, Phase
from advisor.declarations import faults, path_of
from advisor.discovery import BadDeclarations, scan


@cache
def declared() -> dict[str, Agent]:
    """Those that are switched off too."""
    found, team = scan("agents"), dict[str, Agent]()
    problems = found.problems
    for kind in found.members:
        if not (inspect.isclass(kind) and issubclass(kind, Agent)) or _is_base(kind):
            continue
        if wrong := [f"{path_of(kind)} {fault}." for fault in faults(kind)]:
            problems += wrong
        elif kind.name in team:
            both = f"{path_of(type(team[kind.name]))} and {path_of(kind)}"
            problems.append(f"Two agents are named '{kind.name}': {both}.")
        else:
            try:
                team[kind.name] = kind()
            except Exception as error:
                problems.append(f"{path_of(kind)}() fails: {type(error).__name__}: {error}.")
    if problems:
        raise BadDeclarations(problems)
    return team


def _is_base(kind: type[Agent]) -> bool:
    return not hasattr(kind, "name") and bool(kind.__subclasses__())


@cache
def agents() -> dict[str, Agent]:
    """Those that are on. An agent's twin that asks a model goes off with it."""
    team, off = declared(), settings.FLOORWALKER_AGENTS_OFF
    if problems := list(_wrongly_off(team, off)):
        raise BadDeclarations(problems)
    return {name: one for name, one in team.items() if {name, name.removesuffix("_model")}.isdisjoint(off)}


def _wrongly_off(team: dict[str, Agent], off: list[str]) -> Iterator[str]:
    for name in off:
        if name not in team:
            yield f"FLOORWALKER_AGENTS_OFF names '{name}', which is no agent.{perhaps(name, team)}"
        elif team[name].essential:
            yield f"FLOORWALKER_AGENTS_OFF names '{name}', without which no turn can be answered."


@cache
def waves() -> list[list[Agent]]:
    """Ordered with all that are declared, so that switching one off moves no other."""
    team, result = declared(), []
    if problems := list(_unmet_needs(team)):
        raise BadDeclarations(problems)
    for phase in Phase:
        own = {name: agent for name, agent in team.items() if agent.phase == phase}
        sorter = TopologicalSorter({name: set(agent.needs) & set(own) for name, agent in own.items()})
        try:
            sorter.prepare()
        except CycleError as error:
            cycle = " needs ".join(f"'{name}'" for name in reversed(error.args[1]))
            raise BadDeclarations([f"These agents' needs form a cycle: {cycle}."]) from error
        while ready := sorted(sorter.get_ready()):
            result.append([own[name] for name in ready if name in agents()])
            sorter.done(*ready)
    return [wave for wave in result if wave]


def _unmet_needs(team: dict[str, Agent]) -> Iterator[str]:
    for agent in team.values():
        for name in agent.needs:
            if name not in team:
                yield f"The agent '{agent.name}' needs '{name}', which is no agent.{perhaps(name, team)}"
            elif team[name].phase > agent.phase:
                yield (
                    f"The agent '{agent.name}' in Phase.{agent.phase.name} needs '{name}', "
                    f"which runs later, in Phase.{team[name].phase.name}."
                )


def perhaps(name: str, known: Iterable[str]) -> str:
    return "".join(f" Did you mean '{one}'?" for one in difflib.get_close_matches(name, list(known), 1))


@receiver(setting_changed)
def _forget(setting: str, **_: object) -> None:
    if setting in ("INSTALLED_APPS", "FLOORWALKER_AGENTS_OFF"):
        for kept in (declared, agents, waves):
            kept.cache_clear()
