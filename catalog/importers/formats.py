"""Recognising a file's format. A new format is a module with these two functions, listed in FORMATS."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from catalog.importers import exported, google, shopify, table, woocommerce
from catalog.importers.drafts import Draft, Known
from catalog.importers.filetypes import read_table
from catalog.importers.reading import Table


class Format(Protocol):
    def known_headings(self, header: Sequence[str]) -> int:
        """How many of these the format knows; 0 if the header is not its own."""

    def read(self, table: Table, known: Known) -> Draft: ...


FORMATS: tuple[Format, ...] = (exported, shopify, google, table)
"""The most particular first."""


def read(path: Path, known: Known, mapping: dict[str, str] | None = None) -> Draft:
    """`mapping` corrects what a plain table's columns are taken for: keys of columns.ROLES by heading."""
    found = read_table(
        path, lambda header: max(one.known_headings(header) for one in (*FORMATS, woocommerce))
    )
    chosen = next((one for one in FORMATS if one.known_headings(found.header)), FORMATS[-1])
    if chosen is table and woocommerce.recognises(
        found
    ):  # by its cells, as its headings may be in any language
        chosen = woocommerce
    draft = table.read(found, known, mapping) if chosen is table else chosen.read(found, known)
    draft.notes += found.notes
    if found.problems:  # a row that could not be split into cells may be a variant of any product
        for product in draft.products:
            product.whole = False
    draft.problems = sorted(draft.problems + found.problems, key=lambda problem: problem.row)
    return draft
