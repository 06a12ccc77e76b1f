"""Finds the tools and sources in advisor/tools/."""

import importlib
import pkgutil
from functools import cache
from typing import Any

from django.core.exceptions import ImproperlyConfigured

import advisor.tools
from advisor.planning.source import Source
from advisor.planning.tool import Tool


def _declared() -> list[object]:
    names = (found.name for found in pkgutil.iter_modules(advisor.tools.__path__, "advisor.tools."))
    members = (member for name in names for member in vars(importlib.import_module(name)).values())
    return list({id(member): member for member in members}.values())  # one file may import another's


@cache
def tools() -> dict[str, Tool]:
    found: dict[str, Tool] = {}
    for member in _declared():
        if isinstance(member, Tool) and found.setdefault(member.name, member) is not member:
            raise ImproperlyConfigured(f"Two tools are named '{member.name}'.")
    return found


@cache
def sources() -> list[Source]:
    return [member for member in _declared() if isinstance(member, Source)]


def asker(kind: Any) -> Source | None:
    """The source that can ask for this type, and read it from a reply."""
    return next((one for one in sources() if one.type == kind and one.ask), None)
