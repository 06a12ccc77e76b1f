"""Merges the findings into the one list of facts that the reply may state."""

from collections.abc import Iterator
from dataclasses import dataclass
from textwrap import shorten

from advisor.agent import Fact, Finding, Turn, fact
from advisor.replies import wordings
from advisor.wording import rank
from shop import cart
from shop.advice import Link, Outcome, Pick, Table
from shop.describing import listed
from shop.models import Order
from shop.store import money, store
from shop.visit import commands as c

MOST_PICKS = 8
MOST_SUGGESTIONS = 6
LONGEST_QUOTE = 80
# What a turn "mainly" does, where its agents did several things.
OUTCOMES: tuple[Outcome, ...] = (
    "declined",
    "results",
    "no_match",
    "question",
    "cart",
    "order",
    "answer",
    "noted",
)


@dataclass(frozen=True)
class Grounds:
    facts: list[Fact]
    """In the order of the reply, the question last."""
    asks: bool
    outcome: Outcome
    picks: tuple[Pick, ...]
    suggestions: tuple[str, ...]
    table: Table | None
    links: tuple[Link, ...]
    fragments: tuple[str, ...]


def ground(turn: Turn) -> Grounds:
    findings = list(turn.findings.values())
    facts = [
        *_confirmations(turn),
        *_errands_done(turn),
        *(one for finding in findings for one in finding.facts),
    ]
    if not any(isinstance(command, c.Undo) for command in turn.committed):
        facts = [one for one in facts if one.kind not in ("undone", "restored", "withdrawn")]
    if left := turn.reading.left:
        facts.append(
            fact(
                "left",
                words=listed(
                    [f"“{shorten(words, LONGEST_QUOTE, placeholder=' …')}”" for words in left], "or"
                ),
            )
        )
    if (resized := turn.reading.resized) and len(set(resized)) > 1:
        facts.append(fact("resized", said=resized[0], size=resized[1]))
    if turn.failed and turn.text:
        facts.append(fact("failed"))
    facts.sort(key=rank)
    # The last to ask is the one whose question the visit now holds.
    asking = next((finding for finding in reversed(findings) if finding.question), None)
    if asking and asking.question:
        facts.append(asking.question)
    outcomes = {finding.outcome for finding in findings}
    outcome = next((one for one in OUTCOMES if one in outcomes), "answer" if turn.text else "noted")
    showing = min((f for f in findings if f.picks), key=_prominence, default=Finding())
    suggestions = [
        *(asking.suggestions if asking else ()),
        *(s for f in findings if not f.question for s in f.suggestions),
    ]
    return Grounds(
        facts=list(_flowing([one for place, one in enumerate(facts) if one not in facts[:place]])),
        asks=asking is not None,
        outcome=outcome,
        picks=showing.picks[:MOST_PICKS],
        suggestions=tuple(dict.fromkeys(suggestions))[:MOST_SUGGESTIONS],
        table=next((finding.table for finding in findings if finding.table), None),
        links=tuple(link for finding in findings for link in finding.links),
        fragments=tuple(html for finding in findings for html in finding.fragments),
    )


def _flowing(facts: list[Fact]) -> Iterator[Fact]:
    """A product that was just named is 'it', where the fact has a wording for that."""
    named = None
    for one in facts:
        again = f"{one.kind}_again"
        repeats = named is not None and one.slots.get("name") == named and again in wordings()
        yield one.model_copy(update={"kind": again}) if repeats else one
        named = one.slots.get("name", named)


def _prominence(finding: Finding) -> int:
    return OUTCOMES.index(finding.outcome or "noted")


def _errands_done(turn: Turn) -> Iterator[Fact]:
    for command in turn.committed:
        match command:
            case c.CancelOrder(number=number):
                yield fact("order_cancelled", number=number)
                order = Order.objects.get(number=number)
                if order.payment_status in (Order.Payment.REFUNDED, Order.Payment.REFUND_DUE):
                    yield fact(
                        order.payment_status, total=money(order.total, order.currency), store=store().name
                    )
            case c.RequestReturn(number=number):
                yield fact("return_requested", number=number, store=store().name)
            case c.LeaveMessage(email=email):
                yield fact("message_left", email=email, store=store().name)


def _confirmations(turn: Turn) -> Iterator[Fact]:
    """Worded from what was committed, and not from what an agent meant to do."""
    yield from (fact("refused", reason=reason) for reason in turn.refusals)
    changes = [command for command in turn.committed if isinstance(command, c.CartCommand)]
    if not changes:
        return
    now = cart.priced(turn.state.cart)
    lines = {one.line.variant: one for one in (*cart.priced(turn.before.cart).lines, *now.lines)}

    def title(variant: int) -> str:
        return cart.title(lines[variant].name, lines[variant].line.options)

    for change in changes:
        match change:
            case c.AddToCart(variant=variant, quantity=count, replaces=old) if variant in lines:
                slots = {"item": title(variant), "price": money(lines[variant].price or 0), "count": count}
                if old in lines and old != variant and change.part:
                    yield fact("swapped_part", old=title(old), **slots)
                elif old in lines and old != variant:
                    yield fact("swapped", old=title(old), **slots)
                else:
                    yield fact("added" if count == 1 else "added_several", **slots)
            case c.SetQuantity(variant=variant, quantity=count) if variant in lines:
                yield fact("quantity", count=count, item=title(variant))
            case c.RemoveFromCart(variant=int(variant)) if variant in lines:
                yield fact("removed", item=title(variant))
            case c.RemoveFromCart(ref=ref, variant=None):
                gone = (line.variant for line in turn.before.cart if line.ref == ref)
                yield from (fact("removed", item=title(one)) for one in gone)
            case c.EmptyCart():
                yield fact("emptied")
    if now.count > 1 or (now.count and len(lines) > 1):
        yield fact("cart_total", total=money(now.total))
