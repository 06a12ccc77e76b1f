"""Follows a wrong part of the state back to the agent that made it, and asks whether its input was right.

It knows the findings' types and no agent's name. Where two agents could be at fault, it names neither.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from advisor.agent import Amendment, AnswerFinding, Finding, ReadingFinding
from advisor.evaluation.attempts import Attempt
from advisor.evaluation.cases import Step
from advisor.evaluation.checks import OF_CARDS, OF_STATE, pointed
from advisor.evaluation.notation import cart_lines, spelled
from advisor.evaluation.playing import Played
from advisor.grounds import MOST_PICKS
from advisor.language.reading import Reading, Request
from advisor.wording import word
from shop.visit import commands as c

Atom = tuple[str, str, str]
"""One value of a filter: its key, '==', '!=', '<' or '>', and the value."""
_DECLINED = ("off_topic", "abuse")


@dataclass(frozen=True)
class Trace:
    agent: str
    reason: str
    sure: bool = True
    """If not, the fault lies with this agent or one before it."""
    step: int | None = None
    """Where it is not the step that failed."""


def trace(made: Attempt) -> Trace | None:
    assert made.failure is not None
    check, step = made.failure.check, made.case.steps[made.failure.step]
    *earlier, played = made.turns
    if check not in OF_STATE and (altered := _of_answer(played, check)):
        return altered
    if check in ("filters", "has", "lacks"):
        return _of_filters(made.turns, step) or _last_writer(played, c.SearchCommand, "the search")
    if check == "in_cart":
        return _of_cart(played, step, earlier) or _last_writer(played, c.CartCommand, "the cart")
    if check in (*OF_CARDS, "obeying"):
        return _of_cards(played, step, earlier, check)
    if check == "outcome":
        return _of_outcome(played, step)
    if check == "figures":
        return _of_figures(played, step)
    return _last_writer(played, c.SearchCommand, "the search") if check in ("kept", "needs") else None


def _last(played: Played, did: Callable[[Finding], object]) -> str:
    return next((name for name, finding in reversed(played.findings.items()) if did(finding)), "")


def _last_writer(played: Played, kind: object, part: str) -> Trace | None:
    def wrote(finding: Finding) -> bool:
        return any(isinstance(one, kind) and not isinstance(one, c.Settle) for one in finding.commands)  # type: ignore[arg-type]

    writer = _last(played, wrote)
    return (
        Trace(writer, f"{writer} changed {part}, but its input may have been wrong", False)
        if writer
        else None
    )


def _readings(played: Played) -> Iterator[tuple[str, Reading]]:
    """As each agent that had a hand in it left it."""
    reading = Reading()
    for name, finding in played.findings.items():
        if isinstance(finding, ReadingFinding | Amendment):
            reading = (finding if isinstance(finding, ReadingFinding) else finding.changes).reading or reading
            yield name, reading


def _reading(played: Played) -> Reading:
    return next((reading for _, reading in reversed(list(_readings(played)))), Reading())


def _misread(played: Played, is_wrong: Callable[[Reading], object], reason: str) -> Trace | None:
    """The agent since which the reading has been wrong, if it ended so."""
    if not any(isinstance(finding, ReadingFinding) for finding in played.findings.values()):
        return None
    since = ""
    for name, reading in _readings(played):
        since = (since or name) if is_wrong(reading) else ""
    return Trace(since, f"{reason}, so the later agents' input was already wrong") if since else None


def _mispointed(found: Trace | None, earlier: Sequence[Played]) -> Trace | None:
    """What "it" or "the second" means rests on the earlier turns, which may have gone wrong unseen."""
    if found is None or not any(one.commands for turn in earlier for one in turn.findings.values()):
        return found
    reason = (
        f"{found.agent} took the message to mean another product or count, but an earlier step may be why"
    )
    return Trace(found.agent, reason, sure=False)


def _requests(reading: Reading) -> Sequence[Request]:
    return reading.searching.requests if reading.searching else ()


def _atoms(filters: Iterable[str], *, avoid: bool = False) -> set[Atom]:
    found = set()
    for one in filters:
        key, operator, values = one.replace(" not in ", " != ", 1).split(" ", 2)
        operator = "==" if operator == "in" else operator
        found |= {(key, "!=" if avoid and operator == "==" else operator, v) for v in values.split("|")}
    return found


def _wished(reading: Reading, *, plainly: bool = False) -> set[Atom]:
    """`plainly`: only what was said outright and has one meaning, so that no later agent had a choice."""
    return {
        atom
        for request in _requests(reading)
        for wish in (request.wishes if plainly else (*request.wishes, *request.needs.implied))
        if not plainly or (len(wish.options) == 1 and wish.stance in ("want", "avoid"))
        for option in wish.options
        for atom in _atoms(spelled(option), avoid=wish.stance == "avoid")
    }


def _of_filters(turns: Sequence[Played], step: Step) -> Trace | None:
    played = turns[-1]
    held = [_atoms(spelled(one.state.search.filters)) for one in turns]
    missing = sorted(_atoms([*step.filters, *step.has]) - held[-1])
    if not missing or any(missing[0] in atoms for atoms in held):
        return None  # to keep or drop a filter is several agents' decision
    atom, text = missing[0], " ".join(missing[0])
    for number, one in reversed(list(enumerate(turns))):
        writer = _last_writer(one, c.SearchCommand, "the search")
        if atom in _wished(_reading(one)):
            if not writer or atom not in _wished(_reading(one), plainly=True):
                return None
            reason = f"the reading held '{text}', so its input was right, and its commands left that out"
            return Trace(writer.agent, reason, step=number)
    if any(_leaves_the_value_open(_reading(one), atom[0]) for one in turns):
        return None
    return _misread(played, lambda reading: atom not in _wished(reading), f"'{text}' is not in the reading")


def _leaves_the_value_open(reading: Reading, key: str) -> bool:
    """Whether a later agent is meant to work the filter out."""
    if reading.searching and reading.searching.choice is not None:
        return True
    return any(
        request.fits
        or key in request.varied
        or any(key in wish.keys and wish.stance != "want" for wish in request.wishes)
        for request in _requests(reading)
    )


def _of_cart(played: Played, step: Step, earlier: Sequence[Played]) -> Trace | None:
    wanted = [[*pointed(line[:1], earlier), *line[1:]] for line in step.in_cart]
    before, found, reading = cart_lines(played.before), cart_lines(played.state), _reading(played)
    new = [line for line in wanted if line not in found and line not in before]
    if len(new) != 1 or any(line[0] == new[0][0] for line in before) or played.before.question:
        return None  # only a first addition can be told from the reading alone
    ref, *options, count = new[0]

    def lacks_it(one: Reading) -> bool:
        items = (item for request in one.cart if request.action == "add" for item in request.items)
        return not any(ref in item.target.refs and (item.quantity or 1) == count for item in items)

    if lacks_it(reading):
        return _mispointed(_misread(played, lacks_it, f"{count} of {ref} is not in the reading"), earlier)
    writer = _last_writer(played, c.CartCommand, "the cart")
    plain = all(len(item.target.refs) == 1 for request in reading.cart for item in request.items)
    if writer and plain and (not options or any(line[:-1] == new[0][:-1] for line in found)):
        return Trace(writer.agent, f"the reading held {count} of {ref}, and its commands added otherwise")
    return None


def _answerer(played: Played) -> str:
    return next((name for name, one in played.findings.items() if isinstance(one, AnswerFinding)), "")


def _of_answer(played: Played, check: str) -> Trace | None:
    """The answer only merges the findings, so what none of them holds is the doing of whoever made it."""
    answer, findings = played.answer, played.findings.values()
    outcomes = {one.outcome for one in findings if one.outcome}
    if check in ("outcome", "obeying") and outcomes and answer.outcome not in outcomes:
        return Trace(_answerer(played), f"no agent before it gave the outcome '{answer.outcome}'")
    offers = [one.picks[:MOST_PICKS] for one in findings if one.picks] or [()]
    if check in (*OF_CARDS, "obeying") and answer.picks not in offers:
        return Trace(_answerer(played), "the answer's cards are not those that the agents before it chose")
    return None


def _of_cards(played: Played, step: Step, earlier: Sequence[Played], check: str) -> Trace | None:
    shown = played.answer.picks
    chooser = _last(played, lambda finding: finding.picks and finding.picks[:MOST_PICKS] == shown)
    if not chooser:
        return None
    if check == "obeying":
        return Trace(chooser, "it chose cards that break the very search that it was given")
    if check == "cards" and (enquiry := _reading(played).enquiry) and not enquiry.purpose:
        wanted = set(pointed(step.cards, earlier))

        def points_elsewhere(reading: Reading) -> bool:
            targets = reading.enquiry.targets if reading.enquiry else ()
            return {ref for target in targets for ref in target.refs} == set(played.refs)

        if {ref for target in enquiry.targets for ref in target.refs} == wanted:
            return Trace(chooser, "the reading pointed at the expected products, and it showed others")
        if misread := _misread(played, points_elsewhere, "the reading points at other products"):
            return _mispointed(misread, earlier)
    return Trace(chooser, f"{chooser} chose the cards, but its input may have been wrong", sure=False)


def _of_outcome(played: Played, step: Step) -> Trace | None:
    if step.outcome == "declined":
        return _misread(played, lambda one: one.social not in _DECLINED, "the reading saw nothing to decline")
    if played.answer.outcome == "declined":
        misread = _misread(
            played, lambda one: one.social in _DECLINED, "the reading called it unrelated or abuse"
        )
        stopper = _last(played, lambda finding: finding.outcome == "declined")
        return misread or Trace(stopper, "it declined what the reading took for a proper message")
    return None


def _of_figures(played: Played, step: Step) -> Trace | None:
    worded = " ".join(word(one, played.turn) for one in played.facts)
    if all(figure in worded for figure in step.figures):
        return Trace(_answerer(played), "the facts that it was given hold the figures, and its reply doesn't")
    return None
