"""The wiring: files, the socket's guard, /healthz and the settings."""

import pytest
from asgiref.sync import async_to_sync
from asgiref.testing import ApplicationCommunicator
from channels.generic.websocket import AsyncWebsocketConsumer
from django.apps import apps
from django.core.management import call_command

from shop.site.environment import celery_url
from shop.site.origin import same_origin_only


def test_no_migration_is_missing(db):
    # By name, or Django would pass over an app that has models and no migrations folder.
    ours = [
        app.label for app in apps.get_app_configs() if app.name.startswith(("advisor", "catalog", "shop"))
    ]
    call_command("makemigrations", *ours, check=True, dry_run=True)


def test_an_empty_store_is_not_healthy(db, client):
    response = client.get("/healthz")
    assert (response.status_code, response.json()["error"]["code"]) == (503, "catalog")


@pytest.mark.parametrize(
    ("host", "origin", "admitted"),
    [
        ("127.0.0.1:8000", "http://127.0.0.1:8000", True),
        ("localhost", "https://LOCALHOST", True),
        ("127.0.0.1:8000", "http://127.0.0.1:9000", False),
        ("127.0.0.1:8000", "http://elsewhere.example", False),
        ("127.0.0.1:8000", "null", False),
        ("127.0.0.1:8000", None, False),
        ("rebound.example:8000", "http://rebound.example:8000", False),
    ],
)
def test_only_the_stores_own_pages_open_a_socket(transactional_db, host, origin, admitted):
    headers = [(b"host", host.encode())] + ([(b"origin", origin.encode())] if origin else [])

    async def handshake():
        guarded = same_origin_only(AsyncWebsocketConsumer.as_asgi())
        socket = ApplicationCommunicator(guarded, {"type": "websocket", "headers": headers})
        await socket.send_input({"type": "websocket.connect"})
        answer = await socket.receive_output(60)
        await socket.send_input({"type": "websocket.disconnect", "code": 1000})
        await socket.wait(60)
        return answer["type"]

    assert async_to_sync(handshake)() == ("websocket.accept" if admitted else "websocket.close")


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("redis://:pw@cache:6380/2", "redis://:pw@cache:6380/2"),
        ("rediss://cache/0", "rediss://cache/0?ssl_cert_reqs=required"),
        ("unix:///run/valkey.sock?db=3", "redis+socket:///run/valkey.sock?virtual_host=3"),
    ],
)
def test_celery_gets_the_same_redis(given, expected):
    assert celery_url(given) == expected


@pytest.mark.parametrize("path", ["../secret_key", "%2e%2e/secret_key", "", "a%00b", "x" * 300])
def test_media_serves_nothing_but_media(live_store, path):
    assert live_store.request(f"/media/{path}").status in (400, 404)
