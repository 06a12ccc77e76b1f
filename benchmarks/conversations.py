"""Seeded conversations about the made-up catalogs, with what each grid has to show."""

import random
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from benchmarks import catalogs

WORDINGS: dict[str, list[str]] = yaml.safe_load(Path(__file__).with_name("wordings.yaml").read_text())
SMALLEST = 1000  # Products are sought among the first so many, so that every size hears the same words.
TURNS = 5


@dataclass(frozen=True)
class Message:
    text: str
    wants: Mapping[str, str]


@cache
def _variants(ref: str) -> list[catalogs.Row]:
    return list(catalogs.rows([int(ref[1:])]))


def _price(row: catalogs.Row) -> float:
    return float(str(row["Sale price"] or row["Price"]))


def _holds(row: catalogs.Row, fact: str, value: str) -> bool:
    match fact:
        case "kinds" | "category":
            return value.lower() in str(row["Category"]).lower().split(" > ")
        case "ceiling":
            return _price(row) <= float(value)
        case "other_color":
            return not _holds(row, "color", value)
        case "use" | "feature":  # These only order the grid.
            return True
    return str(row[fact.title()]).lower() == value.lower()


def fitting(refs: list[str], wants: Mapping[str, str]) -> bool:
    """Whether there are products, and each is as wanted. Goes by the catalog's rows, not by the store."""
    return bool(refs) and all(
        any(all(_holds(row, *want) for want in wants.items()) for row in _variants(ref)) for ref in refs
    )


def _facts(dice: random.Random) -> dict[str, str]:
    """Of a product in stock."""
    while not (row := _variants(catalogs.ref(dice.randrange(SMALLEST)))[0])["Stock"]:
        pass
    department, _, category = str(row["Category"]).split(" > ")
    words = catalogs.WORDS.departments[department]
    return {
        "kinds": category.lower(),
        "color": str(row["Color"]).lower(),
        "other_color": dice.choice(
            [one for one in ("black", "red", "pink") if one != str(row["Color"]).lower()]
        ),
        "material": str(row["Material"]).lower(),
        "brand": str(row["Brand"]),
        "ceiling": str(int(_price(row)) + dice.randint(2, 40)),
        "use": dice.choice(words.uses),
        "feature": dice.choice(words.features),
    }


def _blanks(wording: str) -> list[str]:
    return re.findall(r"\{(\w+)\}", wording)


def conversation(seed: int) -> Iterator[Message]:
    """Endless: a search, two refinements, another search, and so on. Each message changes the grid."""
    dice, starts, kinds = random.Random(seed), "openings", ""
    while True:
        facts, wants = _facts(dice), dict[str, str]()
        if facts["kinds"] == kinds:
            continue
        for stage in (starts, "refinements", "refinements"):
            settled = {name.removeprefix("other_") for name in wants}
            fresh = [one for one in WORDINGS[stage] if _blanks(one)[0].removeprefix("other_") not in settled]
            wording = dice.choice(fresh)
            wants = wants | {name: facts[name] for name in _blanks(wording)}
            yield Message(wording.format(**facts), wants)
        starts, kinds = "switches", facts["kinds"]
