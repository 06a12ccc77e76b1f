"""A program's visit is known by a bearer token, of which only the hash is stored."""

import hashlib
import secrets
from datetime import timedelta

from django.http import HttpRequest
from django.utils import timezone

from shop.errors import Refused
from shop.models import Visit
from shop.monitoring import ids

LIFETIME = timedelta(days=30)
"""From the token's last use."""
NOTED_EVERY = timedelta(hours=1)


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def new_token() -> str:
    token = secrets.token_urlsafe(32)
    Visit.objects.create(token_hash=_hashed(token))
    return token


def token_in(request: HttpRequest) -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def bearer(request: HttpRequest) -> Visit:
    visit = Visit.objects.filter(token_hash=_hashed(token_in(request))).first()
    if visit is None:
        raise Refused(
            "bad_token", "Send 'Authorization: Bearer TOKEN' with a token from POST /api/v1/visits."
        )
    now = timezone.now()
    if now - visit.token_used > LIFETIME:
        raise Refused(
            "bad_token",
            f"This token expired after {LIFETIME.days} days unused. POST /api/v1/visits for another.",
        )
    if now - visit.token_used > NOTED_EVERY:
        Visit.objects.filter(pk=visit.pk).update(token_used=now)
    ids.note(visit.pk)
    return visit
