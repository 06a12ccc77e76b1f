"""A whole store in processes of its own, started as a user starts one."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
from pathlib import Path

import psycopg

from shop.launcher.places import CODE_ROOT, DataFolder

MANAGE = [sys.executable, str(CODE_ROOT / "manage.py")]
PATIENCE = 300  # Seconds before a wait counts as a hang. No test asserts on time.

_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def eventually(condition, what="the condition"):
    """Return the condition's first true value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.1)
    return value


class Store:
    """Its database is its own: the ORM of the test process does not see it. Use `sql` or `manage`."""

    def __init__(self, folder, catalog=None, env=None):
        self.data_dir = Path(folder).resolve() / "data"
        self.log = Path(folder) / "up.log"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.catalog = catalog
        own = {"FLOORWALKER_DATA_DIR": str(self.data_dir), "FLOORWALKER_RATE_LIMITS": "off"}
        self.env = os.environ | own | (env or {})
        self.process = None

    @property
    def admin_password(self):
        """For the user `admin`."""
        return DataFolder(self.data_dir).admin_password.read_text()

    def launch(self, program=MANAGE):
        command = [*program, "up", "--port", str(self.port)]
        command += ["--catalog", str(self.catalog)] if self.catalog else []
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                command, env=self.env, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )

    def announced(self):
        assert self.process.poll() is None, f"the store stopped:\n{self.output()}"
        assert "Traceback" not in self.output(), self.output()
        return "Floorwalker is running" in self.output()

    def wait_until_ready(self):
        """Announced, healthy, and with nothing left to embed."""
        eventually(
            lambda: self.announced() and self.health() == (200, {"pending": 0}), f"the store (see {self.log})"
        )

    def start(self):
        self.launch()
        self.wait_until_ready()
        return self

    def stop(self, how=signal.SIGTERM):
        if self.process:
            self.process.send_signal(how)
            self.process.wait(PATIENCE)

    def output(self):
        """All that `up`, the worker and the web server have printed."""
        return self.log.read_text()

    def request(self, path, body=None, headers=None):
        """GET, or POST `body` as JSON. Returns the response whatever its status."""
        data = None if body is None else json.dumps(body).encode()
        headers = {"Content-Type": "application/json"} | (headers or {})
        try:
            return _direct.open(urllib.request.Request(self.url + path, data, headers), timeout=PATIENCE)
        except urllib.error.HTTPError as refusal:
            return refusal

    def health(self):
        """The status and JSON of /healthz, or None while nothing listens."""
        try:
            with self.request("/healthz") as answer:
                return answer.status, json.load(answer)
        except OSError:
            return None

    def manage(self, *arguments, check=True):
        """Run `./run ARGUMENTS` on this store, running or not."""
        command = [*MANAGE, *map(str, arguments)]
        done = subprocess.run(
            command, env=self.env, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=False
        )
        assert not (check and done.returncode), done.stdout + done.stderr
        return done

    def sql(self, query, parameters=None):
        url = self.env.get("DATABASE_URL") or DataFolder(self.data_dir).database_url
        with psycopg.connect(url) as connection:
            cursor = connection.execute(query, parameters)
            return cursor.fetchall() if cursor.description else []
