"""The demo store as `./run` starts it: the time to ready, and the memory that it holds after some use."""

import asyncio
import sys
import time
from pathlib import Path
from statistics import median

import psutil

from benchmarks.browser import Tab, refs_in
from benchmarks.clicks import offered
from benchmarks.messages import exchange
from benchmarks.report import Figure
from benchmarks.stores import running, store_in
from shop.launcher.places import CODE_ROOT
from tests.harness.stores import Store, eventually

STARTS = 3
VISITS = 5
IDLE_SECONDS = 5
MESSAGES = [
    "men's casual shoes, nothing black",
    "compare the first two",
    "a gift for my aunt, she loves gardening",
    "anything cheeper, no more than 30 cm wide?",
    "how long does shipping take?",
    "where is my order?",
]


def _start(store: Store) -> float:
    """Seconds until `up` says that the store is running, which it does once /healthz answers 200."""
    started = time.perf_counter()
    store.launch([sys.executable, str(CODE_ROOT / "run")])
    eventually(store.announced, "the store")
    return time.perf_counter() - started


async def _use(port: int) -> None:
    tab = Tab(port)
    async with tab.visiting() as socket:
        for text in MESSAGES:
            await exchange(tab, socket, text)
        _, html = tab.htmx("/refine/", {"q": "something warm"})
        _, html = tab.htmx("/?all")
        tab.htmx("/refine/", {"add": "is.{}={}".format(*offered(html)[0])})
        tab.htmx(f"/products/{refs_in(html)[0]}/")


def _memory(store: Store) -> list[Figure]:
    """Of `up` and all below it: the worker, the web server, PostgreSQL and Valkey."""
    launcher = psutil.Process(store.process.pid)
    used = [one.memory_full_info() for one in (launcher, *launcher.children(recursive=True))]
    # RSS counts a shared page once for each process. PSS, which only Linux has, divides it among them.
    measure = "pss" if sys.platform == "linux" else "rss"
    totals = {name: sum(getattr(one, name) for one in used) / 1e6 for name in (measure, "rss")}
    return [
        Figure(f"demo: idle memory, sum of {name.upper()}", total, "MB", 900 if name == measure else None)
        for name, total in totals.items()
    ]


def measure(home: Path) -> list[Figure]:
    store = store_in(home / "demo")
    if not store.data_dir.exists():
        with running(store):
            pass
    starts = []
    try:
        for _ in range(STARTS):
            store.stop()
            starts.append(_start(store))
        store.wait_until_ready()
        for _ in range(VISITS):
            asyncio.run(_use(store.port))
        time.sleep(IDLE_SECONDS)
        memory = _memory(store)
    finally:
        store.stop()
    return [*memory, Figure(f"demo: a later start to ready, median of {STARTS}", median(starts), "s", 10)]
