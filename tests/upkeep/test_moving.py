"""The embedded database follows PostgreSQL's major version. The first run downloads the version before."""

import shutil
from pathlib import Path

import psycopg
import pytest

from shop.launcher import programs
from shop.launcher.clients import Clients
from shop.launcher.console import LaunchError
from shop.launcher.lease import Lease
from shop.launcher.places import DataFolder

NOW = programs.POSTGRES_MAJOR
BEFORE = str(int(NOW) - 1)
FILL = """
    CREATE EXTENSION vector;
    CREATE TABLE lamp (id serial PRIMARY KEY, name text, look vector(2));
    CREATE INDEX ON lamp USING hnsw (look vector_l2_ops);
    INSERT INTO lamp (name, look) VALUES ('Café', '[1,0]'), ('Arc', '[0,1]');
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """As a release with the version before left it."""
    folder = DataFolder(tmp_path / "data")
    with monkeypatch.context() as patch:
        patch.setattr(programs, "POSTGRES_MAJOR", BEFORE)
        with Lease(folder).held(), psycopg.connect(folder.database_url) as connection:
            connection.execute(FILL)
    return folder


def clusters(folder):
    return {one.parent.name: one.read_text().strip() for one in folder.path.glob("postgres*/PG_VERSION")}


def add_a_lamp(folder):
    """Start the store, and give its lamps, the nearest to [0,1] first."""
    with Lease(folder).held(), psycopg.connect(folder.database_url) as connection:
        connection.execute("INSERT INTO lamp (name, look) VALUES ('New', '[9,9]')")
        return connection.execute("SELECT id, name FROM lamp ORDER BY look <-> '[0,1]', id").fetchall()


def test_an_older_database_is_moved_and_nothing_on_the_way_loses_it(folder, monkeypatch):
    run, rename = Clients.run, Path.rename
    lamps = [(2, "Arc"), (1, "Café"), (3, "New")]

    def fail_to_load(self, name, *given, **streams):
        run(self, name, *given, *(["--role=absent"] if name == "pg_restore" else []), **streams)

    def stop_short(self, target):
        if target == folder.postgres:
            raise KeyboardInterrupt
        return rename(self, target)

    with monkeypatch.context() as patch:
        patch.setattr(Clients, "run", fail_to_load)
        with pytest.raises(LaunchError, match=f"still PostgreSQL {BEFORE}.*absent"):
            add_a_lamp(folder)
    assert clusters(folder)["postgres"] == BEFORE

    (folder.path / f"postgres-{BEFORE}").mkdir()  # an earlier move's
    with monkeypatch.context() as patch:
        patch.setattr(Path, "rename", stop_short)
        with pytest.raises(KeyboardInterrupt):
            add_a_lamp(folder)
    assert not folder.postgres.exists()
    assert add_a_lamp(folder) == lamps
    assert clusters(folder) == {"postgres": NOW, f"postgres-{BEFORE}-2": BEFORE}

    # Going back, as docs/upgrading.md describes it.
    shutil.rmtree(folder.postgres)
    (folder.path / f"postgres-{BEFORE}-2").rename(folder.postgres)
    monkeypatch.setattr(programs, "POSTGRES_MAJOR", BEFORE)
    assert add_a_lamp(folder) == lamps
