"""Makes the requests that a tab makes, and notes when each frame arrives."""

import asyncio
import json
import re
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing, suppress
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from time import perf_counter
from typing import Any
from urllib.parse import urlencode

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed
from websockets.typing import Origin

Frame = dict[str, Any]
PATIENCE = 30  # seconds


def refs_in(html: str) -> list[str]:
    """The products that it links to."""
    return list(dict.fromkeys(re.findall(r'href="/products/([^/"]+)/', html)))


class Tab:
    def __init__(self, port: int) -> None:
        self.host = f"127.0.0.1:{port}"
        self.http = HTTPConnection(self.host, timeout=10 * PATIENCE)  # A first page may load the index.
        self.cookies = SimpleCookie()
        self.name = secrets.token_hex(8)
        self.address = "/"
        self.frames: list[Frame] = []
        """Each has `at`, its time of arrival, and `refs` in place of its HTML."""
        self._arrived = asyncio.Event()

    def _cookie(self) -> dict[str, str]:
        return {"Cookie": "; ".join(f"{name}={one.value}" for name, one in self.cookies.items())}

    def load(self, path: str, form: dict[str, str] | None = None, **headers: str) -> tuple[float, str]:
        """Milliseconds to the last byte, and the body."""
        body, headers = None if form is None else urlencode(form).encode(), headers | self._cookie()
        started = perf_counter()
        self.http.request("GET" if form is None else "POST", path, body, headers)
        response = self.http.getresponse()
        content, taken = response.read(), perf_counter() - started
        assert response.status == 200, f"{path} answered {response.status}"
        for cookie in response.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        return taken * 1000, content.decode()

    def htmx(self, path: str, form: dict[str, str] | None = None) -> tuple[float, str]:
        headers = {
            "HX-Request": "true",
            "HX-Current-URL": f"http://{self.host}{self.address}",
            "X-Tab": self.name,
            "X-CSRFToken": self.cookies["csrftoken"].value,
            "Content-Type": "application/x-www-form-urlencoded",
        }
        return self.load(path, form, **headers)

    def socket(self, path: str) -> connect:
        return connect(
            f"ws://{self.host}{path}",
            origin=Origin(f"http://{self.host}"),
            additional_headers=self._cookie(),
            max_size=None,
            ping_interval=None,
            proxy=None,
        )

    @asynccontextmanager
    async def visiting(self, address: str = "/") -> AsyncIterator[ClientConnection]:
        """Opens that page, starts a visit and connects its socket."""
        with closing(self.http):
            self.address = address
            self.load(address)
            self.htmx("/chat/start/", {})
            async with self.socket(f"/socket/?tab={self.name}&seen=0") as socket:
                listening = asyncio.create_task(self._listen(socket))
                try:
                    assert await self.until(lambda: self.seen("transcript")), "the socket did not resync"
                    self.frames.clear()
                    yield socket
                finally:
                    listening.cancel()

    async def _listen(self, socket: ClientConnection) -> None:
        with suppress(ConnectionClosed):  # What never came is then counted as lost.
            async for text in socket:
                at, frame = perf_counter(), json.loads(text)
                html = frame.pop("regions", {}).get("listing") or frame.pop("html", None)
                self.frames.append(frame | {"at": at, "refs": None if html is None else refs_in(html)})
                self._arrived.set()

    def seen(self, kind: str) -> list[Frame]:
        return [frame for frame in self.frames if frame["kind"] == kind]

    async def until(self, condition: Callable[[], object], seconds: float = PATIENCE) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not condition():
                    self._arrived.clear()
                    await self._arrived.wait()
        return bool(condition())


async def send(socket: ClientConnection, text: str) -> float:
    """Returns when it was sent."""
    started = perf_counter()
    await socket.send(json.dumps({"text": text}))
    return started
