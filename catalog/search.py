"""Finding products: SQL decides what matches, and full text and embeddings together decide the order."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from django.core.files.storage import default_storage
from django.db import connection
from pydantic import BaseModel, ConfigDict

from catalog import embeddings
from catalog.filters import Filter, FilterError, where
from catalog.schema import Schema, schema
from catalog.text import words

PAGE_SIZE = 24
RELEVANCE = "relevance"
# Cosine distances within which a product matches a query by meaning alone.
NEAR, LOOSELY_NEAR = 0.35, 0.6
# A boost only orders. Against the shopper's own words it counts this much, which settles near ties.
BOOST = 0.1
_ADVISED = "(SELECT id FROM catalog_product WHERE advice = '{}')"
_BOOSTED = f"(h.product_id IN {_ADVISED.format('boost')})"


class Card(BaseModel):
    """A product as lists show it, priced by its cheapest matching variant, those in stock first."""

    model_config = ConfigDict(frozen=True)

    ref: str
    name: str
    price: Decimal
    compare_at_price: Decimal | None = None
    brand: str = ""
    available: bool = True
    image: str = ""
    variants: int = 1
    left: int | None = None
    """How many can be sold, of all variants together; None where there is no limit."""


@dataclass(frozen=True)
class Query:
    filters: Sequence[Filter] = ()
    text: str = ""
    """From the search box: narrows and orders."""
    wishes: str = ""
    """Only orders."""
    sort: str = RELEVANCE
    """'relevance', or 'price', 'name' or a number's key, with '-' in front for descending."""
    like: str = ""
    """A ref: orders by likeness to that product."""
    suggesting: bool = False
    """Leaves out what the merchant never wants recommended."""


@dataclass(frozen=True)
class Results:
    total: int
    cards: list[Card]


def check_sort(sort: str, known: Schema) -> None:
    key = known.keys.get(sort.removeprefix("-"))
    if sort not in (RELEVANCE, "name", "-name") and not (key and key.kind == "number"):
        raise FilterError(f"Products cannot be sorted by '{sort[:50]}'.")


def rows(sql: str, parameters: Sequence[object]) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)  # type: ignore[arg-type]  # lists are valid parameters in psycopg
        return list(cursor.fetchall())


def _any_word(text: str) -> str:
    return " or ".join(word for word in words(text) if word != "or")


def text_condition(text: str) -> tuple[str, list[object]]:
    """Products with every word; where none has them all, those with any. Near meanings count too."""
    if not text:
        return "TRUE", []
    every = " ".join(word for word in words(text) if word != "or")
    matches = "SELECT product_id FROM catalog_document WHERE text @@ websearch_to_tsquery('english', %s)"
    strict = bool(rows(f"{matches} LIMIT 1", [every]))
    vector = embeddings.as_sql(embeddings.embed(text))
    near = "SELECT product_id FROM catalog_embedding WHERE vector <=> %s::vector < %s"
    return (
        f"o.product_id IN ({matches} UNION {near})",
        [every if strict else _any_word(text), vector, NEAR if strict else LOOSELY_NEAR],
    )


def condition(query: Query) -> tuple[str, list[object]]:
    filters, filter_parameters = where(query.filters, schema())
    text, text_parameters = text_condition(query.text)
    if query.suggesting:
        filters += f" AND o.product_id NOT IN {_ADVISED.format('never')}"
    return f"{filters} AND {text}", filter_parameters + text_parameters


def _order(query: Query) -> tuple[str, str, list[object]]:
    """Joins, an ORDER BY expression over the hits `h`, and that expression's parameters."""
    direction = "DESC" if query.sort.startswith("-") else "ASC"
    key = query.sort.removeprefix("-")
    if query.sort == "-price":  # by the dearest version, so that the top price does come first
        return "", "h.dearest DESC", []
    if key == "price":
        return "", "h.price", []
    if key == "name":
        return "JOIN catalog_product p ON p.id = h.product_id", f"lower(p.name) {direction}", []
    if key != RELEVANCE:
        number = "(SELECT (numbers ->> %s)::numeric FROM catalog_offer WHERE variant_id = h.variant_id)"
        return "", f"{number} {direction} NULLS LAST", [key]
    vectors = "LEFT JOIN catalog_embedding e USING (product_id)"
    if query.like:
        other = (
            "SELECT vector FROM catalog_embedding JOIN catalog_product p ON p.id = product_id WHERE ref = %s"
        )
        return vectors, f"e.vector <=> ({other})", [query.like]
    demanded = [str(v) for f in query.filters if f.key == "text" and f.side == "wanted" for v in f.values]
    text = " ".join(filter(None, [query.text, query.wishes, *demanded]))
    if not text:
        return "", f"{_BOOSTED} DESC", []
    # ts_rank of any-word queries is about 0.6 where every word is in the title, on a par with the cosine.
    score = (
        "ts_rank('{0.3, 0.2, 0.4, 1}', d.text, websearch_to_tsquery('english', %s))"
        f" + coalesce(1 - (e.vector <=> %s::vector), 0) + {BOOST} * {_BOOSTED}::int DESC"
    )
    joins = f"JOIN catalog_document d USING (product_id) {vectors}"
    return joins, score, [_any_word(text), embeddings.as_sql(embeddings.embed(text))]


def search(
    query: Query,
    limit: int = PAGE_SIZE,
    offset: int = 0,
    *,
    only: Sequence[str] | None = None,
    skip: Sequence[str] = (),
) -> Results:
    """One page of matches, the sold-out last. `only` and `skip` take refs."""
    matching, parameters = condition(query)
    by_ref = "(SELECT id FROM catalog_product WHERE ref = ANY(%s::text[]))"
    if only is not None:
        matching, parameters = f"{matching} AND o.product_id IN {by_ref}", [*parameters, list(only)]
    if skip:
        matching, parameters = f"{matching} AND o.product_id NOT IN {by_ref}", [*parameters, list(skip)]
    joins, order, order_parameters = _order(query)
    found = rows(
        f"""
        WITH hits AS (
            SELECT DISTINCT ON (product_id) product_id, variant_id, price, available,
                max(price) OVER (PARTITION BY product_id, available) AS dearest
            FROM catalog_offer o WHERE {matching} ORDER BY product_id, available DESC, price, variant_id
        ), page AS (
            SELECT h.*, row_number() OVER (ORDER BY h.available DESC, {order}, h.product_id) AS place
            FROM hits h {joins} ORDER BY place LIMIT %s OFFSET %s
        )
        SELECT n.total, p.ref, p.name, page.price, v.compare_at_price, b.name, page.available,
            i.file, i.address, whole.variants, whole.stock
        FROM (SELECT count(*) AS total FROM hits) n
        LEFT JOIN page ON TRUE
        LEFT JOIN catalog_product p ON p.id = page.product_id
        LEFT JOIN catalog_variant v ON v.id = page.variant_id
        LEFT JOIN catalog_brand b ON b.id = p.brand_id
        LEFT JOIN LATERAL (
            SELECT file, address FROM catalog_productimage WHERE product_id = p.id
            ORDER BY position, id LIMIT 1
        ) i ON TRUE
        LEFT JOIN LATERAL (
            SELECT count(*) AS variants,
                CASE WHEN bool_and(stock IS NOT NULL AND NOT backorder) THEN sum(stock) END AS stock
            FROM catalog_variant WHERE product_id = p.id
        ) whole ON TRUE
        ORDER BY place
        """,
        [*parameters, *order_parameters, limit, offset],
    )
    cards = [
        Card(
            ref=ref,
            name=name,
            price=price,
            compare_at_price=was if was and was > price else None,
            brand=brand or "",
            available=available,
            image=default_storage.url(file) if file else address or "",
            variants=variants,
            left=left,
        )
        for _, ref, name, price, was, brand, available, file, address, variants, left in found
        if ref is not None
    ]
    return Results(found[0][0], cards)


def cards_for(refs: Sequence[str], filters: Sequence[Filter] = ()) -> list[Card]:
    """These products in this order, less the unpublished, priced by `filters` where they match them."""
    if not refs:
        return []
    found = {card.ref: card for card in search(Query(filters), len(refs), only=refs).cards}
    if filters and (missing := [ref for ref in refs if ref not in found]):
        found |= {card.ref: card for card in cards_for(missing)}
    return [found[ref] for ref in refs if ref in found]


def count_each(alternatives: Sequence[Sequence[Filter]], text: str = "") -> list[int]:
    """How many products in stock each set of filters leaves, in one query."""
    if not alternatives:
        return []
    known = schema()
    shared = [one for one in alternatives[0] if all(one in others for others in alternatives)]
    columns, parameters = [], []
    for filters in alternatives:
        own, own_parameters = where([one for one in filters if one not in shared], known)
        columns.append(f"count(DISTINCT product_id) FILTER (WHERE {own})")
        parameters += own_parameters
    matching, shared_parameters = condition(Query(shared, text))
    sql = f"SELECT {', '.join(columns)} FROM catalog_offer o WHERE o.available AND {matching}"
    return list(rows(sql, parameters + shared_parameters)[0])
