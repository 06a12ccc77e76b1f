"""Keeps the search index in step with the products."""

import hashlib
import json
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from django.db import connection, transaction

from catalog import bulk, embeddings, version
from catalog.models import (
    Attribute,
    AttributeValue,
    Category,
    Document,
    Embedding,
    Offer,
    Product,
    Term,
    Trait,
    Variant,
)
from catalog.models.products import RESERVED_KEYS
from catalog.text import affirmed, fold, key_for, searchable

BATCH = 1000
LONGEST_TERM = 200
LONGEST_TEXT = 20_000
_LOCK = 0x466C6F6F  # an advisory lock: two writers would race to create the same terms


def option_key(name: str) -> str:
    key = key_for(name)[:100]
    return f"option_{key}" if key in RESERVED_KEYS or not key else key


def lock() -> None:
    """Wait for other writers of the catalog, and keep them out until this transaction ends."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_LOCK])


def try_lock() -> bool:
    """`lock`, unless that would mean waiting."""
    return bool(bulk.rows("SELECT pg_try_advisory_xact_lock(%s)", [_LOCK])[0][0])


def reindex(
    product_ids: Iterable[int] | None = None, progress: Callable[[int, int], None] | None = None
) -> None:
    """Rebuild these products' rows (None: all). Queue `tasks.embed_pending` after the commit."""
    with transaction.atomic():
        lock()
        ids = sorted(Product.objects.values_list("id", flat=True) if product_ids is None else product_ids)
        rewrite(ids, progress)
        if len(ids) >= BATCH // 5:
            with connection.cursor() as cursor:
                cursor.execute("ANALYZE catalog_offer, catalog_document, catalog_product")
        version.bump()


def rewrite(ids: Sequence[int], progress: Callable[[int, int], None] | None = None) -> None:
    """The rows alone, for a caller that holds the lock. Other processes see them after the next bump."""
    writer = _Writer()
    for start in range(0, len(ids), BATCH):
        writer.write(ids[start : start + BATCH])
        if progress:
            progress(min(start + BATCH, len(ids)), len(ids))
    # GIN takes rows in bulk through a pending list, which every search would have to scan.
    bulk.rows("SELECT gin_clean_pending_list('offer_terms'), gin_clean_pending_list('document_text')")


def digest(name: str, description: str) -> str:
    return hashlib.blake2b(f"{name}\n{description}".encode(), digest_size=16).hexdigest()


def restock(*variant_ids: int) -> None:
    """For variants that sold out or came back, which needs nothing else rebuilt."""
    with transaction.atomic():
        lock()
        for variant in Variant.objects.filter(pk__in=variant_ids):
            Offer.objects.filter(pk=variant.pk).update(available=variant.available)
        version.bump(version.Part.STOCK)


class _Product(NamedTuple):
    pk: int
    ref: str
    name: str
    brand: str | None
    tags: str
    description: str


class _Writer:
    def __init__(self) -> None:
        self.terms = {(term.key, term.value): term for term in Term.objects.all()}
        self.categories = {category.pk: category for category in Category.objects.all()}
        self.attributes = {attribute.pk: attribute for attribute in Attribute.objects.all()}
        self.term = cache(self._term)
        self.option_key = cache(option_key)
        # The models hold these rules, but an instance for each row is slow.
        self.available = cache(lambda stock, backorder: Variant(stock=stock, backorder=backorder).available)
        self.number = cache(lambda value: AttributeValue(value=value).number)

    def write(self, ids: Sequence[int]) -> None:
        fields = ("id", "ref", "name", "brand__name", "tags", "description")
        products = bulk.of_products(Product.objects.filter(published=True), ids, "id").values_list(*fields)
        filed = bulk.by_product(Product.categories.through.objects.order_by("category"), ids, "category_id")
        values = bulk.by_product(AttributeValue.objects.all(), ids, "attribute_id", "value")
        variants = bulk.by_product(Variant.objects.all(), ids, "id", "options", "price", "stock", "backorder")
        traits = bulk.by_product(Trait.objects.all(), ids, "key", "value")
        offers, documents = [], []
        for product in map(_Product._make, products):
            labels, numbers, texts = self._describe(product, filed[product.pk], values[product.pk])
            shared = {self.term(key, label) for key, label in (*labels, *traits[product.pk])}
            measures = json.dumps(numbers)
            options = []
            for variant, chosen, price, stock, backorder in variants[product.pk]:
                own = [(self.option_key(name), value) for name, value in chosen.items()]
                options += [value for _, value in own]
                terms = shared | {self.term(key, label) for key, label in own}
                array = "{" + ",".join(map(str, sorted(filter(None, terms)))) + "}"
                offers.append((variant, product.pk, price, self.available(stock, backorder), array, measures))
            if variants[product.pk]:
                documents.append(_document(product, labels, [*texts, *dict.fromkeys(options)]))
        bulk.of_products(Offer.objects.all(), ids).delete()
        bulk.insert(Offer, ("variant_id", "product_id", "price", "available", "terms", "numbers"), offers)
        _store_documents(ids, documents)

    def _describe(
        self, product: _Product, filed: list[tuple[int]], values: list[tuple[int, str]]
    ) -> tuple[list[tuple[str, str]], dict[str, float], list[str]]:
        labels = [("brand", product.brand)] if product.brand else []
        for (category_id,) in filed:
            category = self.categories.get(category_id)
            while category is not None:
                labels.append(("category", category.name))
                category = self.categories.get(category.parent_id or 0)
        numbers, texts = {}, []
        for attribute_id, value in values:
            attribute = self.attributes[attribute_id]
            if attribute.kind == Attribute.Kind.TEXT:
                texts.append(value)
            elif attribute.kind != Attribute.Kind.NUMBER:
                labels.append((attribute.key, value))
            elif (number := self.number(value)) is not None:
                numbers[attribute.key] = number
        return labels, numbers, texts

    def _term(self, key: str, label: str) -> int | None:
        label = " ".join(label.split())[:LONGEST_TERM]
        value = fold(label)[:LONGEST_TERM]
        if not value:
            return None
        if (key, value) not in self.terms:
            self.terms[key, value] = Term.objects.create(key=key, value=value, label=label)
        term = self.terms[key, value]
        if key in ("brand", "category") and term.label != label:  # respelt in admin
            term.label = label
            term.save(update_fields=["label"])
        return term.pk


class _Document(NamedTuple):
    """`a` to `d` are the texts of each weight."""

    id: int
    a: str
    b: str
    c: str
    d: str
    summary: str
    digest: str


def _document(product: _Product, labels: list[tuple[str, str]], rest: list[str]) -> _Document:
    def indexed(*parts: str) -> str:
        return searchable(" ".join(parts)[:LONGEST_TEXT])

    filed = [label for key, label in labels if key == "category"]
    named = [label for key, label in labels if key != "category" and label not in ("yes", "no")]
    # What comes first counts most, and a brand or a colour says little of what a thing is for.
    parts = [product.name, ", ".join(filed[:6]), product.description[:300], ", ".join(named[:8])]
    summary = ". ".join(filter(None, parts))
    return _Document(
        product.pk,
        indexed(affirmed(product.name, title=True)),
        indexed(product.ref, product.tags),
        indexed(affirmed(product.description[:LONGEST_TEXT])),
        indexed(*filed, *named, *rest),
        summary,
        digest(product.name, product.description),
    )


def _store_documents(ids: Sequence[int], documents: list[_Document]) -> None:
    summaries = {document.id: document.summary for document in documents}
    # Wait for a batch that is being embedded, or its vectors of the old summaries would outlive the delete.
    before = dict(bulk.of_products(Document.objects.select_for_update(), ids).values_list("pk", "summary"))
    Embedding.objects.filter(pk__in=[pk for pk in before if summaries.get(pk) != before[pk]]).delete()
    Document.objects.filter(pk__in=before).delete()
    with connection.cursor() as cursor:
        cursor.execute(
            """
            INSERT INTO catalog_document (product_id, text, summary, digest)
            SELECT id, setweight(to_tsvector('english', a), 'A') || setweight(to_tsvector('english', b), 'B')
                || setweight(to_tsvector('english', c), 'C') || setweight(to_tsvector('english', d), 'D'),
                summary, digest
            FROM json_to_recordset(%s)
                AS new (id bigint, a text, b text, c text, d text, summary text, digest text)
            """,
            [json.dumps([document._asdict() for document in documents], ensure_ascii=False)],
        )


_UNEMBEDDED = "FROM catalog_document d WHERE NOT EXISTS (SELECT FROM catalog_embedding e WHERE e.product_id = d.product_id)"  # noqa: E501


def pending() -> int:
    """Products still to embed."""
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT count(*) {_UNEMBEDDED}")
        return int(cursor.fetchone()[0])


def embed_batch(size: int = 64) -> int:
    """Embed some of the pending products, and return how many there were."""
    with transaction.atomic(), connection.cursor() as cursor:
        # The row locks keep a reindex from changing a summary under its new vector, and share out the work.
        cursor.execute(f"SELECT product_id, summary {_UNEMBEDDED} LIMIT %s FOR UPDATE SKIP LOCKED", [size])
        rows = cursor.fetchall()
        if rows:
            vectors = embeddings.embed_all([summary for _, summary in rows])
            made = [Embedding(product_id=pk, vector=v) for (pk, _), v in zip(rows, vectors, strict=True)]
            Embedding.objects.bulk_create(made, ignore_conflicts=True)
            version.bump(version.Part.VECTORS)
    return len(rows)
