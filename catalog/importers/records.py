"""Nested records, from JSON or XML, laid out as a table: a row a product, or one for each of its variants."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from django.utils.text import slugify

from catalog.importers import columns, privacy, reading
from catalog.importers.drafts import FileRefused
from catalog.importers.lexicon import COLUMNS
from catalog.importers.reading import Figure, Row, Table
from catalog.text import key_for

DEEPEST = 20
VARIANTS = {"variants", "variations", "skus", "variant", "variation"}
_CONTAINERS = {"attributes", "options", "properties", "specs", "specifications", "fields", "features"}
_REFERENCES = {"id", "_id", "slug", "url", "handle", "code"}

Record = dict[str, Any]
Cells = dict[str, str]


def too_deep(name: str) -> FileRefused:
    return FileRefused(f"{name} nests more than {DEEPEST} deep; flatten it, or {reading.SAVE_AS}.")


def table(records: Iterable[tuple[int, Record]], path: Path) -> Table:
    """Each record comes with the number that reports call its row."""
    layout = _Layout(path.name)
    for number, record in records:
        layout.add(number, record)
    if not layout.rows:
        raise FileRefused(f"{path.name} holds no list of products.")
    layout.identify()
    found = reading.tabled(Row(0, layout.header), layout.rows, path)
    found.described = layout.described
    if layout.left_out:
        found.notes.append(f"Some nested data is left out: {', '.join(sorted(layout.left_out)[:10])}.")
    return found


class _Layout:
    def __init__(self, name: str) -> None:
        self.name = name
        self.header: list[str] = []
        self.places: dict[str, int] = {}
        self.rows: list[Row] = []
        self.left_out: set[str] = set()
        self.described: set[str] = set()
        self.parents: list[tuple[Cells, int]] = []
        """Each record's own cells, and how many variants it has."""

    def add(self, number: int, record: Record) -> None:
        variants: list[Record] = []
        for key, value in list(record.items()):
            listed = value if isinstance(value, list) else [value]
            if key.lower() in VARIANTS and all(isinstance(one, dict) for one in listed):
                variants += listed
                del record[key]
        names = _option_names(record) if variants else {}
        under: dict[str, list[str]] = {}
        for heading, cell in self._cells("", record, 1):
            if under.setdefault(heading, []) != [cell]:
                under[heading].append(cell)
        # A lone cell stays itself, since it may be a Figure.
        own = {heading: " | ".join(found) if found[1:] else found[0] for heading, found in under.items()}
        self.parents.append((own, len(variants)))
        for variant in variants or [{}]:
            row = Row(number, [])
            for heading, cell in (own | self._variant(variant, names)).items():
                self._put(row, heading, cell)
            self.rows.append(row)
            reading.check_size(self.name, len(self.rows), len(self.header))

    def identify(self) -> None:
        """Variants need their product's id to stay together. Failing that, its SKU or name serves."""
        roles = {heading: _role(heading) for heading in self.header}
        if not any(count for _, count in self.parents) or {"id", "group"} & set(roles.values()):
            return
        rows = iter(self.rows)
        for own, count in self.parents:
            by_role = {roles.get(heading): cell for heading, cell in own.items()}
            ref = by_role.get("sku") or slugify(by_role.get("name", "")[:1000], allow_unicode=True)
            for _ in range(count or 1):
                self._put(next(rows), "parent id", ref)

    def _put(self, row: Row, heading: str, cell: str) -> None:
        index = self.places.setdefault(heading.lower(), len(self.header))
        if index == len(self.header):
            self.header.append(heading)
            reading.check_size(self.name, len(self.rows), len(self.header))
        row.cells.extend([""] * (index + 1 - len(row.cells)))
        row.cells[index] = cell

    def _variant(self, variant: Record, names: dict[str, str]) -> Cells:
        found = {names.get(key, key): cell for key, cell in self._cells("", variant, 3) if cell}
        has_options = bool(names) or any(map(columns.is_option, found))
        own: Cells = {}
        for heading, cell in found.items():
            role = _role(heading)
            if role == "id":
                own.setdefault("variant id", cell)
            elif role == "name" and not has_options:
                own["variant"] = cell
            elif role not in ("name", "group"):
                own[heading] = cell
        return own

    def _cells(self, heading: str, value: object, depth: int) -> Iterator[tuple[str, str]]:
        if depth > DEEPEST:
            raise too_deep(self.name)
        if (cell := _cell(heading, value)) is not None:
            yield heading, cell
        elif privacy.is_private(heading):  # its parts must not pass under headings of their own
            yield heading, "…"
        elif heading.lower().startswith("meta"):  # other programs' own data
            self.left_out.add(heading)
        elif heading == "variant_option" and (pair := _pair(value)):  # as a text feed writes it
            yield heading, f'"{pair[0]}":"{scalar(pair[1])}",'
        elif heading and (pair := _pair(value)):
            name = pair[0] if _role(pair[0]) in ("", "brand") else f"{heading} {pair[0]}"
            self.described.add(name)
            yield from self._cells(name, pair[1], depth + 1)
        elif isinstance(value, dict):
            prefix = "" if heading.lower() in _CONTAINERS else heading
            for key, inner in value.items():
                name = " ".join(reading.clean(key).split())
                # "attributes.type" is not the product's type, but a record wholly within "fields" is itself.
                shadows = heading and not prefix and heading.lower() != "fields" and _role(name)
                name = f"{heading if shadows else prefix} {name}".strip()
                if heading.lower() in _CONTAINERS - {"fields"}:
                    self.described.add(name)
                yield from self._cells(name, inner, depth + 1)
        elif isinstance(value, list) and all(map(_pair, value)):
            for item in value:
                yield from self._cells(heading, item, depth + 1)
        else:
            _check_depth(value, depth, self.name)
            self.left_out.add(heading)


def _check_depth(value: object, depth: int, name: str) -> None:
    if depth > DEEPEST:
        raise too_deep(name)
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        _check_depth(inner, depth + 1, name)


def _role(heading: str) -> str:
    found = columns.role_of(heading)
    return found[0] if found else ""


def _option_names(record: Record) -> dict[str, str]:
    """Take out a list of options' names, which variants refer to as option1, option2 and so on."""
    options = record.get("options")
    if not isinstance(options, list):
        return {}
    del record["options"]
    names = (_cell("option", one.get("name") if isinstance(one, dict) else one) for one in options)
    return {f"option{n}": name for n, name in enumerate(names, 1) if name}


def _pair(value: object) -> tuple[str, object] | None:
    """{"name": "Color", "value": "Red"} as a heading and what stands under it."""
    if isinstance(value, dict) and isinstance(
        name := value.get("name") or value.get("key") or value.get("attribute_name"), str
    ):
        for key in ("value", "values", "option", "options", "attribute_value"):
            if key in value and (heading := " ".join(reading.clean(name).split())):
                inner = value[key]
                return heading, {"value": inner, "unit": value["unit"]} if "unit" in value else inner
    return None


def _cell(heading: str, value: object) -> str | None:
    """None unless the value fits one cell."""
    if not isinstance(value, list):
        return _single(heading, value)
    items = [_single(heading, item) for item in value]
    if None in items:
        return None
    filled = [item for item in items if item]
    if len(filled) == 1 and (len(filled[0]) > 200 or not any(mark in filled[0] for mark in ",;|")):
        return filled[0]
    return json.dumps(filled, ensure_ascii=False) if filled else ""


def _single(heading: str, value: object) -> str | None:
    if not isinstance(value, dict):
        return scalar(value)
    if not heading or _pair(value):
        return None
    parts = {key.lower(): scalar(inner) for key, inner in value.items()}
    if "months" not in parts and (amount := parts.get("value") or parts.get("amount")):
        unit = next(filter(None, map(parts.get, ("unit", "currency", "currency_code", "currencycode"))), "")
        return type(amount)(f"{amount} {unit}".strip())
    if not COLUMNS.image_words.isdisjoint(key_for(heading).split("_")):
        return parts.get("src") or parts.get("url") or parts.get("href")
    names_one = _role(heading) in ("brand", "category", "tags") or parts.keys() - _REFERENCES == {"name"}
    return parts.get("name") if names_one and _role(heading) != "name" else None


def scalar(value: object) -> str | None:
    if isinstance(value, dict | list):
        return None
    if isinstance(value, Figure):
        return value
    # Escapes can spell half a character, which PostgreSQL refuses.
    text = "" if value is None else str(value).encode(errors="ignore").decode()
    return text.lower() if isinstance(value, bool) else reading.clean(text)
