"""Products as lists show them, read from the database, which has the last word on what matches."""

from collections.abc import Sequence
from decimal import Decimal

from pydantic import BaseModel, ConfigDict

from catalog import storage
from catalog.bulk import rows
from catalog.filters import Filter, where
from catalog.schema import schema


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


def matching_cards(refs: Sequence[str], filters: Sequence[Filter]) -> list[Card]:
    """These products in this order, less those that are unpublished or don't match."""
    if not refs:
        return []
    condition, parameters = where(filters, schema())
    found = rows(
        f"""
        SELECT p.ref, p.name, best.price,
            (SELECT compare_at_price FROM catalog_variant WHERE id = best.variant_id),
            (SELECT name FROM catalog_brand WHERE id = p.brand_id),
            best.available, i.file, i.address, whole.variants, whole.stock
        FROM catalog_product p
        CROSS JOIN LATERAL (
            SELECT variant_id, price, available FROM catalog_offer o WHERE product_id = p.id AND {condition}
            ORDER BY available DESC, price, variant_id LIMIT 1
        ) best
        LEFT JOIN LATERAL (
            SELECT file, address FROM catalog_productimage WHERE product_id = p.id
            ORDER BY position, id LIMIT 1
        ) i ON TRUE
        CROSS JOIN LATERAL (
            SELECT sum(variants)::int AS variants, CASE WHEN bool_and(limited) THEN sum(stock) END AS stock
            FROM (
                SELECT count(*) AS variants, bool_and(stock IS NOT NULL AND NOT backorder) AS limited,
                    min(stock) AS stock
                FROM catalog_variant WHERE product_id = p.id GROUP BY pool, CASE WHEN pool = '' THEN id END
            ) pools
        ) whole
        WHERE p.ref = ANY(%s::text[])
        """,  # noqa: S608  # values travel as parameters
        [*parameters, list(refs)],
    )
    cards = {
        ref: Card(
            ref=ref,
            name=name,
            price=price,
            compare_at_price=was if was and was > price else None,
            brand=brand or "",
            available=available,
            image=storage.address(file) if file else address or "",
            variants=variants,
            left=left,
        )
        for ref, name, price, was, brand, available, file, address, variants, left in found
    }
    return [cards[ref] for ref in refs if ref in cards]


def cards_for(refs: Sequence[str], filters: Sequence[Filter] = ()) -> list[Card]:
    """These products in this order, less the unpublished, priced by `filters` where they match them."""
    found = {card.ref: card for card in matching_cards(refs, filters)}
    if filters:
        found |= {card.ref: card for card in matching_cards([ref for ref in refs if ref not in found], ())}
    return [found[ref] for ref in refs if ref in found]
