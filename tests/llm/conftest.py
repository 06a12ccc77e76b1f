"""The real client against a scripted server, with the agents' tasks run in this process."""

import warnings

import pytest
from celery.exceptions import AlwaysEagerIgnored

from advisor.llm import transport
from shop import push
from tests.advisor.conftest import _small_shop_loaded, chat, small_shop  # noqa: F401
from tests.harness.stores import PATIENCE
from tests.llm.scripted import ScriptedServer


@pytest.fixture(autouse=True)
def _only_loopback(monkeypatch):
    """A fault in the settings must fail a test, and not reach a provider."""
    real = transport._client

    def client(base_url, api_key):
        if not base_url.startswith("http://127.0.0.1:"):
            pytest.fail(f"a client was made for {base_url}")
        return real(base_url, api_key)

    monkeypatch.setattr(transport, "_client", client)


@pytest.fixture
def server():
    with ScriptedServer() as running:
        yield running


@pytest.fixture
def use(server, settings):
    """`use(MODEL_MODE="always")` turns the server on, with these FLOORWALKER_ variables."""
    settings.CELERY_TASK_ALWAYS_EAGER = True
    warnings.simplefilter("ignore", AlwaysEagerIgnored)  # Chat plays the turns that are sent by name

    def configure(**variables):
        given = {"MODEL": "scripted", "MODEL_TIMEOUT": PATIENCE} | variables
        settings.FLOORWALKER_MODELS = {"OPENAI_BASE_URL": server.url, "OPENAI_API_KEY": "shared-key"} | {
            f"FLOORWALKER_{name}": str(value) for name, value in given.items()
        }

    configure()
    return configure


@pytest.fixture
def pushed(monkeypatch):
    """The notices for the visit's sockets, in order."""
    notices = []
    monkeypatch.setattr(push, "send", lambda _visit, *sent: notices.extend(sent))
    return notices
