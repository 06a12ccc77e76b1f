"""What `web`, `worker` and `scheduler` share. Each is one process, on servers that others run."""

import os
import runpy
import sys

from django.conf import settings

from catalog import embeddings
from catalog.photos import source
from shop.launcher import database
from shop.launcher.console import LaunchError, say
from shop.launcher.places import CODE_ROOT


def join_store() -> None:
    """Also waits for a command that is filling or restoring the database."""
    try:
        database.check_servers()
        database.migrate()
    finally:
        database.disconnect()


def serve(what: str, program: list[str]) -> None:
    """Become `python -m PROGRAM`, without loading the store's code a second time."""
    if not os.environ.get("FLOORWALKER_URL"):
        say(f"FLOORWALKER_URL is not set, so the store's links will lead to {settings.FLOORWALKER_URL}.")
    join_store()
    try:
        embeddings.download()
        if settings.FLOORWALKER_PHOTO_SEARCH:
            source.folder()
    except embeddings.ModelUnavailable as error:
        raise LaunchError(str(error)) from error
    say(f"Starting {what} ...")
    os.chdir(CODE_ROOT)  # daphne and Celery both import from the current folder first.
    sys.argv = program
    runpy.run_module(program[0], run_name="__main__", alter_sys=True)
