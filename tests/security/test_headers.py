"""The policy on every kind of answer, and what an https address switches on."""

import runpy
from io import StringIO

import pytest
from django.core.management import call_command
from django.test import Client

from shop.site.media import INERT
from shop.site.settings import limits, security

pytestmark = pytest.mark.django_db

HOST = "shop.example.com"


def policy(response):
    directives = (part.split() for part in response["Content-Security-Policy"].split(";"))
    return {name: sources for name, *sources in directives}


@pytest.fixture
def published(settings, monkeypatch):
    """`published(URL)` gives a client of a store that was started with that FLOORWALKER_URL."""

    def start(url=f"https://{HOST}", proxies=""):
        monkeypatch.setenv("FLOORWALKER_URL", url)
        monkeypatch.setenv("FLOORWALKER_TRUSTED_PROXIES", proxies)
        trusted = runpy.run_path(limits.__file__)["FLOORWALKER_TRUSTED_PROXIES"]
        monkeypatch.setattr(limits, "FLOORWALKER_TRUSTED_PROXIES", trusted)
        for name, value in runpy.run_path(security.__file__).items():
            if name.isupper():
                setattr(settings, name, value)
        return Client(enforce_csrf_checks=True, headers={"Host": HOST})

    return start


def test_every_kind_of_answer_allows_only_the_stores_own_script(monkeypatch):
    client = Client(enforce_csrf_checks=True, raise_request_exception=False)
    pages = ("/", "/account/sign-in/", "/api/v1/reference", "/static/shop/icon.svg", "/admin/login/", "/no/")
    answers = [*map(client.get, pages), client.post("/refine/"), client.get("/", headers={"Host": "a; b"})]
    monkeypatch.setattr("shop.views.listing.home", None)
    answers.append(client.get("/"))
    assert {answer.status_code for answer in answers} == {200, 400, 403, 404, 500}
    for answer in answers:
        found = policy(answer)
        assert (found["default-src"], found["script-src"]) == (["'none'"], ["'self'"])
        assert found["base-uri"] == found["frame-ancestors"] == ["'none'"]
        assert ("'unsafe-inline'" in found["style-src"]) == answer.request["PATH_INFO"].startswith("/admin/")
        assert answer["X-Content-Type-Options"] == "nosniff"


def test_the_socket_is_named_for_safari(client):
    sources = policy(client.get("/", headers={"Host": "localhost:8123"}))["connect-src"]
    assert sources == ["'self'", "ws://localhost:8123", "wss://localhost:8123"]


def test_an_upload_keeps_its_own_policy(client, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path
    (tmp_path / "logo.svg").write_text("<svg/>")
    assert client.get("/media/logo.svg")["Content-Security-Policy"] == INERT


@pytest.mark.parametrize("proxies", ["", "127.0.0.1"])
def test_an_https_store_passes_djangos_checks(published, proxies):
    published(proxies=proxies)
    call_command("check", "--deploy", "--fail-level", "WARNING", stdout=StringIO())


@pytest.mark.parametrize("proxies", ["", "127.0.0.1"])
def test_an_https_store_has_secure_cookies_and_hsts(published, proxies):
    client, secure = published(proxies=proxies), bool(proxies)  # only a trusted proxy sets the scheme
    page = client.get("/", secure=secure)
    assert (page.status_code, page["Strict-Transport-Security"]) == (200, "max-age=31536000")
    sent = {"X-CSRFToken": client.cookies["csrftoken"].value, "Origin": f"https://{HOST}"}
    assert client.post("/chat/start/", secure=secure, headers=sent).status_code == 200
    assert all(client.cookies[name]["secure"] for name in ("csrftoken", "sessionid"))


def test_behind_a_trusted_proxy_plain_requests_move_to_https_but_probes_do_not(published):
    client = published(proxies="127.0.0.1")
    moved = client.get("/cart/?a=b", headers={"X-Forwarded-Proto": "https"})
    assert (moved.status_code, moved["Location"]) == (301, f"https://{HOST}/cart/?a=b")
    assert client.get("/healthz", headers={"Host": "127.0.0.1:8000"}).json()["error"]["code"] == "catalog"
    assert client.get("/metrics").status_code != 301


@pytest.mark.parametrize("host", [HOST, "127.0.0.1:8000"])
def test_behind_an_unknown_proxy_nothing_is_redirected(published, host):
    client, sent = published(), {"Host": host, "X-Forwarded-Proto": "http"}
    assert client.get("/", headers=sent).status_code == 200
    sent |= {"X-CSRFToken": client.cookies["csrftoken"].value, "Origin": f"https://{HOST}"}
    assert client.post("/chat/start/", headers=sent).status_code == 200


def test_a_plain_store_stays_plain(published):
    client = published(f"http://{HOST}:8080", proxies="127.0.0.1")
    page = client.get("/account/sign-in/")
    assert (page.status_code, page.has_header("Strict-Transport-Security")) == (200, False)
    assert not client.cookies["csrftoken"]["secure"]
