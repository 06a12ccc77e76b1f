"""What the formats' readers share: a row's cells by the field that they hold."""

import re
from collections.abc import Callable, Iterable

from catalog.importers import cells
from catalog.importers.drafts import BadCell, Draft, ProductDraft, VariantDraft, identity
from catalog.importers.reading import Row, Table


class FieldReader:
    literal = False
    """Whether a cell such as 'n/a' means what it says, and is not empty."""
    draft: Draft

    def __init__(self, table: Table, at: dict[str, int]) -> None:
        self.table, self.at = table, at

    def _cell(self, row: Row, field: str) -> str:
        cell = row.get(self.at.get(field))
        return cell if self.literal or not cells.is_empty(cell) else ""

    def _heading(self, field: str) -> str:
        return self.table.header[self.at[field]] if field in self.at else ""

    def _line(self, row: Row, field: str, longest: int) -> str | None:
        return cells.line(self._cell(row, field), longest, self._heading(field)) if field in self.at else None

    def _barcode(self, row: Row) -> str | None:
        """None leaves the stored one: so does one that a spreadsheet has rounded to 4.00638E+12."""
        cell = re.sub(r"(?<=\d)[,. ](?=\d{3}\b)", "", self._cell(row, "barcode"))  # formatted as a number
        if found := re.fullmatch(r"'?(\d[\d -]{4,17}[\dXx])(?:\.0)?", cell):
            return found[1]
        note = f"Some cells of “{self._heading('barcode')}” are rounded or no barcodes, and are left out."
        if cell and note not in self.draft.notes:
            self.draft.notes.append(note)
        return None if cell or "barcode" not in self.at else ""

    def _on_sale(self, row: Row, field: str) -> bool | None:
        """None for an empty cell."""
        cell = self._cell(row, field)
        answer = cells.is_published(cell)
        if cell and answer is None:
            raise BadCell(f"{cells.shown(cell)} does not say if it is on sale", self._heading(field))
        return answer

    def _add_variants(
        self, product: ProductDraft, rows: Iterable[Row], read: Callable[[Row], VariantDraft], repeat: BadCell
    ) -> None:
        """One for each row that can be read. A row with an earlier one's options is skipped as `repeat`."""
        seen = set()
        for row in rows:
            try:
                variant = read(row)
                if identity(variant.options) in seen:
                    raise repeat
            except BadCell as error:
                self.draft.skip(row.number, error)
                product.whole = False
            else:
                seen.add(identity(variant.options))
                product.variants.append(variant)
