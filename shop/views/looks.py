"""Files that are made from what the merchant has stored: the accent's stylesheet, and thumbnails."""

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from catalog import storage, thumbnails
from shop.accent import stylesheet
from shop.store import store


@require_safe
@cache_control(public=True, max_age=3600)
def accent(request: HttpRequest) -> HttpResponse:
    """Pages put the colour in the query, so a new one is fetched at once."""
    color = store().accent
    return HttpResponse(stylesheet(color) if color else "", content_type="text/css")


@require_safe
@cache_control(public=True, max_age=24 * 3600)
def thumbnail(request: HttpRequest, size: int, name: str) -> HttpResponse:
    if size not in thumbnails.SIZES or not thumbnails.is_photo(name):
        raise Http404
    try:
        made = thumbnails.thumbnail(name, size)
    except storage.StorageFailed:
        raise
    except OSError as error:
        raise Http404 from error
    if made is None:
        return HttpResponseRedirect(storage.address(name))
    return HttpResponse(made, content_type="image/webp")
