from advisor.agent import fact
from advisor.grounding.purchases import WhichOrder
from advisor.planning.tool import Cannot, Result, tool
from advisor.wording import word
from shop.store import store
from shop.visit.commands import Discuss


@tool("Seeing what I can do")
def unsupported(which: WhichOrder | None = None) -> Result:
    """For what no other tool does, such as changing an order's address or items, or paying."""
    numbers = (which.numbers if which else None) or ()
    raise Cannot(
        word(fact("no_tool", store=store().name), 0),
        suggestions=("Leave a message",),
        commands=(Discuss(order=numbers[0]),) if len(numbers) == 1 else (),
    )
