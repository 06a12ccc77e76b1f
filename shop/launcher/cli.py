"""The command line: Django's, with the data folder chosen and the servers running first."""

import argparse
import os
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, get_commands

from shop.launcher import database, roles, signals, up
from shop.launcher.console import LaunchError, say
from shop.launcher.lease import Lease
from shop.launcher.places import CODE_ROOT, IN_CHECKOUT, DataFolder

FOR_DEVELOPERS = {"test", "benchmark", "train", "lint"}
# Each is one process of a store that may span machines, so it can use nothing that a data folder generates.
SERVICES = {"web", "worker", "scheduler"}
SHARED_VARIABLES = ("DATABASE_URL", "REDIS_URL", "FLOORWALKER_SECRET_KEY")
# `up` takes its own lease, once it knows that its port is free.
WITHOUT_SERVERS = {
    *SERVICES,
    *("up", "evaluate", "check", "collectstatic", "findstatic", "diffsettings"),
    *("startapp", "new_agent", "makemessages", "compilemessages"),
}
# These look at or change the schema, so they must find it as it is.
WITHOUT_MIGRATING = {
    *("migrate", "makemigrations", "showmigrations", "sqlmigrate"),
    *("squashmigrations", "optimizemigration", "dbshell", "backup", "restore"),
}
FOLDER_VARIABLES = ("FLOORWALKER_CACHE_DIR", "FLOORWALKER_FILES_DIR")
LINTERS = (("ruff", "check"), ("ruff", "format", "--check"), ("mypy",), ("lint-imports", "--no-logo"))
ON_TWO_CORES = ("--numprocesses=2", "--dist=loadgroup")
HELP = {"-h", "--help"}


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "shop.site.settings"
    arguments = _take_data_dir(sys.argv[1:])
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in {*HELP, "--version"}):
        arguments.insert(0, "up")
    signals.interrupt_on_stop()
    _settle_paths()
    command = arguments[0]
    try:
        if command in FOR_DEVELOPERS:
            _develop(command, arguments[1:])
        elif command == "up" and (given := _plain_up(arguments[1:])):
            up.run(given.host, given.port, given.catalog)
        else:
            if command in SERVICES and not HELP.intersection(arguments):
                _become_service(command)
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


def _settle_paths() -> None:
    """The worker and the web server run in another folder, where a relative path would lead elsewhere."""
    for name in FOLDER_VARIABLES:
        if os.environ.get(name):
            os.environ[name] = str(Path(os.environ[name]).expanduser().resolve())
    if search := os.environ.get("PYTHONPATH"):
        os.environ["PYTHONPATH"] = os.pathsep.join(
            str(Path(one).resolve()) for one in search.split(os.pathsep)
        )


def _plain_up(arguments: list[str]) -> argparse.Namespace | None:
    """None where an argument, such as --help, needs Django's command."""
    parser = argparse.ArgumentParser(prog="floorwalker up", add_help=False, allow_abbrev=False)
    up.add_arguments(parser)
    given, rest = parser.parse_known_args(arguments)
    return None if rest else given


def _become_service(command: str) -> None:
    signals.exit_on_stop()
    if missing := [name for name in SHARED_VARIABLES if not os.environ.get(name)]:
        raise LaunchError(
            f"`{command}` needs {', '.join(missing)}, set alike for all of the store's processes. "
            "To run a whole store on this machine, use `up`."
        )
    if (wanted := roles.environment()) != dict(os.environ):  # Some of it is read only as a process starts.
        os.execve(sys.executable, [sys.executable, *sys.orig_argv[1:]], wanted)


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
            with database.setting_up() if command == "migrate" else nullcontext():
                execute_from_command_line(argv)
        finally:
            database.disconnect()


def _develop(command: str, options: list[str]) -> None:
    if not IN_CHECKOUT:
        raise LaunchError(f"`{command}` works on Floorwalker's source: run `./run {command}` in a checkout.")
    if command == "lint":
        _lint()
    else:
        os.chdir(CODE_ROOT)
        module = {"test": "pytest", "benchmark": "benchmarks", "train": "training"}[command]
        program = [module, *(options or (ON_TWO_CORES if command == "test" else ()))]
        os.execv(sys.executable, [sys.executable, "-m", *program])


def _lint() -> None:
    tools = Path(sys.executable).parent
    failed = []
    for tool, *options in LINTERS:
        say(" ".join([tool, *options]))
        if subprocess.run([tools / tool, *options], cwd=CODE_ROOT, check=False).returncode:
            failed.append(tool)
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}.")
