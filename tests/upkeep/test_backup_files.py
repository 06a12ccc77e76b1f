"""What goes into a backup, and which files `restore` refuses."""

import io
import json
import os
import random
import subprocess
import zipfile

import psycopg
import pytest
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage

from catalog.models import Brand, Product, ProductImage
from shop.launcher import database
from shop.launcher.backups import archive, tables
from shop.launcher.backups.making import back_up
from shop.launcher.clients import Clients
from shop.launcher.console import LaunchError
from shop.launcher.places import DataFolder

# Spelt out, since every later release must read it.
FORMAT_1 = {
    "format": 1,
    "release": "0.1.0",
    "made": "2026-12-25T12:00:00Z",
    "postgres": 18,
    "pg_dump": 18,
    "database_schema": "public",
    "extensions": ["vector"],
    "migrations": [["catalog", "0001_extensions"], ["removed_app", "0001_initial"]],
    "members": 2,
    "key_check": "0123456789abcdef",
}
MEMBERS = {"database.dump": b"PGDMP" * 9, "media/products/café.png": b"picture"}


def zipped(members=MEMBERS, **manifest):
    written = io.BytesIO()
    with zipfile.ZipFile(written, "w") as file:
        for name, content in ({"floorwalker.json": json.dumps(FORMAT_1 | manifest)} | members).items():
            if content is not None:
                file.writestr(zipfile.ZipInfo(name), content)
    return written.getvalue()


@pytest.fixture
def read(tmp_path):
    def members_of(content):
        (tmp_path / "given").write_bytes(content)
        with archive.opened(tmp_path / "given") as (file, _):
            return {name: file.read(name) for name in file.namelist() if name != archive.MANIFEST}

    return members_of


def test_the_first_format_is_read(read):
    assert read(zipped()) == MEMBERS


UNSAFE = ("../a", "/etc/a", "media/../secret_key", "media//a", "media/..\\a", "postgres/PG_VERSION", "media")
REFUSED = {
    "empty": (b"", "not a Floorwalker backup"),
    "a table": (b"id,name\n", "not a Floorwalker backup"),
    "another zip": (zipped({"floorwalker.json": None, "a": b""}), "not a Floorwalker backup"),
    "odd manifest": (zipped(migrations="all"), "not a Floorwalker backup"),
    "a file taken out": (zipped({"database.dump": b""}), "cut short or damaged"),
    "newer format": (zipped(format=2, migrations=None), "newer Floorwalker .* format 2"),
    "newer release": (zipped(release="100.0.0"), "newer Floorwalker .*100.0.0"),
    "newer tables": (zipped(migrations=[["shop", "9999_later"]]), "newer Floorwalker .*shop.9999_later"),
} | {name: (zipped({"database.dump": b"", name: b""}), "unsafe path") for name in UNSAFE}


@pytest.mark.parametrize("case", REFUSED)
def test_a_file_that_cannot_be_restored_is_refused_with_the_cause(read, case):
    content, cause = REFUSED[case]
    with pytest.raises(LaunchError, match=cause):
        read(content)


def test_a_file_that_is_cut_anywhere_is_refused(read):
    whole = zipped()
    for length in range(2, len(whole), 7):
        with pytest.raises(LaunchError, match="cut short or damaged"):
            read(whole[:length])


def test_a_changed_bit_is_refused_unless_it_changes_nothing(read, tmp_path):
    whole, rng, refused = zipped(), random.Random(0), 0
    for place in range(0, len(whole), 2):
        changed = bytearray(whole)
        changed[place] ^= 1 << rng.randrange(8)
        (tmp_path / "given").write_bytes(changed)
        try:
            with archive.opened(tmp_path / "given") as (file, _):
                assert {name: file.read(name) for name in MEMBERS} == MEMBERS
        except LaunchError:
            refused += 1
    assert refused > len(whole) / 4


@pytest.fixture
def folder(db, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path / "media"
    settings.MEDIA_ROOT.mkdir()
    return DataFolder(tmp_path)


def test_a_backup_is_of_one_moment_while_the_store_changes(transactional_db, folder, monkeypatch, capsys):
    for name in ("products/old.png", "thumbnails/old.webp"):
        os.utime(default_storage.path(default_storage.save(name, ContentFile(b"old"))), (0, 0))
    ProductImage.objects.create(product=Product.objects.create(ref="a"), file="products/lost.png")
    Brand.objects.create(name="Earlier")
    dump = tables.dump

    def busy(*arguments):
        Brand.objects.create(name="Later")
        default_storage.delete("products/old.png")
        default_storage.save("products/new.png", ContentFile(b"new"))
        dump(*arguments)

    monkeypatch.setattr(tables, "dump", busy)
    with archive.opened(back_up(folder, None)) as (file, _), database.connect() as connection:
        pictures = {name for name in file.namelist() if name.startswith("media/")}
        dumped, script = (folder.path / name for name in ("dump", "script"))
        dumped.write_bytes(file.read(archive.DATABASE))
        with dumped.open("rb") as given, script.open("wb") as written:
            Clients(connection).run("pg_restore", "--file=-", stdin=given, stdout=written)
    assert pictures == {"media/products/old.png", "media/products/new.png"}
    assert ("Earlier" in script.read_text(), "Later" in script.read_text()) == (True, False)
    assert "lacks 1 of the products' pictures, such as media/products/lost.png" in capsys.readouterr().err


def test_a_failed_backup_leaves_the_last_one_and_nothing_else(folder, monkeypatch):
    last = folder.path / "backups" / "last.zip"
    last.parent.mkdir()
    last.write_bytes(b"last")
    monkeypatch.setattr(tables, "schema", lambda connection: "absent")
    with pytest.raises(LaunchError, match=r"pg_dump failed \(no matching schemas"):
        back_up(folder, last)
    assert [file.read_bytes() for file in last.parent.iterdir()] == [b"last"]


def test_a_backup_with_no_pictures_does_not_replace_the_last(transactional_db, folder):
    last = folder.path / "last.zip"
    last.write_bytes(b"last")
    ProductImage.objects.create(product=Product.objects.create(ref="a"), file="products/elsewhere.png")
    with pytest.raises(LaunchError, match="none of the products' pictures"):
        back_up(folder, last)
    assert last.read_bytes() == b"last"


def test_a_key_that_the_operator_keeps_stays_out(folder, monkeypatch, settings):
    monkeypatch.setenv("FLOORWALKER_SECRET_KEY", settings.SECRET_KEY)
    assert settings.SECRET_KEY.encode() not in back_up(folder, folder.path).read_bytes()


@pytest.mark.parametrize(
    ("place", "cause"), [("media/a.zip", "may be served"), ("absent/a.zip", "no folder")]
)
def test_a_bad_place_for_a_backup_is_refused(folder, place, cause):
    with pytest.raises(LaunchError, match=cause):
        back_up(folder, folder.path / place)


def test_no_password_is_on_a_command_line(settings):
    with psycopg.connect(DataFolder(settings.DATA_DIR).database_url, password="hunter2") as connection:
        clients = Clients(connection)
    with clients.started(
        "psql", "-Xc", r"\! echo $PGPASSWORD", stdin=subprocess.DEVNULL, stdout=subprocess.PIPE
    ) as psql:
        assert psql.stdout.read() == b"hunter2\n"
        assert "hunter2" not in str(psql.args)
