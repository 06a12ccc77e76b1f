"""The stretch of days that a report covers."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import ClassVar

from django.http import HttpRequest
from django.utils import timezone


@dataclass(frozen=True)
class Period:
    """Whole days in the store's zone, of which today is the last."""

    CHOICES: ClassVar = (7, 30, 90)

    days: int = 30

    @classmethod
    def asked(cls, request: HttpRequest) -> "Period":
        return next((cls(days) for days in cls.CHOICES if str(days) == request.GET.get("days")), cls())

    @property
    def dates(self) -> list[date]:
        today = timezone.localdate()
        return [today - timedelta(days=back) for back in reversed(range(self.days))]

    @property
    def start(self) -> datetime:
        return timezone.make_aware(datetime.combine(self.dates[0], time.min))
