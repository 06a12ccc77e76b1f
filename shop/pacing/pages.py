"""Counts each request for a page before it costs a query, and tells the shopper of a refusal."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers

from shop.pacing import rates
from shop.throttle import TooMany, client_address

PHOTO = "/chat/photo/"
# The API counts its own. Admin's only open door is its sign-in, which does too.
_NOT_COUNTED = ("/api/v1/", "/admin/", "/media/", "/thumbnails/")
_NOR_THESE = {"/healthz", "/metrics", "/accent.css"}
_BY_PATH = {
    "/api/v1/reference": rates.READS,
    "/chat/say/": rates.MESSAGES,
    "/chat/starters/": rates.READS,
    "/suggest/": rates.COMPLETIONS,
}


class Middleware:
    def __init__(self, respond: Callable[[HttpRequest], HttpResponse]) -> None:
        self.respond = respond

    def __call__(self, request: HttpRequest) -> HttpResponse:
        path = request.path_info
        if path in _BY_PATH or not (path.startswith(_NOT_COUNTED) or path in _NOR_THESE):
            cookie = request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")
            # In a visit, loading a page is a click too.
            clicked = cookie or request.method == "POST" or "HX-Request" in request.headers
            rate = _BY_PATH.get(path, rates.CLICKS if clicked else rates.READS)
            try:
                rate.count(client_address(request), cookie)
            except TooMany as refusal:
                return _too_many(request, refusal)
        return self.respond(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return _too_many(request, error) if isinstance(error, TooMany) else None


def refusal(path: str, title: str, sentence: str, *, status: int, htmx: bool) -> HttpResponse:
    """In the form that the page's script shows, or as a page. It needs no database."""
    if path == PHOTO:
        return JsonResponse({"error": sentence}, status=status)
    if htmx:
        return HttpResponse(sentence, content_type="text/plain; charset=utf-8", status=status)
    html = render_to_string("shop/refused.html", {"title": title, "sentence": sentence})
    return HttpResponse(html, status=status)


def _too_many(request: HttpRequest, error: TooMany) -> HttpResponse:
    htmx = "HX-Request" in request.headers
    response = refusal(request.path_info, "One moment, please", str(error), status=429, htmx=htmx)
    response["Retry-After"] = error.seconds
    add_never_cache_headers(response)
    return response
