"""A Google Merchant Center feed: a plain table with fixed columns, and groups that may be variants."""

import csv
import re

from catalog.importers import cells, numbers, pairs
from catalog.importers import table as plain
from catalog.importers.choices import Choices
from catalog.importers.drafts import BadCell, Draft, Known, ProductDraft
from catalog.importers.layouts import Layout, Platform
from catalog.importers.reading import Row, Table
from catalog.text import fold

NAME = "Google Merchant Center feed"
OPTIONS = "size|colou?r|material|pattern|gender|age group|size type"
DOWN_PAYMENT = "Not published, since their price is only the first payment of an instalment plan"


def read(platform: Platform, table: Table, known: Known, choices: Choices) -> Draft:
    layout = Layout(platform, table)
    at, mapping = layout.at, layout.mapping
    declared = _declared_options(layout)
    layout.add_attributes(table.rows, known, choices)
    for index in layout.matching("condition"):
        if {cell.lower() for cell in table.column(index)} <= {"new", ""} and index not in mapping.chosen:
            mapping.others[index] = "ignore"
    mapping.others |= dict.fromkeys(declared, "option")
    if "image" in at:
        mapping.others[at["image"]] = "image"
    _keep_true_groups(layout, [*layout.matching(OPTIONS), *declared], known)
    draft = _Reader(table, mapping, NAME).read(known, layout.correctable)
    # A feed states its sales in full, so an item without a sale price has none.
    draft.has_compare_at_prices = draft.has_sales = True
    return layout.finish(draft, known)


def _declared_options(layout: Layout) -> list[int]:
    """Lay out `variant_option` as a column for each option that has none."""
    table = layout.table
    if (index := layout.at.pop("options", None)) is None:
        return []
    usual = {fold(table.header[at]): at for at in layout.matching(OPTIONS)}
    found = [dict(pairs.in_cell(row.cells[index], layout.platform.option_pattern)) for row in table.rows]
    for row, options in zip(table.rows, found, strict=True):
        for name in [name for name in options if fold(name) in usual]:
            row.cells[usual[fold(name)]] = options.pop(name)
    return pairs.spread(table, (options.items() for options in found))


class _Reader(plain.Reader):
    def _start(self, ref: str, row: Row) -> ProductDraft:
        product = super()._start(ref, row)
        lines = self._cell(row, "highlights")[: cells.LONGEST_LIST].splitlines()
        listed = (
            cells.literal_list(line) or next(csv.reader([line], skipinitialspace=True)) for line in lines
        )
        if highlights := [cells.plain_text(item) for items in listed for item in items]:
            product.description = "\n".join(filter(None, [product.description, *highlights]))
        return product

    def _add_details(self, product: ProductDraft, rows: list[Row]) -> None:
        """It is unpublished when the first of its items expires, until a later feed says otherwise."""
        super()._add_details(product, rows)
        if "expires" in self.at:
            heading = self._heading("expires")
            ends = (
                self._optional(r, self.dates.read, self._cell(r, "expires"), heading, end=True) for r in rows
            )
            product.expires = min((end for end in ends if end and end > self.dates.now), default=None)
            product.kept -= {"expires"}

    def _for_sale(self, row: Row) -> bool | None:
        if self._is_down_payment(row):
            self.draft.note(DOWN_PAYMENT, self._cell(row, "name"))
            return False
        said = super()._for_sale(row)
        if said is False or not (cell := self._cell(row, "expires")):
            return said
        try:
            expires = self.dates.read(cell, "", end=True)
        except BadCell:  # reported with the product
            return False
        return expires is None or expires > self.dates.now

    def _is_down_payment(self, row: Row) -> bool:
        """A plan may also be a way to pay the full price, which is then near the sum of its payments."""
        if not (plan := self._cell(row, "instalment")):
            return False
        months, amount = (numbers.parts(part) for part in (*plan.split(":"), "")[:2])
        try:
            price = self.prices.read(row, self.at["price"]) or 0
            return not (months and amount) or price * 2 < (
                numbers.number("", months[2], ".") * numbers.number("", amount[2], ".")
            )
        except BadCell:
            return True


def _keep_true_groups(layout: Layout, options: list[int], known: Known) -> None:
    """Some feeds use item_group_id for a range of products. Only options make its items variants."""
    table, at = layout.table, layout.at
    if (index := at.get("group")) is None:
        return
    groups: dict[str, list[Row]] = {}
    for row in table.rows:
        if not cells.is_empty(row.cells[index]):
            groups.setdefault(row.cells[index], []).append(row)
    loose = 0
    for ref, rows in groups.items():
        choices = {row.cells[at["id"]]: tuple(fold(row.cells[i]) for i in options) for row in rows}
        stored = [i for i in options if cells.attribute_key(table.header[i]) in known.options_of(ref)]
        if len(set(choices.values())) == len(choices) and (len(choices) > 1 or stored):
            layout.mapping.others |= dict.fromkeys(stored, "option")
            varying = [i for i in options if i in stored or len({fold(row.cells[i]) for row in rows}) > 1]
            _name_group(rows, at, varying)
        else:
            loose += len(choices) > 1
            for row in rows:
                row.cells[index] = ""
    if loose:
        table.notes.append(
            f"In {loose:,} item groups, size, colour and the like don't tell the items apart, "
            "so each item is a product of its own."
        )


def _name_group(rows: list[Row], at: dict[str, int], varying: list[int]) -> None:
    """'Tee - Red, S' and 'Tee - Blue, M' are both 'Tee'."""
    alike = len(rows) > 1 and len({row.cells[at["name"]] for row in rows}) == 1
    for row in rows:
        name = row.cells[at["name"]]
        # Past the length of any name, the pattern would be slow.
        for value in filter(None, (row.cells[index] for index in varying if not alike and len(name) <= 1000)):
            word = rf"[\s,/|–-]*(?:size:? )?(?<![\w'’]){re.escape(value)}(?![\w'’]|-\w)"
            name = re.sub(r"\([\s,/]*\)", "", re.sub(word, "", name, flags=re.IGNORECASE)).strip(" ,/|–-")
        row.cells[at["name"]] = row.get(at.get("group_name")) or name or row.cells[at["name"]]
