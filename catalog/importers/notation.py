"""How the store's own export writes a cell, so that any text comes back exactly and none is a formula.

Text is written as it is where that is safe, and otherwise as a JSON string.
"""

import json
import re
import unicodedata
from collections.abc import Iterable, Sequence

_QUOTED = r'"(?:[^"\\]|\\.)*"'
_FULL_WIDTH_SIGNS = ("＝", "＋", "－", "＠")
_MONTH = "(?:jan|feb|m[aä]r|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]*"
# What a spreadsheet would save as something else: 007, 1E5, 1.10, 21-04, SEPT2, 5%, TRUE.
_CONVERTED = re.compile(
    rf"(?!0$|[1-9]\d{{0,10}}$)(?:[$€£(]?[.,]?\d[\d.,:/ -]*+(?:e[-+]?\d+|[%)€]|[ap]m|{_MONTH}[\d./ -]*)?"
    rf"|{_MONTH}[./ -]?\d[\d.,/ -]*|true|false)",
    re.IGNORECASE,
)


def guarded(cell: str) -> str:
    """No formula. Reading a table takes the apostrophe off again."""
    return f"'{cell}" if cell.startswith(tuple("=+@-")) else cell


def as_text(cell: str) -> str:
    """For a written cell that is neither a figure nor a date, however much it looks like one."""
    if not _CONVERTED.fullmatch(cell):
        return cell
    return f"'{cell}" if cell[-1].isdigit() and " " not in cell else _quoted(cell)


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
