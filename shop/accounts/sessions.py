"""Keeps a session's visit in step with who is signed in, whichever page signed them in or out."""

import uuid
from collections.abc import Callable

from django.conf import settings
from django.contrib import auth
from django.contrib.auth.models import AnonymousUser, User
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import rotate_token
from django.utils.functional import SimpleLazyObject
from django_htmx.http import HttpResponseClientRefresh
from django_htmx.middleware import HtmxDetails

from shop.accounts import browsers, visits
from shop.accounts.session_store import SessionStore
from shop.demo import customer
from shop.monitoring import ids
from shop.views.shopper import visit_in

Handler = Callable[[HttpRequest], HttpResponse]


def middleware(respond: Handler) -> Handler:
    def follow(request: HttpRequest) -> HttpResponse:
        if request.path.startswith(settings.MEDIA_URL):  # a picture is the same for everyone
            return respond(request)
        if _drop_if_dead(request):
            rotate_token(request)
            if HtmxDetails(request):
                return HttpResponseClientRefresh()
        _adopt(request)
        visit = visit_in(request.session)
        ids.note(visit)
        user, password = _credentials(request)

        response = respond(request)

        if _credentials(request) == (user, password):
            return response
        rotate_token(request)  # which also tells the browser's other tabs
        if isinstance(request.user, User):
            browsers.remember(request, response, request.user)
        if user is None:
            _adopt(request)
        elif isinstance(request.user, User) and str(request.user.pk) == user:
            visits.end_all(request.user, but=visit)
        elif visit:
            visits.end([visit])
        return response

    return follow


def live_visit(session_key: str | None) -> uuid.UUID | None:
    """For a socket, which outlives its copy of the session: the visit that the session holds now."""
    request = HttpRequest()
    request.session = SessionStore(session_key)
    request.user = SimpleLazyObject(lambda: auth.get_user(request))  # type: ignore[assignment]
    _drop_if_dead(request)
    return visit_in(request.session)


def _credentials(request: HttpRequest) -> tuple[str | None, str | None]:
    """The user's id, and a hash that changes with their password."""
    return request.session.get(auth.SESSION_KEY), request.session.get(auth.HASH_SESSION_KEY)


def _drop_if_dead(request: HttpRequest) -> bool:
    """A session is dead once its user has another password, or is inactive, deleted or shut out."""
    visit = visit_in(request.session)  # first, since looking at the user may empty the session
    if auth.SESSION_KEY not in request.session:
        return False
    if request.user.is_authenticated and not customer.is_shut_out(request.user):
        return False
    request.user = AnonymousUser()
    request.session.flush()
    if visit:
        visits.end([visit])
    return True


def _adopt(request: HttpRequest) -> None:
    if isinstance(request.user, User) and (visit := visit_in(request.session)):
        visits.adopt(visit, request.user)
