"""`./run backup` on the running demo store, and `./run restore` into others."""

import json
import stat
import zipfile
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import httpx2
import psycopg
import pytest
from django.core.files.base import ContentFile
from django.core.files.storage import FileSystemStorage
from django.test import override_settings

from catalog import storage
from shop.launcher import database
from shop.launcher.backups.restoring import restore
from shop.launcher.console import LaunchError
from shop.launcher.lease import Lease
from shop.launcher.places import DataFolder
from shop.models import Order
from shop.orders.links import signed_address
from tests.harness import buckets
from tests.harness.stores import Store, eventually
from tests.launcher.conftest import external_database, superuser  # noqa: F401

SHAPE = """
    SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'
    UNION ALL SELECT conrelid::regclass || ' ' || conname FROM pg_constraint
        WHERE connamespace = 'public'::regnamespace AND contype <> 'n'
    UNION ALL SELECT concat(sequencename, ' at ', last_value) FROM pg_sequences
"""


def tables_of(store):
    names = [name for (name,) in store.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")]
    each = "SELECT '{0}', count(*), md5(string_agg(t::text, '' ORDER BY t::text)) FROM {0} t"
    return sorted(store.sql(" UNION ALL ".join(map(each.format, names)))), sorted(store.sql(SHAPE))


def files_in(*storages):
    def read(kept, name):
        with kept.open(name) as file:
            return file.read()

    return [
        {name: read(kept, name) for name in storage.names(kept) if not name.startswith("thumbnails/")}
        for kept in storages
    ]


def folders_of(store):
    return [FileSystemStorage(store.data_dir / name) for name in ("media", "uploads")]


def say(store, bearer, text):
    return json.load(store.request("/api/v1/visit/messages", {"text": text}, bearer))


@pytest.fixture(scope="module")
def backup(live_store, tmp_path_factory):
    bearer = {"Authorization": f"Bearer {json.load(live_store.request('/api/v1/visits', {}))['token']}"}
    state = say(live_store, bearer, "show me something under 30")["state"]
    eventually(lambda: not live_store.sql("SELECT 1 FROM advisor_turn WHERE finished IS NULL"))
    uploads = folders_of(live_store)[1]
    waiting = uploads.save("999/prix d'été.csv", ContentFile(b"name,price\n"))
    file = tmp_path_factory.mktemp("backup") / "shop.zip"
    assert live_store.manage("backup", file).stdout == f"{file}\n"
    tables, files = tables_of(live_store), files_in(*folders_of(live_store))
    uploads.delete(waiting)
    assert all(files)
    return SimpleNamespace(file=file, bearer=bearer, state=state, tables=tables, files=files)


def test_an_empty_store_becomes_the_same_store(live_store, backup, tmp_path):
    assert stat.S_IMODE(backup.file.stat().st_mode) == 0o600
    store = Store(tmp_path)
    with Lease(DataFolder(store.data_dir)).held():
        assert store.manage("restore", backup.file).stderr == ""
        assert tables_of(store) == backup.tables
        assert files_in(*folders_of(store)) == backup.files
        assert (store.data_dir / "uploads").stat().st_mode & 0o077 == 0
        try:
            store.start()
            assert f"password in {store.data_dir}/admin_password" in store.output()
            assert store.admin_password == live_store.admin_password
            assert json.load(store.request("/api/v1/visit", headers=backup.bearer)) == backup.state
            assert say(store, backup.bearer, "show me more")["cards"]
            assert store.request(f"/media/{min(backup.files[0])}").status == 200
            assert httpx2.get(store.url + mailed_link(live_store), trust_env=False).status_code == 303
            assert (
                "is running: stop it" in store.manage("restore", backup.file, "--replace", check=False).stderr
            )
        finally:
            store.stop()


def mailed_link(store):
    [(number, key)] = store.sql("SELECT number, key FROM shop_order ORDER BY placed DESC LIMIT 1")
    with override_settings(SECRET_KEY=DataFolder(store.data_dir).secret_key()):
        return urlsplit(signed_address(Order(number=number, key=key))).path


@pytest.fixture
def hosted(tmp_path, settings, monkeypatch, superuser, external_database):  # noqa: F811
    """A store on servers and buckets of its own, as a user who owns neither database nor extensions."""
    superuser.execute("DROP ROLE IF EXISTS tenant; CREATE ROLE tenant LOGIN")
    with psycopg.connect(external_database) as connection:
        connection.execute("CREATE EXTENSION vector; CREATE EXTENSION pg_trgm; CREATE EXTENSION unaccent")
        connection.execute("GRANT CREATE ON SCHEMA public TO tenant")
    places = [tmp_path / "public", tmp_path / "private"]
    variables = {
        "DATABASE_URL": external_database.replace("//floorwalker@", "//tenant@"),
        "REDIS_URL": settings.REDIS_URL,
        "FLOORWALKER_MEDIA_STORAGE": json.dumps(buckets.entry(places[0])),
        "FLOORWALKER_UPLOADS_STORAGE": json.dumps(buckets.entry(places[1])),
        "FLOORWALKER_SECRET_KEY": "another key, " * 5,
    }
    # So that `restore` can also be called here, which saves starting a process.
    settings.STORAGES = settings.STORAGES | dict(
        zip(("default", "uploads"), map(buckets.entry, places), strict=True)
    )
    monkeypatch.setattr(
        database, "connect", lambda: psycopg.connect(variables["DATABASE_URL"], autocommit=True)
    )
    return Store(tmp_path, env=variables), [buckets.Bucket(place) for place in places]


def with_half_a_dump(whole, target):
    """Every checksum is right, so the fault shows only when most tables have been loaded."""
    with zipfile.ZipFile(whole) as given, zipfile.ZipFile(target, "w") as written:
        for name in given.namelist():
            content = given.read(name)
            written.writestr(name, content[: len(content) * 3 // 4] if name == "database.dump" else content)
    return target


def test_a_hosted_store_is_replaced_only_when_told_to_and_then_whole(backup, hosted, valkey, tmp_path):
    store, kept = hosted

    def refusal(file, *, replace):
        with pytest.raises(LaunchError) as refused:
            restore(DataFolder(store.data_dir), Path(file), replace=replace)
        return str(refused.value)

    kept[0].save(min(backup.files[0]), ContentFile(b"another store's"))
    assert "not empty (it has another media/products/" in refusal(backup.file, replace=False)
    kept[0].delete(min(backup.files[0]))
    assert "had another secret key" in store.manage("restore", backup.file).stderr
    assert (tables_of(store), files_in(*kept)) == (backup.tables, backup.files)

    # A backup of an earlier release's tables, from the buckets.
    store.manage("migrate", "catalog", "0003")
    older = store.manage("backup").stdout.strip()
    assert store.sql("SELECT to_regclass('catalog_photovector')") == [(None,)]

    changed, deleted = sorted(backup.files[0])[:2]
    storage.put(kept[0], changed, ContentFile(b"changed"))
    kept[0].delete(deleted)
    kept[0].save("products/later.png", ContentFile(b"later"))
    store.sql("UPDATE catalog_product SET name = 'Later'; CREATE TABLE later (id serial)")
    valkey.mset(
        {"floorwalker:answer:1": "stale", ":1:import:1:progress": "stale", "celery": "stale", "theirs": 1}
    )
    before = tables_of(store), files_in(*kept)

    assert "not empty (its database has rows)" in refusal(older, replace=False)
    with psycopg.connect(store.env["DATABASE_URL"]):
        assert "in use (by tenant)" in refusal(older, replace=True)
    with valkey.pubsub() as worker:
        worker.psubscribe("celery.pidbox")
        eventually(valkey.pubsub_numpat)
        assert "A worker is connected" in refusal(older, replace=True)
    eventually(lambda: not valkey.pubsub_numpat())
    assert "Nothing was restored" in refusal(with_half_a_dump(older, tmp_path / "half.zip"), replace=True)
    assert (tables_of(store), files_in(*kept)) == before

    assert "up to date" in store.manage("restore", older, "--replace").stderr
    now, then = ({name: rows for name, *rows in tables} for tables, _ in (tables_of(store), backup.tables))
    assert (now.keys(), now["catalog_product"]) == (then.keys(), then["catalog_product"])
    assert (files_in(*kept), valkey.keys()) == (backup.files, [b"theirs"])
