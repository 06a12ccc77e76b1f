"""`python -m shop.launcher.gated PROGRAM ...` loads the store's code while `up` prepares the database."""

import runpy
import sys

import django
from django.urls import get_resolver
from django.utils.module_loading import autodiscover_modules

from shop.launcher import roles
from shop.launcher.places import DataFolder
from shop.locks import locked


def main() -> None:
    del sys.argv[0]
    program = sys.argv[0]
    try:
        django.setup()
        if program == roles.WORKER:
            autodiscover_modules("tasks")
        else:
            get_resolver().check()
    finally:
        # An error waits here too: the preparation meets the same one, and it should be told once.
        with locked(DataFolder.from_environment().gate):
            pass
    runpy.run_module(program, run_name="__main__", alter_sys=True)


if __name__ == "__main__":
    main()
