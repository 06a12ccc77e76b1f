"""No image is built here. These keep the Dockerfile and the compose file in step with the code."""

import json
import re

import pytest
import yaml
from django.core.management import get_commands, load_command_class

from shop.launcher import programs
from shop.launcher.cli import SERVICES, SHARED_VARIABLES
from shop.launcher.places import CODE_ROOT

DOCKERFILE = (CODE_ROOT / "Dockerfile").read_text()
COMPOSE = (CODE_ROOT / "compose.yaml").read_text()
CONTAINERS = yaml.safe_load(COMPOSE)["services"]
OURS = [container for container in CONTAINERS.values() if "build" in container]
COMMANDS = [
    json.loads(re.search("^CMD (.*)", DOCKERFILE, re.MULTILINE)[1]),
    *(one["command"] for one in OURS),
]


@pytest.mark.parametrize("command", COMMANDS, ids=" ".join)
def test_a_containers_command_exists_and_takes_its_arguments(command):
    program, name, *arguments = command
    assert program == "floorwalker"
    load_command_class(get_commands()[name], name).create_parser(program, name).parse_args(arguments)


def test_every_service_runs_and_has_the_variables_that_it_needs():
    assert {container["command"][1] for container in OURS} == {*SERVICES, "prepare_store"}
    assert all(set(SHARED_VARIABLES) <= set(container["environment"]) for container in OURS)


def test_the_store_reads_every_variable_that_they_set():
    source = "".join(file.read_text() for file in (CODE_ROOT / "shop").rglob("*.py"))
    named = set(re.findall(r"FLOORWALKER_\w+", DOCKERFILE + COMPOSE))
    assert named
    assert {name for name in named if f'"{name}"' not in source} == set()


def test_no_secret_has_a_default_and_only_the_web_server_is_published():
    assert set(re.findall(r"\$\{\w+(?:PASSWORD|KEY)(..)", COMPOSE)) == {":?"}
    assert [name for name, container in CONTAINERS.items() if "ports" in container] == ["web"]


def test_the_database_is_the_version_that_is_tested():
    assert CONTAINERS["postgres"]["image"].endswith(f":pg{programs.POSTGRES_MAJOR}")
