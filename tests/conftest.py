"""Fixtures for every test. "Tests" in docs/developing.md says how to use them."""

from contextlib import ExitStack
from functools import lru_cache

import pytest
import redis
from django.conf import settings
from django.db import connections
from playwright.sync_api import expect, sync_playwright

from catalog import embeddings, version
from shop.launcher import database
from shop.launcher.lease import Lease
from shop.launcher.places import DataFolder
from tests.harness import chromium
from tests.harness.stores import Store

pytest.register_assert_rewrite("tests.advisor.obeying")

BROWSER_PATIENCE_MS = 30_000
SHARED = ("shaky_store", "live_store", "demo_report")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """In a run on several cores, tests that share a store or a catalog stay in one process."""
    for item in items:
        shared = next((name for name in SHARED if name in item.fixturenames), None)
        item.add_marker(pytest.mark.xdist_group(shared or item.nodeid.partition("::")[0]))


@pytest.fixture(scope="session", autouse=True)
def valkey():
    """Run this session's own PostgreSQL and Valkey; the value is a client for the latter."""
    with Lease(DataFolder(settings.DATA_DIR)).held(), redis.Redis.from_url(settings.REDIS_URL) as client:
        yield client
        database.disconnect()


@pytest.fixture(autouse=True)
def _nothing_left_over(valkey):
    """A rolled-back transaction empties neither the queues nor the caches."""
    valkey.flushall()
    version.forget()


@pytest.fixture(autouse=True)
def _quick_settings(settings):
    """A real hash takes 0.3 s, and each new client would list every static file. Running stores do both."""
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    settings.WHITENOISE_AUTOREFRESH = True


@pytest.fixture(scope="session", autouse=True)
def _each_text_embedded_once():
    """Hundreds of tests stock the same products."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(embeddings._Encoder, "encode", lru_cache(maxsize=10_000)(embeddings._Encoder.encode))
        yield


@pytest.fixture(scope="session")
def known_stores():
    """The stores that a browser may talk to."""
    return []


def _starter(tmp_path_factory, known_stores):
    with ExitStack() as stack:

        def start(catalog=None, env=None):
            store = Store(tmp_path_factory.mktemp("store"), catalog, env)
            known_stores.append(store)
            stack.callback(store.stop)
            return store.start()

        yield start


@pytest.fixture(scope="module")
def start_store(tmp_path_factory, known_stores):
    """`start_store(catalog=FILE, env={...})` gives a running Store, stopped after the module's tests."""
    yield from _starter(tmp_path_factory, known_stores)


@pytest.fixture(scope="session")
def live_store(tmp_path_factory, known_stores):
    """The demo store, shared by the whole run: leave its catalog as you found it."""
    for start in _starter(tmp_path_factory, known_stores):
        yield start(env={"FLOORWALKER_LOG_LEVEL": "info", "FLOORWALKER_METRICS_TOKEN": "for-the-tests"})


@pytest.fixture(scope="module")
def browser():
    # Playwright keeps an event loop running in this thread, which would break asyncio.run and
    # async_to_sync in later tests. So it lasts one module, in which Django is told not to mind.
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        expect.set_options(timeout=BROWSER_PATIENCE_MS)
        with chromium.launch(playwright) as launched:
            yield launched
        connections.close_all()  # Django opens separate ones under an event loop.


@pytest.fixture
def new_context(browser, known_stores):
    """`new_context(**options)` gives another shopper's browser, with cookies of its own."""
    with ExitStack() as stack:

        def make(**options):
            context = browser.new_context(**{"viewport": {"width": 1440, "height": 900}} | options)
            stack.callback(context.close)
            context.set_default_timeout(BROWSER_PATIENCE_MS)
            chromium.confine(context, known_stores)
            stack.enter_context(chromium.policed(context))
            return context

        yield make


@pytest.fixture
def context(new_context):
    return new_context()


@pytest.fixture
def page(context):
    return context.new_page()
