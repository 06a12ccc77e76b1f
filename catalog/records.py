"""A published product, whole, as plain values."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from catalog.bulk import rows
from catalog.filters import Scalar, as_text
from catalog.text import separated, singular


@dataclass(frozen=True)
class VariantRecord:
    id: int
    sku: str
    options: dict[str, str]
    price: Decimal
    compare_at_price: Decimal | None
    limit: int | None
    """How many can be sold; None where there is no limit."""
    pool: str = ""
    """Variants with the same one share their limit."""

    @property
    def available(self) -> bool:
        return self.limit != 0


@dataclass(frozen=True)
class Detail:
    key: str
    name: str
    kind: str
    unit: str
    values: tuple[Scalar, ...]

    @property
    def text(self) -> str:
        spelt_out = len(self.unit) > 3 and self.unit.islower()  # "1 year", but "1 ms"
        unit = singular(self.unit) if spelt_out and self.values == (1,) else self.unit
        texts = (separated(one) if isinstance(one, float) else as_text(one) for one in self.values)
        return f"{', '.join(texts)} {unit}".strip()


@dataclass(frozen=True)
class Record:
    ref: str
    name: str
    brand: str
    description: str
    tags: str
    categories: tuple[str, ...]
    details: dict[str, Detail]
    variants: tuple[VariantRecord, ...]
    traits: dict[str, list[str]] = field(default_factory=dict)
    """What was read from its text, by `Trait.Key`."""

    @property
    def options(self) -> dict[str, list[str]]:
        """Each option's values, in the order of the variants."""
        found: dict[str, dict[str, None]] = {}
        for variant in self.variants:
            for name, value in variant.options.items():
                found.setdefault(name, {})[value] = None
        return {name: list(values) for name, values in found.items()}

    @property
    def left(self) -> int | None:
        """How many can be sold, of all variants together; None where there is no limit."""
        if any(variant.limit is None for variant in self.variants):
            return None
        return sum({variant.pool or variant.id: variant.limit or 0 for variant in self.variants}.values())


def records(refs: Sequence[str]) -> list[Record]:
    """In the order of `refs`, less those that are not on sale."""
    refs = [ref for ref in refs if "\0" not in ref]
    if not refs:
        return []
    found = rows(
        """
        SELECT p.ref, p.name, coalesce(b.name, ''), p.description, p.tags,
            ARRAY(SELECT c.name FROM catalog_product_categories pc
                JOIN catalog_category c ON c.id = category_id WHERE pc.product_id = p.id ORDER BY pc.id),
            (SELECT json_agg(json_build_array(a.key, a.name, a.kind, a.unit, v.value)
                    ORDER BY a.position, a.id, v.id)
                FROM catalog_attributevalue v JOIN catalog_attribute a ON a.id = attribute_id
                WHERE v.product_id = p.id),
            (SELECT json_agg(json_build_array(id, sku, options, price::text, compare_at_price::text,
                    CASE WHEN NOT backorder THEN stock END, pool) ORDER BY id)
                FROM catalog_variant WHERE product_id = p.id),
            (SELECT json_object_agg(key, own) FROM (
                SELECT key, array_agg(value ORDER BY id) AS own FROM catalog_trait WHERE product_id = p.id
                GROUP BY key ORDER BY min(id)
            ) t)
        FROM catalog_product p LEFT JOIN catalog_brand b ON b.id = p.brand_id
        WHERE p.published AND p.ref = ANY(%s::text[])
        """,
        [refs],
    )
    by_ref = {
        ref: Record(
            ref,
            name,
            brand,
            description,
            tags,
            tuple(categories),
            _details(values or []),
            tuple(
                VariantRecord(id_, sku, options, Decimal(price), Decimal(was) if was else None, *stock)
                for id_, sku, options, price, was, *stock in variants
            ),
            traits or {},
        )
        for ref, name, brand, description, tags, categories, values, variants, traits in found
        if variants
    }
    return [by_ref[ref] for ref in refs if ref in by_ref]


def record(ref: str) -> Record | None:
    return next(iter(records([ref])), None)


def _details(values: list[list[str]]) -> dict[str, Detail]:
    details: dict[str, Detail] = {}
    for key, name, kind, unit, text in values:
        earlier = details[key].values if key in details else ()
        details[key] = Detail(key, name, kind, unit, (*earlier, _typed(kind, text)))
    return details


def _typed(kind: str, text: str) -> Scalar:
    if kind == "boolean":
        return text.lower() == "yes"
    if kind == "number":
        try:
            return float(text)
        except ValueError:  # the merchant changed the attribute's kind afterwards
            return text
    return text
