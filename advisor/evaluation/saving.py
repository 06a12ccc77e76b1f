"""Turns a recorded conversation into a case file that asserts what happened."""

from collections.abc import Callable, Iterator
from typing import Any

import yaml

from advisor.evaluation.anonymising import PRIVATE, scrubber
from advisor.evaluation.cases import MOST_STEPS
from advisor.evaluation.notation import cart_lines, spelled
from advisor.models import Turn
from catalog.filters import Filter
from catalog.photos import dropped
from shop.advice import LONGEST_MESSAGE, Answer
from shop.errors import Refused
from shop.models import Visit
from shop.visit import commands as c
from shop.visit.state import apply_batch, changed
from shop.visit.values import VisitState

Written = dict[str, Any]
Scrub = Callable[[str], str]

HEADER = """\
# Each step asserts what happened. Where that was wrong, write what should have happened.
# Known personal details were removed, but read it through before you share it.
# Play it with: ./run evaluate FILE
"""


def case_file(visit: Visit) -> str:
    """May raise Refused."""
    steps = list(_steps(visit))
    if not steps:
        raise Refused("nothing_to_save", "This conversation has no finished turn to save.")
    if len(steps) > MOST_STEPS:
        raise Refused(
            "too_long_to_save", f"A case holds at most {MOST_STEPS} steps, and this has {len(steps)}."
        )
    case = {"a saved conversation": {"skill": "saved", "catalog": "store", "steps": steps}}
    return HEADER + yaml.safe_dump(
        case, sort_keys=False, allow_unicode=True, default_flow_style=None, width=110
    )


def _steps(visit: Visit) -> Iterator[Written]:
    scrub, events = scrubber(visit), list(visit.events.order_by("number"))
    for start in (one for event in events[:1] for one in c.BATCH.validate_python(event.commands)):
        if isinstance(start, c.StartOver):  # the cart outlived the erased conversation
            yield from ({"buy": [line.ref, dict(line.options), line.quantity]} for line in start.cart)
    as_recorded = True
    for turn in visit.turns.filter(erased=False, status=Turn.Status.DONE).select_related("message"):
        before = after = VisitState.model_validate((turn.snapshot or {}).get("state", {}))
        for event in events:
            if event.key.startswith(f"turn {turn.pk} "):
                after = apply_batch(after, c.BATCH.validate_python(event.commands))
        answer = Answer.model_validate(turn.answer)
        if not turn.text:
            clicks = c.BATCH.validate_python(turn.clicks)
            yield from (step for click in clicks if (step := _written(_scrubbed(click, scrub))))
            as_recorded &= all(_scrubbed(click, scrub) == click for click in clicks)
            continue
        said = scrub(turn.text)[:LONGEST_MESSAGE]
        if before.question and before.question.about == "plan" and before.question.waiting.get("parameter"):
            said = said if answer.outcome != "order" else PRIVATE  # an address, a reason or a message
        # The case is played by a guest with no orders, and without the words that were removed.
        as_recorded &= not (answer.outcome == "order" and after.cart != before.cart)
        if said != turn.text:
            as_recorded &= after.search == before.search and after.cart == before.cart
        is_checked = as_recorded and said == turn.text and answer.outcome != "order"
        yield {"say": said, **(_checks(answer, before, after) if is_checked else {})}


def _checks(answer: Answer, before: VisitState, after: VisitState) -> Written:
    """The cards of a search are left out: they change with the stock, and must obey its filters anyway."""
    checks: Written = {"outcome": answer.outcome, "filters": spelled(after.search.filters)}
    if after.cart != before.cart or answer.outcome == "cart":
        checks["in_cart"] = cart_lines(after)
    if answer.picks and answer.outcome == "answer":
        checks["cards"] = [pick.card.ref for pick in answer.picks]
    return checks


def _scrubbed(click: c.Command, scrub: Scrub) -> c.Command | None:
    """The search box takes any words, and so does a filter in an address."""
    if isinstance(click, c.AddFilter) and _is_private(click.filter, scrub):
        return None
    if isinstance(click, c.SetWishes) and dropped.is_token(click.like):  # the shopper's own photo
        return None
    if isinstance(click, c.RemoveFilter):
        return None if _is_private(Filter.of(click.key, click.values), scrub) else click
    if isinstance(click, c.SetText | c.OpenSearch):
        click = changed(click, text=scrub(click.text)[: c.LONGEST_QUERY])
    if isinstance(click, c.OpenSearch):
        click = changed(click, filters=tuple(one for one in click.filters if not _is_private(one, scrub)))
    return click


def _is_private(one: Filter, scrub: Scrub) -> bool:
    return any(isinstance(value, str) and scrub(value) != value for value in one.values)


def _written(click: c.Command | None) -> Written | None:
    match click:
        case None | c.ViewOrder():
            return None
        case c.CheckOut():
            return _written(c.EmptyCart())
        case c.AddFilter(filter=one) if one.operator == "==":
            return {"tick": [one.key, one.value]}
        case c.ViewProduct(ref=ref):
            return {"open": ref}
        case c.AddToCart(ref=ref, options=options, quantity=quantity, replaces=None):
            return {"buy": [ref, dict(options), quantity]}
    fields = click.model_dump(mode="json", exclude_defaults=True)
    return {"click": [{"type": click.type, **fields}]}
