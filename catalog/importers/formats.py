"""Recognising a file's format. A new format is a module with these two functions, listed in FORMATS."""

from collections.abc import Container, Sequence
from pathlib import Path
from typing import Protocol

from catalog.importers import columns, exported, google, shopify, table, woocommerce
from catalog.importers.drafts import Draft, FileRefused, Known
from catalog.importers.filetypes import read_table
from catalog.importers.reading import Table


class Format(Protocol):
    def known_headings(self, header: Sequence[str]) -> int:
        """How many of these the format knows; 0 if the header is not its own."""

    def read(self, table: Table, known: Known) -> Draft: ...


FORMATS: tuple[Format, ...] = (exported, shopify, google, table)
"""The most particular first."""


def read(path: Path, known: Known, mapping: dict[str, str] | None = None, *, lenient: bool = False) -> Draft:
    """`mapping` corrects what columns are taken for: keys of columns.ROLES by heading.

    A heading that can't be corrected in this file is refused, or passed over if `lenient`.
    """
    found = read_table(
        path, lambda header: max(one.known_headings(header) for one in (*FORMATS, woocommerce))
    )
    chosen = next((one for one in FORMATS if one.known_headings(found.header)), FORMATS[-1])
    if chosen is table and woocommerce.recognises(
        found
    ):  # by its cells, as its headings may be in any language
        chosen = woocommerce

    def given(headings: Container[str]) -> dict[str, str]:
        return {label: role for label, role in (mapping or {}).items() if label in headings or not lenient}

    if chosen is table:
        draft = table.read(found, known, given(columns.labels(found)))
    elif chosen is google:
        draft = google.read(found, known, given(google.own_columns(found)))
    else:
        draft = chosen.read(found, known)
        if given(()):
            raise FileRefused(f"{path.name} is a {draft.format}, whose columns cannot be corrected.")
    draft.notes += found.notes
    if found.problems:  # a row that could not be split into cells may be a variant of any product
        for product in draft.products:
            product.whole = False
    draft.problems = sorted(draft.problems + found.problems, key=lambda problem: problem.row)
    return draft
