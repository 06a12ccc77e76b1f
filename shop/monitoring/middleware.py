from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from shop.monitoring import ids
from shop.monitoring.counting import Count, count

Handler = Callable[[HttpRequest], HttpResponse]


def watch(respond: Handler) -> Handler:
    """Outermost, so that it sees the failures of other middleware too."""

    def watched(request: HttpRequest) -> HttpResponse:
        with ids.scope() as own:
            setattr(request, ids.ATTRIBUTE, own)
            response = respond(request)
        # A probe's 503 is its answer, and no shopper's error.
        if response.status_code >= 500 and request.path != "/healthz":
            count(Count.HTTP_ERRORS)
        return response

    return watched
