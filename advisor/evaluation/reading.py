"""Finds case files and reads them. Every error names the file and the line."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import yaml
from django.apps import apps
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from advisor.evaluation.cases import Case, Step
from advisor.registry import declared, perhaps

LARGEST_FILE = 1_000_000
DEEPEST = 30
_SUFFIXES = (".yaml", ".yml")


class BadCase(Exception):
    pass


def installed() -> list[Path]:
    return [folder for app in apps.get_app_configs() if (folder := Path(app.path, "cases")).is_dir()]


def read(paths: Iterable[Path | str]) -> list[Case]:
    """Each path is a file, or a folder with files at any depth."""
    files = {file.resolve(): file for path in paths for file in _files(Path(path))}
    found: dict[str, Case] = {}
    for file in files.values():
        for case in _cases(file):
            if case.name in found:
                raise BadCase(f"{case.place}: {found[case.name].place} has a case of the same name.")
            found[case.name] = case
    return list(found.values())


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    return sorted(file for file in path.rglob("*") if file.suffix.lower() in _SUFFIXES)


def _cases(file: Path) -> Iterator[Case]:
    root, data = _parsed(file)
    if not isinstance(root, yaml.MappingNode) or not isinstance(data, dict):
        raise BadCase(f"{file}:1: a case file maps each case's name to its steps.")
    for (key, node), (name, body) in zip(root.value, data.items(), strict=True):
        own = {"name": f"{file.stem}: {name}", "file": file, "line": key.start_mark.line + 1}
        fields = body if isinstance(body, dict) else {"steps": body}
        if taken := sorted(own.keys() & fields.keys()):
            raise BadCase(f"{file}:{own['line']}: in '{name}', there is no '{taken[0]}'.")
        try:
            case = Case.model_validate({"skill": file.stem, **fields, **own})
        except ValidationError as error:
            problem = error.errors()[0]
            line = _line(node, problem["loc"] if isinstance(body, dict) else problem["loc"][1:])
            raise BadCase(f"{file}:{line}: in '{name}', {_in_words(problem)}") from None
        _check_agents(case)
        yield case


def _parsed(file: Path) -> tuple[yaml.Node | None, object]:
    try:
        if file.stat().st_size > LARGEST_FILE:
            raise BadCase(f"{file}: a case file holds at most {LARGEST_FILE:,} bytes.")
        text = file.read_bytes()
        _check_shape(file, text)
        root = yaml.compose(text, yaml.SafeLoader)
        _check_keys(file, root)
        return root, yaml.safe_load(text)
    except OSError as error:
        raise BadCase(f"{file}: {error.strerror}.") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise BadCase(f"{file}:{line}: this is not YAML ({error.problem}).") from None
    except yaml.YAMLError as error:
        raise BadCase(f"{file}: save it as UTF-8 text ({str(error).splitlines()[0]}).") from None
    except ValueError as error:  # what looks like a date and is none
        raise BadCase(f"{file}: a value needs quotes ({error}).") from None


def _check_shape(file: Path, text: bytes) -> None:
    """Before anything is built: aliases and nesting let a small file fill the memory or the stack."""
    depth = 0
    for event in yaml.parse(text, yaml.SafeLoader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > DEEPEST or isinstance(event, yaml.AliasEvent):
            line = event.start_mark.line + 1 if event.start_mark else 1
            raise BadCase(f"{file}:{line}: a case file has no aliases, and nests at most {DEEPEST} deep.")


def _check_keys(file: Path, node: yaml.Node | None) -> None:
    """YAML would keep the last of two equal keys, and so drop a case or a check in silence."""
    if isinstance(node, yaml.SequenceNode):
        for item in node.value:
            _check_keys(file, item)
    elif isinstance(node, yaml.MappingNode):
        seen = set()
        for key, value in node.value:
            place = f"{file}:{key.start_mark.line + 1}"
            if key.tag != "tag:yaml.org,2002:str" or not isinstance(key, yaml.ScalarNode):
                raise BadCase(f"{place}: a key must be text; put it in quotes.")
            if key.value in seen:
                raise BadCase(f"{place}: '{key.value}' is given twice.")
            seen.add(key.value)
            _check_keys(file, value)


def _line(node: yaml.Node, path: Sequence[int | str]) -> int:
    """Of the deepest part of the path that the file has."""
    line = node.start_mark.line
    for part in path:
        if isinstance(node, yaml.SequenceNode) and isinstance(part, int) and part < len(node.value):
            node = node.value[part]
            line = node.start_mark.line
        elif isinstance(node, yaml.MappingNode):
            for key, value in node.value:
                if key.value == part:
                    node, line = value, key.start_mark.line
    return int(line) + 1


def _in_words(problem: ErrorDetails) -> str:
    path = problem["loc"]
    in_step = len(path) > 1 and isinstance(path[1], int)
    parts = [f"step {int(path[1]) + 1}", *path[2:3]] if in_step else list(path[:1])
    message = problem["msg"].removeprefix("Value error, ")
    if problem["type"] == "extra_forbidden":
        known = (Step if in_step else Case).model_fields
        message = f"there is no '{path[-1]}'.{perhaps(str(path[-1]), known)}"
    elif problem["type"] == "string_type":
        message = f"{problem['input']!r:.50} is not text; put it in quotes"
    elif problem["type"] == "string_pattern_mismatch":
        message = f"{problem['input']!r:.50} is not KEY OPERATOR VALUE with ==, !=, <, >, in or not in"
    elif problem["type"] == "model_type":
        message = "this must be a mapping, such as {say: hello}"
    text = ": ".join(map(str, [*parts, message[:1].lower() + message[1:]]))
    return text if text.endswith((".", "?")) else f"{text}."


def _check_agents(case: Case) -> None:
    """An agent that is switched off is no error: its cases are skipped."""
    for number, step in enumerate(case.steps, 1):
        place = f"{case.place}: step {number}"
        for name, output in (*step.given.items(), *case.expected_of_agents(step).items()):
            if name not in declared():
                raise BadCase(f"{place}: there is no agent '{name}'.{perhaps(name, declared())}")
            fields = declared()[name].output.model_fields
            if unknown := sorted((output or {}).keys() - fields.keys()):
                raise BadCase(
                    f"{place}: {name}'s finding has no '{unknown[0]}'. It has: {', '.join(fields)}."
                )
        for name, output in step.given.items():
            try:
                if output is not None:
                    declared()[name].output.model_validate(output)
            except ValidationError as error:
                problem = error.errors()[0]
                where = ".".join(map(str, ("given", name, *problem["loc"])))
                raise BadCase(f"{place}: {where}: {problem['msg']}.") from None
