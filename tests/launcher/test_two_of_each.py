"""Two web servers, two workers and a scheduler, each with a data folder of its own, as on five machines."""

import json
import os
import shutil
import signal
import subprocess
from contextlib import ExitStack
from pathlib import Path

import httpx2
import psycopg
import pytest
from celery import Celery
from websockets.sync.client import connect

from shop.accounts.limits import PASSWORDS
from shop.launcher.lease import Lease
from shop.launcher.places import DataFolder
from shop.site.environment import celery_url
from tests.harness.stores import MANAGE, PATIENCE, eventually, free_port

LOGO = b'<svg xmlns="http://www.w3.org/2000/svg" id="shared"/>'


class Layout:
    def __init__(self, home):
        self.home = home
        self.servers = DataFolder(home / "servers")
        self.notes = home / "notes"
        self.addresses = [(host, free_port()) for host in ("127.0.0.1", "127.0.0.2")]
        self.urls = [f"http://{host}:{port}" for host, port in self.addresses]
        self.processes = {}
        (home / "watching").mkdir()
        shutil.copy(Path(__file__).with_name("witness.py"), home / "watching/agents.py")
        self.env = os.environ | {
            "DATABASE_URL": self.servers.database_url,
            "REDIS_URL": self.servers.redis_url,
            "FLOORWALKER_SECRET_KEY": "shared by the five",
            # Relative paths are the caller's.
            "FLOORWALKER_FILES_DIR": "files",
            "PYTHONPATH": ".",
            "FLOORWALKER_APPS": "watching",
            "WITNESS_FILE": str(self.notes),
        }

    def launch(self, name, *arguments):
        command = [*MANAGE, *map(str, arguments), "--data-dir", name]
        with (self.home / f"{name}.log").open("w") as log:
            self.processes[name] = subprocess.Popen(
                command, cwd=self.home, env=self.env, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )

    def output(self, name):
        return (self.home / f"{name}.log").read_text()

    def workers(self):
        """By each one's name, how many tasks of each kind it has taken."""
        with Celery(broker=celery_url(self.servers.redis_url), set_as_current=False, fixups=[]) as app:
            return {
                name: stats["total"] for name, stats in (app.control.inspect(limit=2).stats() or {}).items()
            }

    def ready(self):
        for name, process in self.processes.items():
            assert process.poll() is None or name == "prepare", self.output(name)
        assert not self.processes["prepare"].returncode, self.output("prepare")
        try:
            healthy = all(httpx2.get(f"{url}/healthz", trust_env=False).is_success for url in self.urls)
        except httpx2.TransportError:
            return False
        return healthy and self.processes["prepare"].returncode == 0 and len(self.workers()) == 2

    def sql(self, query):
        with psycopg.connect(self.servers.database_url) as connection:
            return connection.execute(query).fetchall()

    def kill(self):
        for process in self.processes.values():
            process.kill()
            process.wait(PATIENCE)


class Browser(httpx2.Client):
    """Keeps one set of cookies for both web servers, as it would behind a load balancer."""

    def __init__(self):
        super().__init__(trust_env=False, timeout=PATIENCE)
        self.kept = {}

    def cookie(self):
        return {"Cookie": "; ".join(f"{name}={value}" for name, value in self.kept.items())}

    def ask(self, url, form=None, files=None):
        headers = self.cookie() | {"X-CSRFToken": self.kept.get("csrftoken", "")}
        answer = self.request("GET" if form is None else "POST", url, data=form, files=files, headers=headers)
        self.kept |= dict(answer.cookies)
        return answer

    def socket(self, url):
        address = f"{url.replace('http', 'ws')}/socket/"
        return connect(address, origin=url, additional_headers=self.cookie(), proxy=None, max_queue=None)


def next_frame(socket, kind):
    while (frame := json.loads(socket.recv(PATIENCE)))["kind"] != kind:
        assert frame["kind"] != "refused", frame
    return frame


@pytest.fixture(scope="module")
def layout(tmp_path_factory, tiny_catalog):
    """All start at once, on a database with no tables."""
    layout = Layout(tmp_path_factory.mktemp("layout"))
    with Lease(layout.servers).held(), ExitStack() as stack:
        stack.callback(layout.kill)
        for number, (host, port) in enumerate(layout.addresses):
            layout.launch(f"web{number}", "web", "--host", host, "--port", port)
        layout.launch("worker0", "worker")
        layout.launch("worker1", "worker", "--threads", 4, "--queues", "celery,models")
        layout.launch("scheduler", "scheduler")
        layout.launch("prepare", "prepare_store", "--catalog", tiny_catalog)
        eventually(layout.ready, f"the store (see {layout.home})")
        yield layout


@pytest.fixture
def visitor(layout):
    with Browser() as visitor:
        visitor.ask(f"{layout.urls[0]}/account/sign-in/")
        yield visitor


@pytest.fixture
def tabs(layout, visitor):
    """One visit's sockets, one on each web server."""
    assert visitor.ask(f"{layout.urls[0]}/chat/start/", {}).status_code == 200
    with visitor.socket(layout.urls[0]) as first, visitor.socket(layout.urls[1]) as second:
        for socket in (first, second):
            next_frame(socket, "transcript")
        yield first, second


@pytest.fixture
def merchant(layout, visitor):
    """Signed in through the first web server."""
    password = DataFolder(layout.home / "prepare").admin_password.read_text()
    assert password not in layout.output("prepare")
    form = {"username": "admin", "password": password}
    assert visitor.ask(f"{layout.urls[0]}/admin/login/", form).status_code == 302
    return visitor


def test_starting_together_migrates_and_fills_once(layout):
    assert sum("Bringing the database" in layout.output(name) for name in layout.processes) == 1
    assert layout.sql("SELECT count(*) FROM catalog_product") == [(2,)]
    assert list(layout.home.glob("*/secret_key")) == []


def test_the_scheduler_keeps_the_workers_sweeping(layout):
    eventually(
        lambda: sum(taken.get("advisor.sweep", 0) for taken in layout.workers().values()) > 2, "sweeps"
    )


def test_a_message_sent_through_one_web_server_reaches_a_socket_on_the_other(tabs):
    for sender, listener in (tabs, reversed(tabs)):
        sender.send(json.dumps({"text": "lamps under 30"}))
        said, reply = next_frame(listener, "said"), next_frame(listener, "reply")
        assert (said["text"], said["turn"]) == ("lamps under 30", reply["turn"])
        assert "Desk lamp" in json.dumps(reply)
        assert next_frame(sender, "reply")["turn"] == reply["turn"]


def test_one_visits_turns_stay_in_order_while_both_workers_take_part(layout, tabs):
    layout.notes.write_text("")
    sent, workers = [], {str(layout.processes[name].pid) for name in ("worker0", "worker1")}
    for _ in range(5):  # Which worker takes a turn is chance. One burst nearly always reaches both.
        for price in range(30, 40):
            tabs[0].send(json.dumps({"text": f"lamps under {price}"}))
        burst = [next_frame(tabs[1], "said")["turn"] for _ in range(10)]
        sent += burst
        eventually(
            lambda: not layout.sql("SELECT id FROM advisor_turn WHERE status <> 'done'"), "the answers"
        )
        notes = [line.split() for line in layout.notes.read_text().splitlines()]
        if {pid for _, _, pid in notes} == workers:
            break

    assert {pid for _, _, pid in notes} == workers
    assert [(what, int(turn)) for what, turn, _ in notes] == [
        (what, turn) for turn in sent for what in ("began", "ended")
    ]
    spoken = []
    while spoken[-1:] != sent[-1:]:
        spoken.append(next_frame(tabs[0], "token")["turn"])
    assert spoken == sorted(spoken)
    assert set(spoken) == set(sent)


def test_a_rate_limit_counts_attempts_at_both_web_servers(layout, visitor):
    form = {"username": "nobody@example.com", "password": "a guess"}
    statuses = [
        visitor.ask(f"{layout.urls[attempt % 2]}/account/sign-in/", form).status_code
        for attempt in range(PASSWORDS.most + 2)
    ]
    assert 429 not in statuses[:-2]
    assert statuses[-2:] == [429, 429]


def test_a_session_and_uploads_made_at_one_web_server_hold_at_the_other(layout, merchant):
    one, other = layout.urls
    settings_page = merchant.ask(f"{other}/admin/shop/store/").headers["Location"]
    assert "login" not in settings_page

    form = {"name": "Lamps", "currency": "USD", "payment_instructions": "Pay by transfer."}
    assert merchant.ask(one + settings_page, form, {"logo": ("logo.svg", LOGO)}).status_code == 302
    [(logo,)] = layout.sql("SELECT logo FROM shop_store")
    assert merchant.ask(f"{other}/media/{logo}").content == LOGO

    file = ("more.csv", b"id,name,price\n3,Wall lamp,35.00\n")
    preview = merchant.ask(f"{one}/admin/shop/catalogimport/add/", {}, {"file": file}).headers["Location"]
    eventually(lambda: "Wall lamp" in merchant.ask(other + preview).text, "a worker to read the file")


def test_each_stops_cleanly(layout):
    """It comes last, since it ends the store."""
    for name, process in layout.processes.items():
        process.send_signal(signal.SIGINT if name.endswith("1") else signal.SIGTERM)
    for name, process in layout.processes.items():
        assert process.wait(PATIENCE) == 0, layout.output(name)
        assert "Traceback" not in layout.output(name), layout.output(name)
