"""What a call cost still counts where its turn was erased, or closed without it."""

import pytest

from advisor import orchestrator, turns
from advisor.models import AgentRun, Turn
from shop.advice import advisor
from shop.visit import dispatch
from tests.llm.runs import ADVISED, GAPS, run_of


@pytest.mark.parametrize(
    "cap", [{"MODEL_TOKENS_A_VISIT": 120}, {"MODEL_SPEND_A_DAY": "0.0001", "MODEL_PRICE": "1,1"}]
)
@pytest.mark.parametrize("midway", [False, True])
def test_the_caps_still_count_an_erased_turn(small_shop, chat, use, admin_client, cap, midway):
    use(READER_MODEL="off", **cap)
    turn = advisor().hear_message(chat.visit, GAPS)
    running = turns.claim(chat.visit)
    if midway:
        dispatch.start_over(chat.visit)
    orchestrator.play(running)
    if not midway:
        dispatch.start_over(chat.visit)

    assert "boulders" not in str([*Turn.objects.values(), *AgentRun.objects.values()])
    assert advisor().transcript(chat.visit) == []
    assert "erased by the shopper" in admin_client.get(f"/admin/advisor/turn/{turn}/change/").text
    assert chat.say(ADVISED).answer.model_calls == 0
    assert "the cap on" in run_of("response").fallback


def test_the_caps_count_a_call_whose_turn_was_closed_first(small_shop, chat, use):
    use(READER_MODEL="off", MODEL_TOKENS_A_VISIT=120)
    advisor().hear_message(chat.visit, GAPS)
    running = turns.claim(chat.visit)
    answer, runs = orchestrator.play_here(running, {})
    turns.finish(running, turns.apology(running), [])
    for _ in range(2):  # a task may be delivered twice
        turns.finish(running, answer, runs)

    [late] = AgentRun.objects.values()
    assert (late["calls"], "boulders" in str(late)) == (1, False)
    assert chat.say(ADVISED).answer.model_calls == 0
