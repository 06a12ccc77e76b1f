"""The stores that are measured. A folder that holds one already is used as it is."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from benchmarks import catalogs
from shop.launcher.console import say
from shop.launcher.lease import Lease
from shop.launcher.places import DataFolder
from tests.harness.stores import Store

PART = 25_000  # products in a file, which keeps it within the importer's limits
EMBED = "from catalog.indexing import embed_batch\nwhile embed_batch(500): pass"


def store_in(folder: Path, env: dict[str, str] | None = None) -> Store:
    folder.mkdir(mode=0o711, exist_ok=True)  # Under root, PostgreSQL runs as another user.
    return Store(folder, env=env)


def filled(home: Path, size: int) -> Store:
    """Imported and embedded, and with the floor's routes. Interrupted work is taken up where it stopped."""
    folder = home / str(size)
    store, plain = store_in(folder, {"FLOORWALKER_APPS": "benchmarks.floor"}), store_in(folder)
    if not (whole := folder / "whole").exists():
        say(f"Importing and embedding {size:,} products ...")
        with Lease(DataFolder(store.data_dir)).held():
            plain.manage("migrate")
            [(present,)] = plain.sql("SELECT count(*) FROM catalog_product")
            for start in range(present, size, PART):
                file = catalogs.write(folder / "catalog.csv", range(start, min(start + PART, size)))
                plain.manage("import_catalog", file)
                file.unlink()
            plain.manage("shell", "--command", EMBED)
            plain.sql("ANALYZE")
        whole.touch()
    return store


@contextmanager
def running(store: Store) -> Iterator[Store]:
    try:
        yield store.start()
    finally:
        store.stop()


def inside(store: Store, module: str) -> Any:
    """What that module's `measure()` returns in a process with the store's settings."""
    code = f"import json, {module}; print(json.dumps({module}.measure()))"
    return json.loads(store.manage("shell", "--no-imports", "--command", code).stdout)
