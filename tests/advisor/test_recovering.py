"""What becomes of a turn that its worker dropped. tests/faults has the real processes."""

from datetime import timedelta

import pytest
from django.db.models import F

from advisor import orchestrator, recovering, signalling, turns
from advisor.models import Turn
from advisor.wording import wordings
from shop.advice import advisor
from shop.visit import dispatch
from shop.visit.commands import ClearFilters, SetWishes
from tests.advisor.playing import Chat

pytestmark = pytest.mark.usefixtures("small_shop")

ADD = "add Emma to my cart"


def age(field, by):
    Turn.objects.update(**{field: F(field) - by})


def lose_the_worker():
    age("held_until", timedelta(minutes=1))


def reply(turn):
    return Turn.objects.get(pk=turn).answer["reply"]


@pytest.fixture
def swept(monkeypatch):
    def sweep():
        woken = []
        with monkeypatch.context() as patch:
            patch.setattr(signalling, "wake", woken.append)
            recovering.sweep()
        return woken

    return sweep


def test_the_sweep_wakes_only_visits_whose_next_turn_is_stuck(chat, swept, monkeypatch):
    monkeypatch.setattr(recovering, "LONG_WAIT", timedelta(minutes=1))
    busy = Chat()
    for one in (chat, busy, busy):
        advisor().hear_message(one.visit, "books")
    turns.claim(busy.visit)
    age("held_until", -timedelta(seconds=50))
    assert swept() == []
    age("created", timedelta(minutes=2))
    assert swept() == [chat.visit]
    lose_the_worker()
    assert swept() == [chat.visit, busy.visit]


def test_the_sweep_does_not_lengthen_a_long_queue(chat, swept):
    advisor().hear_message(chat.visit, "books")
    age("created", recovering.LONG_WAIT_IN_A_QUEUE / 2)
    assert swept() == [chat.visit]
    for _ in range(recovering.LONG_QUEUE):
        signalling.wake(Chat().visit)
    assert swept() == []
    age("created", recovering.LONG_WAIT_IN_A_QUEUE)
    assert swept() == [chat.visit]


def test_a_worker_that_was_given_up_for_lost_changes_nothing(chat):
    turn = advisor().hear_message(chat.visit, ADD)
    first = turns.claim(chat.visit)
    lose_the_worker()
    second = turns.claim(chat.visit)
    orchestrator.play(first)
    assert (chat.state.cart, Turn.objects.get(pk=turn).status) == ((), "running")
    orchestrator.play(second)
    assert ([line.quantity for line in chat.state.cart], "Emma" in reply(turn)) == ([1], True)


def test_a_message_that_loses_two_workers_gets_an_apology_and_the_next_an_answer(chat):
    turn = advisor().hear_message(chat.visit, ADD)
    for _ in range(turns.MOST_ATTEMPTS):
        assert turns.claim(chat.visit)
        lose_the_worker()
    assert turns.claim(chat.visit) is None
    assert reply(turn) == wordings()["failed"][0]
    assert chat.say("books").refs


def test_a_turn_that_a_release_without_holds_left_running_is_run_again(chat):
    turn = advisor().hear_message(chat.visit, "books")
    turns.claim(chat.visit)
    Turn.objects.update(held_until=None, attempts=0)
    age("started", timedelta(minutes=1))
    assert turns.claim(chat.visit).id == turn


def test_a_message_from_long_ago_is_answered_but_not_acted_on(chat):
    turn = advisor().hear_message(chat.visit, ADD)
    age("created", turns.TOO_LATE)
    chat.work()
    assert (reply(turn), chat.state.cart) == (wordings()["too_late"][0], ())


def test_a_photo_gets_an_apology_where_a_click_gets_silence(chat):
    photo, click = (
        dispatch.click(chat.visit, one, urgent=True).turn for one in (SetWishes(like="a"), ClearFilters())
    )
    age("created", turns.TOO_LATE)
    chat.work()
    chat.work()
    assert (reply(photo), reply(click)) == (wordings()["too_late"][0], "")


def test_an_erased_turn_is_not_left_running(chat, swept):
    advisor().hear_message(chat.visit, "books")
    turns.claim(chat.visit)
    dispatch.start_over(chat.visit)
    lose_the_worker()
    assert (swept(), Turn.objects.exists()) == ([], False)
