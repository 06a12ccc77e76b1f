"""Sales with dates. A variant's `price` is always what it costs now, so the dates move it when they come."""

from datetime import datetime
from decimal import Decimal
from typing import Protocol

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from catalog import bulk, indexing
from catalog.models import Product, Variant

PLAN = ("sale_price", "sale_starts", "sale_ends")
FIELDS = ("price", "compare_at_price", *PLAN)


class Priced(Protocol):
    price: Decimal
    compare_at_price: Decimal | None
    sale_price: Decimal | None
    sale_starts: datetime | None
    sale_ends: datetime | None


def advance(variant: Priced, now: datetime) -> None:
    """Start its planned sale, or end its running one, if the time has come."""
    over = variant.sale_ends is not None and variant.sale_ends <= now
    if variant.sale_starts and variant.sale_starts > now and not over:
        return
    if variant.sale_price is not None:
        if variant.sale_price < variant.price and not over:
            variant.price, variant.compare_at_price = variant.sale_price, variant.price
        else:  # it never runs, so its end must not touch the price
            variant.sale_ends = None
    elif over:
        if variant.compare_at_price and variant.compare_at_price > variant.price:
            variant.price, variant.compare_at_price = variant.compare_at_price, None
        variant.sale_ends = None
    variant.sale_price = variant.sale_starts = None


def fault(variant: Priced, now: datetime) -> tuple[str, str] | None:
    """The field and the cause, if a plan that a merchant has typed cannot run."""
    planned, starts, ends = variant.sale_price, variant.sale_starts, variant.sale_ends
    if planned is None and (starts or (ends and not variant.compare_at_price)):
        return "sale_price", "a date needs a sale price"
    if planned is not None and not 0 < planned < variant.price:
        return "sale_price", "a sale price must be above 0 and below the price"
    if planned is not None and (variant.compare_at_price or 0) > variant.price:
        return "sale_price", "it is reduced already; change the price itself, or first empty the former price"
    if ends and ends <= max(starts or now, now):
        return "sale_ends", "the end must be still to come, and after the start"
    return None


def advance_due() -> None:
    """Start and end the sales whose time has come, and unpublish what has expired. An import puts it off."""
    now = timezone.now()
    due = Variant.objects.filter(Q(sale_starts__lte=now) | Q(sale_ends__lte=now))
    expired = Product.objects.filter(expires__lte=now)
    if not (due.exists() or expired.exists()):
        return
    with transaction.atomic():
        if not indexing.try_lock():
            return
        ids = list(expired.values_list("pk", flat=True))
        expired.update(published=False, expires=None)
        variants = list(bulk.locking(due))
        for variant in variants:
            advance(variant, now)
        Variant.objects.bulk_create(
            variants, 1000, update_conflicts=True, unique_fields=["id"], update_fields=FIELDS
        )
        indexing.reindex({*ids, *(variant.product_id for variant in variants)})
