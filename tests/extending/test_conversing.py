"""The agent in the docs that asks, remembers and is answered."""

import pytest
from pydantic import BaseModel

from advisor.agent import LONGEST_MEMORY
from advisor.registry import agents
from shop.visit import commands, dispatch
from tests.advisor.playing import Chat
from tests.catalogs import product, stock
from tests.extending.outside import files_in
from tests.harness.stores import PATIENCE


@pytest.fixture
def offered(db, settings, outside):
    settings.FLOORWALKER_TURN_DEADLINE = PATIENCE
    names = ("Tea", "Jam", "Honey", "Kettle")
    stock(*(product(name.lower(), name, price=5 + at, category=f"{name}s") for at, name in enumerate(names)))
    outside.install({path: text for path, text in files_in("extending.md") if "sampler" in path})
    chat = Chat()
    assert chat.say("could you make me a sampler").answer.reply.endswith("Tea, Jam, Honey. Shall I add them?")
    return chat


@pytest.mark.parametrize("reply", ["Add all three", "yes", "yes please", "jah"])
def test_a_quick_reply_or_a_yes_comes_back_to_the_agent(offered, reply):
    played = offered.say(reply)
    assert ([line.ref for line in played.state.cart], played.filters) == (["tea", "jam", "honey"], [])
    assert (played.state.memories, played.state.asker) == ({}, None)


@pytest.mark.parametrize("reply", ["No, thanks", "hmm, 3 is a bit much"])
def test_so_does_any_other_answer(offered, reply):
    played = offered.say(reply)
    assert (played.answer.reply, played.state.cart, played.filters) == ("Another time, then.", (), [])


def test_a_request_of_its_own_is_the_advisors_and_ends_the_wait(offered):
    played = offered.say("show me kettles")
    assert (played.refs, "sampler" in played.findings) == (["kettle"], False)
    assert played.state.memories == {"sampler": {"refs": ["tea", "jam", "honey"]}}
    assert "sampler" not in offered.say("yes").findings


def test_a_click_leaves_the_question_open(offered):
    offered.click(commands.ViewProduct(ref="kettle"))
    assert len(offered.say("Add all three").state.cart) == 3


def test_a_memory_of_another_form_is_none_and_starting_over_forgets(offered):
    dispatch.click(offered.visit, commands.Remember(agent="sampler", memory={"refs": 3}))
    assert offered.say("yes").answer.reply.endswith("Shall I add them?")
    assert dispatch.start_over(offered.visit).memories == {}


def test_a_memory_is_bounded(offered):
    class Note(BaseModel):
        text: str

    with pytest.raises(ValueError, match="at most 4,000 characters"):
        agents()["sampler"].remember(Note(text="x" * LONGEST_MEMORY))
