"""What an exported row held, in one cell, so that importing it can tell which cells were edited."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from zlib import crc32

_WRITTEN = re.compile(r"v([0-9a-f]{8})-(\d{1,18})-(\d{1,18})-((?:[0-9a-f]{10})+)")


def _column(name: str) -> str:
    return f"{crc32(name.encode()) & 0xFFFF:04x}"


def _entry(name: str, cell: str) -> str:
    return f"{_column(name)}{crc32(f'{name}={cell}'.encode()) >> 8:06x}"


def shared(names: Iterable[str]) -> frozenset[str]:
    """Most rows have the same few sets of names, which would otherwise take most of an import's memory."""
    return _first_equal(frozenset(names))


@lru_cache(maxsize=1000)
def _first_equal(names: frozenset[str]) -> frozenset[str]:
    return names


def entries(cells: Mapping[str, str]) -> str:
    return "".join(_entry(name, cell) for name, cell in cells.items() if cell)


@dataclass(frozen=True, slots=True)
class Mark:
    export: str
    """Eight hexadecimal digits, the same throughout one file."""
    variant: int
    newest: int
    """The highest id among the product's variants."""
    entries: str
    """A checksum of the column, and one of the cell, for each cell that was filled."""

    @classmethod
    def read(cls, cell: str) -> "Mark | None":
        found = _WRITTEN.fullmatch(cell)
        return cls(found[1], int(found[2]), int(found[3]), found[4]) if found else None

    def __str__(self) -> str:
        return f"v{self.export}-{self.variant}-{self.newest}-{self.entries}"

    def unedited(self, cells: Mapping[str, str]) -> frozenset[str]:
        """The names of the cells that are as they were written."""
        written = {self.entries[at : at + 10] for at in range(0, len(self.entries), 10)}
        filled = {entry[:4] for entry in written}
        return shared(
            name
            for name, cell in cells.items()
            if (_entry(name, cell) in written if cell else _column(name) not in filled)
        )
