"""A finding in one line."""

from typing import Any

from advisor.agent import AnswerFinding, Fact, Finding
from advisor.planning.rounds import Planned
from catalog.filters import as_text

# These say how a result was reached; /agent shows them.
_WORKINGS = {"confidence", "words", "role", "label", "by", "rounds"}
_WRAPPERS = {"reading", "changes", "requests", "items", "target", "targets", "goals", "applied"}


def summary(finding: Finding) -> str:
    if isinstance(finding, AnswerFinding):
        return "worded the reply" if finding.answer.reply else ""
    rounds = finding.rounds if isinstance(finding, Planned) else ()
    parts = {
        "plan": ", then ".join(
            f"{' → '.join(s.tool for s in one.plan.steps)} ({one.ending})" for one in rounds
        ),
        "commands": ", ".join(command.type for command in finding.commands),
        "says": ", ".join(map(_said, finding.facts)),
        "asks": _said(finding.question) if finding.question else "",
        "cards": len(finding.picks),
        "fragments": len(finding.fragments),
        "stops the turn": finding.stop,
    }
    own = finding.model_dump(mode="json", exclude=set(Finding.model_fields), exclude_defaults=True)
    lines = [_field(name, value) for name, value in parts.items() if value]
    return "; ".join(filter(None, [*lines, _brief(own)]))


def _said(fact: Fact) -> str:
    return f"“{fact.text}”" if fact.text else fact.kind


def _brief(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(filter(None, map(_brief, value)))
    if not isinstance(value, dict):
        return as_text(value) if isinstance(value, float) else str(value)
    if {"key", "value"} <= value.keys():
        return f"{value['key']} {value.get('operator', '==')} {_brief(value['value'])}"
    if "options" in value and "words" in value:  # a wish, by the best of its readings
        return f"{value.get('stance', '')} {_brief(value['options'][:1]) or value['words']}".strip()
    return " ".join(filter(None, (_field(k, one) for k, one in value.items() if k not in _WORKINGS)))


def _field(name: str, value: Any) -> str:
    if isinstance(value, bool):
        return name if value else f"not {name}"
    text = _brief(value)
    return f"{name}: {text}" if text and name not in _WRAPPERS else text
