"""Run the worker and the web server, and start again whatever dies."""

import json
import os
import socket
import sys
import time
import urllib.error
import urllib.request
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NoReturn

from shop.launcher import signals
from shop.launcher.console import LaunchError, say
from shop.launcher.lease import Lease
from shop.launcher.places import CODE_ROOT, DataFolder
from shop.launcher.process import Process
from shop.locks import locked

HOST = "127.0.0.1"
READY_SECONDS = 600
# daphne holds outgoing frames to this too, and they carry a whole listing. The consumer refuses far less.
LARGEST_SOCKET_MESSAGE = 4 * 1024 * 1024
RESTART_GAP_SECONDS = 5  # A child that keeps dying must not take a whole core.


class Child:
    def __init__(self, folder: DataFolder, name: str, *arguments: str) -> None:
        self.name = name
        self.process = Process(folder.run / f"{name.replace(' ', '-')}.pid")
        self.started = 0.0
        self._command = [sys.executable, "-m", *arguments]

    def start(self) -> None:
        # glibc would give each thread a heap of its own, and each heap keeps what it has freed.
        env = {"MALLOC_ARENA_MAX": "2"} | os.environ
        env |= {
            "CELERY_SKIP_CHECKS": "1",  # The preparation runs them.
            "PYTHONWARNINGS": "ignore:You're running the worker with superuser privileges",
        }
        self.started = time.monotonic()
        self.process.start(self._command, cwd=CODE_ROOT, env=env)


class Supervisor:
    def __init__(self, folder: DataFolder, port: int, catalog: Path | None) -> None:
        self.folder = folder
        self.port = port
        self.url = f"http://{HOST}:{port}"
        worker = ["shop.launcher.worker", "--with-scheduler", f"--hostname=worker-{port}@%h"]
        worker += ["--without-gossip", "--without-mingle", "--without-heartbeat"]
        web = ["shop.site.web", "--verbosity=0", f"--endpoint=tcp:port={port}:interface={HOST}:backlog=1024"]
        web += [f"--websocket-max-{part}-size={LARGEST_SOCKET_MESSAGE}" for part in ("message", "frame")]
        self._children = [
            Child(folder, "worker", "shop.launcher.gated", *worker),
            Child(folder, "web server", "shop.launcher.gated", *web, "shop.site.asgi:application"),
        ]
        filling = [f"--catalog={catalog.absolute()}"] if catalog else []
        self._preparation = Child(folder, "preparation", "shop.launcher", "prepare_store", *filling)

    def check_port(self) -> None:
        with socket.socket() as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            try:
                probe.bind((HOST, self.port))
            except OSError as error:
                raise LaunchError(
                    f"Cannot listen on port {self.port} ({error.strerror}): choose another with --port."
                ) from error

    @contextmanager
    def running(self) -> Iterator[int]:
        """Enter once the store answers, with the number of things still to embed."""
        with ExitStack() as gate:
            gate.enter_context(locked(self.folder.gate))
            try:
                for child in (self._preparation, *self._children):
                    child.start()
                self._wait_until_prepared()
                self.check_port()  # Again, since an import may have taken minutes.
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
            with direct.open(f"{self.url}/healthz", timeout=5) as answer:
                return int(json.load(answer)["pending"])
        except urllib.error.HTTPError as refusal:
            with refusal:
                return 0 if refusal.code == 503 and json.load(refusal)["error"]["code"] == "catalog" else None
        except OSError:
            return None
