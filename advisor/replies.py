"""The wordings of each kind of fact."""

from functools import cache
from pathlib import Path

import yaml


@cache
def wordings(name: str = "replies") -> dict[str, list[str]]:
    loaded: dict[str, list[str]] = yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_text("utf-8"))
    return loaded


@cache
def translations() -> dict[str, dict[str, list[str]]]:
    """By language, the wordings that say what was done, and what could not be read or found."""
    loaded: dict[str, dict[str, list[str]]] = yaml.safe_load(
        Path(__file__).with_name("translations.yaml").read_text("utf-8")
    )
    return loaded
