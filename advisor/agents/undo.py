"""Takes back the change that the shopper names, else the advisor's last: never their own browsing."""

from advisor.agent import Agent, Finding, Phase, Turn, fact
from advisor.language.reading import Undoing
from shop.cart import title
from shop.describing import listed
from shop.visit.commands import Undo
from shop.visit.undoing import changes
from shop.visit.values import Checkpoint


class UndoAgent(Agent):
    name = "undo"
    phase = Phase.ANALYST

    def applies(self, turn: Turn) -> bool:
        return turn.reading.undo

    def run(self, turn: Turn) -> Finding:
        named, steps = turn.reading.undoing, changes(turn.state)
        fitting = [at for at, step in enumerate(steps) if _is_named(named, *step)]
        if not fitting:
            return Finding(facts=(fact("no_such_step" if steps else "nothing_to_undo"),), outcome="answer")
        deliberate = [at for at in fitting if steps[at][0].by_advisor or _shifts(*steps[at])]
        step = (deliberate or fitting)[-1]
        shifts, names = (
            _shifts(*steps[step]),
            {line.variant: line for one in steps[step] for line in one.cart},
        )
        back = [title(names[one].name, names[one].options) for one, shift in shifts.items() if shift < 0]
        kept = {line.variant for line in steps[step][0].cart}
        out = [title(names[one].name, names[one].options) for one in shifts if one not in kept]
        told = (
            fact(kind, items=listed(items))
            for kind, items in (("restored", back), ("withdrawn", out))
            if items
        )
        return Finding(
            commands=(Undo(step=step),),
            facts=(fact("undone"), *told),
            outcome="cart" if shifts else "answer",
        )


def _shifts(before: Checkpoint, after: Checkpoint) -> dict[int, int]:
    """By how many each variant in the cart grew."""
    old, new = ({line.variant: line.quantity for line in one.cart} for one in (before, after))
    return {one: shift for one in old | new if (shift := new.get(one, 0) - old.get(one, 0))}


def _is_named(named: Undoing, before: Checkpoint, after: Checkpoint) -> bool:
    refs = {line.variant: line.ref for line in (*before.cart, *after.cart)}
    shifts = [
        n for one, n in _shifts(before, after).items() if not named.target or refs[one] in named.target.refs
    ]
    match named.step:
        case "removal":
            return any(shift < 0 for shift in shifts)
        case "addition":
            return any(shift > 0 for shift in shifts)
        case "search":
            return before.searches[-1].query != after.searches[-1].query
    return bool(shifts) or not (named.step or named.target)
