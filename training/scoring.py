"""How many of a set's messages the tagger reads cleanly: the right acts, and no wish invented or missed."""

from collections.abc import Iterable
from typing import NamedTuple

from advisor.language.frame import Frame
from advisor.language.tagger import WORD
from training.notation import Line

# Acts that are handled alike count as one.
_GROUPS = {
    "search": "search range more back restart similar complete",
    "ask": "ask compare pick",
    "edit": "add remove change empty",
    "cart": "cart checkout",
    "policy": "policy advice",
    "order": "track details orders account cancel return cancellable returnable reorder restock amend "
    "convert human",
    "unwelcome": "offtopic abuse",
    "chat": "chat hello thanks help complaint like keep suppose yes no",
}
_GROUP_OF = {act: group for group, acts in _GROUPS.items() for act in acts.split()}
_MUST_BE_FOUND = {"kind", "want", "max", "min", "about", "total", "up", "down", "not", "allow"}
_SIGNS = dict.fromkeys({*_MUST_BE_FOUND, "than", "most", "for", "age", "key"}, "+") | {
    "not": "-",
    "allow": "0",
}
_NO_FILTER = ("need", "allow", "ref", "topic", "variant", "qty", "part", "old")
"""A wish that is read in words with these roles is no invention."""


class Verdict(NamedTuple):
    wrong_act: bool
    invented: bool
    missed: bool


def _groups(acts: Iterable[str]) -> set[str]:
    found = {_GROUP_OF.get(act, act) for act in acts}
    return found - {"chat"} or found


def judge(line: Line, frame: Frame) -> Verdict:
    """A listing is judged on the last word of each kind, which says what the product is."""
    words = list(WORD.finditer(line.text))
    read = [
        (span.role, [at for at, word in enumerate(words) if span.start <= word.start() < span.end])
        for clause in frame.clauses
        for span in clause.spans
    ]

    if line.situation == "listing":
        meant = {end - 1 for role, _, end in line.spans if role == "kind"}
        found = {places[-1] for role, places in read if role == "kind"}
        return Verdict(wrong_act=False, invented=bool(found - meant), missed=bool(meant - found))

    def is_borne_out(sign: str, places: list[int]) -> bool:
        roles = [line.words[place].role or "" for place in places]
        return any(_SIGNS.get(role) == sign or (sign == "+" and role in _NO_FILTER) for role in roles)

    def is_found(role: str, start: int, end: int) -> bool:
        signs = {
            "+" if own == "need" else _SIGNS.get(own) for own, at in read if start <= at[-1] and at[0] < end
        }
        return _SIGNS[role] in signs or (role == "allow" and "+" in signs)

    return Verdict(
        wrong_act=_groups(line.acts) != _groups(frame.acts),
        invented=not all(is_borne_out(_SIGNS[role], places) for role, places in read if role in _SIGNS),
        missed=not all(is_found(*span) for span in line.spans if span[0] in _MUST_BE_FOUND),
    )


def marked(frame: Frame) -> str:
    """In the notation, with each label's confidence."""
    parts = []
    for clause in frame.clauses:
        parts.append(f"<{clause.act} {clause.confidence:.2f}> ")
        for earlier, span in zip((None, *clause.spans), (*clause.spans, None), strict=True):
            parts += [
                clause.between(earlier, span),
                f"[{span.role} {span.confidence:.2f} {span.text}]" if span else " ",
            ]
    return "".join(parts).strip()
