import logging
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from typing import Any, TextIO, cast

from django.core.management import BaseCommand, CommandError
from rich.console import Console
from rich.text import Text

from advisor.grounding.reader import warm_up
from advisor.terminal.session import Session
from advisor.terminal.showing import plain
from catalog import embeddings, preparing
from catalog.models import Product
from shop.errors import Refused

# More would keep the prompt waiting for over ten seconds.
MOST_EMBEDDED = 3000
PROMPT = "> "


class _Plain(logging.Formatter):
    """An agent's traceback may quote the catalog."""

    def format(self, record: logging.LogRecord) -> str:
        return plain(super().format(record)).plain


class Command(BaseCommand):
    help = "Talk to the advisor here, and see each agent's finding and time. Nothing is kept in the store."
    stealth_options = ("stdin",)

    def handle(self, *args: object, **options: Any) -> None:
        if not Product.objects.exists():
            raise CommandError("The store has no products: run ./run load_demo or import_catalog first.")
        out = cast(TextIO, options.get("stdout") or sys.stdout)
        console = Console(file=out, no_color=options["no_color"] or None)
        for handler in logging.getLogger().handlers:
            handler.setFormatter(_Plain())
        _prepare(Console(stderr=True))
        session = Session()
        console.print(plain("Type as a shopper would. /help lists the commands.", "dim"))
        for line in _lines(options.get("stdin") or sys.stdin, console):
            if line == "/quit":
                return
            try:
                shown = session.hear(line)
            except Refused as refusal:
                shown = [plain(refusal, "yellow")]
            for part in shown:
                console.print(part, soft_wrap=isinstance(part, Text) and not console.is_terminal)
            console.print()


def _prepare(progress: Console) -> None:
    """Does what a worker does at its start, so that no agent's time includes it."""
    progress.print(plain("Loading the models (the first time, up to a minute) ...", "dim"))
    try:
        if (pending := preparing.pending()) > MOST_EMBEDDED:
            progress.print(plain(f"{pending:,} products are found by words alone until ./run embeds them."))
        else:
            while preparing.work_on():
                pass
        warm_up()
    except embeddings.ModelUnavailable as error:
        raise CommandError(str(error)) from error


def _lines(source: TextIO, console: Console) -> Iterator[str]:
    if source.isatty():
        with suppress(ImportError):
            import_module("readline")  # gives `input` its history and editing
        with suppress(EOFError):
            while True:
                if line := input(PROMPT).strip():
                    yield line
        console.print()
        return
    if hasattr(source, "reconfigure"):
        source.reconfigure(errors="surrogateescape")  # so that one bad line is refused, and not the rest
    for line in filter(None, (raw.lstrip("\ufeff").strip() for raw in source)):
        console.print(plain(PROMPT + line[:2000]))
        yield line
