"""Making a typed attribute of a column."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import chain, count

from catalog.importers import cells, numbers, units
from catalog.importers.cells import heading_words, name_for
from catalog.importers.drafts import AttributeDraft, BadCell, Draft, Known, ProductDraft, value_field
from catalog.importers.lexicon import COLUMNS
from catalog.importers.reading import Row
from catalog.models import Attribute
from catalog.models.products import RESERVED_KEYS
from catalog.text import fold, key_for, plain_number

Kind = Attribute.Kind
LONGEST_CHOICE = 200
PROSE = 45
"""The mean length above which cells are text, not choices."""
MOSTLY = 0.9


@dataclass(frozen=True)
class Column:
    heading: str
    cells: Sequence[str]
    texts: Sequence[str]
    """The name and description in each cell's row."""
    mark: str = "."
    """The decimal mark to assume where the column shows none."""


@dataclass(frozen=True)
class Typed:
    attribute: AttributeDraft
    values: Callable[[str], list[str]]
    """Of a cell that is not empty; may raise BadCell."""
    note: str = ""

    @property
    def description(self) -> str:
        unit = f", {self.attribute.unit}" if self.attribute.unit else ""
        return f"attribute {self.attribute.key} ({Kind(self.attribute.kind).label.lower()}{unit})"

    @cached_property
    def _remembered(self) -> Callable[[str], list[str]]:
        """A column's cells mostly repeat, and products then share one list."""
        return lru_cache(maxsize=4096, typed=True)(lambda cell: list(filter(None, self.values(cell))))

    def fill(self, product: ProductDraft, row: Row, index: int, heading: str, draft: Draft) -> None:
        if cells.is_empty(cell := row.cells[index]):
            return
        try:
            if cells.is_error(cell):
                raise BadCell(f"{cell} is a formula's error")
            values = self._remembered(cell)
        except BadCell as error:
            if self.attribute.key not in product.values:
                product.kept |= {value_field(self.attribute.key)}
            draft.skip(row.number, BadCell(str(error), heading), whole_row=False)
            return
        earlier = product.values.setdefault(self.attribute.key, values)
        if earlier == values:
            return
        if self.attribute.kind == Kind.CHOICES:
            product.values[self.attribute.key] = cells.unique(earlier + values)
        elif list(map(fold, earlier)) != list(map(fold, values)):
            cause = f"an earlier row of this product says {cells.shown(', '.join(earlier))}"
            draft.skip(row.number, BadCell(cause, heading), whole_row=False)


def infer(column: Column, known: Known, taken: Collection[str]) -> Typed | None:
    """None for an empty or nameless column. An attribute that the store has keeps its kind and unit."""
    filled = [
        cell for cell in column.cells if not (cells.is_empty(cell) or cells.is_error(cell) or cell == "[]")
    ]
    name = name_for(column.heading)
    if not key_for(name) or (not filled and key_for(name) not in known.attributes):
        return None
    bare, stated = units.in_heading(name)
    split = cells.list_reader(filled)
    kind = _kind(name, filled, bool(stated), split is not None)
    measured = kind == Kind.NUMBER or (
        key_for(bare) in known.attributes and key_for(name) not in known.attributes
    )
    if measured and key_for(bare) not in taken:
        name = bare
    name = _free(name, taken, known)
    stored = known.attributes.get(key_for(name))
    attribute = stored or AttributeDraft(key_for(name), name, kind.value)
    if attribute.kind == Kind.NUMBER:
        return _numbers(attribute, column, stated, new=stored is None)
    if attribute.kind == Kind.BOOLEAN:
        return Typed(attribute, _yes_or_no)
    if attribute.kind == Kind.TEXT:
        return Typed(attribute, lambda cell: cells.split(cell, "") if split else [cells.plain_text(cell)])
    if attribute.kind == Kind.CHOICE:
        return Typed(attribute, lambda cell: _choices(cells.split(cell, "")))
    return Typed(attribute, lambda cell: _choices((split or cells.split)(cell)))


def stored_keys(heading: str, known: Known, taken: Collection[str]) -> set[str]:
    """The stored attributes that a column with this heading would fill, whatever its cells hold."""
    name = name_for(heading)
    bare = known.attributes.get(key_for(units.in_heading(name)[0]))
    found = [known.attributes.get(key_for(_free(name, taken, known)))]
    if bare and bare.kind == Kind.NUMBER:
        found.append(bare)
    return {attribute.key for attribute in found if attribute and attribute.key not in taken}


def _free(name: str, taken: Collection[str], known: Known) -> str:
    """'Brand 2' for a second column called 'Brand'."""
    for free in chain([name], (f"{name} {n}" for n in count(2))):
        stored = known.attributes.get(key_for(free))
        if (key := stored.key if stored else key_for(free)) not in taken and key not in RESERVED_KEYS:
            break
    return free


def _kind(name: str, filled: Sequence[str], has_unit: bool, lists: bool) -> Attribute.Kind:
    distinct, heading = Counter(filled), heading_words(name)
    if not distinct:
        return Kind.CHOICE
    if all(cells.yes_or_no(cell) is not None for cell in distinct) and {
        cell.removesuffix(".0") for cell in distinct
    } not in ({"0"}, {"1"}):
        return Kind.BOOLEAN
    is_code = bool(heading) and heading[-1] in COLUMNS.code_words
    measures = {cell: found for cell in distinct if (found := _measure(cell))}
    # A bare size is a label to pick, and 007 is not seven.
    is_label = heading == ["size"] and not has_unit and not any(unit for _, _, unit in measures.values())
    padded = any(figure[0] == "0" and figure[1:2].isdigit() for _, figure, _ in measures.values())
    share = 0.5 if has_unit else 0.6 if COLUMNS.number_words & {*heading[-1:]} else MOSTLY
    if sum(distinct[cell] for cell in measures) >= share * len(filled) and not (
        is_code or is_label or padded
    ):
        return Kind.NUMBER
    if lists:
        return Kind.CHOICES
    lengths = [len(cell) for cell in filled]
    if max(lengths) > LONGEST_CHOICE or sum(lengths) > PROSE * len(filled):
        return Kind.TEXT
    return Kind.TEXT if (is_code or padded) and len(distinct) > MOSTLY * len(filled) else Kind.CHOICE


def _measure(cell: str) -> tuple[str, str, str] | None:
    """Sign, figure and unit."""
    found = numbers.parts(cell)
    if found is None or found[0]:
        return None
    suffix = found[3].removeprefix("+").strip()  # "8+"
    return None if suffix and not units.named(suffix) else (found[1], found[2], units.named(suffix))


def _numbers(attribute: AttributeDraft, column: Column, stated: str, *, new: bool) -> Typed:
    mark = numbers.decimal_mark(column.cells) or column.mark

    @lru_cache(maxsize=4096, typed=True)
    def read(cell: str) -> tuple[float, str]:
        found = _measure(cell)
        if found is None:
            raise BadCell(f"{cells.shown(cell)} is not a number")
        return float(numbers.number(found[0], found[1], mark)), found[2] or stated

    note = ""
    if new:
        measures = []
        for cell, text in zip(column.cells, column.texts, strict=True):
            with suppress(BadCell):
                measures.append((*read(cell), text))
        written = Counter(unit for _, unit, _ in measures if unit)
        unit = stated or next((unit for unit, _ in written.most_common()), "")
        if not unit and measures:
            unit, note = _guess(attribute.name, [(value, text) for value, _, text in measures])
        attribute = replace(attribute, unit=unit)
    return Typed(attribute, lambda cell: [plain_number(units.converted(*read(cell), attribute.unit))], note)


def _guess(name: str, measures: list[tuple[float, str]]) -> tuple[str, str]:
    if unit := units.in_text(measures):
        source = "the products' names and descriptions"
    elif unit := units.usual(name, [value for value, _ in measures]):
        source = "the usual size of such a measure"
    else:
        return "", ""
    return (
        unit,
        f"{name} has no unit; guessed '{unit}' from {source}. Correct it under Attributes in the admin.",
    )


def _yes_or_no(cell: str) -> list[str]:
    answer = cells.yes_or_no(cell)
    if answer is None:
        raise BadCell(f"{cells.shown(cell)} is neither yes nor no")
    return ["yes" if answer else "no"]


def _choices(items: list[str]) -> list[str]:
    return cells.unique(cells.line(item, LONGEST_CHOICE) for item in items)
