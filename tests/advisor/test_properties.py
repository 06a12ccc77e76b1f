"""What holds of every conversation on small_shop.csv."""

import random

import pytest

from catalog.search import count_each
from shop.advice import LONGEST_MESSAGE
from shop.visit.refining import signature
from tests.advisor.obeying import assert_cards_obey
from tests.advisor.playing import Chat

pytestmark = pytest.mark.usefixtures("small_shop")

PIECES = [
    "sneakers|boots|books|board games|shirts|socks|tampers|espresso machines|heels|trowels|yachts|snekers",
    "red|black|navy|leather|Larkmoor|Jane Austen|waterproof|formal|women's|for my dad|size 9|58 mm|Emma|M",
    "under|over|about|between|at least|cheaper than|not|no|without|but|and|or|instead of|same but|any",
    "50|$20|fifty|0|-3|1e999|99999999999999999999999999999999|3.5.1|1/0|½|²|٣|€30|4 cm|2,5|10-5|50%|two",
    "it|that one|the first|the last|the 99th|#0|both|them|his other works|the red one|the second",
    "show more|undo|back to|start over|compare|add|remove|swap|make it|how much is|my cart|yes|cheapest",
    "?|!|...|,|'|\"|(|\\|%s|{name}|<b>|'; --|\n|😀|é|İ|ß|靴|\u200b|\u202e|\x1b|_|&",
]


def any_text(rng):
    if rng.random() < 0.1:
        ranges = [(1, 0x7F), (0x80, 0xD7FF), (0x1F300, 0x1FAFF)]
        text = "".join(chr(rng.randint(*rng.choice(ranges))) for _ in range(rng.randint(1, 60)))
    else:
        groups = rng.choices(PIECES, [4, 4, 3, 2, 2, 3, 1], k=rng.choice([1, 2, 2, 3, 3, 4, 5, 8, 60]))
        text = " ".join(rng.choice(group.split("|")) for group in groups)
    return text[:LONGEST_MESSAGE] if text.strip() else "?"


@pytest.mark.parametrize("seed", range(6))
def test_any_text_is_answered_and_every_card_obeys_the_filters(chat, seed):
    rng, results = random.Random(seed), 0
    for _ in range(4):
        chat = Chat()
        for _ in range(10):
            print(repr(text := any_text(rng)))
            played = chat.say(text)
            assert played.answer.reply
            assert_cards_obey(played)
            if played.answer.outcome == "declined":
                assert played.state == played.before
            results += played.answer.outcome == "results"
    assert results


@pytest.mark.parametrize("opening", ["I need shoes", "what books do you have?", "I'm after a present"])
@pytest.mark.parametrize("answering", [True, False])
def test_a_follow_up_question_is_never_repeated(chat, opening, answering):
    played, asked = chat.say(opening), []
    for budget in range(900, 300, -100):
        question = played.findings.get("follow_up") and played.findings["follow_up"].question
        held = played.state.question
        if question:
            asked.append(held.key if held else question.kind)
        answer = answering and question and held and held.choices[0]
        played = chat.say(answer.label if answer else f"under ${budget}")
        if answer:
            assert signature(played.state.search.filters) == signature(answer.filters)
    assert asked
    assert len(asked) == len(set(asked)), asked


@pytest.mark.parametrize("wish", ["purple boots", "espresso machines under $60", "red socks in size M"])
def test_each_way_out_has_the_count_that_was_promised(chat, wish):
    played = chat.say(wish)
    assert played.answer.outcome == "no_match"
    assert all(pick.group for pick in played.answer.picks)
    choices = played.state.question.choices
    [ways] = [one.slots["ways"] for one in played.facts if one.kind == "ways_out"]
    for count in count_each([choice.filters for choice in choices]):
        assert count
        assert f" {count} " in f" {ways}"
    taken = chat.say(played.answer.suggestions[0])
    assert taken.answer.outcome == "results"
    assert signature(taken.state.search.filters) == signature(choices[0].filters)
