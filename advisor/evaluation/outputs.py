"""Compares an agent's output with a pattern, or with another of its outputs."""

import json
from collections.abc import Iterator
from contextlib import suppress
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any

from pydantic import ValidationError

from advisor.evaluation.notation import spelling
from advisor.runs import Run
from catalog.filters import Filter

LONGEST_VALUE = 300
MOST_LINES = 12
# These change from one run to the next, whatever the agent does.
_PASSING = {"milliseconds", "usage", "turn", "streamed", "model_calls", "model_fallbacks"}


def short_name(value: Any) -> object:
    """What a pattern may write in place of a whole filter, fact, command, card or link."""
    if not isinstance(value, dict):
        return value
    if {"key", "operator", "value"} <= value.keys():
        with suppress(ValidationError):
            return spelling(Filter.model_validate(value))
    if "card" in value:
        return short_name(value["card"])
    return next((value[key] for key in ("kind", "type", "ref", "url", "tool") if key in value), value)


def departures(wanted: Any, found: Any, path: str = "") -> Iterator[str]:
    """A pattern names only what matters: some of a mapping's keys, and some of a list's items."""
    if isinstance(wanted, dict) and isinstance(found, dict):
        for key, value in wanted.items():
            if key in found:
                yield from departures(value, found[key], f"{path}.{key}")
            else:
                yield _line(f"{path}.{key}", value, "no such field")
    elif wanted and isinstance(wanted, list) and isinstance(found, list):
        for item in wanted:
            tries = [list(departures(item, one, f"{path}[{n}]")) for n, one in enumerate(found)]
            if all(tries):
                nested = tries and isinstance(item, dict | list)
                yield from (
                    min(tries, key=len) if nested else [_line(path, item, list(map(short_name, found)))]
                )
    elif wanted not in (found, short_name(found)):
        yield _line(path, wanted, found)


def difference(old: Run | None, new: Run | None, *, wording: bool = False) -> list[str]:
    """Empty if the two runs of one agent came to the same."""
    if old is None or new is None:
        other = old or new
        if other is None:
            return []
        found = other.error or shown(other.output)
        return [
            f"did not run; expected {found}" if old else f"ran, which was not expected, and found {found}"
        ]
    if old.error or new.error:
        return [] if old.error == new.error else [_line("error", old.error, new.error)]
    ignored = _PASSING if wording else {*_PASSING, "reply"}
    lines = list(_changes(_without(old.output, ignored), _without(new.output, ignored), ""))
    return lines if len(lines) <= MOST_LINES else [*lines[:MOST_LINES], f"and {len(lines) - MOST_LINES} more"]


def shown(value: object) -> str:
    text = json.dumps(_brief(value), ensure_ascii=False, default=str)
    return text if len(text) <= LONGEST_VALUE else f"{text[:LONGEST_VALUE]}…"


def _brief(value: object) -> object:
    if isinstance(value, list):
        return list(map(_brief, value))
    if not isinstance(value, dict):
        return value
    if "operator" in value or "card" in value:
        return value if (name := short_name(value)) is value else name
    return {key: _brief(one) for key, one in value.items() if one}


def _without(value: Any, keys: set[str]) -> Any:
    if isinstance(value, dict):
        return {key: _without(one, keys) for key, one in value.items() if key not in keys}
    if isinstance(value, float):
        return round(value, 4)
    return [_without(one, keys) for one in value] if isinstance(value, list) else value


def _changes(old: Any, new: Any, path: str) -> Iterator[str]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict) and not _are_other_filters(old, new):
        for key in old | new:
            yield from _changes(old.get(key), new.get(key), f"{path}.{key}")
    elif isinstance(old, list) and isinstance(new, list):
        names = [[json.dumps(short_name(one), sort_keys=True) for one in side] for side in (old, new)]
        if names[0] != names[1] and any(isinstance(one, dict) and "card" in one for one in (*old, *new)):
            yield _line(path, old, new)
            return
        for _, a, b, c, d in SequenceMatcher(None, names[0], names[1], autojunk=False).get_opcodes():
            for place, pair in enumerate(zip_longest(old[a:b], new[c:d]), c):
                yield from _changes(*pair, f"{path}[{place}]")
    else:
        yield _line(path, old, new)


def _are_other_filters(old: dict[str, Any], new: dict[str, Any]) -> bool:
    return "operator" in old and short_name(old) != short_name(new)


def _line(path: str, wanted: object, found: object) -> str:
    texts = ("nothing" if value is None else shown(value) for value in (wanted, found))
    return "{}: expected {}, found {}".format(path.removeprefix(".") or "finding", *texts)
