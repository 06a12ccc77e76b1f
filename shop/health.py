"""GET /healthz: whether the store can serve a shopper, and if not, which part is at fault."""

import redis
from celery import current_app
from django.db import Error as DatabaseFailure
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from kombu.exceptions import OperationalError

from catalog import preparing
from catalog.models import Product
from catalog.photos import indexing as photos
from shop import broker

PATIENCE_SECONDS = 1.0


@require_safe
@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    try:
        filled, pending = Product.objects.exists(), preparing.pending() + photos.pending()
    except DatabaseFailure:
        return _unavailable("database", "The database does not answer.")
    if not filled:
        return _unavailable("catalog", "No catalog has been imported yet.")
    try:
        answered = _worker_answers()
    except (redis.RedisError, OperationalError):
        return _unavailable("broker", "The broker does not answer.")
    if not answered:
        return _unavailable("worker", "No worker answers.")
    return JsonResponse({"pending": pending})


def _worker_answers() -> bool:
    # Ask the broker first: Celery would keep retrying one that is down.
    return broker.has_workers() and bool(current_app.control.ping(timeout=PATIENCE_SECONDS, limit=1))


def _unavailable(part: str, message: str) -> JsonResponse:
    response = JsonResponse({"error": {"code": part, "message": message}}, status=503)
    # A probe repeats every few seconds, and Django would log each 503 as an error.
    response._has_been_logged = True  # type: ignore[attr-defined]
    return response
