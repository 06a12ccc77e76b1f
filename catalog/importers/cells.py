"""Reading one cell: a line of text, a description, a list, a yes or no."""

import ast
import html
import json
import re
import warnings
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

import nh3

from catalog.importers.drafts import BadCell
from catalog.importers.lexicon import COLUMNS
from catalog.text import fold, key_for, words

LONGEST_NAME = 90
LONGEST_ITEM = 60
LONGEST_LIST = 20_000
MOST_PARSED_TAGS = 1000
"""An HTML parser's work grows with the square of the nesting, so more tags are taken out by pattern."""

_BLOCKS = {
    "p",
    "div",
    "br",
    "hr",
    "li",
    "ul",
    "ol",
    "dt",
    "dd",
    "tr",
    "table",
    "blockquote",
    "pre",
    "section",
}
_BLOCKS |= {f"h{level}" for level in range(1, 7)}
_CLEANER = nh3.Cleaner(tags=_BLOCKS | {"td", "th"}, attributes={"*": set()})
_MARKUP = re.compile(r"</[a-z]\w*\s*>|<(?:br|hr|p|li|img|meta|script)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(
    r"<(script|style)\b.*?(?:</\1>|$)|<!--.*?(?:-->|$)|<[/!?]?(?P<name>[a-z]\w*+)[^<>]*>", re.IGNORECASE
)
_ENTITY = re.compile(r"&#?\w{2,8};")


def shown(cell: str) -> str:
    """A cell as messages quote it."""
    return repr(cell if len(cell) <= 40 else f"{cell[:40]}…")


def spaced(heading: str) -> str:
    """'heelHeight' and 'heel_height' as 'heel height'."""
    heading = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z]|[A-Z]{2})", " ", heading)
    return " ".join(heading.replace("_", " ").split())


def heading_words(heading: str) -> list[str]:
    return words(spaced(heading))


def squeezed(heading: str) -> str:
    """Its letters and digits alone, in lower case."""
    return re.sub(r"[\W_]+", "", fold(heading[:200]))


def name_for(heading: str) -> str:
    """Of the attribute or option that a column makes."""
    name = spaced(heading)[:LONGEST_NAME]
    is_option = not COLUMNS.option_words.isdisjoint(words(name))
    if name != heading or (name.isupper() and (len(name) > 4 or is_option)):
        name = name.lower()
    name = name[:1].upper() + name[1:]
    while len(name.lower()) > LONGEST_NAME:  # a letter may become two in another case
        name = name[:-1]
    return name


def attribute_key(heading: str) -> str:
    return key_for(name_for(heading))


def is_empty(cell: str) -> bool:
    return not cell or cell.lower() in COLUMNS.empty


def line(cell: str, longest: int, column: str = "") -> str:
    text = " ".join((plain_text(cell) if "<" in cell else _unescaped(cell)).split())
    if len(text) > longest:
        raise BadCell(f"{shown(text)} is longer than {longest} characters", column)
    return text


def check_identifier(ref: str, column: str) -> None:
    if re.fullmatch(r"\d(?:[.,]\d+)?[eE]\+\d\d", ref):
        raise BadCell(f"a spreadsheet has rounded this id to {ref}; format the column as text", column)


def is_error(cell: str) -> bool:
    """What a spreadsheet shows for a formula that failed."""
    return cell in ("#DIV/0!", "#REF!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!", "#ERROR!")


def _unescaped(text: str) -> str:
    # Only whole entities: html.unescape alone would turn "cut&copy" into "cut©".
    return _ENTITY.sub(lambda found: html.unescape(found[0]), text) if "&" in text else text


def plain_text(cell: str) -> str:
    """A description without markup, one line for each block or list item."""
    if cell.count("<") > MOST_PARSED_TAGS and _MARKUP.search(cell):
        cell = _TAG.sub(_in_place_of, " ".join(cell.split()))
    elif _MARKUP.search(cell):
        # What nh3 leaves is only these tags, bare, so it is safe to take them out by pattern.
        cell = _CLEANER.clean(" ".join(cell.split()))
        cell = re.sub(r"<[^>]*>", "\n", re.sub(r"</?t[dh]>", " ", cell))
    lines = (" ".join(text.split()) for text in _unescaped(cell).splitlines())
    return "\n".join(filter(None, lines))


def _in_place_of(tag: re.Match[str]) -> str:
    name = (tag["name"] or "").lower()
    return "\n" if name in _BLOCKS else " " if name in ("td", "th") else ""


def yes_or_no(cell: str) -> bool | None:
    word = cell.lower()
    return True if word in COLUMNS.yes else False if word in COLUMNS.no else None


def is_published(cell: str) -> bool | None:
    word = cell.lower()
    return True if word in COLUMNS.published else False if word in COLUMNS.unpublished else yes_or_no(word)


def in_stock(cell: str) -> bool | None:
    phrase = " ".join(words(cell))
    return True if phrase in COLUMNS.in_stock else False if phrase in COLUMNS.sold_out else yes_or_no(cell)


def is_preorder(cell: str) -> bool:
    return not cell.isdigit() and " ".join(words(cell)) in COLUMNS.preorder if cell else False


def literal(cell: str) -> object:
    """A list or an object that is written in JSON or Python, else None."""
    if cell[:1] + cell[-1:] in ("[]", "{}") and len(cell) <= LONGEST_LIST:
        for parse in (json.loads, _python):
            with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
                return parse(cell)
    return None


def literal_list(cell: str) -> list[str] | None:
    items = literal(cell)
    if isinstance(items, list) and not any(isinstance(item, list | dict) for item in items):
        return unique(storable(str(item)) for item in items if item is not None)
    return None


def _python(cell: str) -> object:
    with warnings.catch_warnings(action="ignore"):  # about escapes that Python doesn't know
        return ast.literal_eval(cell)


def storable(text: str) -> str:
    """Escapes can spell characters that PostgreSQL refuses."""
    return text.replace("\0", "").encode(errors="ignore").decode()


def unique(items: Iterable[str]) -> list[str]:
    found: dict[str, str] = {}
    for item in items:
        if text := " ".join(item.split()):
            found.setdefault(fold(text), text)
    return list(found.values())


def split(cell: str, separators: str = "|;,\n") -> list[str]:
    items = literal_list(cell)
    if items is not None:
        return items
    return unique(re.split(f"[{separators}]", _unescaped(cell)) if separators else [cell])


def list_reader(cells: Sequence[str]) -> Callable[[str], list[str]] | None:
    """How to split this column's cells, if they are lists."""
    distinct = set(cells)
    separators = "".join(mark for mark in "|;,\n" if _separates(mark, distinct))
    if separators or any(literal_list(cell) is not None for cell in distinct):
        return lambda cell: split(cell, separators)
    return None


def _separates(mark: str, cells: set[str]) -> bool:
    if not any(mark in cell for cell in cells):
        return False
    lists = [split(cell, mark) for cell in cells if literal_list(cell) is None]
    several = [items for items in lists if len(items) > 1]
    steps = (step for items in several for item in items for step in item.split(">"))
    if not several or any(len(step) > LONGEST_ITEM for step in steps):
        return False
    if mark != "," or any(all(">" in item for item in items) for items in several):
        return True
    # "Red, Blue" is a list and "Austen, Jane" is not: only in a list do items turn up in other places.
    firsts = {fold(items[0]) for items in lists if items}
    alone = {fold(items[0]) for items in lists if len(items) == 1}
    moved = sum(fold(items[0]) in alone or any(fold(i) in firsts for i in items[1:]) for items in several)
    return moved * 3 >= len(several)
