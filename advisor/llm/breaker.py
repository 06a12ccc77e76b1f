"""Spares later turns the wait for a server that keeps failing. All processes share it."""

import hashlib

from django.core.cache import cache

from advisor.llm.config import Server

FAILURES = 3
PAUSE_SECONDS = 30
MEMORY_SECONDS = 600


def _key(server: Server, part: str) -> str:
    return f"breaker:{hashlib.sha256(f'{server.base_url} {server.model}'.encode()).hexdigest()[:16]}:{part}"


def why_paused(server: Server) -> str:
    """The last failure, or '' if a call may be made. After a pause, one is let through to try the server."""
    failing = cache.get(_key(server, "failures"), 0) >= FAILURES
    if not failing or cache.add(_key(server, "pause"), True, PAUSE_SECONDS):
        return ""
    return str(cache.get(_key(server, "cause"), "it keeps failing"))


def failed(server: Server, cause: str) -> None:
    cache.set(_key(server, "cause"), cause, MEMORY_SECONDS)
    cache.add(_key(server, "failures"), 0, MEMORY_SECONDS)
    try:
        count = cache.incr(_key(server, "failures"))
    except ValueError:  # another call has just succeeded
        return
    if count >= FAILURES:
        cache.set(_key(server, "pause"), True, PAUSE_SECONDS)


def succeeded(server: Server) -> None:
    cache.delete_many([_key(server, "failures"), _key(server, "pause")])
