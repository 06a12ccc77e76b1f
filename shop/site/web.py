"""`python -m shop.site.web` is the store's web server. It takes daphne's arguments."""

import os
from importlib import import_module
from typing import Any

from daphne.cli import CommandLineInterface
from daphne.server import Server


class LimitedServer(Server):  # type: ignore[misc]  # daphne ships no types
    def __init__(self, **options: Any) -> None:
        super().__init__(**options, ready_callable=self._set_limits)

    def _set_limits(self) -> None:
        """daphne has made its factories, and accepts no connection yet."""
        # It imports models, which can't be done until loading the application has set Django up.
        intake = import_module("shop.site.intake")
        self.http_factory.protocol = intake.Connection
        self.http_factory.acceptableProtocols = lambda: [b"http/1.1"]  # HTTP/2 would get round it
        self.ws_factory.protocol = intake.Socket
        self.ws_factory.setProtocolOptions(maxMessagePayloadSize=intake.LARGEST_MESSAGE, failByDrop=False)


class Command(CommandLineInterface):  # type: ignore[misc]
    server_class = LimitedServer

    def __init__(self) -> None:
        super().__init__()
        self.parser.set_defaults(access_log=os.devnull)  # it would hold addresses and signed links


if __name__ == "__main__":
    Command.entrypoint()
