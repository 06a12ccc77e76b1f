"""A platform's export, as data/platforms.yaml describes it: which of its columns make each field."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, TypeAdapter

from catalog.importers import cells, columns, inference, numbers, pairs, privacy
from catalog.importers.choices import Choices
from catalog.importers.drafts import Draft, FileRefused, Known
from catalog.importers.lexicon import load
from catalog.importers.reading import Row, Table

_MEASURES = ("Weight", "Length", "Width", "Height", "Depth")
"""Platforms write 0 for one that was not given."""
_ADOPTED = {"stock", "sold_out", "sku", "brand", "barcode", *columns.PRICES}
_FLAGS = re.IGNORECASE | re.DOTALL


class Source(BaseModel):
    model_config = ConfigDict(extra="forbid")

    pattern: str = Field(alias="in")
    when: dict[str, str] = {}
    """What the row's cells under these headings must match, where the file has them."""
    sub: dict[str, str] = {}
    """Patterns to replace in the cell, in turn."""
    heading: bool = False
    """Whether the heading itself is read, for every row."""
    note: str = ""
    """Told to the merchant if any cell is taken from here."""


def _listed(given: object) -> list[object]:
    return [
        {"in": one} if isinstance(one, str) else one
        for one in (given if isinstance(given, list) else [given])
    ]


Sources = Annotated[list[Source], BeforeValidator(_listed)]


class Platform(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str
    signs: list[list[str]]
    """A header is the platform's if it has all the headings of one of these lists."""
    fields: dict[str, Sources]
    parent: bool = False
    """Whether a product's own row is no variant of it, once other rows give options."""
    by_name: bool = False
    """Whether rows that follow each other under one name are a product."""
    relative: bool = False
    """Whether the file only gives variants to stored products, priced by their surcharge."""
    option_columns: tuple[str, str] | None = None
    """Of options' names and values. The group in each pattern pairs them."""
    option_pattern: str = ""
    option_sub: dict[str, str] = {}
    choices: str = ""
    """What separates an option's values on a product's own row."""
    one_price: bool = False
    """Whether the file has only the lowest price of a product's variants."""
    stand_in: str = ""
    """The 'name=value' that a product with no options has in their place."""
    attributes: dict[str, Sources] = {}
    least_share: float = 0
    """Of the products must have one of `attributes`, since a filter on a patchy one hides good matches."""
    named: str = ""
    """Matches the headings, as written, that hold an attribute's name in a group."""
    named_sub: dict[str, str] = {}
    pairs: str = ""
    """The columns with names and values in each cell: by `pair_pattern`, else in JSON."""
    pair_pattern: str = ""
    pair_columns: tuple[str, str] | None = None
    trusted: bool = False
    """Whether the platform shows shoppers what is `named` or in `pairs`."""
    own: str = ""
    """Other columns that are judged as a plain table's. The rest are held back."""
    unused: str = ""
    always_known: bool = False
    """Whether no release has read it as a plain table."""

    def known_headings(self, header: Sequence[str]) -> int:
        """0 unless the header is the platform's."""
        keys = [_key(heading) for heading in header]
        if not any(all(_matching(keys, sign) for sign in signs) for signs in self.signs):
            return 0
        return len(
            {i for sources in self.fields.values() for one in sources for i in _matching(keys, one.pattern)}
        )


PLATFORMS = TypeAdapter(list[Platform]).validate_python(load("platforms.yaml"))


def bare(heading: str) -> str:
    return re.sub("^g:", "", heading, flags=re.IGNORECASE)


@lru_cache(maxsize=5000)
def _key(heading: str) -> str:
    return cells.squeezed(bare(heading))


def _matching(keys: Sequence[str], pattern: str) -> list[int]:
    wanted = re.compile(pattern.replace(" ", ""))
    return [index for index, key in enumerate(keys) if key and wanted.fullmatch(key)]


def substituted(cell: str, sub: dict[str, str]) -> str:
    found = cell
    for pattern, replacement in sub.items() if len(cell) <= cells.LONGEST_LIST else ():
        found = re.sub(pattern, replacement, found, flags=_FLAGS)
    return cell if found == cell else found.strip()  # the cell itself may be a Figure


def _first(found: Sequence[str]) -> str:
    return next((cell for cell in found if not cells.is_empty(cell)), "") or next(filter(None, found), "")


def _agreed(found: Sequence[str]) -> str:
    """A no, else a cell that says neither, else a yes."""
    return min(
        filter(None, found), key=lambda cell: (False, None, True).index(cells.is_published(cell)), default=""
    )


_COMBINED = {
    "published": _agreed,
    "stock": numbers.total,
    "description": lambda found: "\n".join(dict.fromkeys(filter(None, map(cells.plain_text, found)))),
    "image": lambda found: "|".join(filter(None, found)),
    "highlights": lambda found: "\n".join(filter(None, found)),
    "options": lambda found: ",".join(filter(None, found)),
    "instalment": lambda found: ":".join(filter(None, found)),
}


class Layout:
    """Adds a column to the table for each field, and settles what becomes of the others."""

    def __init__(self, platform: Platform, table: Table) -> None:
        self.platform, self.table = platform, table
        table.header = list(map(bare, table.header))
        self.keys = [_key(heading) for heading in table.header]
        self.mapping = columns.Mapping()
        self.used: set[int] = set()
        self.correctable: list[int] = []
        for field, sources in platform.fields.items():
            if (index := self._add(field, sources)) is not None:
                self.mapping.roles[field] = index
        self.at = self.mapping.roles
        self._adopt()
        for field in {"published", "listed"} & self.at.keys():
            self.mapping.others[self.at[field]] = "published"

    def _adopt(self) -> None:
        """A merchant's own table may look like a platform's, and have a plain table's stock or status too."""
        unused = {*self.used, *self.matching(self.platform.unused)}
        for index in range(len(self.keys)):
            role, _ = (index not in unused and columns.fit_of(self.table, index)) or ("", 0)
            if role in columns.SWITCHES:
                self.mapping.others[index] = role
            elif role not in _ADOPTED or self.at.setdefault(role, index) != index:
                continue
            self.used.add(index)

    def matching(self, pattern: str) -> list[int]:
        return _matching(self.keys, pattern)

    def _add(self, field: str, sources: list[Source], heading: str = "") -> int | None:
        found = [(source, index) for source in sources for index in self.matching(source.pattern)]
        if not found:
            return None
        indexes = [index for _, index in found]
        self.used.update(indexes)
        if not heading:
            self.mapping.sources = dict.fromkeys(indexes, field) | self.mapping.sources
        given = [list(self._cells(source, index)) for source, index in found]
        combined = (
            given[0] if len(given) == 1 else list(map(_COMBINED.get(field, _first), zip(*given, strict=True)))
        )
        for (source, _), own in zip(found, given, strict=True):
            if source.note and any(cell and cell is taken for cell, taken in zip(own, combined, strict=True)):
                self.table.notes.append(source.note)
        self.table.unpacked.add(
            index := self.table.add_column(heading or self.table.header[indexes[0]], combined)
        )
        return index

    def _cells(self, source: Source, index: int) -> Iterator[str]:
        tests = [
            (at, re.compile(wanted, _FLAGS).fullmatch)
            for heading, wanted in source.when.items()
            for at in self.matching(heading)
        ]
        changed = lru_cache(1000, typed=True)(lambda cell: substituted(cell, source.sub))
        for row in self.table.rows:
            cell = self.table.header[index] if source.heading else row.cells[index]
            if tests and not all(fits(row.cells[at]) for at, fits in tests):
                yield ""
            else:
                yield changed(cell) if source.sub else cell

    def numbered(self, patterns: tuple[str, str] | None, use: str) -> list[tuple[int, int]]:
        header = self.table.header[: len(self.keys)]
        found = pairs.numbered(header, *(one.replace(" ", "") for one in patterns)) if patterns else []
        self.used.update(*found)
        self.mapping.sources |= {index: use for pair in found for index in pair}
        return found

    def add_attributes(self, heads: Sequence[Row], known: Known, choices: Choices) -> None:
        """Only the `heads`, which are the products' own rows, keep their cells in such columns."""
        platform, table, mapping = self.platform, self.table, self.mapping
        own = {id(row) for row in heads}
        for name, sources in platform.attributes.items():
            if (index := self._add("", sources, name)) is not None:
                self._take_over(self.matching("|".join(source.pattern for source in sources)), index)
                mapping.others[index] = "attribute"
        judged = []
        for index, heading in enumerate(table.header[: len(self.keys)]):
            if platform.named and index not in self.used and (found := re.fullmatch(platform.named, heading)):
                name = next(filter(None, found.groups()))
                judged.append(self._add("", [self._exactly(index)], name) or 0)
                self._take_over([index], judged[-1])
        at = self.numbered(platform.pair_columns, "attributes")
        packed = [index for index in self.matching(platform.pairs) if index not in self.used]
        if at or packed:
            self.used.update(packed)
            mapping.sources |= dict.fromkeys(packed, "attributes")
            found_in = (self._pairs(row, at, packed) if id(row) in own else () for row in table.rows)
            judged += pairs.spread(table, found_in)
        if platform.trusted or at:
            table.described.update(table.header[index] for index in judged)
        self._place(judged, known, choices)
        for index in mapping.having("attribute"):
            self._trim(index, own)

    def _exactly(self, index: int) -> Source:
        self.keys[index] = f"column{index}"
        return Source.model_validate({"in": self.keys[index], "sub": self.platform.named_sub})

    def _take_over(self, originals: Iterable[int], index: int) -> None:
        """The merchant sees and corrects the attribute, and not the column that it came from."""
        self.table.unpacked.remove(index)
        self.table.unpacked.update(originals)
        self.correctable.append(index)

    def _pairs(self, row: Row, at: list[tuple[int, int]], packed: list[int]) -> pairs.Pairs:
        yield from ((name, cells.plain_text(value)) for name, value in pairs.in_columns(row, at, row))
        for cell in (row.cells[index] for index in packed):
            pattern = self.platform.pair_pattern
            yield from pairs.in_cell(cell, pattern) if pattern else pairs.in_json(cell)

    def _place(self, judged: list[int], known: Known, choices: Choices) -> None:
        mapping, table = self.mapping, self.table
        unused, own = set(self.matching(self.platform.unused)), set(self.matching(self.platform.own))
        others = [index for index in range(len(self.keys)) if index not in self.used]
        unused.update(i for i in judged if _matching([_key(table.header[i])], self.platform.unused))
        if others[:1] == [0] and columns.is_index(table):
            unused.add(0)
        public = choices.public(known) if self.platform.always_known else choices.shown
        for index in (*others, *judged):
            if index in unused:
                mapping.others[index] = "ignore"
            elif index in own or index in judged:
                columns.place(mapping, table, index, public)
            elif cells.attribute_key(table.header[index]) in choices.shown:
                mapping.others[index] = "attribute"
            else:
                mapping.others[index] = "private" if privacy.is_private(table.header[index]) else "held"
        self.correctable = sorted({*self.correctable, *others, *judged} - unused)
        self._correct(choices)

    def _correct(self, choices: Choices) -> None:
        labels = columns.labels(self.table)
        open_to = {labels[index]: index for index in self.correctable}
        for label, role in choices.among(open_to).items():
            if label not in open_to:
                raise FileRefused(
                    f"{cells.shown(label)} is not one of the columns that can be corrected in this "
                    f"{self.platform.name}. They are {', '.join(map(cells.shown, open_to))[:900] or 'none'}."
                )
            if role in columns.OPEN_TO_ANY:
                self.mapping.choose(open_to[label], role)
            elif label in choices.given:
                raise FileRefused(
                    f"In this {self.platform.name}, {cells.shown(label)} cannot hold {cells.shown(role)}; "
                    f"choose from {', '.join(columns.OPEN_TO_ANY)}."
                )

    def _trim(self, index: int, heads: set[int]) -> None:
        heading, filled = self.table.header[index], 0
        for row in self.table.rows:
            unset = heading.startswith(_MEASURES) and re.fullmatch(r"0([.,]0*)?", row.cells[index])
            if unset or id(row) not in heads:
                row.cells[index] = ""
            filled += bool(row.cells[index])
        patchy = heading in self.platform.attributes and filled < self.platform.least_share * len(heads)
        if not filled or (patchy and index not in self.mapping.chosen):
            self.mapping.others[index] = "ignore"
            if filled:
                self.table.notes.append(
                    f"'{heading}' is left out: {filled} of {len(heads)} products have it."
                )

    def finish(self, draft: Draft, known: Known) -> Draft:
        draft.choices = {
            label: list(dict.fromkeys([role, *columns.OPEN_TO_ANY])) for label, role in draft.roles.items()
        }
        for heading in () if self.platform.always_known else self.table.header:
            draft.misread += inference.stored_keys(heading, known, ())
        return draft
