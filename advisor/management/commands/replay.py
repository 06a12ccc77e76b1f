from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from advisor.evaluation import terminal
from advisor.evaluation.replaying import replay
from advisor.grounding.reader import warm_up
from shop.errors import Refused


class Command(BaseCommand):
    help = "Play a recorded turn again and show what differs. Nothing in the store is changed."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("turn", type=int, help="its number in admin")
        parser.add_argument("--agent", default="", help="only this one, given what it was given then")

    def handle(self, *, turn: int, agent: str, **options: Any) -> None:
        warm_up()  # or loading the models would use up the turn's time
        try:
            terminal.show_replay(terminal.console_on(self.stdout), replay(turn, agent))
        except Refused as refusal:
            raise CommandError(str(refusal)) from refusal
