"""Stock that orders take and give back. Lock order: visit, order, variants by id, discount code."""

from collections.abc import Iterable

from django.db import IntegrityError, transaction
from django.db.models import F, Q

from catalog import bulk, indexing
from catalog.models import Variant
from shop.errors import Refused
from shop.models import OrderLine


def locked(variant_ids: Iterable[int | None]) -> dict[int | None, Variant]:
    """With any that may share their stock."""
    ids = list(filter(None, variant_ids))
    pooled = Variant.objects.filter(pk__in=ids).exclude(pool="").values_list("product", flat=True)
    rows = Variant.objects.filter(Q(pk__in=ids) | Q(product__in=list(pooled)))
    return {variant.pk: variant for variant in bulk.locking(rows)}


@transaction.atomic
def take(lines: Iterable[OrderLine]) -> None:
    """Take these saved lines' units, or raise Refused. A backorder takes only what there is."""
    lines = list(lines)
    variants = locked(line.variant_id for line in lines)
    for line in lines:
        variant = variants[line.variant_id]
        if variant.pool:  # an earlier line may have taken from it
            variant.refresh_from_db(fields=["stock"])
        if variant.stock is not None:
            line.taken = min(line.quantity, variant.stock) if variant.backorder else line.quantity
            try:
                _move(variant, -line.taken)
            except IntegrityError:  # the column's constraint: stock is never negative
                raise Refused("out_of_stock", f"There is not enough left of {line.name}.") from None
    OrderLine.objects.bulk_update(lines, ["taken"])


@transaction.atomic
def put_back(lines: Iterable[OrderLine]) -> None:
    """Return what these lines took. A second call returns nothing more."""
    lines = list(lines)
    variants = locked(line.variant_id for line in lines)
    stored = OrderLine.objects.filter(pk__in=[line.pk for line in lines])
    for variant_id, taken in stored.values_list("variant", "taken"):
        if (variant := variants.get(variant_id)) and variant.stock is not None:
            _move(variant, taken)
    stored.update(taken=0)
    for line in lines:
        line.taken = 0


def _move(variant: Variant, units: int) -> None:
    variant.with_pool().update(stock=F("stock") + units)
    variant.refresh_from_db(fields=["stock"])
    if units and variant.stock in (0, units):  # it sold out, or came back
        ids = list(variant.with_pool().values_list("pk", flat=True))
        # Not before the commit: an import holds the index's lock while it waits for this row.
        transaction.on_commit(lambda: indexing.restock(*ids), robust=True)
