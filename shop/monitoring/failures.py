"""Exceptions as the log shows them.

A message may quote anything: a KeyError a shopper's word, PostgreSQL a whole row. No pattern finds those,
so a message is left out unless its type is known to speak only of the program and its servers.
"""

import os
import traceback

import psycopg
from pydantic import ValidationError

from shop.monitoring.scrubbing import HIDDEN, scrubbed

MOST_CAUSES = 10

# By name, so that logging imports none of these libraries. Subclasses count too.
_IMPERSONAL = {
    *("AttributeError", "ImportError", "NameError", "RecursionError", "ZeroDivisionError"),
    "django.core.exceptions.DisallowedHost",
    "django.core.exceptions.ImproperlyConfigured",
    "django.template.exceptions.TemplateDoesNotExist",
    "django.template.exceptions.TemplateSyntaxError",
    "kombu.exceptions.OperationalError",
    "psycopg.OperationalError",
    "redis.exceptions.ConnectionError",
    "redis.exceptions.TimeoutError",
}


def summary(problem: BaseException) -> str:
    facts = _facts(problem)
    return f"{_name(type(problem))}: {facts}" if facts else _name(type(problem))


def trace(problem: BaseException) -> str:
    """As Python prints it, causes first."""
    parts: list[str] = []
    cause: BaseException | None = problem
    while cause is not None and len(parts) < MOST_CAUSES:
        frames = "".join(traceback.format_tb(cause.__traceback__))
        parts.append(f"Traceback (most recent call last):\n{frames}{summary(cause)}")
        cause = cause.__cause__ or (None if cause.__suppress_context__ else cause.__context__)
    return "\n\nThat led to:\n\n".join(reversed(parts))


def _facts(problem: BaseException) -> str:
    match problem:
        case psycopg.Error(sqlstate=str(code), diag=about):
            names = {"table": about.table_name, "column": about.column_name, "rule": about.constraint_name}
            return ", ".join([f"SQLSTATE {code}", *(f"{k} {name}" for k, name in names.items() if name)])
        case ValidationError():
            return f"{problem.title}: {', '.join(sorted({error['type'] for error in problem.errors()}))}"
        case OSError(errno=int(number)) if type(problem).__module__ == "builtins":
            return scrubbed(os.strerror(number) + (f": {problem.filename}" if problem.filename else ""))
        case BaseExceptionGroup():
            return "; ".join(map(summary, problem.exceptions[:MOST_CAUSES]))
        case _ if _IMPERSONAL.intersection(map(_name, type(problem).__mro__)):
            return scrubbed(str(problem))
    return HIDDEN if problem.args else ""


def _name(kind: type) -> str:
    return f"{kind.__module__}.{kind.__qualname__}".removeprefix("builtins.")
