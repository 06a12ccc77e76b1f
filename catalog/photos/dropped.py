"""A shopper's photo. Only its vector is kept, for a while, under a token that can't be guessed."""

import re
import secrets

from django.core.cache import cache

from catalog.embeddings import Vector
from catalog.photos import encoding, pictures, source

LARGEST = 10_000_000
HOURS = 2


def remember(content: bytes) -> str:
    """The token, for `Query.like`. Raises BadPhoto, Busy or ModelUnavailable."""
    pictures.check_size(len(content), LARGEST)
    vector, token = encoding.of_photo(pictures.decoded(content)), f"photo:{secrets.token_hex(16)}"
    cache.set(_key(token), vector, HOURS * 3600)
    return token


def is_token(like: str) -> bool:
    return bool(re.fullmatch(r"photo:[0-9a-f]{32}", like))


def recall(token: str) -> Vector | None:
    """None once it has expired, or where another model made it."""
    vector: Vector | None = cache.get(_key(token))
    return vector


def _key(token: str) -> str:
    return f"{token}:{source.name().replace(' ', '-')}"
