"""How the store's own export writes a cell, so that any text comes back exactly and none is a formula.

Text is written as it is where that is safe, and otherwise as a JSON string.
"""

import json
import re
import unicodedata
from collections.abc import Iterable, Sequence

_QUOTED = r'"(?:[^"\\]|\\.)*"'
_FULL_WIDTH_SIGNS = ("＝", "＋", "－", "＠")
# A formula, or digits that a spreadsheet would shorten. Reading a table takes the apostrophe off again.
_NEEDS_APOSTROPHE = re.compile(r"[=+@-].*|0[0-9]+|[0-9]{12,}", re.DOTALL)


def guarded(cell: str) -> str:
    return f"'{cell}" if _NEEDS_APOSTROPHE.fullmatch(cell) else cell


def write_text(text: str) -> str:
    return text if _survives(text) else _quoted(text)


def read_text(cell: str) -> str:
    if re.fullmatch(_QUOTED, cell):
        try:
            text: str = json.loads(cell)
            text.encode()
        except ValueError:  # typed by hand
            return cell
        return text.replace("\0", "")
    return cell


def write_list(items: Iterable[str]) -> str:
    """'Red | Blue'."""
    return " | ".join(_item(item, "|") for item in items)


def read_list(cell: str) -> list[str]:
    return [item for (item,) in read_groups(cell, "")]


def write_groups(groups: Iterable[Sequence[str]], joint: str) -> str:
    """'Home > Lamps | Gifts', or 'Size: M | Color: Red'."""
    return " | ".join(joint.join(_item(item, f"|{joint.strip()}") for item in group) for group in groups)


def read_groups(cell: str, joint: str) -> list[list[str]]:
    marks = f"|{joint.strip()}"
    groups: list[list[str]] = [[]]
    for item, mark in re.findall(rf"\s*({_QUOTED}\s*|[^{marks}]*)([{marks}])", f"{cell}|"):
        if item := item.strip():
            groups[-1].append(read_text(item))
        if mark == "|":
            groups.append([])
    return [group for group in groups if group]


def _item(text: str, marks: str) -> str:
    bare = text and text == " ".join(text.split()) and not any(mark in text for mark in marks)
    return write_text(text) if bare else _quoted(text)


def _survives(text: str) -> bool:
    """Whether the cleaning of a table's cells would leave it alone."""
    return (
        text == text.strip()
        and text.replace("\n", "").isprintable()
        and unicodedata.is_normalized("NFC", text)
        and not text.startswith(("'", '"', *_FULL_WIDTH_SIGNS))
    )


def _quoted(text: str) -> str:
    quoted = json.dumps(text, ensure_ascii=False)
    if not (quoted.isprintable() and unicodedata.is_normalized("NFC", quoted)):
        quoted = json.dumps(text)
    return quoted.replace("  ", " \\u0020")  # a heading's spaces are squeezed
