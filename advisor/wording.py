"""Facts in words."""

import zlib
from functools import cache
from pathlib import Path

import yaml

from advisor.agent import Fact


@cache
def wordings() -> dict[str, list[str]]:
    loaded: dict[str, list[str]] = yaml.safe_load(Path(__file__).with_name("replies.yaml").read_text("utf-8"))
    return loaded


def rank(one: Fact) -> int:
    """Its place in a reply; a kind that has no entry comes last."""
    kinds = list(wordings())
    if one.kind in ("all_results", "one_result"):  # several requests are answered in the order asked
        return kinds.index("results")
    return kinds.index(one.kind) if one.kind in kinds else len(kinds)


def word(one: Fact, turn: int) -> str:
    if one.text:
        return one.text
    choices = wordings()[one.kind]
    text = choices[(turn + zlib.crc32(one.kind.encode())) % len(choices)].format_map(one.slots)
    first = text.partition(" ")[0]
    return text[:1].upper() + text[1:] if first.islower() else text  # a name such as 'eReader' stays
