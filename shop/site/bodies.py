"""How large a request's body may be, and what its sender is told of one that is larger."""

from contextlib import closing

from django.conf import settings
from django.contrib import auth
from django.db import connection
from django.http import HttpRequest, HttpResponse, parse_cookie

from catalog.importers.reading import LARGEST_FILE
from catalog.photos import dropped
from shop.accounts.session_store import SessionStore
from shop.api.errors import LARGEST_BODY, error
from shop.pacing import pages

API, API_PHOTO, ADMIN = "/api/v1/", "/api/v1/visit/photos", "/admin/"
LARGEST_FORM = 256 * 1024  # the one that pays lists a whole cart
# With room to spare, so that the import's own form gets to explain a file that is a little too large.
LARGEST_FROM_STAFF = LARGEST_FILE + 10_000_000


def largest(path: str) -> int:
    """From anyone."""
    if path in (API_PHOTO, pages.PHOTO):
        return dropped.LARGEST if settings.FLOORWALKER_PHOTO_SEARCH else LARGEST_FORM
    return LARGEST_BODY if path.startswith(API) else LARGEST_FORM


def is_staff(cookies: str) -> bool:
    request = HttpRequest()
    request.session = SessionStore(parse_cookie(cookies).get(settings.SESSION_COOKIE_NAME))
    with closing(connection):
        return bool(getattr(auth.get_user(request), "is_staff", False))


def too_large(path: str, most: int, *, htmx: bool) -> HttpResponse:
    sentence = f"A request's body can be at most {most:,} bytes."
    if path in (API_PHOTO, pages.PHOTO):
        if settings.FLOORWALKER_PHOTO_SEARCH:
            sentence = f"A photo can be at most {most // 10**6} MB."
        else:
            sentence = "This store does not search by photo."
    elif most == LARGEST_FROM_STAFF:
        sentence = f"A form's files can be at most {most // 10**6} MB in all. Nothing was saved."
    elif path.startswith(ADMIN):
        sentence = "Only staff can send this much, and you are not signed in. Sign in and try again."
    elif not path.startswith(API):
        sentence = f"A form can hold at most {most // 1024} KB. Shorten what you entered and try again."
    if path == API_PHOTO:
        return error("photo_too_large" if settings.FLOORWALKER_PHOTO_SEARCH else "photo_search_off", sentence)
    if path.startswith(API):
        return error("body_too_large", sentence)
    return pages.refusal(path, "That is too much to send", sentence, status=413, htmx=htmx)
