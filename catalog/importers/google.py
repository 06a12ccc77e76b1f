"""A Google Merchant Center feed: a plain table with fixed columns, and groups that may be variants."""

import re
from collections.abc import Sequence

from catalog.importers import cells, columns, sales
from catalog.importers import table as plain
from catalog.importers.drafts import BadCell, Draft, FileRefused, Known, Problem
from catalog.importers.reading import Row, Table
from catalog.text import fold, key_for

NAME = "Google Merchant Center feed"
ROLES = {
    "id": "id",
    "item_group_id": "group",
    "gtin": "barcode",
    "title": "name",
    "description": "description",
    "summary": "description",
    "price": "price",
    "sale_price": "sale_price",
    "currency": "currency",
    "availability": "stock",
    "status": "published",
    "brand": "brand",
    "product_type": "category",
    "google_product_category": "category",
}
OPTIONS = ("size", "color", "colour", "material", "pattern", "gender", "age_group", "size_type")
ATTRIBUTES = (
    *OPTIONS,
    "condition",
    "mpn",
    *(f"product_{m}" for m in ("length", "width", "height", "weight")),
)
IMAGES = ("image_link", "additional_image_link")
DATES = "sale_price_effective_date"
ITS_OWN = {*IMAGES, DATES, "item_group_id", "google_product_category", "cost_of_goods_sold"}
SIGNS = ITS_OWN | {"link", "availability", "condition", "gtin", "mpn", "product_type"}
# How the specification's other columns begin. A column that it doesn't have is the merchant's own attribute.
_SPECIFIED = re.compile(
    "custom_label|shipping|ships_|free_ship|m(?:in|ax)_|tax|ads_|adwords|adult|availability|expiration|unit_pricing|"
    "installment|subscription|loyalty|identifier|multipack|is_bundle|energy|size_system|product_|promotion|"
    "(?:in|ex)cluded|shopping_|pause|transit|external|auto_pricing|structured|certification|return_|pickup|"
    "display_ads|store_code|.*link|updated|published|pub_date|guid"
)


def _bare(heading: str) -> str:
    return re.sub("^g:", "", heading, flags=re.IGNORECASE)


def _keys(header: Sequence[str]) -> list[str]:
    return [key_for(columns.spaced(_bare(heading))) for heading in header]


def known_headings(header: Sequence[str]) -> int:
    """None unless the header is a feed's."""
    keys = set(_keys(header))
    is_feed = {"id", "title", "price"} <= keys and keys & ITS_OWN and len(keys & SIGNS) > 1
    return len(keys & {*ROLES, *ATTRIBUTES, *SIGNS}) if is_feed else 0


def own_columns(table: Table) -> dict[str, int]:
    """The columns that the specification doesn't have, by label."""
    return {
        _bare(label): index
        for index, (label, key) in enumerate(zip(columns.labels(table), _keys(table.header), strict=True))
        if key not in (*ROLES, *ATTRIBUTES, *SIGNS)
        and not _SPECIFIED.match(key)
        and not columns.is_private(key)
        and (index > 0 or not columns.is_index(table))
    }


def read(table: Table, known: Known, given: dict[str, str] | None = None) -> Draft:
    keys, own = _keys(table.header), own_columns(table)
    at = {key: keys.index(key) for key in keys}
    table.header = list(map(_bare, table.header))
    mapping = columns.Mapping(
        roles={role: at[key] for key, role in reversed(ROLES.items()) if key in at},
        images=[
            index for name in IMAGES for index, key in enumerate(keys) if key.rstrip("_0123456789") == name
        ],
        attributes=sorted(at[key] for key in ATTRIBUTES if key in at),
        private=[index for index, key in enumerate(keys) if columns.is_private(key)],
    )
    for index in own.values():
        columns.place_other(mapping, index, table.header[index])
    choices = _correct(mapping, own, given or {})
    if {cell.lower() for cell in table.column(at.get("condition"))} <= {"new", ""}:
        mapping.attributes = [index for index in mapping.attributes if keys[index] != "condition"]
    _choose_categories(table, at, mapping.roles.get("category"))
    _keep_true_groups(table, at)
    _end_sales(table, at)
    draft = plain.read_mapped(table, mapping, known)
    draft.format = NAME
    # A feed states its sales in full, so an item without a sale price has none.
    draft.has_compare_at_prices = True
    roles, samples = columns.shown(table, mapping.by_column())
    for label, index in own.items():
        if (shown := columns.labels(table)[index]) in roles:
            draft.roles[label], draft.samples[label] = roles[shown], samples[shown]
    draft.choices = choices
    return draft


def _correct(mapping: columns.Mapping, own: dict[str, int], given: dict[str, str]) -> dict[str, list[str]]:
    """Take out the columns that the merchant withholds, and give the roles open to each of their own."""
    found = mapping.by_column()
    choices = {
        label: list(dict.fromkeys([found.get(index, "ignore"), *columns.WITHHELD]))
        for label, index in own.items()
    }
    for label, role in given.items():
        if label not in own:
            raise FileRefused(
                f"{cells.shown(label)} is not one of the feed's own columns, and only those can be "
                f"corrected. It has {', '.join(map(cells.shown, own)) or 'none'}."
            )
        if role not in choices[label]:
            raise FileRefused(
                f"In a feed, {cells.shown(label)} cannot hold {cells.shown(role)}; "
                f"choose from {', '.join(choices[label])}."
            )
        if role in columns.WITHHELD:
            mapping.withhold(own[label], role)
    return choices


def _end_sales(table: Table, at: dict[str, int]) -> None:
    kept = []
    for row in table.rows:
        if (dates := row.get(at.get(DATES))) and row.get(at.get("sale_price")):
            heading = table.header[at[DATES]]
            try:
                if dates.count("/") != 1:
                    raise BadCell(f"{cells.shown(dates)} is not like 2030-12-01/2030-12-31", heading)
                start, end = map(str.strip, dates.split("/"))
                if not (sales.has_begun(start, heading) and sales.goes_on(end, heading)):
                    row.cells[at["sale_price"]] = ""
            except BadCell as error:
                table.problems.append(Problem(row.number, error.column, str(error)))
                continue
            if sales.NOTE not in table.notes:
                table.notes.append(sales.NOTE)
        kept.append(row)
    table.rows = kept


def _choose_categories(table: Table, at: dict[str, int], index: int | None) -> None:
    """The merchant's own type, else Google's category, unless that is only a number."""
    if index is not None:
        for row in table.rows:
            googles = re.sub(r"^\d+\s*(?:[>-]\s*|$)", "", row.get(at.get("google_product_category")))
            row.cells[index] = row.get(at.get("product_type")) or googles


def _keep_true_groups(table: Table, at: dict[str, int]) -> None:
    """Some feeds use item_group_id for a range of products. Only options make its items variants."""
    if (index := at.get("item_group_id")) is None:
        return
    options = [at[key] for key in OPTIONS if key in at]
    groups: dict[str, list[Row]] = {}
    for row in table.rows:
        if not cells.is_empty(row.cells[index]):
            groups.setdefault(row.cells[index], []).append(row)
    loose = 0
    for rows in groups.values():
        choices = {row.cells[at["id"]]: tuple(fold(row.cells[i]) for i in options) for row in rows}
        if len(set(choices.values())) == len(choices) > 1:
            _name_group(rows, at["title"], options)
        else:
            loose += len(choices) > 1
            for row in rows:
                row.cells[index] = ""
    if loose:
        table.notes.append(
            f"In {loose:,} item groups, size, colour and the like don't tell the items apart, "
            "so each item is a product of its own."
        )


def _name_group(rows: list[Row], title: int, options: list[int]) -> None:
    """'Tee - Red, S' and 'Tee - Blue, M' are both 'Tee'."""
    if len({row.cells[title] for row in rows}) == 1:
        return
    varying = [index for index in options if len({fold(row.cells[index]) for row in rows}) > 1]
    for row in rows:
        name = row.cells[title]
        if len(name) > 1000:  # too long for a name anyway, and the pattern is quadratic in it
            continue
        for value in filter(None, (row.cells[index] for index in varying)):
            word = rf"[\s,/|–-]*(?:size:? )?(?<![\w'’]){re.escape(value)}(?![\w'’]|-\w)"
            name = re.sub(word, "", name, flags=re.IGNORECASE)
        row.cells[title] = re.sub(r"\([\s,/]*\)", "", name).strip(" ,/|–-") or row.cells[title]
