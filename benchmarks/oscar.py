"""django-oscar's category page beside ours: the same products, PostgreSQL server and web server."""

import os
import re
import secrets
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median
from urllib.parse import urlencode

import psycopg

from benchmarks import catalogs
from benchmarks.browser import Tab, refs_in
from benchmarks.conversations import fitting
from benchmarks.report import Figure
from shop.launcher.console import say
from shop.launcher.places import CODE_ROOT, DATABASE_NAME, DataFolder
from tests.harness.stores import Store, eventually, free_port

SITE = "benchmarks.oscar_site"
WARM_UP = 5  # categories
LEAVES = """
    SELECT c.name,
        '/catalogue/category/' || string_agg(above.slug, '/' ORDER BY above.depth) || '_' || c.id || '/'
    FROM catalogue_category c JOIN catalogue_category above ON starts_with(c.path, above.path)
    WHERE c.numchild = 0 GROUP BY c.id ORDER BY c.id
"""


class Oscar:
    def __init__(self, folder: Path, store: Store) -> None:
        self.folder, self.data = folder, DataFolder(store.data_dir)
        self.python = folder / "venv" / "bin" / "python"
        self.env = os.environ | {
            "DJANGO_SETTINGS_MODULE": f"{SITE}.settings",
            "PYTHONPATH": str(CODE_ROOT),
            "PGHOST": str(self.data.sockets),
            "PGUSER": DATABASE_NAME,
            "SECRET_KEY": secrets.token_hex(),
        }

    def _run(self, *arguments: str | Path) -> None:
        subprocess.run([self.python, "-m", *arguments], cwd=self.folder, env=self.env, check=True)

    def install(self) -> None:
        self.folder.mkdir(exist_ok=True)
        if not (installed := self.folder / "installed").exists():
            say(f"Installing django-oscar in {self.folder} ...")
            shutil.rmtree(self.folder / "venv", ignore_errors=True)
            subprocess.run([sys.executable, "-m", "venv", self.folder / "venv"], check=True)
            self._run(
                "pip", "install", "--quiet", "-r", Path(__file__).parent / "oscar_site/requirements.txt"
            )
            installed.touch()

    def fill(self, size: int) -> None:
        if not (filled := self.data.path.parent / "oscar-filled").exists():
            say("Filling Oscar's database ...")
            with psycopg.connect(self.data.database_url, autocommit=True) as server:
                server.execute("DROP DATABASE IF EXISTS oscar")
                server.execute("CREATE DATABASE oscar")
            catalogs.write(self.folder / "catalog.csv", range(size))
            self._run("django", "migrate", "--verbosity=0")
            load = f"from {SITE}.loading import load; load('catalog.csv')"
            self._run("django", "shell", "--no-imports", "--command", load)
            filled.touch()

    def categories(self) -> list[tuple[str, str]]:
        """The name and address of each one that has none below it."""
        with psycopg.connect(self.data.database_url, dbname="oscar") as database:
            return database.execute(LEAVES).fetchall()

    @contextmanager
    def serving(self) -> Iterator[Tab]:
        port = free_port()
        command = ["-m", "daphne", "--verbosity=0", "--bind=127.0.0.1", f"--port={port}"]
        command.append(f"{SITE}.asgi:application")
        with subprocess.Popen([self.python, *command], cwd=self.folder, env=self.env) as server:
            try:
                with closing((tab := Tab(port)).http):
                    eventually(lambda: server.poll() is not None or _listens(tab), "Oscar")
                    yield tab
            finally:
                server.terminate()


def _listens(tab: Tab) -> bool:
    try:
        tab.http.connect()
    except ConnectionRefusedError:
        return False
    return True


def measure(home: Path, store: Store, size: int) -> list[Figure]:
    """Whole pages, for a visitor who has no visit or basket. No address is loaded twice."""
    oscar, ours, times = Oscar(home / "oscar", store), Tab(store.port), []
    oscar.install()
    oscar.fill(size)
    with oscar.serving() as theirs, closing(ours.http):
        for name, address in oscar.categories():
            for page in (1, 2):
                our_time, our_page = ours.load("/?" + urlencode({"is.category": name, "page": page}))
                their_time, their_page = theirs.load(f"{address}?page={page}")
                shown = refs_in(our_page), list(set(re.findall(r'href="/catalogue/(p\d+)_', their_page)))
                assert len(shown[0]) == len(shown[1]), f"the pages of {name} differ in length"
                assert all(fitting(refs, {"category": name}) for refs in shown), f"{name} shows others"
                times.append((our_time, their_time))
    our_median, their_median = map(median, zip(*times[2 * WARM_UP :], strict=True))
    return [
        Figure("django-oscar's category page, median", their_median, "ms"),
        Figure("our category page, median", our_median, "ms"),
        Figure("ours over Oscar's", our_median / their_median, "×", at_most=1 / 3),
    ]
