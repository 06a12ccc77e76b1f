"""What the web server will read. daphne alone takes in any body whole, however large or slow it is."""

# ruff: noqa: N802, N803, N815 - the names are those of Twisted and autobahn

import logging
from functools import partial
from typing import Any

from daphne.http_protocol import WebRequest
from daphne.ws_protocol import WebSocketProtocol
from django.http import HttpResponse
from twisted.internet.threads import deferToThread
from twisted.python.failure import Failure
from twisted.web.http import HTTPChannel

from shop.site import bodies

logger = logging.getLogger(__name__)

REQUEST_SECONDS = 30
SLOWEST_BYTES_A_SECOND = 5000
"""So many bytes of a body earn it another second."""
LINGER_SECONDS = 10
LARGEST_MESSAGE = 64 * 1024
"""The socket closes past this. Up to it, the consumer can explain a frame that is too large."""
MOST_UNREAD_MESSAGES = 256

# Twisted's interfaces are zope's, which mypy cannot follow.
_Channel: Any = HTTPChannel


class Connection(_Channel):  # type: ignore[misc]
    _deadline: Any = None
    _arriving: object = None
    _refused = False
    _most = _read = 0
    _route = ""

    def connectionMade(self) -> None:
        # Twisted would parse a form in memory, holding up every other request, for nobody to use.
        self.requestFactory = partial(WebRequest, parsePOSTFormSubmission=False)
        super().connectionMade()

    def dataReceived(self, data: bytes) -> None:
        if self._refused:
            return
        super().dataReceived(data)
        # Twisted's own timeout starts afresh with every byte.
        if not self._handlingRequest and self._deadline is None:
            self._deadline = self.callLater(REQUEST_SECONDS, self._too_slow)

    def allHeadersReceived(self) -> None:
        # daphne would take the store's prefix from it, and the route would not be the one judged here.
        self.requests[-1].requestHeaders.removeHeader(b"Daphne-Root-Path")
        self._route, self._read = self._path.partition(b"?")[0].decode("latin-1"), 0
        self._most = bodies.largest(self._route)
        stated_too_much = (self.length or 0) > self._most
        if self._route.startswith(bodies.ADMIN) and (stated_too_much or self.length is None):
            self._ask_if_staff()
        elif stated_too_much:
            self._too_large()
            return
        super().allHeadersReceived()

    def rawDataReceived(self, data: bytes) -> None:
        if self._refused:
            return
        if not self._handlingRequest:
            self._read += len(data)
            if self._read > self._most and self.length is None:  # chunked
                self._too_large()
                return
            if self._deadline is not None:
                self._deadline.delay(len(data) / SLOWEST_BYTES_A_SECOND)
        super().rawDataReceived(data)

    def allContentReceived(self) -> None:
        self._stop_waiting()
        super().allContentReceived()

    def connectionLost(self, reason: object) -> None:
        self._stop_waiting()
        super().connectionLost(reason)

    def _ask_if_staff(self) -> None:
        """No more is read until the database has answered."""
        request = self._arriving = self.requests[-1]

        def decide(staff: bool | Failure) -> None:
            self.transport.resumeProducing()
            if request is not self._arriving:  # the client has left, or its body was small after all
                return
            if isinstance(staff, Failure):
                logger.error("Could not tell who sends an upload", exc_info=staff.value)
                self._refuse(HttpResponse("The store could not answer. Try again.", "text/plain", status=503))
                return
            if staff:
                self._most = bodies.LARGEST_FROM_STAFF
            if (self.length or 0) > self._most:
                self._too_large()

        self.transport.pauseProducing()
        cookies = b"; ".join(request.requestHeaders.getRawHeaders(b"Cookie", [])).decode("latin-1")
        deferToThread(bodies.is_staff, cookies).addBoth(decide)

    def _too_large(self) -> None:
        htmx = self.requests[-1].requestHeaders.hasHeader(b"HX-Request")
        self._refuse(bodies.too_large(self._route, self._most, htmx=htmx))

    def _too_slow(self) -> None:
        self._refuse(HttpResponse("The request took too long to arrive.", "text/plain", status=408))

    def _refuse(self, response: HttpResponse) -> None:
        """What still comes is thrown away for a while: a client that is cut off may never read the answer."""
        self._refused = True
        self._stop_waiting()
        self._deadline = self.callLater(LINGER_SECONDS, self.transport.abortConnection)
        response["Content-Length"], response["Connection"] = len(response.content), "close"
        status = f"HTTP/1.1 {response.status_code} {response.reason_phrase}\r\n"
        self.transport.write(status.encode() + response.serialize())

    def _stop_waiting(self) -> None:
        if self._deadline is not None and self._deadline.active():
            self._deadline.cancel()
        self._deadline = self._arriving = None


class Socket(WebSocketProtocol):  # type: ignore[misc]
    maxMessagePayloadSize: int

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        if self.application_queue.qsize() < MOST_UNREAD_MESSAGES:
            super().onMessage(payload, isBinary)
        else:
            self._fail_connection(self.CLOSE_STATUS_CODE_POLICY_VIOLATION, "too many frames at once")

    def sendMessage(self, *message: object) -> None:
        """autobahn would hold these to the limit for incoming ones, and they carry a whole listing."""
        if self.state != self.STATE_OPEN:  # closed for a limit, which the consumer has yet to hear
            return
        incoming, self.maxMessagePayloadSize = self.maxMessagePayloadSize, 0
        try:
            super().sendMessage(*message)
        finally:
            self.maxMessagePayloadSize = incoming
