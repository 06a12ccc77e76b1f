"""Takes up a plan that waits for the shopper."""

from pydantic import TypeAdapter

from advisor.agent import Turn
from advisor.models import Turn as StoredTurn
from advisor.planning.plans import Plan, Waiting, as_json, result_named
from advisor.planning.source import Heard, Source
from advisor.planning.toolbox import asker, tools
from shop.visit.state import changed


def waiting_in(turn: Turn) -> Waiting | None:
    """Only the very next message can answer: a later yes might be meant for something else."""
    question = turn.before.question
    if question is None or question.about != "plan":
        return None
    waiting = Waiting.model_validate(question.waiting)
    between = StoredTurn.objects.filter(visit=turn.visit, pk__gt=waiting.turn, pk__lt=turn.id)
    usable = all(step.tool in tools() for step in waiting.plan.steps)  # an upgrade may have removed one
    return waiting if usable and not between.filter(message__isnull=False).exists() else None


def was_seen(waiting: Waiting, turn: Turn) -> bool:
    """A yes that was sent while the question was still being worked out is no answer to it."""
    sent = StoredTurn.objects.values_list("created", flat=True).get(pk=turn.id)
    return StoredTurn.objects.filter(pk=waiting.turn, finished__lt=sent).exists()


def open_to_reply(waiting: Waiting) -> dict[str, Source]:
    """By parameter. Instead of a yes, the shopper may correct any argument that can be asked for."""
    step = waiting.plan.steps[waiting.step - 1]
    return {
        name: asking
        for name, wanted in tools()[step.tool].inputs.items()
        if waiting.parameter in ("", name) and (asking := asker(wanted.type))
    }


def amended(waiting: Waiting, heard: Heard) -> Plan | None:
    """The plan with what the reply gives, or None if it gives nothing."""
    plan, reply = waiting.plan, heard.of(heard.text, answering=bool(waiting.parameter))
    for name, asking in open_to_reply(waiting).items():
        if (value := asking.read(reply)) is None:
            continue
        steps, argument = list(plan.steps), f"$reply.{asking.name}"
        asked = steps[waiting.step - 1]
        old = asked.arguments.get(name, "")
        if asking.merge and old in plan.given:
            value = asking.merge(TypeAdapter(asking.type).validate_python(plan.given[old]), value)
        if old and not result_named(old):  # other steps that took the same value follow
            steps = [
                changed(step, arguments={n: argument if a == old else a for n, a in step.arguments.items()})
                for step in steps
            ]
        else:
            steps[waiting.step - 1] = changed(asked, arguments=asked.arguments | {name: argument})
        plan = changed(plan, steps=tuple(steps), given=plan.given | {argument: as_json(asking.type, value)})
    return None if plan is waiting.plan else plan
