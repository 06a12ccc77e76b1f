import pytest

from advisor import signalling
from advisor.models import Turn
from shop.advice import advisor
from shop.store import money
from tests.harness.stores import eventually
from tests.llm import lies
from tests.llm.runs import ADVISED, run_of
from tests.llm.scripted import PROSE, Gate, cut, say

FIRST, SECOND = "I hope you like them.", "Take your time."


@pytest.fixture
def card(small_shop, chat, use, server):
    """The first that ADVISED shows."""
    found = type(chat)().say(ADVISED).answer.picks[0].card
    server.reset()
    return found


def streamed(pushed):
    tokens = [notice for notice in pushed if notice.kind == "token"]
    assert [token.number for token in tokens] == list(range(len(tokens)))
    return "".join(token.text for token in tokens)


def test_cards_come_first_and_the_tokens_add_up_to_the_reply(card, chat, server, pushed):
    advice = f"The {card.name} is a good choice at {money(card.price)}."
    server.on(PROSE, say(advice))
    answer = chat.say(ADVISED).answer
    assert list(dict.fromkeys(notice.kind for notice in pushed)) == ["shown", "token", "answered"]
    assert (pushed[0].answer.picks, pushed[0].answer.reply) == (answer.picks, "")
    assert advice in answer.reply == streamed(pushed)


def test_a_false_sentence_is_dropped_recorded_and_made_good(card, chat, server, pushed):
    server.on(PROSE, say(f"The {card.name} is only $73.37. {FIRST}"))
    reply = chat.say(ADVISED).answer.reply
    assert "73.37" not in reply == streamed(pushed)
    assert all(part in reply for part in (card.name, money(card.price), FIRST))
    [dropped] = run_of("response").dropped
    assert "$73.37" in dropped


def test_no_lie_is_ever_pushed(small_shop, chat, server, use, pushed):
    for lie in [*lies.PROSE, "These are\0 lovely.", "These are \ud800 lovely."]:
        pushed.clear()
        server.on(PROSE, say(f"{lie} {FIRST}"))
        type(chat)().say(ADVISED)
        assert lie not in streamed(pushed)
        assert FIRST in streamed(pushed)
        assert len(run_of("response").dropped) == 1


def test_a_cut_stream_keeps_its_whole_sentences_only(small_shop, chat, server, use):
    server.on(PROSE, cut(f"{FIRST} {SECOND}"))
    answer = chat.say(ADVISED).answer
    assert FIRST in answer.reply
    assert SECOND not in answer.reply
    assert answer.model_fallbacks == 1


@pytest.mark.parametrize("how", ["stop", "message"])
def test_stop_or_a_new_message_ends_even_a_silent_stream(
    small_shop, chat, server, use, pushed, monkeypatch, django_capture_on_commit_callbacks, how
):
    server.on(PROSE, say(f"{FIRST} ", Gate(), SECOND), say(SECOND))
    is_stopped, acted = signalling.is_stopped, []

    def meanwhile(visit, turn):
        """The shopper acts once the first sentence is out. Only this thread sees the test's database."""
        if FIRST in streamed(pushed) and not acted:
            acted.append(how)
            with django_capture_on_commit_callbacks(execute=True):
                advisor().stop(visit) if how == "stop" else advisor().hear_message(visit, "thanks")
            return False  # so that it must be noticed during the silence
        return is_stopped(visit, turn)

    monkeypatch.setattr(signalling, "is_stopped", meanwhile)
    answer = chat.say(ADVISED).answer
    assert FIRST in answer.reply
    assert (answer.model_fallbacks, bool(answer.picks)) == (0, True)
    assert Turn.objects.first().runs.get(agent="response_model").prompt_tokens > 0
    eventually(lambda: server.requests[0].hung_up)

    monkeypatch.setattr(signalling, "is_stopped", is_stopped)
    assert SECOND in chat.say(ADVISED).answer.reply


def test_another_visits_stop_changes_nothing(small_shop, chat, server, use):
    outsider = type(chat)()
    advisor().hear_message(chat.visit, ADVISED)
    outsider.say("hello")
    advisor().stop(outsider.visit)
    chat.work()
    assert FIRST in Turn.objects.get(visit=chat.visit).answer["reply"]
