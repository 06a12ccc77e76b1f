"""Has each product's text read once, and stores its traits. FLOORWALKER_PRODUCT_READER names the reader."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

from django.conf import settings
from django.db import transaction
from django.utils.module_loading import import_string

from catalog import bulk, indexing, version
from catalog.models import Product, Reading, Trait
from catalog.text import fold, singular

EDITION = 1
"""Raise it when the reader has changed, and every store reads its products again."""
BATCH = 128
SHOWN_EVERY = 5000
"""Each process rebuilds its index to take in what was read, so it is told only after so many products."""
_UNREAD = """
    FROM catalog_document d WHERE NOT EXISTS (
        SELECT FROM catalog_reading r
        WHERE r.product_id = d.product_id AND r.digest = d.digest AND r.edition = %s
    )
"""


class Found(NamedTuple):
    key: str
    value: str
    words: str


Reader = Callable[[str, str], Iterable[Found]]
"""From a product's name and description."""


def pending() -> int:
    """Products still to read."""
    return int(bulk.rows(f"SELECT count(*) {_UNREAD}", [EDITION])[0][0])


def read_batch() -> int:
    """Read some of the pending products, and return how many there were."""
    ids = [pk for (pk,) in bulk.rows(f"SELECT product_id {_UNREAD} ORDER BY 1 LIMIT %s", [EDITION, BATCH])]
    if not ids:
        return 0
    reader: Reader = import_string(settings.FLOORWALKER_PRODUCT_READER)
    texts = Product.objects.filter(pk__in=ids).values_list("pk", "brand__name", "name", "description")
    # No lock is held meanwhile. A product that is edited by then has another digest, and is read again.
    read = {pk: (indexing.digest(*text), _sensible(reader(*text), brand)) for pk, brand, *text in texts}
    with transaction.atomic():
        indexing.lock()
        _store({pk: read[pk] for pk in Product.objects.filter(pk__in=read).values_list("pk", flat=True)})
        indexing.rewrite(ids)
        if pending() % SHOWN_EVERY < BATCH:
            version.bump()
    return len(ids)


def _sensible(found: Iterable[Found], brand: str | None) -> list[Found]:
    """Its maker's name may be a noun, but is not its kind."""
    return [
        one for one in found if one.key != Trait.Key.KIND or singular(fold(one.value)) != fold(brand or "")
    ]


def _store(read: dict[int, tuple[str, list[Found]]]) -> None:
    corrected = defaultdict(list, Reading.objects.filter(pk__in=read).values_list("pk", "corrected"))
    old = Trait.objects.filter(product__in=read).values_list("pk", "product", "key")
    Trait.objects.filter(pk__in=[pk for pk, product, key in old if key not in corrected[product]]).delete()
    rows = [(pk, *one) for pk, (_, found) in read.items() for one in found if one.key not in corrected[pk]]
    bulk.insert(Trait, ("product_id", *Found._fields), rows)
    Reading.objects.bulk_create(
        [Reading(product_id=pk, digest=digest, edition=EDITION) for pk, (digest, _) in read.items()],
        update_conflicts=True,
        unique_fields=["product"],
        update_fields=["digest", "edition"],
    )


def correct(product: Product, keys: Collection[str]) -> None:
    """From now on this product's traits of these keys are the merchant's, even where none is left."""
    reading, _ = Reading.objects.get_or_create(product=product)
    reading.corrected = sorted({*reading.corrected, *keys})
    reading.save(update_fields=["corrected"])


def forget(product_ids: Collection[int]) -> None:
    """Drop the corrections, so that these products are read afresh."""
    Reading.objects.filter(pk__in=product_ids).delete()
