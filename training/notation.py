"""Reads labelled lines, as NOTATION.md defines them."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import cast

from advisor.language.frame import Act, Language, Role, Situation
from advisor.language.tagger import LABELS, WORD

LINES, CHECKS = Path(__file__).with_name("lines"), Path(__file__).with_name("check")
_MARK = re.compile(r"<([a-z]+)> ?|\[([a-z]+) ([^\[\]]+)\]|([^<\[\]]+|<)|(.)")


@dataclass(frozen=True)
class Word:
    text: str
    act: Act
    opens_clause: bool = False
    role: Role | None = None
    opens_span: bool = False


@dataclass(frozen=True)
class Line:
    situation: Situation
    language: Language
    words: tuple[Word, ...]
    text: str = ""

    @property
    def acts(self) -> list[Act]:
        return [word.act for word in self.words if word.opens_clause]

    @property
    def spans(self) -> list[tuple[Role, int, int]]:
        """Each with its first word and the one after its last."""
        found: list[tuple[Role, int, int]] = []
        for place, word in enumerate(self.words):
            if word.role:
                start = place if word.opens_span else found.pop()[1]
                found.append((word.role, start, place + 1))
        return found


def parse(line: str, language: Language = "en") -> Line:
    """Raises ValueError where the line breaks the notation."""
    situation, _, marked = line.partition(" | ")
    marked = f"<search> {marked}" if situation == "listing" else marked
    text, clauses, spans = "", dict[int, Act](), list[tuple[Role, int, int]]()
    for act, role, inside, plain, stray in _MARK.findall(marked):
        if stray:
            raise ValueError(f"a stray {stray}")
        if act:
            clauses[len(text)] = act
        elif role:
            spans.append((role, len(text), len(text) + len(inside)))
        text += inside or plain
    used: dict[str, list[str]] = {"situations": [situation], "acts": list(clauses.values())}
    used["roles"] = [one[0] for one in spans]
    if unknown := [label for kind, labels in used.items() for label in labels if label not in LABELS[kind]]:
        raise ValueError(f"'{unknown[0]}' is no label")
    if 0 not in clauses or not text.strip():
        raise ValueError("it must open with an act, and have words")
    words, last_clause, last_span = [], None, None
    for found in WORD.finditer(text):
        clause = max(start for start in clauses if start <= found.start())
        span = next((one for one in spans if one[1] < found.end() and found.start() < one[2]), None)
        role = span[0] if span else None
        words.append(
            Word(found[0], clauses[clause], clause != last_clause, role, span not in (None, last_span))
        )
        last_clause, last_span = clause, span
    return Line(cast(Situation, situation), language, tuple(words), text.strip())


def read(path: Path) -> list[Line]:
    """The file's folder names its language."""
    found = []
    for number, line in enumerate(path.read_text("utf-8-sig").splitlines(), 1):
        if line.strip() and not line.startswith("#"):
            try:
                found.append(parse(line.strip(), cast(Language, path.parent.name)))
            except ValueError as error:
                raise ValueError(f"{path}, line {number}: {error}.") from error
    return found


def read_all(folder: Path) -> dict[str, list[Line]]:
    return {
        str(path.relative_to(folder).with_suffix("")): read(path) for path in sorted(folder.glob("*/*.txt"))
    }
