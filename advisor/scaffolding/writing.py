"""Chooses the paths, and writes all of the files or none."""

import importlib.util
import keyword
from dataclasses import dataclass
from pathlib import Path
from string import Template

from django.apps import apps

from advisor import registry
from advisor.declarations import name_fault

HERE = Path(__file__).parent
CHECKOUT = HERE.parents[1]
IN_CHECKOUT = (CHECKOUT / "manage.py").exists()
BUILT_IN = "advisor"


class CannotWrite(Exception):
    pass


@dataclass(frozen=True)
class Written:
    agent: Path
    cases: Path
    test: Path
    example: str


def write(name: str, app: str) -> Written:
    _check_name(name)
    if app == BUILT_IN and not IN_CHECKOUT:
        raise CannotWrite("An upgrade would remove an agent from the installed package: name your own --app.")
    folder, label = _place(app)
    cases, tests = folder / "cases", folder / "tests"
    if app == BUILT_IN:
        cases, tests = cases / "agents", CHECKOUT / "tests" / "demo"
    words = " ".join(name.replace("_", " ").split())
    made = Written(
        folder / "agents" / f"{name}.py",
        cases / f"{name}.yaml",
        tests / f"test_{name}.py",
        f"ask the {words} agent",
    )
    if (module := folder / "agents.py").exists():
        raise CannotWrite(f"{module} would be hidden by a package: move it to agents/__init__.py first.")
    slots = {"name": name, "words": words, "app": app, "label": label}
    slots |= {"kind": f"{words.title().replace(' ', '')}Agent", "cases": str(made.cases.relative_to(folder))}

    def filled(template: str) -> str:
        text = (HERE / f"{template}-tpl").read_text("utf-8")
        return Template(text).substitute(slots)

    own = {made.agent: filled("agent.py"), made.cases: filled("cases.yaml"), made.test: filled("test.py")}
    for path in own:
        if path.exists():
            raise CannotWrite(f"{path} exists already: choose another name.")
    shared = {package / "__init__.py": "" for package in (folder, made.agent.parent, tests)}
    shared[tests / "conftest.py"] = filled("conftest.py")
    _save({path: text for path, text in shared.items() if not path.exists()} | own)
    return made


def _check_name(name: str) -> None:
    fault = name_fault(name)
    if keyword.iskeyword(name):
        fault = "Python keeps that word for itself"
    elif name.endswith("_model"):
        fault = "'_model' marks the twin of another agent"
    elif name in registry.declared():
        fault = f"{type(registry.declared()[name]).__module__} has taken it"
    if fault:
        raise CannotWrite(f"An agent cannot be named {name[:60]!r}: {fault}.")


def _place(app: str) -> tuple[Path, str]:
    """The app's folder, which may not exist yet, and its label."""
    installed = list(apps.get_app_configs())
    # The settings put outside apps before the advisor, and the other rooms and libraries after it.
    for config in installed[: installed.index(apps.get_app_config(BUILT_IN)) + 1]:
        if config.name == app:
            return Path(config.path), config.label
    if not (app.isascii() and app.isidentifier()) or keyword.iskeyword(app) or app.startswith("_"):
        raise CannotWrite(f"An app cannot be named {app[:60]!r}: use a Python name, such as myshop.")
    spec = importlib.util.find_spec(app)
    found = [Path(one) for one in (spec and spec.submodule_search_locations) or ()]
    taken = spec is not None and not (found and (found[0] / "agents").is_dir())
    if taken or any(config.label == app for config in installed):
        raise CannotWrite(f"The name '{app}' is in use. If that app is yours, add it to FLOORWALKER_APPS.")
    return found[0] if found else (CHECKOUT if IN_CHECKOUT else Path.cwd()) / app, app


def _save(files: dict[Path, str]) -> None:
    saved = []
    try:
        for path, text in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("x", encoding="utf-8") as file:
                saved.append(path)
                file.write(text)
    except OSError as error:
        for path in saved:
            path.unlink()
        raise CannotWrite(f"Cannot write {error.filename}: {error.strerror}.") from error
