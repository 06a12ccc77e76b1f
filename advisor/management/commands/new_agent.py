import os
import shlex
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.apps import apps
from django.core.management import BaseCommand, CommandError

from advisor.scaffolding import writing


class Command(BaseCommand):
    help = "Write a working agent, with its cases and a test."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", help="in lower snake case, such as gift_wrap")
        parser.add_argument(
            "--app", default=writing.BUILT_IN, help="your own Django app, which is made if there is none"
        )

    def handle(self, *, name: str, app: str, **options: Any) -> None:
        try:
            made = writing.write(name, app)
        except writing.CannotWrite as error:
            raise CommandError(str(error)) from error
        lines = ["Wrote", *(f"  {_short(path)}" for path in (made.agent, made.cases, made.test)), "Try it:"]
        if not apps.is_installed(app):
            listed = ",".join(filter(None, [os.environ.get("FLOORWALKER_APPS"), app]))
            lines.append(f"  export FLOORWALKER_APPS={shlex.quote(listed)}")
        if writing.IN_CHECKOUT:
            # pytest looks for its settings above the file that it is given.
            settings = "" if made.test.is_relative_to(writing.CHECKOUT) else "-c pyproject.toml "
            lines += [f'  echo "{made.example}" | ./run chat', f"  ./run test {settings}{_short(made.test)}"]
        else:
            if not apps.is_installed(app):
                lines.append(f"  export PYTHONPATH={_short(made.agent.parents[2])}")
            lines.append(f'  echo "{made.example}" | floorwalker chat')
        self.stdout.write("\n".join(lines))


def _short(path: Path) -> str:
    inside = path.is_relative_to(writing.CHECKOUT)
    return shlex.quote(str(path.relative_to(writing.CHECKOUT) if inside else path))
