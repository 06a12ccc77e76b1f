"""Fetching an address that came in a file, which must never reach this machine or its network."""

import asyncio
import socket
from collections.abc import Callable
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

import httpx2

SECONDS = 20
MOST_REDIRECTS = 5
_NAT64 = ip_network("64:ff9b::/96")
_IPV6_INTERNET = ip_network("2000::/3")
_PROTOCOL_ASSIGNMENTS = ip_network("192.0.0.0/24")  # global, by older Pythons' tables


class NotFetched(Exception):
    """The text names the cause."""


def _resolve(host: str) -> list[str]:
    return [str(found[4][0]) for found in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)]


def public_address(host: str, resolve: Callable[[str], list[str]] = _resolve) -> str:
    """The IP address to connect to. Connecting by name would ask again, and might get another answer."""
    try:
        addresses = resolve(host)
    except (OSError, UnicodeError):
        addresses = []
    if not addresses:
        raise NotFetched(f"there is no host {host}")
    if not all(_is_public(ip_address(address)) for address in addresses):
        raise NotFetched(f"{host} is not on the public internet")
    return addresses[0]


def _is_public(address: IPv4Address | IPv6Address) -> bool:
    if isinstance(address, IPv4Address):
        return address.is_global and not address.is_multicast and address not in _PROTOCOL_ASSIGNMENTS
    if address in _NAT64:
        return _is_public(IPv4Address(address.packed[-4:]))
    return address.is_global and address in _IPV6_INTERNET and not address.sixtofour


def download(address: str, largest: int) -> bytes:
    # Asynchronous for one limit on the whole: the client's own are for each read, which a trickle outlasts.
    try:
        return asyncio.run(asyncio.wait_for(_follow(httpx2.URL(address), largest), SECONDS))
    except TimeoutError as error:
        raise NotFetched(f"it took over {SECONDS} seconds") from error
    except (httpx2.HTTPError, httpx2.InvalidURL, ValueError) as error:
        raise NotFetched(str(error) or "the connection failed") from error


async def _follow(url: httpx2.URL, largest: int) -> bytes:
    for _ in range(MOST_REDIRECTS + 1):
        if url.scheme not in ("http", "https") or not url.host or (url.port or 0) not in range(2**16):
            raise NotFetched("it is not an http or https address")
        host = url.raw_host.decode()
        headers = {"Host": url.netloc.decode(), "Accept-Encoding": "identity", "User-Agent": "Floorwalker"}
        checked = url.copy_with(host=public_address(host))
        # A client a hop: two hosts at one IP address must share no connection and no cookies.
        async with (
            httpx2.AsyncClient(trust_env=False, timeout=SECONDS) as client,
            client.stream("GET", checked, headers=headers, extensions={"sni_hostname": host}) as response,
        ):
            if not response.has_redirect_location:
                return await _body(response, largest)
            url = url.join(response.headers["Location"])
    raise NotFetched(f"it redirects more than {MOST_REDIRECTS} times")


async def _body(response: httpx2.Response, largest: int) -> bytes:
    if response.status_code != httpx2.codes.OK:
        raise NotFetched(f"the server answered {response.status_code}")
    body = bytearray()
    async for chunk in response.aiter_raw():  # raw, so that nothing is inflated
        body += chunk
        if len(body) > largest:
            raise NotFetched(f"it is over {largest:,} bytes")
    return bytes(body)
