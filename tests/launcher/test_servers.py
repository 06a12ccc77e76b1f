"""Commands and the servers that they share."""

import stat
import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest
from django.core.management import call_command

from shop.launcher import database, programs
from shop.launcher.console import LaunchError
from shop.launcher.lease import Lease
from shop.launcher.places import DataFolder
from shop.launcher.servers import Postgres, Valkey
from tests.harness.stores import free_port

COUNT = ("shell", "-v0", "-c", "print(Product.objects.count())")


def running(folder):
    return [server.name for server in (Postgres(folder), Valkey(folder)) if server.process.alive()]


def test_a_command_starts_the_servers_migrates_and_stops_them(store, tiny_catalog, tmp_path):
    chosen = tmp_path / ("a long name, with spaces and accénts " * 4)
    store.manage("import_catalog", tiny_catalog, "--data-dir", chosen)
    assert running(DataFolder(chosen)) == []
    assert store.manage(f"--data-dir={chosen}", *COUNT).stdout == "2\n"
    assert not store.data_dir.exists()
    assert stat.S_IMODE(tmp_path.stat().st_mode) == 0o700


def test_a_command_joins_a_running_store(live_store):
    started = live_store.sql("SELECT pg_postmaster_start_time()")
    [(count,)] = live_store.sql("SELECT count(*) FROM catalog_product")
    assert live_store.manage(*COUNT).stdout == f"{count}\n"
    assert live_store.sql("SELECT pg_postmaster_start_time()") == started


def test_the_servers_outlast_the_command_that_started_them(tmp_path):
    folder = DataFolder(tmp_path / "data")
    with ExitStack() as second:
        with Lease(folder).held():
            second.enter_context(Lease(folder).held())
        assert Postgres(folder).answers()
        assert Valkey(folder).answers()
    assert running(folder) == []


def test_a_socket_folder_that_others_can_enter_is_refused(tmp_path):
    folder = DataFolder(tmp_path / "data")
    with Lease(folder).held():
        folder.sockets.chmod(0o777)
        with pytest.raises(LaunchError, match="not this store's private folder"), Lease(folder).held():
            pass


def test_a_database_of_a_newer_major_version_is_left_alone(tmp_path):
    folder = DataFolder(tmp_path / "data")
    folder.postgres.mkdir(parents=True)
    (folder.postgres / "PG_VERSION").write_text("99\n")
    with pytest.raises(LaunchError, match="is PostgreSQL 99, newer"), Lease(folder).held():
        pass
    assert [file.name for file in folder.postgres.iterdir()] == ["PG_VERSION"]


def test_a_failed_download_says_what_to_do(monkeypatch, tmp_path):
    with tempfile.TemporaryDirectory(dir="/tmp") as cache:
        Path(cache).chmod(0o755)  # Under root, a closed cache would be passed over.
        monkeypatch.setenv("FLOORWALKER_CACHE_DIR", cache)
        monkeypatch.setenv("FLOORWALKER_CONDA_CHANNEL", tmp_path.as_uri())
        with pytest.raises(LaunchError, match=r"Could not download .* set DATABASE_URL and REDIS_URL"):
            programs.installed()


def test_an_extension_that_the_server_lacks_is_named(monkeypatch, db):
    monkeypatch.setitem(database.EXTENSIONS, "absent", "its package")
    with pytest.raises(LaunchError, match='lacks the "absent" extension: install its package'):
        call_command("migrate")


def test_an_extension_that_the_user_may_not_create_is_named(store, superuser, external_database):
    superuser.execute("CREATE ROLE clerk LOGIN")
    store.env["DATABASE_URL"] = external_database.replace("//floorwalker@", "//clerk@")
    done = store.manage(*COUNT, check=False)
    assert done.stderr.endswith("have a superuser run `CREATE EXTENSION vector;` in the database external.\n")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "postgresql://shop:hunter2@127.0.0.1:{port}/shop"),
        ("DATABASE_URL", "sqlite:///hunter2.db"),
        ("REDIS_URL", "redis://:hunter2@127.0.0.1:{port}"),
        ("FLOORWALKER_RATE_LIMITS", "maybe"),
        ("FLOORWALKER_TURN_DEADLINE", "soon"),
    ],
)
def test_a_bad_variable_is_named_and_its_password_is_not(store, name, value):
    store.env[name] = value.format(port=free_port())
    done = store.manage(*COUNT, check=False)
    assert done.returncode == 1
    assert name in done.stderr.splitlines()[-1]
    assert "Traceback" not in done.stderr
    assert "hunter2" not in done.stderr
