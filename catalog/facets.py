"""How the matches of a search spread over each key."""

from collections.abc import Sequence
from dataclasses import dataclass

from catalog.filters import Filter, where
from catalog.schema import Key, Value, schema
from catalog.search import rows, text_condition


@dataclass(frozen=True)
class Facet:
    key: Key
    counts: list[tuple[Value, int]]
    """Commonest first. Empty for a number."""
    span: tuple[float, float] | None
    """Lowest and highest, for a number."""


def facets(filters: Sequence[Filter], text: str = "", *, widen: bool = True) -> list[Facet]:
    """With `widen`, each key is counted without its own filters, so that a second value can be added."""
    known = schema()
    narrowed, text_parameters = text_condition(text)
    filtered = {one.key for one in filters} - {"text", "available"} if widen else set()
    parts, parameters = [], list[object]()
    for left_out in ["", *sorted(filtered)]:
        matching, own = where([one for one in filters if one.key != left_out], known)
        parts.append(
            f"""
            (WITH hits AS MATERIALIZED (SELECT * FROM catalog_offer o WHERE {matching} AND {narrowed})
            SELECT %s, term, count(*), NULL, NULL::float8, NULL::float8
                FROM (SELECT DISTINCT unnest(terms) AS term, product_id FROM hits) t GROUP BY term
            UNION ALL SELECT %s, NULL, NULL, 'price', min(price), max(price) FROM hits
            UNION ALL SELECT %s, NULL, NULL, key, min(value::float8), max(value::float8)
                FROM hits, jsonb_each_text(numbers) WHERE numbers <> '{{}}' GROUP BY key)
            """
        )
        parameters += [*own, *text_parameters, left_out, left_out, left_out]

    counts: dict[str, list[tuple[Value, int]]] = {}
    spans: dict[str, tuple[float, float]] = {}
    for left_out, term, count, number, low, high in rows(" UNION ALL ".join(parts), parameters):
        value = known.terms.get(term)
        key = value.key if value else number
        if left_out != (key if key in filtered else ""):
            continue
        if value:
            counts.setdefault(key, []).append((value, count))
        elif low is not None:
            spans[key] = (low, high)
    return [
        Facet(key, sorted(counts.get(name, []), key=lambda c: (-c[1], c[0].label)), spans.get(name))
        for name, key in known.keys.items()
        if name in counts or name in spans
    ]


def found_with(values: Sequence[Value]) -> dict[int, set[int]]:
    """For each value, all those that some product has together with it. Both by id."""
    found = {value.id: set[int]() for value in values}
    sql = (
        "SELECT DISTINCT one, unnest(terms) FROM catalog_offer, unnest(%s::int[]) one WHERE one = ANY(terms)"
    )
    for one, other in rows(sql, [list(found)]):
        found[one].add(other)
    return found
