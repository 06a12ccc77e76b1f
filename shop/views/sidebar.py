"""The facets worth showing for a search, ready for the template."""

import hashlib
import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from catalog.facets import Facet, facets
from catalog.filters import Filter, as_text
from catalog.models.products import RESERVED_KEYS
from catalog.schema import KIND, ON_SALE, Key, schema
from catalog.search import count_each
from catalog.text import fold
from shop.views.address import spelled
from shop.views.labels import is_scale, natural, swatches
from shop.visit.values import Search

SHORT_LIST = 6
SHORT_TREE = 12
LONGEST_LIST = 150
MOST_PILLS = 30
LONGEST_PILL = 6
OPEN_PANELS = 8
# A key that few of the matches have belongs to another department.
LEAST_COVERAGE = 0.3
# Where no category holds this share of the matches, a key must have it to be shown.
MOST = 0.6

_NAMES = ("brand", "category", KIND)

Mark = Literal["", "wanted", "excluded"]


@dataclass(frozen=True)
class Row:
    key: str
    value: str
    label: str
    count: int
    mark: Mark
    depth: int = 0
    swatch: str = ""

    @cached_property
    def id(self) -> str:
        """The same in every rendering, so that focus survives a swap."""
        return "v" + hashlib.sha256(f"{self.key}={fold(self.value)}".encode()).hexdigest()[:12]


@dataclass(frozen=True)
class Range:
    low: int
    high: int
    least: str
    most: str
    """The bounds in force, or ''."""


@dataclass
class Panel:
    key: Key
    active: bool
    rows: list[Row] = field(default_factory=list)
    more: list[Row] = field(default_factory=list)
    pills: bool = False
    range: Range | None = None
    open: bool = False


@dataclass(frozen=True)
class Sidebar:
    switches: list[Row]
    panels: list[Panel]


def sidebar(search: Search, total: int) -> Sidebar:
    found = {facet.key.key: facet for facet in facets(search.filters, search.text)}
    having = {key: one for key, facet in found.items() if (one := _having(facet))}
    reduced = Filter(key=ON_SALE.key, value=True)
    alternatives = [search.filters, *([*search.filters, one] for one in (reduced, *having.values()))]
    in_stock, on_sale, *counts = count_each(alternatives, search.text)
    shares = {key: sum(count for _, count in facet.counts) / max(total, 1) for key, facet in found.items()}
    shares |= {key: count / max(in_stock, 1) for key, count in zip(having, counts, strict=True)}
    least = MOST if _is_mixed(found.get("category"), search, total) else LEAST_COVERAGE

    panels = []
    for name, key in schema().keys.items():
        own = [one for one in search.filters if one.key == name]
        facet = found.get(name, Facet(key, [], None))
        if name in ("available", "text") or key is ON_SALE:
            continue
        if key.read and not own:
            facet = _common(facet, found.get("category"), total)
        if own or (
            _helps(facet, total) and (name in (*RESERVED_KEYS, schema().shelves.key) or shares[name] >= least)
        ):
            numeric = key.kind == "number"
            panels.append(
                Panel(key, bool(own), range=_range(facet, own)) if numeric else _choices(facet, own)
            )
    colors = [panel for panel in panels if any(row.swatch for row in panel.rows)]
    panels.sort(key=lambda one: (*_place(one.key), one in colors[1:]))
    for place, panel in enumerate(panels):
        panel.open = panel.active or place < OPEN_PANELS

    switches = [_switch("available", "In stock only", in_stock, search)]
    if schema().keys[ON_SALE.key] is ON_SALE:
        switches.append(_switch(ON_SALE.key, "On sale", on_sale, search))
    return Sidebar([row for row in switches if row.mark or 0 < row.count < total], panels)


def _place(key: Key) -> tuple[bool, ...]:
    return key.key not in ("category", KIND), key.key not in RESERVED_KEYS, key.read, not key.option


def _common(facet: Facet, categories: Facet | None, total: int) -> Facet:
    """Of what was read, only what several products share, and only where no categories divide them."""
    divided = categories is not None and sum(count < total for _, count in categories.counts) > 1
    shared = [(value, count) for value, count in facet.counts if count > 1 or total <= SHORT_TREE]
    return Facet(facet.key, [] if divided or len(shared) < 2 else shared, None)


def _switch(key: str, label: str, count: int, search: Search) -> Row:
    marks = _marks([one for one in search.filters if one.key == key])
    return Row(key, "yes", label, count, marks.get("yes", ("", ""))[1])


def _having(facet: Facet) -> Filter | None:
    """Finds the products that have this key, where its values' counts don't add up to them."""
    if facet.span:
        return Filter(key=facet.key.key, operator=">=", value=facet.span[0])
    return Filter.of(facet.key.key, [value.label for value, _ in facet.counts]) if facet.key.option else None


def _is_mixed(categories: Facet | None, search: Search, total: int) -> bool:
    chosen = any((one.key, one.side) == ("category", "wanted") for one in search.filters)
    return categories is not None and not chosen and categories.counts[0][1] < MOST * total


def _helps(facet: Facet, total: int) -> bool:
    if facet.span:
        return facet.span[0] < facet.span[1]
    counts = [count for _, count in facet.counts]
    if facet.key.option and len(counts) > 1:  # even where all have every size, one is preselected by it
        return True
    if not counts or min(counts) >= total:
        return False
    serial_numbers = len(counts) > MOST_PILLS and sum(counts) < 1.2 * len(counts)
    return facet.key.key in RESERVED_KEYS or not serial_numbers


def _marks(own: list[Filter]) -> dict[str, tuple[str, Mark]]:
    # "Women's" and "dresses" may each be a list of categories. Only those in both are on show.
    lists = [set(one.values) for one in own if one.key == "category" and one.side == "wanted"]
    shared = set.intersection(*lists) if lists else set()
    return {
        fold(as_text(value)): (as_text(value), "excluded" if one.side == "excluded" else "wanted")
        for one in own
        if not one.is_bound
        for value in one.values
        if value in shared or not shared or one.side == "excluded"
    }


def _choices(facet: Facet, own: list[Filter]) -> Panel:
    key, marks = facet.key, _marks(own)
    counts = {fold(value.label): (value.label, count) for value, count in facet.counts}
    for name, (label, _) in marks.items():  # a choice that matches nothing must still be there to untick
        counts.setdefault(name, (label, 0))
    labels = [label for label, _ in counts.values()]
    colors = swatches(labels) if key.key not in _NAMES else {}
    places = list(_tree(counts, marks)) if key.key == "category" else [(name, 0) for name in counts]
    rows = []
    for name, depth in places:
        label, count = counts[name]
        mark = marks[name][1] if name in marks else ""
        rows.append(Row(key.key, label, label, count, mark, depth, colors.get(label, "")))

    if any(row.depth for row in rows):
        # In a long tree, the departments that are neither marked nor unfolded stand back.
        below = [*(row.depth for row in rows[1:]), 0]
        folded = [row for row, depth in zip(rows, below, strict=True) if not (row.depth or row.mark or depth)]
        more = folded[:LONGEST_LIST] if len(rows) > SHORT_TREE and len(folded) > 1 else []
        return Panel(key, bool(own), [row for row in rows if not more or row not in folded], more)
    scale = key.key not in _NAMES and is_scale(labels)
    pills = scale and len(rows) <= MOST_PILLS and all(len(label) <= LONGEST_PILL for label in labels)
    short = SHORT_TREE if scale or key.key in ("category", KIND) else SHORT_LIST
    if pills or len(rows) <= short + 2:
        short = len(rows)
    first = rows[:short] + [row for row in rows[short:] if row.mark][:short]
    if scale:
        first.sort(key=lambda row: natural(row.label))
    rest = [row for row in rows[short:] if not (row.mark and row in first)]
    more = sorted(rest, key=lambda row: not row.mark)[:LONGEST_LIST]
    more.sort(key=lambda row: natural(row.label) if scale else (0, fold(row.label)))
    return Panel(key, bool(own), first, more, pills)


def _tree(
    counts: dict[str, tuple[str, int]], marks: dict[str, tuple[str, Mark]]
) -> Iterator[tuple[str, int]]:
    """Top categories, unfolded along the way to those that are marked and below an only child."""
    known = schema()
    unfolded = {above for name in marks for above in known.above(name)}
    unfolded |= {name for name, (_, mark) in marks.items() if mark == "wanted"}
    children: dict[str, list[str]] = {}
    for name in counts:
        # Two categories can share a name, which may close a loop.
        above = known.above(name)
        looped = bool(above) and name in known.above(above[0])
        children.setdefault("" if looped else next((n for n in above if n in counts), ""), []).append(name)

    def below(parent: str, depth: int) -> Iterator[tuple[str, int]]:
        for name in children.get(parent, []):
            yield name, depth
            if name in unfolded or len(children[parent]) == 1:
                yield from below(name, depth + 1)

    return below("", 0)


def _range(facet: Facet, own: list[Filter]) -> Range:
    low, high = facet.span or facet.key.span or (0, 0)
    bounds = {one.side: spelled(round(one.number, 2)) for one in own if one.is_bound}
    return Range(math.floor(low), math.ceil(high), bounds.get("lower", ""), bounds.get("upper", ""))
