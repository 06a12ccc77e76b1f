import asyncio
import io
import runpy
from ipaddress import ip_network

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.handlers.asgi import ASGIRequest

from shop.site import proxies
from shop.site.proxies import behind_proxies
from shop.site.settings import limits

PROXY, SHOPPER = "10.0.0.1", "203.0.113.7"


@pytest.fixture(autouse=True)
def _trust(settings):
    settings.FLOORWALKER_TRUSTED_PROXIES = [
        ip_network(one) for one in ("10.0.0.0/8", "fd00::/8", "127.0.0.1")
    ]


def seen(peer, addresses=(), schemes=(), kind="http"):
    """The scope that the store is given."""
    headers = [(b"x-forwarded-for", value.encode("latin-1")) for value in addresses]
    headers += [(b"x-forwarded-proto", value.encode()) for value in schemes]
    scope = {"type": kind, "method": "GET", "path": "/", "client": peer and [peer, 4000], "headers": headers}
    scopes = []

    async def store(scope, receive, send):
        scopes.append(scope)

    asyncio.run(behind_proxies(store)(scope, None, None))
    return scopes[0]


@pytest.mark.parametrize(
    ("peer", "addresses", "client"),
    [
        (PROXY, [SHOPPER], SHOPPER),
        (PROXY, [f"198.51.100.1, {SHOPPER}"], SHOPPER),
        (PROXY, [f"10.9.9.9,{SHOPPER} , 10.0.0.2"], SHOPPER),
        (PROXY, ["198.51.100.1", SHOPPER, "10.0.0.2"], SHOPPER),
        (PROXY, [f"\xff junk, {SHOPPER}:5123"], SHOPPER),
        (PROXY, [f"{SHOPPER}, unknown"], PROXY),
        (PROXY, [f"{SHOPPER},"], PROXY),
        (PROXY, ["10.0.0.3, 10.0.0.2"], "10.0.0.3"),
        (PROXY, [], PROXY),
        (f"::ffff:{PROXY}", [f"::ffff:{SHOPPER}"], SHOPPER),
        ("fd00::1", ["[2001:DB8::1]:443"], "2001:db8::1"),
        (None, [SHOPPER], SHOPPER),
        (SHOPPER, ["198.51.100.1"], SHOPPER),
    ],
)
def test_the_client_is_the_nearest_address_that_is_no_trusted_proxy(peer, addresses, client):
    assert ASGIRequest(seen(peer, addresses), io.BytesIO()).META["REMOTE_ADDR"] == client
    assert seen(peer, addresses, kind="websocket")["client"][0] == client


@pytest.mark.parametrize(
    ("peer", "addresses", "schemes", "secure"),
    [
        (PROXY, [SHOPPER], ["HTTPS"], True),
        (PROXY, [], ["https"], True),
        (PROXY, [f"{SHOPPER}, 10.0.0.2"], ["https"], True),
        (PROXY, [f"{SHOPPER}, 10.0.0.2"], ["https, http"], True),
        (PROXY, [SHOPPER], ["https", "http"], False),
        (PROXY, [SHOPPER], ["gopher"], False),
        (PROXY, [SHOPPER], [], False),
        (SHOPPER, [], ["https"], False),
    ],
)
def test_only_a_trusted_proxy_can_say_that_tls_was_used(peer, addresses, schemes, secure):
    assert ASGIRequest(seen(peer, addresses, schemes), io.BytesIO()).is_secure() == secure
    assert (seen(peer, addresses, schemes, "websocket").get("scheme") == "wss") == secure


def test_by_default_no_one_is_believed(settings):
    default = runpy.run_path(limits.__file__)["FLOORWALKER_TRUSTED_PROXIES"]
    settings.FLOORWALKER_TRUSTED_PROXIES = default
    scope = seen("127.0.0.1", [SHOPPER], ["https"])
    assert (scope["client"][0], scope.get("scheme")) == ("127.0.0.1", None)


def test_a_bad_entry_is_named(monkeypatch):
    monkeypatch.setenv("FLOORWALKER_TRUSTED_PROXIES", "10.0.0.0/8, nginx")
    with pytest.raises(ImproperlyConfigured, match=r"FLOORWALKER_TRUSTED_PROXIES .*'nginx'"):
        runpy.run_path(limits.__file__)


def test_an_unlisted_proxy_is_reported_once(caplog):
    proxies._warn_once.cache_clear()
    seen("192.168.0.1")
    seen(PROXY, [SHOPPER])
    assert caplog.text == ""
    for _ in range(2):
        seen("192.168.0.1", [SHOPPER])
    assert caplog.text.count("not in FLOORWALKER_TRUSTED_PROXIES") == 1
