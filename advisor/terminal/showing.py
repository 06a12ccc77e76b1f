"""Turns and states for the terminal. Every word goes through `plain`, so none is markup or an escape."""

import html
import json
import unicodedata
from collections.abc import Iterator

from django.utils.html import strip_tags
from rich.console import RenderableType
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from advisor.evaluation.playing import Played
from advisor.runs import Run
from advisor.terminal.summing import summary
from shop.advice import Answer
from shop.cart import priced
from shop.describing import in_words
from shop.store import money
from shop.visit.values import VisitState

LONGEST_SUMMARY = 240
_UNSAFE = ("Cc", "Cf", "Cs", "Zl", "Zp")


def plain(text: object, style: str = "") -> Text:
    shown = ("�" if unicodedata.category(one) in _UNSAFE and one != "\n" else one for one in str(text))
    return Text("".join(shown), style)


def turn(played: Played) -> Iterator[RenderableType]:
    columns = Column(no_wrap=True), Column(justify="right", no_wrap=True), Column(overflow="fold")
    table = Table.grid(*columns, padding=(0, 2))
    for run in played.runs:
        table.add_row(plain(run.agent, "cyan"), _time(run.milliseconds), _found(run, played))
    total = sum(run.milliseconds for run in played.runs)
    table.add_row(plain("all", "dim"), _time(total), plain(played.answer.outcome, "dim"))
    yield Padding(table, (0, 0, 1, 2), expand=False)
    yield from _answer(played.answer)


def _time(milliseconds: float) -> Text:
    return plain(f"{milliseconds:,.1f} ms", "dim")


def _found(run: Run, played: Played) -> Text:
    if run.error:
        return plain(f"failed: {run.error}", "bold red")
    line = " ".join(summary(played.findings[run.agent]).split()) or "-"
    found = plain(line if len(line) <= LONGEST_SUMMARY else f"{line[:LONGEST_SUMMARY]}…")
    if run.usage.calls:
        found += plain(f"\ncalls to {run.usage.model}: {run.usage.calls}", "magenta")
    if run.usage.fallback:
        found += plain(f"\nfell back: {run.usage.fallback}", "yellow")
    return found


def _answer(answer: Answer) -> Iterator[RenderableType]:
    yield plain(answer.reply, "bold") if answer.reply else plain("(no reply)", "dim")
    for fragment in answer.fragments:
        yield plain(f"  fragment: {' '.join(html.unescape(strip_tags(fragment)).split())}", "dim")
    if answer.table:
        table = Table(*(Column(plain(cell), overflow="fold") for cell in answer.table.head))
        for row in answer.table.rows:
            table.add_row(*map(plain, row))
        yield table
    for pick in answer.picks:
        card, number = pick.card, f"{pick.number}." if pick.number else "-"
        yield plain(f"  {number} {card.name}, {money(card.price)}") + plain(f"  ({card.ref})", "dim")
    for link in answer.links:
        yield plain(f"  {link.text}: {link.url}", "blue")
    if answer.suggestions:
        yield plain(f"  {' | '.join(answer.suggestions)}", "green")


def finding(run: Run) -> Text:
    return plain(run.error or json.dumps(run.output, indent=2, ensure_ascii=False))


def state(visit: VisitState) -> Table:
    search, cart = visit.search, priced(visit.cart)
    lines = [f"{one.line.quantity} × {one.title}, {money(one.total)}" for one in cart.lines]
    return pairs(
        {
            "filters": ", ".join(map(in_words, search.filters)),
            "words": " ".join(filter(None, [search.text, search.wishes])),
            "sort": search.sort,
            "for": ", ".join(
                f"{name}: {value}"
                for name, value in search.requirements.model_dump(mode="json", exclude_defaults=True).items()
            ),
            "cards": ", ".join(visit.listing or ()),
            "focus": ", ".join(visit.focus),
            "asked": f"{visit.question.about} {visit.question.key}" if visit.question else "",
            "cart": "\n".join(lines),
        }
    )


def pairs(rows: dict[str, str]) -> Table:
    table = Table.grid(Column(no_wrap=True), Column(overflow="fold"), padding=(0, 2))
    for name, value in rows.items():
        table.add_row(plain(f"  {name}", "cyan"), plain(value or "-"))
    return table
