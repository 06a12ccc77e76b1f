"""Run the worker and the web server, and start again whatever dies."""

import json
import sys
import time
import urllib.error
import urllib.request
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NoReturn

from shop.launcher import roles, signals
from shop.launcher.address import Address
from shop.launcher.console import LaunchError, say
from shop.launcher.lease import Lease
from shop.launcher.places import CODE_ROOT, DataFolder
from shop.launcher.process import Process
from shop.locks import locked

READY_SECONDS = 600
RESTART_GAP_SECONDS = 5  # A child that keeps dying must not take a whole core.


class Child:
    def __init__(self, folder: DataFolder, name: str, *arguments: str) -> None:
        self.name = name
        self.process = Process(folder.run / f"{name.replace(' ', '-')}.pid")
        self.started = 0.0
        self._command = [sys.executable, "-m", *arguments]

    def start(self) -> None:
        self.started = time.monotonic()
        self.process.start(self._command, cwd=CODE_ROOT, env=roles.environment())


class Supervisor:
    def __init__(self, folder: DataFolder, address: Address, catalog: Path | None) -> None:
        self.folder = folder
        self.address = address
        self._children = [
            Child(folder, "worker", "shop.launcher.gated", *roles.worker(with_scheduler=True)),
            Child(folder, "web server", "shop.launcher.gated", *roles.web(address)),
        ]
        filling = [f"--catalog={catalog.absolute()}"] if catalog else []
        self._preparation = Child(folder, "preparation", "shop.launcher", "prepare_store", "-v0", *filling)

    @contextmanager
    def running(self) -> Iterator[int]:
        """Enter once the store answers, with the number of things still to embed."""
        with ExitStack() as gate:
            gate.enter_context(locked(self.folder.gate))
            try:
                for child in (self._preparation, *self._children):
                    child.start()
                self._wait_until_prepared()
                self.address.check_free()  # Again, since an import may have taken minutes.
                say("Starting the worker and the web server (the first time, up to half a minute) ...")
                gate.close()
                yield self._wait_until_ready()
            except KeyboardInterrupt:
                say("Stopping ...")
                raise
            finally:
                with signals.deferred():
                    self.stop()

    def stop(self) -> None:
        """Also stops children that a crashed `up` left in this data folder."""
        for child in (self._preparation, *self._children):
            child.process.ask_to_stop()
        for child in (self._preparation, *self._children):
            child.process.see_out()

    def watch(self, lease: Lease) -> NoReturn:
        while True:
            time.sleep(0.5)
            lease.revive()
            for child in self._children:
                if not child.process.alive() and time.monotonic() > child.started + RESTART_GAP_SECONDS:
                    say(f"The {child.name} stopped; starting it again ...")
                    child.start()

    def _wait_until_prepared(self) -> None:
        status = self._preparation.process.wait()
        if status == 1:  # It has said why.
            sys.exit(1)
        if status:
            raise LaunchError(f"The store's preparation was ended (status {status}): start it again.")

    def _wait_until_ready(self) -> int:
        deadline = time.monotonic() + READY_SECONDS
        while (pending := self._pending()) is None:
            for child in self._children:
                if not child.process.alive():
                    raise LaunchError(f"The {child.name} stopped while starting: its reason is above.")
            if time.monotonic() > deadline:
                raise LaunchError(f"The store was not ready after {READY_SECONDS} s: see the messages above.")
            time.sleep(0.1)
        return pending

    def _pending(self) -> int | None:
        """None until the store answers. An empty one must run too, or admin could not add products."""
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            with direct.open(f"{self.address.url}/healthz", timeout=5) as answer:
                return int(json.load(answer)["pending"])
        except urllib.error.HTTPError as refusal:
            with refusal:
                return 0 if refusal.code == 503 and json.load(refusal)["error"]["code"] == "catalog" else None
        except OSError:
            return None
