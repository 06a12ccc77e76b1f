"""The web server's own connection, on a clock that the test moves."""

from unittest.mock import Mock

import pytest
from daphne.http_protocol import HTTPFactory
from twisted.internet.task import Clock
from twisted.internet.testing import StringTransport

from shop.site.intake import LINGER_SECONDS, REQUEST_SECONDS, SLOWEST_BYTES_A_SECOND, Connection

HEAD = b"POST /refine/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n"


@pytest.fixture
def wire():
    server = Mock(proxy_forwarded_address_header=None, **{"create_application.return_value": None})
    factory, wire = HTTPFactory(server), StringTransport()
    factory.protocol, factory.reactor = Connection, Clock()
    connection = factory.buildProtocol(None)
    connection.makeConnection(wire)

    def send(*pieces):
        """One a second."""
        for piece in pieces:
            connection.dataReceived(piece)
            factory.reactor.advance(1)

    wire.send, wire.clock, wire.passed_on = send, factory.reactor, server.create_application
    return wire


@pytest.mark.parametrize("start", [b"GET / HTTP/1.1\r\nX-Slow: ", HEAD % 1000])
def test_a_request_that_trickles_in_is_ended(wire, start):
    wire.send(start, *[b"x"] * REQUEST_SECONDS)
    assert wire.value().startswith(b"HTTP/1.1 408 ")
    wire.send(*[b"x" * 1000 + b"\r\n\r\n"] * LINGER_SECONDS)
    assert (wire.disconnected, wire.passed_on.called) == (True, False)


def test_a_slow_but_steady_body_arrives_and_its_answer_may_take_long(wire):
    pieces = [b"x" * SLOWEST_BYTES_A_SECOND] * (REQUEST_SECONDS + 15)
    wire.send(HEAD % sum(map(len, pieces)), *pieces)
    wire.clock.advance(3600)
    assert (wire.value(), wire.disconnecting, wire.passed_on.call_count) == (b"", False, 1)
