"""Erases conversations that are older than the merchant keeps them."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone

from advisor.forgetting import erase
from advisor.models import Turn
from advisor.preferences import preferences
from shop.models import FrontendEvent, Visit

BATCH = 200


def expire() -> int:
    """Returns the number of visits deleted. Orders and messages to the merchant outlive their visit."""
    cutoff = timezone.now() - timedelta(days=preferences().keep_days)
    idle = Visit.objects.filter(
        ~Exists(FrontendEvent.objects.filter(visit=OuterRef("pk"), at__gte=cutoff)),
        ~Exists(Turn.objects.filter(visit=OuterRef("pk"), created__gte=cutoff)),
        started__lt=cutoff,
    )
    deleted = 0
    while True:
        with transaction.atomic():  # a visit that is locked is in use after all
            batch = list(idle.select_for_update(skip_locked=True).values_list("pk", flat=True)[:BATCH])
            Visit.objects.filter(pk__in=batch).delete()
        deleted += len(batch)
        if len(batch) < BATCH:
            break
    with transaction.atomic():
        erase(Turn.objects.filter(created__lt=cutoff, status=Turn.Status.DONE, erased=False))
    return deleted
