"""Which key an adjective measures for the products in hand: 'long' may be pages or minutes."""

from collections.abc import Sequence

from advisor.language.marking.grading import order_of
from advisor.language.message import Graded, Message
from advisor.language.scene import Scene
from catalog.filters import Filter
from catalog.schema import Key
from catalog.search import count_each


def measure_among(message: Message, graded: Graded, scene: Scene, refs: Sequence[str]) -> str:
    """As a sort order, though the key may be an option such as '25 ft'. Empty if they have no such key."""
    held = scene.keys_of(refs)
    order = order_of(message, graded)
    if order.removeprefix("-") in held:
        return order
    for degree in graded.degrees:
        for key in message.lexicon.keys.measured_by(degree.nouns):
            if key.key in held:
                return f"-{key.key}" if degree.more else key.key
    return ""


def order_among(message: Message, graded: Graded, scene: Scene, refs: Sequence[str]) -> str:
    """An order that the catalog can sort these products by."""
    order = measure_among(message, graded, scene, refs)
    return order if message.lexicon.keys.number(order.removeprefix("-")) else ""


def is_recorded(key: Key, among: Sequence[Filter]) -> bool:
    """Whether the products that pass these filters have this number. Of no products, nothing is known."""
    if not (among and key.span) or key.kind != "number" or key.key == "price":
        return True
    measured = Filter(key=key.key, operator=">=", value=key.span[0])
    stocked, with_measure = count_each([tuple(among), (*among, measured)])
    return not stocked or bool(with_measure)
