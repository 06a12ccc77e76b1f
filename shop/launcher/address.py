"""Where a web server listens."""

import errno
import socket
from argparse import ArgumentParser
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address

from shop.launcher.console import LaunchError

LOOPBACK = {4: "127.0.0.1", 6: "::1"}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--host",
        default=LOOPBACK[4],
        metavar="ADDRESS",
        help="the IP address to listen on, or 0.0.0.0 for all of them (default: %(default)s)",
    )
    parser.add_argument("--port", type=int, default=8000, help="the port to listen on (default: 8000)")


@dataclass(frozen=True)
class Address:
    ip: IPv4Address | IPv6Address
    port: int

    @classmethod
    def parse(cls, host: str, port: int) -> "Address":
        if not 0 < port < 65536:
            raise LaunchError(f"There is no port {port}: give --port a number from 1 to 65535.")
        refusal = LaunchError(f'Give --host an IP address, such as 127.0.0.1, 0.0.0.0 or ::1, not "{host}".')
        if "%" in host:  # No Host header can name an IPv6 zone.
            raise refusal
        try:
            return cls(ip_address(LOOPBACK[4] if host == "localhost" else host.strip("[]")), port)
        except ValueError:
            raise refusal from None

    @property
    def host(self) -> str:
        """As a browser on this machine names it."""
        ip = LOOPBACK[self.ip.version] if self.ip.is_unspecified else str(self.ip)
        return f"[{ip}]" if self.ip.version == 6 else ip

    @property
    def url(self) -> str:
        return f"http://{self.host}:{self.port}"

    @property
    def endpoint(self) -> str:
        """As Twisted spells it."""
        interface = str(self.ip).replace(":", r"\:")
        return f"tcp:port={self.port}:interface={interface}:backlog=1024"

    def check_free(self) -> None:
        try:
            with socket.socket(socket.AF_INET6 if self.ip.version == 6 else socket.AF_INET) as probe:
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
                probe.bind((str(self.ip), self.port))
        except OSError as error:
            option = "--port" if error.errno in (errno.EADDRINUSE, errno.EACCES) else "--host"
            raise LaunchError(
                f"Cannot listen on port {self.port} of {self.ip} ({error.strerror}): "
                f"choose another with {option}."
            ) from error
