"""Serve uploaded and imported pictures, from whichever storage holds them."""

import mimetypes

from django.core.files.storage import default_storage
from django.http import FileResponse, Http404, HttpRequest, HttpResponseNotModified
from django.http.response import HttpResponseBase
from django.utils.http import http_date
from django.views.decorators.http import require_safe
from django.views.static import was_modified_since

from catalog import storage

# An SVG or HTML file opened on its own would otherwise run script as the store.
INERT = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox"


@require_safe
def serve_media(request: HttpRequest, path: str) -> HttpResponseBase:
    if not storage.is_plain(path):
        raise Http404
    try:
        response = _file(request, path)
    except storage.StorageFailed:
        raise  # A 404 would be believed, and remembered.
    except OSError as error:  # Also a folder, or a name that no file can have.
        raise Http404 from error
    response["Content-Security-Policy"] = INERT
    response["Cache-Control"] = "public, max-age=3600"
    return response


def _file(request: HttpRequest, name: str) -> HttpResponseBase:
    changed = storage.modified(name).timestamp()
    if not was_modified_since(request.headers.get("If-Modified-Since"), changed):
        return HttpResponseNotModified()
    kind, encoding = mimetypes.guess_type(name)
    response = FileResponse(default_storage.open(name), content_type=kind or "application/octet-stream")
    response["Last-Modified"] = http_date(changed)
    if encoding:
        response["Content-Encoding"] = encoding
    return response
