"""A program's visit is known by a bearer token, of which only the hash is stored."""

import hashlib
import secrets

from django.http import HttpRequest

from shop.errors import Refused
from shop.models import Visit


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def new_token() -> str:
    token = secrets.token_urlsafe(32)
    Visit.objects.create(token_hash=_hashed(token))
    return token


def bearer(request: HttpRequest) -> Visit:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    visit = Visit.objects.filter(token_hash=_hashed(token.strip())).first()
    if scheme.lower() != "bearer" or visit is None:
        raise Refused(
            "bad_token", "Send 'Authorization: Bearer TOKEN' with a token from POST /api/v1/visits."
        )
    return visit
