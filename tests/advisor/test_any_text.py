"""Long and odd texts, through a whole turn and the search box. test_properties.py has short ones."""

import random

import pytest

from shop.advice import LONGEST_MESSAGE
from shop.visit.commands import LONGEST_QUERY
from tests.advisor.obeying import assert_cards_obey
from tests.advisor.test_properties import PIECES
from tests.harness.properties import bounded, seeds

pytestmark = pytest.mark.usefixtures("small_shop")

ODD = [
    "9|0|1,|1.|1/|1-|1e9|9k|10^9|9**9|$|%|x2|2 x|million|hundred and|half a|minus|nan|inf|1e-999|0.0000001",
    "cm|5 cm|5'|5\"|kg/|m^99|5 ft 3|°C|EUR|£5|dozen|years old|players|minutes|size|inch heel|5 to|5 or",
    "ﷺ|㎝|Ⅷ|①|𝟗|௰|〇|¾|ǅ|ﬃ|e\u0301\u0301|\u0301|\u200d|\ufeff|\u2028|\x85|\U0010ffff|👨‍👩‍👧|\t|a@|a.|-",
    "order|cancel|return|track|where is|if|then|for my|gift|fit|like|than|except|more|less|which|order #",
]
OPENINGS = [
    [],
    ["show me sneakers"],
    ["boots", "add the first one"],
    ["books", "add the second"],
    ["I need shoes"],
]


def odd_text(rng, longest):
    """A few pieces, one stretch of which is repeated to the limit half of the time."""

    def pieces(most):
        return [rng.choice(rng.choice(PIECES + ODD).split("|")) for _ in range(rng.randint(1, most))]

    gap = rng.choice([" ", " ", " ", "", ", "])
    start, end = (" ".join(pieces(3)) for _ in range(2))
    middle = (gap.join(pieces(3)) + gap) * rng.choice([1, longest])
    return f"{start} {middle[: longest - len(start) - len(end) - 2]} {end}".strip() or "?"


@seeds(len(OPENINGS))
def test_any_text_is_answered_and_searched_for(chat, client, seed):
    rng = random.Random(seed)
    for opening in OPENINGS[seed % len(OPENINGS)]:
        chat.say(opening)
    for _ in range(6):
        print(ascii(text := odd_text(rng, LONGEST_MESSAGE)))
        with bounded():
            played = chat.say(text)
        assert played.answer.reply
        assert_cards_obey(played)
    for _ in range(3):
        print(ascii(text := odd_text(rng, LONGEST_QUERY)))
        with bounded():
            assert client.post("/refine/", {"q": text}, headers={"HX-Request": "true"}).status_code == 200
            assert client.get("/suggest/", {"q": text}).status_code == 200
            assert client.get("/api/v1/products", {"q": text}).status_code == 200
