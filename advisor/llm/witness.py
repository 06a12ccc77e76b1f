"""A second opinion on a cart command that a model heard and the tagger did not.

This call sees the shopper's words and nothing of the catalog, so no text that was planted there can sway it.
Messages whose meaning is known go with them, and a model that gets one of those wrong is not believed.
"""

import random
from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel

from advisor.language.frame import Situation
from advisor.language.reading import CartRequest
from advisor.llm import prompts
from advisor.llm.model import Model

Order = Literal["add", "add_all", "remove", "change", "empty", "undo", "agree"]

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
_BORNE_OUT_BY: dict[str, set[Order]] = {
    "add": {"add", "add_all", "change", "agree"},
    "remove": {"remove", "change", "empty", "agree"},
    "change": {"change", "add", "remove", "agree"},
    "empty": {"empty"},
    "offer": {"agree", "add", "remove", "change", "empty"},
}


class Heard(BaseModel):
    orders: list[Order]
    numbers: list[int]

    def bears_out(self, requests: Sequence[CartRequest], counts: set[int]) -> bool:
        """Whether it holds each of these changes, and no fewer products. `counts` need no saying."""
        changes = [one for one in requests if one.action in _BORNE_OUT_BY]
        added = {item.target for one in changes if one.action == "add" for item in one.items}
        said = {1, *counts, *self.numbers, *(number * count for number in self.numbers for count in counts)}
        return (
            all(_BORNE_OUT_BY[one.action].intersection(self.orders) for one in changes)
            and ("add_all" in self.orders or len(added) <= len(self.orders))
            and all(item.quantity in said for one in changes for item in one.items if item.quantity)
        )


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
    controls = [set(one.orders) for at, one in enumerate(answers) if at != place]
    believed = len(answers) == len(told) and controls == list(CONTROLS.values())
    return answers[place] if believed else Heard(orders=[], numbers=[])
