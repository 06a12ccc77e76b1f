"""A pytest plug-in, loaded before Django: the run never touches a store or a model that the shell names."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

from shop.launcher import signals

KEPT = {"FLOORWALKER_CACHE_DIR", "FLOORWALKER_CONDA_CHANNEL"}

for name in list(os.environ):
    if name.startswith(("FLOORWALKER_", "OPENAI_", "DATABASE_URL", "REDIS_URL")) and name not in KEPT:
        del os.environ[name]
# Many images set this, and every process of every store would then spend a second compiling.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

folder = tempfile.mkdtemp(prefix="floorwalker-test-")
Path(folder).chmod(0o711)  # Under root, PostgreSQL runs as another user.
atexit.register(shutil.rmtree, folder, ignore_errors=True)
os.environ["FLOORWALKER_DATA_DIR"] = folder
signals.interrupt_on_stop()  # So that a terminated run still stops its servers.
