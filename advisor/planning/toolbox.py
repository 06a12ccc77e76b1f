"""The tools and sources of all installed apps."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from django.core.signals import setting_changed
from django.dispatch import receiver

from advisor.declarations import NAME, NAME_RULE, is_texts
from advisor.discovery import BadDeclarations, scan
from advisor.planning.source import Source
from advisor.planning.tool import Tool


def _declared() -> list[object]:
    found = scan("tools")
    if found.problems:
        raise BadDeclarations(found.problems)
    return found.members


@cache
def tools() -> dict[str, Tool]:
    found, problems = dict[str, Tool](), []
    for member in _declared():
        if isinstance(member, Tool) and (first := found.setdefault(member.name, member)) is not member:
            both = f"{first.function.__module__} and {member.function.__module__}"
            problems.append(f"Two tools are named '{member.name}', in {both}.")
    given = [one.type for one in sources()] + [kind for one in found.values() for kind in one.gives.values()]
    problems += [f"The tool '{one.name}' {fault}." for one in found.values() for fault in _faults(one, given)]
    if problems:
        raise BadDeclarations(problems)
    return found


def _faults(tool: Tool, given: list[Any]) -> Iterator[str]:
    if not NAME.fullmatch(tool.name):
        yield f"needs another name: {NAME_RULE}"
    if not is_texts(tool.examples):
        yield "must give its examples as a list of strings"
    for name, wanted in tool.inputs.items():
        if not wanted.optional and wanted.type not in given:
            yield f"takes '{name}' of a type that no source and no tool gives: write a @source for it"


@cache
def sources() -> list[Source]:
    return [member for member in _declared() if isinstance(member, Source)]


def asker(kind: Any) -> Source | None:
    """The source that can ask for this type, and read it from a reply."""
    return next((one for one in sources() if one.type == kind and one.ask), None)


@receiver(setting_changed)
def _forget(setting: str, **_: object) -> None:
    if setting == "INSTALLED_APPS":
        tools.cache_clear()
        sources.cache_clear()
