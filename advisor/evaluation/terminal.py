"""An evaluation, or a replay, in the terminal."""

import re

from django.core.management.base import OutputWrapper
from rich import box
from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from advisor.evaluation.replays import Replay
from advisor.evaluation.results import Result
from advisor.evaluation.summary import Summary

WIDTH_IN_A_FILE = 120


def console_on(out: OutputWrapper) -> Console:
    console = Console(file=out._out, highlight=False)  # the wrapper would end each write with a line break
    console.width = console.width if console.is_terminal else WIDTH_IN_A_FILE
    return console


def plain(text: str, style: str = "") -> Text:
    """Shoppers and models write these words: neither markup nor an escape code in them may act."""
    return Text(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text), style)


def write(console: Console, text: str, style: str = "", indent: int = 0) -> None:
    console.print(Padding(plain(text, style), (0, 0, 0, indent), expand=False))


def show(console: Console, summary: Summary) -> None:
    for table in summary.tables:
        drawn = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
        for place, heading in enumerate(table.head):
            drawn.add_column(heading, justify="right" if place else "left", overflow="fold")
        for row in table.rows:
            drawn.add_row(*map(plain, row.cells), style="red" if row.is_bad else "")
        console.print(drawn)
    for result in summary.failures:
        _show_failure(console, result)
    if summary.earlier:
        write(console, f"The earlier run: {summary.earlier_headline}", "bold")
    for heading, names in summary.changes.items():
        write(console, f"{heading}: {len(names)}", "bold")
        for name in names if heading in ("Mended", "Broke") else ():
            write(console, name, indent=2)
    for why, names in summary.skipped.items():
        write(console, f"Skipped {len(names)}: {why}", "yellow")
    write(
        console, f"{summary.headline}. {summary.setting}.", "bold red" if summary.failures else "bold green"
    )


def _show_failure(console: Console, result: Result) -> None:
    failed = result.first_failed
    assert failed is not None
    assert failed.failure is not None
    score = f", passed {len(result.passes)} of {len(result.tries)}" if result.passes else ""
    write(console, f"{result.status.upper()} {result.name}{score}", "bold red")
    write(console, result.place, "dim", 2)
    for number, turn in enumerate(failed.turns, 1):
        write(console, f"{number}> {turn.action}", indent=2)
    for line in failed.failure.lines:
        write(console, line, "red", 5)
    if failed.blame:
        write(console, failed.blame.verdict, "bold", 2)
        write(console, failed.blame.grounds, indent=5)
        for line in failed.blame.difference:
            write(console, line, "yellow", 5)
    console.print()


def show_replay(console: Console, replay: Replay) -> None:
    for one in replay.agents:
        write(console, f"{one.agent}: {one.note}", "bold" if one.difference else "")
        for line in one.difference:
            write(console, line, "yellow", 2)
    for when, reply in zip(("Then", "Now"), replay.replies or (), strict=False):
        write(console, f"{when}: {reply or '(no reply)'}")
    write(console, replay.verdict, "bold")
