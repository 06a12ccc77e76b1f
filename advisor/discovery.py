"""Imports the `agents` or `tools` of every installed app: one module, or a package of them."""

import importlib
import pkgutil
import traceback
from dataclasses import dataclass, field

from django.apps import apps
from django.core.exceptions import ImproperlyConfigured
from django.utils.module_loading import module_has_submodule


class BadDeclarations(ImproperlyConfigured):
    def __init__(self, problems: list[str]) -> None:
        super().__init__(" ".join(problems))
        self.problems = problems


@dataclass
class Scan:
    members: list[object] = field(default_factory=list)
    """Each once, though one file may import another's."""
    problems: list[str] = field(default_factory=list)

    def read(self, name: str) -> None:
        try:
            module = importlib.import_module(name)
        except Exception as error:
            self.problems.append(f"{name} cannot be imported: {_cause(error, name)}.")
            return
        self.members = list({id(one): one for one in (*self.members, *vars(module).values())}.values())
        for inner in pkgutil.iter_modules(getattr(module, "__path__", ()), f"{name}."):
            self.read(inner.name)


def scan(part: str) -> Scan:
    found = Scan()
    for app in apps.get_app_configs():
        if app.module and module_has_submodule(app.module, part):
            found.read(f"{app.name}.{part}")
    return found


def _cause(error: Exception, module: str) -> str:
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_globals.get("__name__") == module]
    return f"{type(error).__name__}: {str(error).rstrip('.')}" + (f" (line {lines[-1]})" if lines else "")
