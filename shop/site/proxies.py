"""Who a request comes from, and whether over TLS, where proxies stand in front of the store."""

import logging
import re
from collections.abc import Mapping
from functools import cache
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Any

from django.conf import settings

from shop.site.origin import Application

logger = logging.getLogger(__name__)

Scope = Mapping[str, Any]

_SCHEMES = {
    "http": {"http": "http", "https": "https"},
    "websocket": {"http": "ws", "https": "wss", "ws": "ws", "wss": "wss"},
}
_WITH_PORT = re.compile(r"\[(.*)\](?::\d+)?|([^:]*):\d+")


def behind_proxies(application: Application) -> Application:
    """daphne's own --proxy-headers believes anyone, and takes the entry that the client wrote."""

    async def resolved(scope: Scope, receive: object, send: object) -> None:
        await application({**scope, **_forwarded(scope)}, receive, send)

    return resolved


def parsed(text: str) -> IPv4Address | IPv6Address | None:
    """Some proxies add the port, and a server that listens on IPv6 sees IPv4 clients as ::ffff:A.B.C.D."""
    if with_port := _WITH_PORT.fullmatch(text):
        text = with_port[1] or with_port[2] or ""
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address


def _forwarded(scope: Scope) -> Scope:
    if scope["type"] not in _SCHEMES:
        return {}
    client = parsed(scope["client"][0] if scope.get("client") else "127.0.0.1")  # a Unix socket has none
    if client is None or not _is_trusted(client):
        if client and client.is_private and _entries(scope, b"x-forwarded-for"):
            _warn_once()
        return {}
    # Each proxy appends the address that it saw, so all to the left of the first stranger is hearsay.
    hops = 0
    for entry in reversed(_entries(scope, b"x-forwarded-for")):
        if not _is_trusted(client) or (earlier := parsed(entry)) is None:
            break
        client, hops = earlier, hops + 1
    found: dict[str, object] = {"client": [str(client), 0]}
    # Most proxies replace this header. Where they append to it, the outermost one saw the client.
    told = _entries(scope, b"x-forwarded-proto")[-max(hops, 1) :]
    if told and (scheme := _SCHEMES[scope["type"]].get(told[0].lower())):
        found["scheme"] = scheme
    return found


@cache
def _warn_once() -> None:
    logger.warning(
        "Requests come through a proxy that is not in FLOORWALKER_TRUSTED_PROXIES, so all its shoppers "
        "share one allowance, and the store cannot tell whether they use TLS."
    )


def _is_trusted(address: IPv4Address | IPv6Address) -> bool:
    return any(address in network for network in settings.FLOORWALKER_TRUSTED_PROXIES)


def _entries(scope: Scope, header: bytes) -> list[str]:
    values = [value.decode("latin-1") for name, value in scope["headers"] if name == header]
    return [entry.strip() for value in values for entry in value.split(",")]
