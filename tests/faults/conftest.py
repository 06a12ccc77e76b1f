"""One store takes every fault in turn, under `up`. A test leaves it whole."""

import json
import time

import pytest
import redis
from websockets.sync.client import connect

from benchmarks.browser import Tab
from shop.launcher.places import CODE_ROOT, DataFolder
from tests.catalogs import SMALL_SHOP
from tests.faults.shaking import Shopper, recovered
from tests.harness.stores import PATIENCE, Store
from tests.llm.runs import WRITER_ONLY
from tests.llm.scripted import ScriptedServer


@pytest.fixture(scope="package")
def model():
    with ScriptedServer() as running:
        yield running


@pytest.fixture(scope="package")
def shaky_store(tmp_path_factory, known_stores, model):
    folder = tmp_path_factory.mktemp("store")
    env = dict.fromkeys(["FLOORWALKER_MODEL_TIMEOUT", "FLOORWALKER_TURN_DEADLINE"], str(PATIENCE)) | {
        **WRITER_ONLY,
        "OPENAI_BASE_URL": model.url,
        "FLOORWALKER_APPS": "tests.faults.holdup",
        "HOLDUP_GATE": str(folder / "gate"),
        "PYTHONPATH": str(CODE_ROOT),
    }
    store = Store(folder, SMALL_SHOP, env)
    known_stores.append(store)
    try:
        yield store.start()
    finally:
        store.stop()


@pytest.fixture(scope="package", autouse=True)
def idle_socket(shaky_store):
    """With when it fell silent. The tests ahead of the one that uses it fill its minute."""
    tab = Tab(shaky_store.port)
    tab.load("/")
    tab.htmx("/chat/start/", {})
    cookie = {"Cookie": f"sessionid={tab.cookies['sessionid'].value}"}
    options = {"origin": shaky_store.url, "additional_headers": cookie, "ping_interval": None, "proxy": None}
    with connect(f"ws://{tab.host}/socket/", **options) as socket:
        while json.loads(socket.recv(PATIENCE))["kind"] != "transcript":
            pass
        yield socket, time.monotonic()


@pytest.fixture
def broker(shaky_store):
    with redis.Redis.from_url(DataFolder(shaky_store.data_dir).redis_url) as client:
        yield client


@pytest.fixture
def shopper(shaky_store, new_context, model):
    model.reset()
    recovered(shaky_store)
    return Shopper(shaky_store, new_context())
