"""What `web`, `worker` and `scheduler` refuse, and how an address is spelled."""

import socket

import pytest
from django.core.management import call_command

from shop.launcher.address import Address
from shop.launcher.console import LaunchError
from tests.harness.stores import free_port


def test_a_service_names_the_missing_variables_and_generates_nothing(store):
    store.env["REDIS_URL"] = f"redis://127.0.0.1:{free_port()}"
    done = store.manage("worker", check=False)
    assert done.returncode == 1
    assert done.stderr.startswith("`worker` needs DATABASE_URL, FLOORWALKER_SECRET_KEY, set alike")
    assert not store.data_dir.exists()


def test_help_needs_no_variable(store):
    assert "--with-scheduler" in store.manage("worker", "--help").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["web", "--port=0"], "no port 0"),
        (["web", "--host=the shop"], 'IP address.* not "the shop"'),
        (["web", "--host=::1%lo"], "IP address"),
        (["worker", "--queues=celery,mail"], 'no queue "mail"'),
        (["worker", "--queues="], 'no queue ""'),
        (["worker", "--threads=0"], "from 1 to 256"),
    ],
)
def test_a_bad_argument_is_named(arguments, cause):
    with pytest.raises(LaunchError, match=cause):
        call_command(*arguments)


def test_a_busy_port_is_refused():
    with socket.create_server(("127.0.0.1", 0)) as busy, pytest.raises(LaunchError, match="with --port"):
        call_command("web", port=busy.getsockname()[1])


@pytest.mark.parametrize(
    ("host", "url", "interface"),
    [
        ("localhost", "http://127.0.0.1:80", "127.0.0.1"),
        ("0.0.0.0", "http://127.0.0.1:80", "0.0.0.0"),
        ("::", "http://[::1]:80", r"\:\:"),
        ("[0:0::1]", "http://[::1]:80", r"\:\:1"),
    ],
)
def test_an_address_is_spelled_for_a_browser_and_for_twisted(host, url, interface):
    address = Address.parse(host, 80)
    assert address.url == url
    assert f":interface={interface}:" in address.endpoint
