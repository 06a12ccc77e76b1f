"""Admin's log, which files an account under the list that it was on at the time."""

from collections.abc import Iterable

from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import User
from django.contrib.contenttypes.models import ContentType
from django.db.models import Model, QuerySet

from shop.models import Customer


def log_of(model: type[Model], ids: Iterable[object]) -> QuerySet[LogEntry]:
    lists = (User, Customer) if issubclass(model, User) else (model,)
    kinds = ContentType.objects.get_for_models(*lists, for_concrete_models=False)
    return LogEntry.objects.filter(content_type__in=kinds.values(), object_id__in=map(str, ids))
