"""What can be wrong with one agent's class, in words for its author."""

import inspect
import re
from collections.abc import Iterator

from django.conf import settings

from advisor.agent import Agent, AnswerFinding, Finding, Phase

NAME = re.compile(r"[a-z][a-z0-9_]{0,49}")
NAME_RULE = "a name is up to 50 lower-case letters, digits and underscores, and starts with a letter"
# FLOORWALKER_MODEL_TIMEOUT and FLOORWALKER_PHOTO_MODEL would be taken for these agents' variables.
RESERVED = ("model", "photo")


def path_of(kind: type) -> str:
    return f"{kind.__module__}.{kind.__qualname__}"


def is_texts(value: object) -> bool:
    return isinstance(value, tuple | list) and all(isinstance(one, str) and one.strip() for one in value)


def name_fault(name: object) -> str:
    if not (isinstance(name, str) and NAME.fullmatch(name)):
        return NAME_RULE
    return "the settings use that name for something else" if name in RESERVED else ""


def faults(kind: type[Agent]) -> Iterator[str]:
    """Each completes a sentence that starts with the class."""
    name, phase = getattr(kind, "name", None), getattr(kind, "phase", None)
    if fault := name_fault(name):
        yield f"has the name {name!r}: {fault}"
    if not isinstance(phase, Phase):
        yield f"has the unknown phase {phase!r}: use one of {', '.join(f'Phase.{p.name}' for p in Phase)}"
    for part in ("needs", "examples"):
        if not is_texts(getattr(kind, part)):
            yield f'must give its {part} as a tuple of strings, such as ("one",)'
    if inspect.isabstract(kind):
        yield f"must define {', '.join(sorted(kind.__abstractmethods__))}"
    if not kind.may_claim() and kind.applies is Agent.applies:
        yield "would never run: give it examples, claims() or applies()"
    if not (inspect.isclass(kind.output) and issubclass(kind.output, Finding)):
        yield "must have a subclass of Finding as its output"
    elif phase is Phase.RESPONSE and not issubclass(kind.output, AnswerFinding):
        yield "is in Phase.RESPONSE, too late to add to the reply: use Phase.EXECUTOR"
    if phase is Phase.READER and kind.may_claim():
        yield "is in Phase.READER, before messages are handed to those that claim them: use a later phase"
    if isinstance(kind.queue, str) and kind.queue not in ("", *settings.CELERY_TASK_QUEUES):
        yield f"has the queue {kind.queue!r}, which is not in CELERY_TASK_QUEUES, so no worker serves it"
