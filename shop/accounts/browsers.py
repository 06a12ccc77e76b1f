"""A cookie by which a browser shows that it has had an account's password. It signs nobody in."""

import secrets
from datetime import timedelta

from django.conf import settings
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare, salted_hmac

COOKIE = "known_browser"
LIFETIME = timedelta(days=365)
MOST_ACCOUNTS = 5


def mark_of(request: HttpRequest, user: User) -> str:
    """This browser's own for this account and its present password, or ''."""
    own = (one for one in _marks(request) if constant_time_compare(one, _mark(one.partition(".")[0], user)))
    return next(own, "")


def remember(request: HttpRequest, response: HttpResponse, user: User) -> None:
    own = mark_of(request, user) or _mark(secrets.token_hex(8), user)
    marks = [one for one in _marks(request) if one and one != own]
    response.set_cookie(
        COOKIE,
        "|".join([*marks, own][-MOST_ACCOUNTS:]),
        max_age=LIFETIME,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def _marks(request: HttpRequest) -> list[str]:
    return request.COOKIES.get(COOKIE, "").split("|")[-MOST_ACCOUNTS:]


def _mark(browser: str, user: User) -> str:
    signature = salted_hmac(__name__, f"{browser} {user.pk} {user.password}", algorithm="sha256")
    return f"{browser}.{signature.hexdigest()[:32]}"
