"""Answers the lines of one terminal: messages, and the slash commands that stand for clicks."""

import re
from collections.abc import Iterator

from django.contrib.auth.models import User
from pydantic import ValidationError
from rich.console import RenderableType

from advisor.evaluation.playing import Chat, Played
from advisor.terminal import showing
from advisor.terminal.trial import Trial
from catalog.filters import Filter
from catalog.search import ranked
from shop import cart
from shop.advice import checked_message
from shop.errors import Refused
from shop.orders.access import DEMO_USERNAME
from shop.visit import commands as c

HELP = {
    "/tick KEY [OPERATOR] VALUE": "click a filter: /tick color red, /tick price < 50",
    "/untick KEY": "remove a filter",
    "/open CARD": "open a product, by its card's number or its ref",
    "/buy CARD [OPTION=VALUE, ...]": "add it to the cart: /buy 1 size=M",
    "/state": "the search and the cart",
    "/agent NAME": "that agent's whole finding in the last turn",
    "/new [demo]": "start another visit, as a guest or as the demo customer",
    "/quit": "leave, as does Ctrl-D",
}
_TICK = re.compile(r"(\w+)(?:\s*(==|!=|<=|>=|<|>)\s*|\s+)(.+)")


class Session:
    def __init__(self) -> None:
        self.trial = Trial()
        self.last: Played | None = None

    def hear(self, line: str) -> list[RenderableType]:
        """May raise Refused, and then the visit is as it was."""
        word, _, rest = checked_message(line).partition(" ")
        match word, rest.strip():
            case "/help", _:
                return [showing.pairs(HELP)]
            case "/new", "" | "demo" as who:
                self.trial, self.last = Trial(_demo_customer() if who else None), None
                return [showing.plain(f"A new visit, as {'the demo customer' if who else 'a guest'}.", "dim")]
            case "/agent", name:
                return [self._finding(name)]
        with self.trial.resumed() as chat:
            return list(self._play(chat, line, word, rest.strip()))

    def _play(self, chat: Chat, line: str, word: str, rest: str) -> Iterator[RenderableType]:
        if word == "/state":
            yield showing.state(chat.state)
            return
        self.last = chat.click(_click(chat, word, rest)) if word.startswith("/") else chat.say(line)
        yield from showing.turn(self.last)

    def _finding(self, name: str) -> RenderableType:
        runs = {run.agent: run for run in self.last.runs} if self.last else {}
        if name not in runs:
            raise Refused("bad_command", f"/agent takes one that ran last: {', '.join(runs) or 'none has'}.")
        return showing.finding(runs[name])


def _demo_customer() -> User:
    if (customer := User.objects.filter(username=DEMO_USERNAME).first()) is None:
        raise Refused("bad_command", "The store has no demo customer: ./run load_demo makes one.")
    return customer


def _click(chat: Chat, word: str, rest: str) -> c.Command:
    card, _, options = rest.partition(" ")
    state = chat.state
    listing = state.listing or ranked(state.search.query).refs
    numbered = {str(number): ref for number, ref in enumerate(listing, 1)}
    if word == "/tick" and (found := _TICK.fullmatch(rest)):
        try:
            fields = {"key": found[1], "operator": found[2] or "==", "value": found[3]}
            return c.AddFilter(filter=Filter.model_validate(fields))
        except ValidationError as error:
            raise Refused("bad_filter", f"That is no filter: {error.errors()[0]['msg']}.") from error
    if word == "/untick" and rest:
        return c.RemoveFilter(key=rest.lower())
    if word == "/open" and rest:
        return c.ViewProduct(ref=numbered.get(rest, rest))
    pairs = [one.partition("=") for one in options.split(",") if one.strip()]
    if word == "/buy" and card and all(sign for _, sign, _ in pairs):
        return cart.addition(numbered.get(card, card), {key.strip(): v.strip() for key, _, v in pairs})
    usage = next((one for one in HELP if one.split()[0] == word), "")
    raise Refused("bad_command", f"Write {usage}." if usage else f"There is no {word[:30]}: see /help.")
