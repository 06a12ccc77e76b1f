"""GET /metrics, for Prometheus."""

from importlib import import_module

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe


@require_safe
@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    if not settings.FLOORWALKER_METRICS_TOKEN:
        raise Http404
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not constant_time_compare(
        token.strip(), settings.FLOORWALKER_METRICS_TOKEN
    ):
        return HttpResponse(
            "Send 'Authorization: Bearer TOKEN' with the value of FLOORWALKER_METRICS_TOKEN.\n",
            status=401,
            content_type="text/plain",
            headers={"WWW-Authenticate": "Bearer"},
        )
    # Imported by the first scrape, so that a store that nobody scrapes never loads Prometheus's library.
    exposition = import_module("shop.monitoring.exposition")
    return HttpResponse(exposition.text(), content_type=exposition.CONTENT_TYPE)
