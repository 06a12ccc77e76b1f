"""A wrong declaration or a mistyped variable stops the start, and not each turn."""

from django.core.checks import Error
from django.core.exceptions import ImproperlyConfigured

from advisor import registry
from advisor.discovery import BadDeclarations
from advisor.llm import config
from advisor.llm.consultant import ModelAgent
from advisor.planning import toolbox


def errors() -> list[Error]:
    found: dict[str, str] = {}
    for code, check in (("E002", registry.waves), ("E003", toolbox.tools), ("E001", _models)):
        try:
            check()
        except ImproperlyConfigured as error:
            for problem in error.problems if isinstance(error, BadDeclarations) else [str(error)]:
                found.setdefault(problem, code)
    return [Error(problem, id=f"advisor.{code}") for problem, code in found.items()]


def _models() -> None:
    config.check()
    known = [one.settings_name for one in registry.declared().values() if isinstance(one, ModelAgent)]
    problems = [
        f"{variable} is for '{name}', which is no agent that uses a model.{registry.perhaps(name, known)}"
        for variable, name in config.agents_named().items()
        if name not in known
    ]
    if problems:
        raise BadDeclarations(problems)
