"""A real web server on the tests' own database and Valkey, so it meets counts made in this process."""

import http.client
import json
import os
import socket
import struct
import subprocess
import sys
from types import SimpleNamespace

import pytest
from django.contrib.auth.models import User
from django.db import connection
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from advisor.models import Message, Turn
from catalog.photos import dropped
from shop.advice import Answer
from shop.api.errors import LARGEST_BODY
from shop.consumers import LARGEST_FRAME
from shop.launcher.places import CODE_ROOT, DataFolder
from shop.pacing import rates, seats
from shop.pacing.sockets import CLOSED_FOR_TOO_MANY, MOST_REFUSED
from shop.site.bodies import LARGEST_FORM, LARGEST_FROM_STAFF
from shop.site.intake import LARGEST_MESSAGE, MOST_UNREAD_MESSAGES
from tests.harness.stores import PATIENCE, eventually, free_port
from tests.limits.spending import ELSEWHERE, HOME, cookie_of, spend
from tests.storefront.shelves import Tab, stock_shelves

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(scope="module")
def server(django_db_setup, known_stores, tmp_path_factory):
    port, log = free_port(), tmp_path_factory.mktemp("web") / "log"
    database = DataFolder.from_environment().database_url.rpartition("/")[0]
    env = {
        "DATABASE_URL": f"{database}/{connection.settings_dict['NAME']}",
        "FLOORWALKER_TRUSTED_PROXIES": HOME,
    }
    command = [sys.executable, "-m", "shop.site.web", "-v0", f"--port={port}", "shop.site.asgi:application"]
    with (
        log.open("w") as output,
        subprocess.Popen(command, cwd=CODE_ROOT, env=os.environ | env, stderr=output) as web,
    ):

        def listens():
            assert web.poll() is None, log.read_text()
            with socket.socket() as probe:
                return probe.connect_ex((HOME, port)) == 0

        try:
            eventually(listens, "the web server")
            known_stores.append(SimpleNamespace(port=port, url=f"http://{HOME}:{port}"))
            yield known_stores[-1]
        finally:
            web.kill()
    assert "Traceback" not in log.read_text(), log.read_text()


@pytest.fixture
def visitor():
    tab = Tab()
    tab.send("/chat/start/")
    return tab


def answer_to(server, path, *headers, body=b""):
    """The status and text that come back while the connection is open, whether or not the body is whole."""
    with socket.create_connection((HOME, server.port), PATIENCE) as raw:
        raw.sendall(
            "\r\n".join([f"POST {path} HTTP/1.1", "Host: localhost", *headers, "", ""]).encode() + body
        )
        with http.client.HTTPResponse(raw) as response:
            response.begin()
            return response.status, response.read().decode()


def opened(server, tab, **headers):
    headers["Cookie"] = f"sessionid={cookie_of(tab)}"
    address = f"ws://{HOME}:{server.port}/socket/"
    return connect(address, origin=server.url, additional_headers=headers, proxy=None, max_size=None)


def next_of(kind, ws):
    while (frame := json.loads(ws.recv(PATIENCE)))["kind"] != kind:
        pass
    return frame


def close_code(ws):
    with pytest.raises(ConnectionClosed) as closed:
        next_of("no such kind", ws)
    return closed.value.rcvd.code


def test_a_body_that_is_too_large_is_refused_from_the_head_alone(server):
    status, text = answer_to(server, "/api/v1/visit/events", f"Content-Length: {LARGEST_BODY + 1}")
    assert (status, json.loads(text)["error"]["code"]) == (413, "body_too_large")
    status, text = answer_to(
        server, "/refine/?a", f"Content-Length: {LARGEST_FORM + 1}", "Expect: 100-continue"
    )
    assert (status, "<p>A form can hold at most 256 KB." in text) == (413, True)
    _, text = answer_to(server, "/api/v1/visit/photos", f"Content-Length: {dropped.LARGEST}")
    assert json.loads(text)["error"]["code"] == "photo_search_off"
    whole = b"x" * LARGEST_BODY
    assert answer_to(server, "/api/v1/visits", f"Content-Length: {len(whole)}", body=whole)[0] == 201
    # A client that reads nothing until it has sent everything gets the answer too.
    assert answer_to(server, "/refine/", "Content-Length: 20000000", body=b"x" * 20_000_000)[0] == 413


def test_a_chunked_body_is_refused_as_it_arrives(server):
    chunked, chunk = "Transfer-Encoding: chunked", b"1000\r\n" + b"x" * 0x1000 + b"\r\n"
    assert answer_to(server, "/api/v1/visits", chunked, body=chunk * 17)[0] == 413
    assert answer_to(server, "/admin/login/", chunked, body=chunk * 65)[0] == 413
    assert answer_to(server, "/api/v1/visits", chunked, body=chunk + b"0\r\n\r\n")[0] == 201
    assert answer_to(server, "/admin/login/", chunked, body=chunk + b"0\r\n\r\n")[0] == 403


def test_only_staff_can_send_a_large_upload(server, visitor, settings):
    staff = Tab()
    staff.force_login(User.objects.create_user("clerk", is_staff=True))

    def upload(tab, size, body=b""):
        headers = [f"Cookie: sessionid={cookie_of(tab)}", f"Content-Length: {size}"]
        return answer_to(server, "/admin/shop/catalogimport/add/", *headers, body=body)

    for (status, text), sentence in [
        (upload(visitor, 2_000_000), "you are not signed in"),
        (upload(staff, LARGEST_FROM_STAFF + 1), "at most 110 MB"),
    ]:
        assert (status, sentence in text) == (413, True)
    assert upload(staff, 2_000_000, b"x" * 2_000_000)[0] == 403  # Django has it, and misses the CSRF token


def test_a_large_frame_is_refused_from_its_header_and_only_on_its_way_in(server, visitor):
    long = Answer(reply="x" * LARGEST_MESSAGE).model_dump(mode="json")
    Turn.objects.create(visit=visitor.visit, status=Turn.Status.DONE, answer=long)
    with opened(server, visitor) as ws:
        assert len(next_of("transcript", ws)["frames"][0]["text"]) == LARGEST_MESSAGE
        ws.send("x" * (LARGEST_FRAME + 1))
        assert next_of("refused", ws)["code"] == "frame_too_large"
        ws.socket.sendall(struct.pack("!BBQ4x", 0x81, 0xFF, LARGEST_MESSAGE + 1))
        assert close_code(ws) == 1009


def test_frames_cannot_pile_up_unread(server, visitor):
    with opened(server, visitor) as ws:
        next_of("transcript", ws)
        ws.socket.sendall(struct.pack("!BB4x", 0x81, 0x80) * (MOST_UNREAD_MESSAGES + 2))
        assert close_code(ws) == 1008


def test_every_frame_counts_and_a_flood_closes_the_socket(server, visitor):
    spend(rates.MESSAGES, visit=cookie_of(visitor), leaving=3)
    with opened(server, visitor) as ws:
        for frame in ('{"stop": true}', "junk", '{"text": "one"}', '{"text": "two"}'):
            ws.send(frame)
        assert [next_of("refused", ws)["code"] for _ in range(2)] == ["bad_frame", "too_many_attempts"]
        for _ in range(MOST_REFUSED - 1):
            ws.send('{"text": "more"}')
        assert close_code(ws) == CLOSED_FOR_TOO_MANY
    assert [message.text for message in Message.objects.all()] == ["one"]


def test_handshakes_are_counted_by_the_address_behind_the_proxy(server, visitor):
    spend(rates.HANDSHAKES, ELSEWHERE)
    with opened(server, visitor, **{"X-Forwarded-For": f"203.0.113.9, {ELSEWHERE}"}) as ws:
        assert "Too many connections from your network" in next_of("refused", ws)["message"]
        assert close_code(ws) == CLOSED_FOR_TOO_MANY
    with opened(server, visitor, **{"X-Forwarded-For": f"{ELSEWHERE}, 203.0.113.9"}) as ws:
        next_of("transcript", ws)


def test_a_socket_holds_a_seat_until_it_closes(server, visitor, valkey):
    for _ in range(seats.A_VISIT - 1):
        seats.Seat(ELSEWHERE, cookie_of(visitor)).take()

    def first_frame():
        with opened(server, visitor) as another:
            return json.loads(another.recv(PATIENCE))

    with opened(server, visitor) as last:
        next_of("transcript", last)
        assert first_frame()["code"] == "too_many_sockets"
    eventually(lambda: first_frame()["kind"] != "refused", "the seat to be freed")


def test_the_shopper_reads_each_refusal_and_carries_on(server, page, valkey):
    stock_shelves()
    sockets = []
    page.on("websocket", lambda ws: sockets.append(ws.url))
    page.clock.install(time=0)
    eventually(lambda: page.goto(f"{server.url}/products/lamp/").ok, "the catalog")
    page.clock.pause_at(3600)
    spend(rates.HANDSHAKES, HOME)
    page.locator("#add").click()
    complaint, box = page.locator("#chat-error"), page.locator("#message")
    expect(complaint).to_contain_text("Too many connections from your network")
    page.locator("#close-drawer").click()
    page.clock.run_for(10_000)
    page.evaluate("fetch('/robots.txt').then(() => 0)")
    assert len(sockets) == 1
    valkey.flushall()
    page.clock.run_for(20_000)
    page.clock.resume()
    expect(complaint).to_be_empty()

    [cookie] = [one["value"] for one in page.context.cookies() if one["name"] == "sessionid"]
    spend(rates.MESSAGES, visit=cookie)
    spend(rates.CLICKS, visit=cookie)
    box.fill("any lanterns?")
    box.press("Enter")
    expect(complaint).to_contain_text("Too many messages. Try again in")
    expect(box).to_have_value("any lanterns?")
    page.locator("#add").click()
    expect(page.locator("#trouble")).to_contain_text("Too many clicks. Try again in")

    valkey.flushall()
    box.press("Enter")
    expect(page.locator(".said")).to_have_text("any lanterns?")
    page.locator("#add").click()
    expect(page.locator("#cart-count")).to_contain_text("2")
