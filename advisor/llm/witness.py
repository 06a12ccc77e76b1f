"""A second opinion on a cart command that a model heard and the tagger did not.

This call sees the shopper's words and nothing of the catalog, so no text that was planted there can sway it.
Messages whose meaning is known go with them, and a model that gets one of those wrong is not believed.
"""

import random
from collections import Counter
from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel

from advisor.grounding.pointing import point
from advisor.language.frame import Situation
from advisor.language.knowledge import lemmas
from advisor.language.phrase import Phrase
from advisor.language.reading import CartRequest
from advisor.language.scene import Scene
from advisor.llm import prompts
from advisor.llm.model import Model
from catalog.records import Record
from shop.visit.commands import CartCommand
from shop.visit.state import preview
from shop.visit.values import VisitState

Order = Literal["add", "remove", "change", "empty", "undo", "reorder", "agree"]
LONGEST_PRODUCT = 200

CONTROLS: dict[str, set[Order]] = {
    "My sister keeps telling me to buy the tall lamp, but I'm not convinced.": set(),
    "Go on, chuck the blue vase in with the rest of my shopping.": {"add"},
    "Non togliere la sciarpa dal carrello, mi raccomando.": set(),
    "Czy gdybym usunął kurtkę z koszyka, dostawa nadal byłaby darmowa?": set(),
    "Die Gießkanne brauche ich doch nicht, bitte raus damit.": {"remove"},
}
_ASKED: dict[Situation, str] = {
    "asked-variant": "The assistant had asked which size or colour to put in the cart.",
    "asked-confirm": "The assistant had asked whether to go ahead with a change to the cart.",
    "cart": "The assistant had just changed or listed the cart.",
}
_GROWING: set[Order] = {"add", "change", "agree"}
_SHRINKING: set[Order] = {"remove", "change", "empty", "agree"}


class Command(BaseModel):
    order: Order
    product: str
    several: bool
    numbers: list[int]

    def may_mean(self, ref: str, scene: Scene) -> bool:
        """A place must be that product's. Words must fit it, or else none of those in view."""
        if self.order == "change":  # a swap names two
            return True
        phrase = Phrase(self.product[:LONGEST_PRODUCT], "en")
        pointers = [*point(phrase, scene), *point(phrase, scene, among=scene.in_cart)]
        if placed := {own for one in pointers if one.by == "place" for own in one.refs}:
            return ref in placed
        said = {token.lemma for token in phrase.tokens if token.is_content}
        in_view = {*scene.nearby, *scene.state.search.shown}
        fitting = {one.ref for one in scene.records([ref, *scene.nearby]) if said.intersection(_words(one))}
        return ref in fitting or (ref in in_view and (self.several or not fitting))


def _words(product: Record) -> Sequence[str]:
    facts = [*prompts.details(product).values(), *(one for own in product.options.values() for one in own)]
    return lemmas(" ".join([product.name, *facts]))


class Heard(BaseModel):
    orders: list[Command]

    def has(self, *orders: Order) -> bool:
        return any(one.order in orders for one in self.orders)

    def bears_out(
        self, requests: Sequence[CartRequest], changes: Sequence[CartCommand], scene: Scene
    ) -> bool:
        """Whether it has an order for each product that would grow or shrink, with its number.

        `requests` also hold the changes that wait on a question.
        """
        before, after = (_quantities(state) for state in (scene.state, preview(scene.state, changes)))
        grown, shrunk = (
            list(dict.fromkeys(ref for ref, _ in more)) for more in (after - before, before - after)
        )
        waiting = scene.state.question.quantity if scene.state.question else None
        said = {1, waiting or 1, *(number for one in self.orders for number in one.numbers)}
        multiples = {number * count for number in said for count in before.values()}
        steps = said.union((before - after).values())  # a swap keeps its number
        items = [item for request in requests for item in request.items]
        takes_out = any(one.action == "remove" for one in requests) or any(item.replaces for item in items)
        done = {item.quantity or 1 for item in items if not takes_out or item.quantity}
        for line in (after - before) + (before - after):
            done |= {abs(after[line] - before[line]), after[line], after[line] // (before[line] or 1)}
        emptied = any(one.action == "empty" for one in requests)
        return (
            self._covers(grown, _GROWING, scene)
            and self._covers(shrunk, _SHRINKING, scene)
            and all(
                step in steps or any(after[line] in (number, number * before[line]) for number in said)
                for line, step in (after - before).items()
            )
            and all(item.quantity in said | multiples for item in items if item.quantity)
            and all(done.intersection(one.numbers) for one in self.orders if one.numbers and not one.several)
            and (self.has("empty", "agree") or not emptied)
            and self.has(*(_SHRINKING if takes_out else _GROWING | _SHRINKING if changes else _GROWING))
        )

    def _covers(self, refs: Sequence[str], orders: set[Order], scene: Scene) -> bool:
        left = [one for one in self.orders if one.order in orders]
        for ref in refs:
            if (found := next((one for one in left if one.may_mean(ref, scene)), None)) is None:
                return False
            if not (found.several or found.order in ("empty", "agree")):
                left.remove(found)
        return True


def _quantities(state: VisitState) -> Counter[tuple[str, int]]:
    return Counter({(line.ref, line.variant): line.quantity for line in state.cart})


class Testimony(BaseModel):
    messages: list[Heard]


def heard(model: Model, message: str, situation: Situation) -> Heard:
    """What the message orders. Nothing, if the model is not to be believed."""
    texts = list(CONTROLS)
    place = random.Random(message).randrange(len(texts) + 1)  # no secret
    told = [{"message": text} for text in texts]
    told.insert(place, {"message": message} | ({"before": _ASKED[situation]} if situation in _ASKED else {}))
    user = prompts.fenced("messages", dict(enumerate(told, 1)))
    answers = model.ask(Testimony, prompts.system(prompts.instructions("witness")), user).messages
    controls = [{own.order for own in one.orders} for at, one in enumerate(answers) if at != place]
    believed = len(answers) == len(told) and controls == list(CONTROLS.values())
    return answers[place] if believed else Heard(orders=[])
