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
EMBED = "from catalog.preparing import work_on\nwhile work_on(): pass"
# Far cheaper than the model: the mean of three embedded products of the same category.
BLEND = """
    SELECT setseed(0);
    WITH embedded AS (
        SELECT category_id, array_agg(product_id ORDER BY product_id) AS ids
        FROM catalog_product_categories JOIN catalog_embedding USING (product_id) GROUP BY category_id
    ), drawn AS MATERIALIZED (
        SELECT product_id, ids[random(1, cardinality(ids))] AS other
        FROM catalog_product_categories JOIN embedded USING (category_id), generate_series(1, 3)
        WHERE product_id NOT IN (SELECT product_id FROM catalog_embedding)
    )
    INSERT INTO catalog_embedding (product_id, vector)
    SELECT drawn.product_id, l2_normalize(avg(vector))
    FROM drawn JOIN catalog_embedding e ON e.product_id = other GROUP BY drawn.product_id
"""


def store_in(folder: Path, env: dict[str, str] | None = None) -> Store:
    folder.mkdir(mode=0o711, exist_ok=True)  # Under root, PostgreSQL runs as another user.
    return Store(folder, env=env)


def filled(home: Path, size: int, embed: int) -> Store:
    """Imported and embedded, and with the floor's routes. Products past the first `embed` get blends."""
    folder = home / str(size)
    store, plain = store_in(folder, {"FLOORWALKER_APPS": "benchmarks.floor"}), store_in(folder)
    if not (whole := folder / "whole").exists():
        say(f"Importing and embedding {size:,} products ...")
        with Lease(DataFolder(store.data_dir)).held():
            plain.manage("migrate")
            if _import_up_to(plain, min(size, embed)) <= embed:
                plain.manage("shell", "--command", EMBED)
            [(embedded,)] = plain.sql("SELECT count(*) FROM catalog_embedding")
            if embedded < size:
                _import_up_to(plain, size)
                plain.sql(BLEND)
            plain.sql("ANALYZE")
        whole.write_text(str(size - embedded))
    return store


def blended(store: Store) -> int:
    return int((store.data_dir.parent / "whole").read_text() or 0)


def _import_up_to(store: Store, size: int) -> int:
    """Takes interrupted work up where it stopped. Returns how many products there are."""
    [(present,)] = store.sql("SELECT count(*) FROM catalog_product")
    for start in range(present, size, PART):
        file = catalogs.write(store.data_dir.parent / "catalog.csv", range(start, min(start + PART, size)))
        store.manage("import_catalog", file)
        file.unlink()
    return max(present, size)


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
