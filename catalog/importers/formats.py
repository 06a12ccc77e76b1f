"""Recognising a file's format, and reading it in that."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

from catalog.importers import columns, exported, google, platforms, table, woocommerce
from catalog.importers.choices import Choices
from catalog.importers.drafts import Draft, FileRefused, Known
from catalog.importers.filetypes import read_table
from catalog.importers.layouts import PLATFORMS
from catalog.importers.reading import Table
from catalog.text import fold


def read(path: Path, known: Known, mapping: dict[str, str] | None = None, *, lenient: bool = False) -> Draft:
    """`mapping` corrects what columns are taken for: keys of columns.ROLES by heading.

    A heading that can't be corrected in this file is refused, or passed over if `lenient`.
    """
    found = read_table(path, _known_headings)
    layout = hashlib.sha256(repr(sorted(set(map(fold, found.header)))).encode()).hexdigest()[:16]
    choices = Choices(mapping or {}, lenient)
    choices.remember(known.choices, layout)
    draft = _draft(found, known, choices)
    draft.layout = layout
    for label, role in choices.recalled.items():
        draft.note("As you chose for an earlier file", f"{label} = {role}")
    draft.notes += found.notes
    if found.problems:  # a row that could not be split into cells may be a variant of any product
        for product in draft.products:
            product.whole = False
    draft.problems = sorted(dict.fromkeys(draft.problems + found.problems), key=lambda problem: problem.row)
    return draft


def _known_headings(header: Sequence[str]) -> int:
    own = (
        exported.known_headings(header),
        woocommerce.known_headings(header),
        columns.known_headings(header),
    )
    return max(*own, *(platform.known_headings(header) for platform in PLATFORMS))


def _draft(found: Table, known: Known, choices: Choices) -> Draft:
    if exported.known_headings(found.header):
        draft = exported.read(found, known)
    elif platform := next((one for one in PLATFORMS if one.known_headings(found.header)), None):
        reader = google.read if platform.name == google.NAME else platforms.read
        return reader(platform, found, known, choices)
    elif woocommerce.recognises(found):  # by its cells, as its headings may be in any language
        draft = woocommerce.read(found, known, choices.withheld)
    else:
        return table.read(found, known, choices)
    if choices.among(()):
        raise FileRefused(f"The columns of this {draft.format} cannot be corrected.")
    return draft
