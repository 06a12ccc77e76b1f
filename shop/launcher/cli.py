"""The command line: Django's, with the data folder chosen and the servers running first."""

import argparse
import os
import subprocess
import sys
from pathlib import Path

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, get_commands

from shop.launcher import database, signals, up
from shop.launcher.console import LaunchError, say
from shop.launcher.lease import Lease
from shop.launcher.places import CODE_ROOT, DataFolder

# `up` takes its own lease, once it knows that its port is free.
WITHOUT_SERVERS = {
    *("up", "evaluate", "check", "collectstatic", "findstatic", "diffsettings"),
    *("startapp", "new_agent", "makemessages", "compilemessages"),
}
# These look at or change the schema, so they must find it as it is.
WITHOUT_MIGRATING = {
    *("migrate", "makemigrations", "showmigrations", "sqlmigrate"),
    *("squashmigrations", "optimizemigration", "dbshell"),
}
LINTERS = (("ruff", "check"), ("ruff", "format", "--check"), ("mypy",), ("lint-imports", "--no-logo"))
HELP = {"-h", "--help"}


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "shop.site.settings"
    arguments = _take_data_dir(sys.argv[1:])
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in {*HELP, "--version"}):
        arguments.insert(0, "up")
    signals.interrupt_on_stop()
    try:
        if arguments[0] == "test":
            os.chdir(CODE_ROOT)
            os.execv(sys.executable, [sys.executable, "-m", "pytest", *arguments[1:]])
        elif arguments[0] == "benchmark":
            os.chdir(CODE_ROOT)
            os.execv(sys.executable, [sys.executable, "-m", "benchmarks", *arguments[1:]])
        elif arguments[0] == "lint":
            _lint()
        elif arguments[0] == "up" and (given := _plain_up(arguments[1:])):
            up.run(given.port, given.catalog)
        else:
            _manage(arguments)
    except (LaunchError, ImproperlyConfigured) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)


def _take_data_dir(arguments: list[str]) -> list[str]:
    """Move --data-dir into the environment, where the settings and child processes look for it."""
    parser = argparse.ArgumentParser(prog="floorwalker", add_help=False, allow_abbrev=False)
    parser.add_argument("--data-dir")
    chosen, rest = parser.parse_known_args(arguments)
    if chosen.data_dir:
        os.environ["FLOORWALKER_DATA_DIR"] = chosen.data_dir
    os.environ["FLOORWALKER_DATA_DIR"] = str(DataFolder.from_environment().path)
    return rest


def _plain_up(arguments: list[str]) -> argparse.Namespace | None:
    """None where an argument, such as --help, needs Django's command."""
    parser = argparse.ArgumentParser(prog="floorwalker up", add_help=False, allow_abbrev=False)
    up.add_arguments(parser)
    given, rest = parser.parse_known_args(arguments)
    return None if rest else given


def _manage(arguments: list[str]) -> None:
    django.setup()
    command, argv = arguments[0], ["floorwalker", *arguments]
    if command in WITHOUT_SERVERS or command not in get_commands() or HELP.intersection(arguments):
        execute_from_command_line(argv)
        return
    with Lease(DataFolder.from_environment()).held():
        try:
            database.check_servers()
            if command not in WITHOUT_MIGRATING:
                database.migrate()
            execute_from_command_line(argv)
        finally:
            database.disconnect()


def _lint() -> None:
    tools = Path(sys.executable).parent
    failed = []
    for tool, *options in LINTERS:
        say(" ".join([tool, *options]))
        if subprocess.run([tools / tool, *options], cwd=CODE_ROOT, check=False).returncode:
            failed.append(tool)
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}.")
