"""`up`, run as a user runs it."""

import os
import pty
import signal
import socket
import subprocess
from contextlib import closing, suppress

import psutil
import psycopg
import pytest
from django.conf import settings
from django.contrib.auth.hashers import PBKDF2PasswordHasher

from shop.launcher.places import DataFolder
from tests.harness.stores import MANAGE, Store, eventually, free_port
from tests.launcher.processes import PARTS, can_see_files_of, family, listening, part, survivors

HEALTHY = (200, {"pending": 0})


def products(store):
    return [name for (name,) in store.sql("SELECT name FROM catalog_product ORDER BY name")]


def refusal(store, *arguments):
    """The last line of a start that must fail, and fail without a traceback."""
    done = store.manage("up", *arguments, check=False)
    assert done.returncode == 1
    assert "Traceback" not in done.stderr
    return done.stderr.splitlines()[-1]


@pytest.fixture(scope="module")
def running(tmp_path_factory, tiny_catalog):
    """A test leaves it healthy, except the last to use it."""
    store = Store(tmp_path_factory.mktemp("running"), tiny_catalog)
    try:
        yield store.start()
    finally:
        store.stop()


def test_only_the_web_server_listens_and_only_on_loopback(running):
    assert listening(running) == {("127.0.0.1", running.port)}


@pytest.mark.parametrize(("name", "code"), [("worker", "worker"), ("valkey", "broker")])
def test_healthz_names_a_stalled_part(running, name, code):
    stalled = part(running, name)
    stalled.suspend()
    status, body = running.health()
    stalled.resume()
    assert (status, body["error"]["code"]) == (503, code)


def test_dead_parts_are_started_again_though_a_backend_outlives_postgresql(running):
    victims = [part(running, name) for name in PARTS]
    with closing(psycopg.connect(DataFolder(running.data_dir).database_url)) as connection:
        backend = psutil.Process(connection.info.backend_pid)
        backend.suspend()  # Like one in a long query, it cannot notice that the postmaster has gone.
        try:
            for victim in victims:
                victim.kill()
            if not can_see_files_of(backend):  # Then neither can `up`, which waits for it to end.
                backend.resume()
            eventually(lambda: not survivors([*victims, backend]), "the backend's end")
        finally:
            with suppress(psutil.NoSuchProcess):
                backend.resume()
    eventually(lambda: running.health() == HEALTHY, "the restart")
    assert products(running) == ["Desk lamp", "Floor lamp"]


def test_a_start_after_a_crash_recovers_and_sigterm_leaves_nothing(running):
    password, orphans, postgres = running.admin_password, family(running), part(running, "postgresql")
    running.sql("UPDATE catalog_product SET name = 'Reading lamp' WHERE name = 'Desk lamp'")
    running.stop(signal.SIGKILL)
    postgres.kill()  # The other three live on, and one holds the port.

    running.start()

    assert survivors(orphans) == []
    assert products(running) == ["Floor lamp", "Reading lamp"]
    assert running.admin_password == password not in running.output()
    processes = family(running)
    running.stop(signal.SIGTERM)
    assert running.process.returncode == 0
    assert survivors(processes) == []


def announcement_on_a_terminal(store):
    ours, theirs = pty.openpty()
    command = [*MANAGE, "up", "--port", str(store.port), "--catalog", store.catalog]
    store.process = subprocess.Popen(command, env=store.env, stdin=theirs, stdout=theirs, stderr=theirs)
    os.close(theirs)
    with os.fdopen(ours) as terminal:
        line = next(line for line in terminal if "/admin/" in line)
        store.stop()
    return line


def test_the_password_is_shown_once_on_a_terminal_and_then_only_its_file(store):
    first, second = announcement_on_a_terminal(store), announcement_on_a_terminal(store)
    assert f"(user admin, password {store.admin_password})" in first
    assert f"(user admin, password in {store.data_dir}/admin_password)" in second


def test_a_lost_password_can_be_replaced(store):
    store.manage("prepare_store", "--empty")
    typed = "nine blue teapots\n" * 2
    command = [*MANAGE, "changepassword", "admin"]
    subprocess.run(command, env=store.env, input=typed, text=True, start_new_session=True, check=True)
    store.start()
    assert f"Admin  {store.url}/admin/\n" in store.output()
    [(stored,)] = store.sql("SELECT password FROM auth_user WHERE username = 'admin'")
    assert PBKDF2PasswordHasher().verify("nine blue teapots", stored)


def test_a_stop_during_start_up_leaves_nothing(store):
    store.launch()
    eventually(lambda: "tables" in store.output(), "the migration")
    processes = psutil.Process(store.process.pid).children(recursive=True)
    store.stop()
    assert processes
    assert survivors(processes) == []
    assert "Traceback" not in store.output()


def test_external_servers_replace_the_embedded_ones_and_an_emptied_store_starts(store, external_database):
    store.env |= {"DATABASE_URL": external_database, "REDIS_URL": f"{settings.REDIS_URL}?db=3"}
    store.start()
    assert products(store) == ["Desk lamp", "Floor lamp"]
    assert not DataFolder(store.data_dir).postgres.exists()
    assert sorted(file.stem for file in store.data_dir.glob("run/*.pid")) == [
        "preparation",
        "web-server",
        "worker",
    ]


def test_a_busy_port_is_refused_before_anything_starts(store):
    with socket.create_server(("127.0.0.1", store.port)):
        assert "choose another with --port" in refusal(store, "--port", store.port)
    assert not DataFolder(store.data_dir).postgres.exists()


def test_a_second_up_points_to_the_first_and_leaves_it_running(live_store):
    assert f"already running at {live_store.url}" in refusal(live_store, "--port", free_port())
    assert live_store.health() == HEALTHY


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["--host", "a b"], "an IP address"), (["--catalog", "absent.csv"], "no file absent.csv")],
)
def test_a_bad_argument_is_named(store, arguments, cause):
    assert cause in refusal(store, *arguments)


def test_a_catalog_that_cannot_be_read_stops_the_start(store, tmp_path):
    (tmp_path / "empty.csv").touch()
    assert refusal(store, "--port", store.port, "--catalog", tmp_path / "empty.csv")
    assert not DataFolder(store.data_dir).sockets.exists()
