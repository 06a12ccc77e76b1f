"""`up`, run as a user runs it."""

import signal
import socket
from contextlib import suppress

import psutil
import pytest
from django.conf import settings

from shop.launcher.places import DataFolder
from tests.harness.stores import eventually, free_port

PARTS = ("postgresql", "valkey", "worker", "web-server")
HEALTHY = (200, {"pending": 0})


def part(store, name):
    return psutil.Process(int((DataFolder(store.data_dir).run / f"{name}.pid").read_text()))


def family(store):
    found = psutil.Process(store.process.pid).children(recursive=True)
    assert {part(store, name) for name in PARTS} <= set(found)
    return found


def survivors(processes):
    found = []
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            if process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                found.append(process)
    return found


def products(store):
    return [name for (name,) in store.sql("SELECT name FROM catalog_product ORDER BY name")]


def refusal(store, *arguments):
    """The last line of a start that must fail, and fail without a traceback."""
    done = store.manage("up", *arguments, check=False)
    assert done.returncode == 1
    assert "Traceback" not in done.stderr
    return done.stderr.splitlines()[-1]


def test_a_store_runs_beside_another_and_ctrl_c_leaves_nothing(store, live_store):
    store.start()
    assert store.url in store.output()
    assert store.admin_password in store.output()
    assert store.admin_password != live_store.admin_password
    assert products(store) == ["Desk lamp", "Floor lamp"] != products(live_store)
    processes = family(store)

    store.stop(signal.SIGINT)

    assert store.process.returncode == 0
    assert survivors(processes) == []
    assert not DataFolder(store.data_dir).sockets.exists()
    assert "Traceback" not in store.output()
    assert live_store.health() == HEALTHY


def test_a_start_after_a_crash_recovers_and_sigterm_leaves_nothing(store):
    store.start()
    password, orphans, postgres = store.admin_password, family(store), part(store, "postgresql")
    store.sql("UPDATE catalog_product SET name = 'Reading lamp' WHERE name = 'Desk lamp'")
    store.stop(signal.SIGKILL)
    postgres.kill()  # The other three live on, and one holds the port.

    store.start()

    assert survivors(orphans) == []
    assert products(store) == ["Floor lamp", "Reading lamp"]
    assert password in store.output()
    processes = family(store)
    store.stop(signal.SIGTERM)
    assert store.process.returncode == 0
    assert survivors(processes) == []


def test_healthz_names_a_stalled_part_and_dead_parts_are_started_again(store):
    store.start()
    for name, code in (("worker", "worker"), ("valkey", "broker")):
        stalled = part(store, name)
        stalled.suspend()
        status, body = store.health()
        stalled.resume()
        assert (status, body["error"]["code"]) == (503, code)

    victims = [part(store, name) for name in PARTS]
    for victim in victims:
        victim.kill()
    eventually(lambda: not survivors(victims) and store.health() == HEALTHY, "the restart")
    assert products(store) == ["Desk lamp", "Floor lamp"]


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
    [(["--port", "70000"], "no port 70000"), (["--catalog", "absent.csv"], "no file absent.csv")],
)
def test_a_bad_argument_is_named(store, arguments, cause):
    assert cause in refusal(store, *arguments)


def test_a_catalog_that_cannot_be_read_stops_the_start(store, tmp_path):
    (tmp_path / "empty.csv").touch()
    assert refusal(store, "--port", store.port, "--catalog", tmp_path / "empty.csv")
    assert not DataFolder(store.data_dir).sockets.exists()
