"""A platform's rows as products: with variants on the next rows, in a parent's list, or as mere choices."""

import itertools
import json
import math
import re
from collections import Counter
from collections.abc import Iterable
from decimal import Decimal
from functools import cache
from typing import Any

from catalog.importers import cells, columns, images, pairs, refs
from catalog.importers import table as plain
from catalog.importers.categories import path
from catalog.importers.choices import Choices
from catalog.importers.drafts import BadCell, Draft, FileRefused, Known, ProductDraft, VariantDraft
from catalog.importers.layouts import Layout, Platform, substituted
from catalog.importers.reading import Row, Table
from catalog.text import fold, words

MOST_RULINGS = 1_000_000
"""A product's price rules times its variants."""
ONE_PRICE = "The file gives one price for all the variants of these, so correct any that should cost more"
PACKS = "The file gives one price for packs of all sizes, so the larger are sold out until you price them"
_PACK = re.compile(
    r"(?i)(?:^|=)(\d{1,5}) ?(?:x(?! ?\d)|pcs|pieces|pack)\b|(?:(?:set|pack) of |quantity=)(\d{1,5})\b"
)
_WITH_PRICE = (*columns.PRICES, *columns.DISCOUNTS, *columns.SALE_TERMS)


def read(platform: Platform, table: Table, known: Known, choices: Choices) -> Draft:
    layout = Layout(platform, table)
    for role in () if known.has_products else ("name", "price"):
        if role not in layout.at:
            raise FileRefused(
                f"This {platform.name} has no column for the {role}, so it can only update products that the "
                "store has. Import the products first."
            )
    reader = _Reader(layout)
    layout.add_attributes([rows[0] for rows in reader.products.values()], known, choices)
    return layout.finish(reader.read(known, layout.correctable), known)


def _pack(variant: VariantDraft) -> int:
    """How many pieces its options say that it holds."""
    found = _PACK.search(" ".join(f"{name}={value}" for name, value in variant.options.items()))
    return int(found[1] or found[2]) if found else 1


class _Reader(plain.Reader):
    """Each product's rows are put in a plain table's shape, with its own row first."""

    literal = head_decides = True

    def __init__(self, layout: Layout) -> None:
        self.layout, self.platform, table, at = layout, layout.platform, layout.table, layout.at
        self.numbered = layout.numbered(self.platform.option_columns, "option")
        has_options = bool(self.numbered or at.keys() & {"options", "children"})
        for field in ("options", "pool", "surcharge"):
            if field not in at:
                table.unpacked.add(at.setdefault(field, table.add_column("", [""] * len(table.rows))))
        table.restore_whole_numbers(at.get("id"))
        super().__init__(table, layout.mapping, self.platform.name)
        self.draft.has_options, self.draft.relative = has_options, self.platform.relative
        self.filed_under = cache(self._filed_under)
        if not any(
            self.filed_under(cell) for cell in set(table.column(at.get("category"))) if len(cell) < 200
        ):
            at.pop("category", None)  # or the merchant's own filing would go
        self.parents: set[int] = set()
        """The `id` of each row that makes no offer."""
        self.aliases = Counter(table.column(at.get("alias")))
        self.products = self._gathered()

    def _set(self, row: Row, field: str, cell: str) -> None:
        if field in self.at:
            row.cells[self.at[field]] = cell

    def _filed_under(self, cell: str) -> list[tuple[str, ...]]:
        paths = [found for item in cell.split("|") if (found := path(item, self._heading("category")))]
        named = [found for found in paths if not found[-1].removesuffix(".0").isdigit()]
        if len(named) < len(paths):
            self.draft.note("Categories that the file gives only by their numbers are left out.")
        return named

    def _named_options(self, row: Row, head: Row) -> list[tuple[str, str]]:
        cell, pattern = self._cell(row, "options"), self.platform.option_pattern
        found = list(pairs.in_columns(row, self.numbered, head))
        if not found and pattern:
            found = list(pairs.in_cell(cell, pattern))
        elif "option_names" in self.at:
            found = list(zip(self._cell(row, "option_names").split(","), cell.split(","), strict=False))
        return [(name, substituted(value, self.platform.option_sub)) for name, value in found if value]

    def _gathered(self) -> dict[str, list[Row]]:
        by_id: dict[str, list[Row]] = {}
        unnumbered: list[list[Row]] = []
        above: list[Row] = []
        for row in self.table.rows:
            try:
                if ref := self._line(row, "id", 255):
                    cells.check_identifier(ref, self._heading("id"))
                    above = by_id.setdefault(ref, [])
                elif self._cell(row, "name") and not (above and self._continues(row, above)):
                    unnumbered.append(above := [])
                elif not above:
                    raise BadCell("no product stands above it")
                above.append(row)
            except BadCell as error:
                self.draft.skip(row.number, error)
                above = []
        by_head = {id(rows[0]): rows for rows in unnumbered}
        for ref, heads in (
            refs.made_up([rows[0] for rows in unnumbered], self.mapping, []).items() if by_head else ()
        ):
            for count, head in enumerate(heads, 1):
                by_id[f"{ref}-{count}" if count > 1 or ref in by_id else ref] = by_head[id(head)]
        found = {}
        children = {ref: self._children(ref, by_id) for ref in list(by_id) if ref in by_id}
        for ref, rows in sorted(by_id.items(), key=lambda one: one[1][0].number):
            try:
                found[ref] = self._shaped(rows, children[ref])
            except BadCell as error:
                self.draft.skip(rows[0].number, error)
        self.table.rows = [row for rows in found.values() for row in rows]
        return found

    def _continues(self, row: Row, above: list[Row]) -> bool:
        """Two items may share a name, but not a variant's name as well."""
        if fold(self._cell(row, "name")) != fold(self._cell(above[0], "name")) or not self.platform.by_name:
            return False
        return self._cell(row, "options") not in ("", *(self._cell(one, "options") for one in above[-250:]))

    def _children(self, ref: str, by_id: dict[str, list[Row]]) -> list[Row]:
        """Takes them out of the products, with their options in place."""
        head, found = by_id[ref][0], []
        for listed in filter(None, self._cell(head, "children").split("|")):
            chosen = dict(pairs.in_cell(listed, self.platform.option_pattern))
            sku = chosen.pop("sku", "")
            if sku == ref or sku not in by_id or self._cell(by_id[sku][0], "children"):
                cause = f"its variant {cells.shown(sku)} is not in the file, or belongs to another product"
                self.draft.skip(head.number, BadCell(cause, self._heading("children")), whole_row=False)
                self._set(head, "children", "incomplete")
                continue
            found.append(child := by_id.pop(sku)[0])
            named = ((cells.name_for(n), value) for n, value in chosen.items() if n not in ("price", "image"))
            self._set(child, "options", pairs.as_cell(named))
        return found

    def _shaped(self, rows: list[Row], children: list[Row]) -> list[Row]:
        head = next((row for row in rows if self._cell(row, "name")), rows[0])
        rest = [row for row in rows if row is not head]
        rules = [(row, self._named_options(row, head)) for row in rest if self._cell(row, "rule")]
        chosen = [self._named_options(row, head) for row in (head, *rest)]
        for row, options in zip((head, *rest), chosen, strict=True):
            self._set(row, "options", "" if self._cell(row, "rule") else pairs.as_cell(options))
        if not self.platform.parent:
            self._drop_stand_in([row for row in (head, *rest) if self._makes_offer(row)])
            return [head, *rest]
        variants = children or [row for row in rest if self._cell(row, "options")]
        if not variants and self._cell(head, "children"):
            raise BadCell("none of its variants is in the file", self._heading("children"))
        for row in rest:
            if not self._cell(row, "options"):  # it adds a picture, or speaks for another storefront
                self.parents.add(id(row))
        if not variants and chosen[0]:
            variants = self._combinations(head, chosen[0])
        if len(rules) * len(variants) > MOST_RULINGS:
            raise BadCell("it has too many variants and price rules")
        described = [(row, json.loads(self._cell(row, "options"))) for row in variants if rules]
        for rule, names in rules:
            self._apply(rule, names, described)
        if variants:
            self.parents.add(id(head))
        for row in variants:
            self._inherit(row, head)
        return [head, *variants, *(row for row in rest if id(row) in self.parents)]

    def _drop_stand_in(self, offers: list[Row]) -> None:
        """Where it tells variants apart, it is a real option."""
        for row in offers if self.platform.stand_in else ():
            options = json.loads(self._cell(row, "options") or "{}")
            for name, value in list(options.items()):
                if re.fullmatch(self.platform.stand_in, f"{name}={value}", re.IGNORECASE):
                    del options[name]
                    if len(offers) > 1 and value.lower() != "default title":
                        options["Option"] = value
            self._set(row, "options", pairs.as_cell(options.items()))

    def _combinations(self, head: Row, options: list[tuple[str, str]]) -> list[Row]:
        """Of a product that only lists its choices. They sell from its one stock."""
        separator = self.platform.choices or "\0"
        choices = {name: cells.split(listed, separator) for name, listed in options}
        self._count_combinations(count := math.prod(map(len, choices.values())))
        skus = cells.split(self._cell(head, "sku"), ",")
        found = []
        for values in itertools.product(*choices.values()):
            found.append(row := Row(head.number, list(head.cells)))
            self._set(row, "options", pairs.as_cell(zip(choices, values, strict=True)))
            if len(skus) > 1:  # they are listed in no particular order
                fitting = [sku for sku in skus if {*words(" ".join(values))} <= {*words(sku)}]
                self._set(row, "sku", fitting[0] if len(fitting) == 1 else "")
        if count > 1:
            self._set(head, "pool", "product")
        return found

    def _apply(self, rule: Row, names: list[tuple[str, str]], variants: list[tuple[Row, Any]]) -> None:
        sku = self._cell(rule, "sku")
        found = False
        for row, own in variants:
            by_options = names and all((name, own.get(name)) in names for name, _ in names)
            if not (sku == self._cell(row, "sku") if sku else by_options):
                continue
            found = True
            if cells.is_published(self._cell(rule, "published")) is False:
                self._set(row, "published", "no")
            if self._cell(rule, "price"):
                self._set(row, "price", self._cell(rule, "price"))
                self._set(row, "surcharge", "")
            elif extra := self._cell(rule, "surcharge"):
                self._set(row, "surcharge", f"{self._cell(row, 'surcharge')}|{extra}".strip("|"))
        if not found and (self._cell(rule, "price") or self._cell(rule, "surcharge")):
            self.draft.skip(
                rule.number, BadCell("this price rule names no variant that has a row of its own")
            )

    def _inherit(self, row: Row, head: Row) -> None:
        inherited = [*(() if self._cell(row, "price") else _WITH_PRICE), "tracked", "currency"]
        for field in inherited:
            self._set(row, field, self._cell(row, field) or self._cell(head, field))
        if self._cell(head, "pool"):
            self._set(row, "stock", self._cell(head, "stock"))
            self._set(row, "pool", "product")
        if cells.in_stock(self._cell(head, "availability")) is False:
            self._set(row, "availability", "no")
        for field in ("listed", "category"):
            self._set(row, field, "")

    def _find_options(self, known: Known) -> dict[str, list[Row]]:
        return self.products

    def _parent(self, rows: list[Row]) -> Row | None:
        return rows[0] if id(rows[0]) in self.parents else None

    def _makes_offer(self, row: Row) -> bool:
        return id(row) not in self.parents and (super()._makes_offer(row) or bool(self._cell(row, "sku")))

    def _variant(self, row: Row) -> VariantDraft:
        variant = super()._variant(row)
        if self.platform.relative:
            extra = self.prices.change(
                self._cell(row, "surcharge") or "0", Decimal(0), self._heading("surcharge")
            )
            variant.price, variant.kept = extra, frozenset()
        return variant

    def _start(self, ref: str, row: Row) -> ProductDraft:
        product = super()._start(ref, row)
        alias = self._cell(row, "alias")
        unique = alias if alias and self.aliases[alias] == 1 else ref
        product.alias = "" if self.platform.always_known else f"{words(self.platform.name)[0]}:{unique}"[:300]
        product.firm = product.firm and self._heading("id") != self._heading("sku")
        product.whole = (product.whole or self.platform.relative) and self._cell(
            row, "children"
        ) != "incomplete"
        return product

    def _add_details(self, product: ProductDraft, rows: list[Row]) -> None:
        super()._add_details(product, rows)
        if self.platform.one_price and len(product.variants) > 1:
            product.one_price = True
            packs = [_pack(variant) for variant in product.variants]
            for variant, pack in zip(product.variants, packs, strict=True):
                variant.dearer = pack > min(packs)
            self.draft.note(PACKS if len(set(packs)) > 1 else ONE_PRICE, product.name)
        for name in {name for variant in product.variants for name in variant.options}:
            product.values.pop(cells.attribute_key(name), None)
        for field in ("image", "variant_image"):
            for row in self._in_order(row for row in rows if self._cell(row, field)):
                alt = self._cell(row, "image_alt") if field == "image" and "image_alt" in self.at else None
                images.add(product, row, self.at[field], self.table, self.draft, alt)

    def _in_order(self, rows: Iterable[Row]) -> list[Row]:
        def place(row: Row) -> int:
            found = re.search(r"-?\d{1,9}", self._cell(row, "image_order"))
            return int(found[0]) if found else 0

        return sorted(rows, key=place)
