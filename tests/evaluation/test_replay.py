import io

import pytest
from django.apps import apps
from django.core import mail
from django.core.management import CommandError, call_command

from advisor.evaluation.replaying import replay
from advisor.models import Turn
from shop import broker
from shop.models import Order, Visit
from shop.payments import card
from tests.evaluation.faults import adds_one_too_many, planted, swap


def everything():
    models = apps.get_models(include_auto_created=True)
    return {model: sorted(map(repr, model.objects.values_list())) for model in models}


def differing(replayed):
    return {one.agent: one.difference for one in replayed.agents if one.difference}


def test_turns_replay_as_they_went_though_the_visit_has_moved_on(robin):
    played = [
        robin.say(text) for text in ("lamps", "add it to my cart", "where are my socks?", "empty my cart")
    ]
    Visit.objects.update(customer=None)
    for one in played:
        replayed = replay(one.turn)
        assert [compared.agent for compared in replayed.agents] == [run.agent for run in one.runs]
        assert (differing(replayed), replayed.replies) == ({}, (one.answer.reply, one.answer.reply))


def test_a_change_shows_in_its_agent_and_one_agent_gets_the_input_of_then(robin):
    turn = robin.say("add the Heron Lamp to my cart").turn
    with planted("cart", adds_one_too_many):
        whole, alone, later = replay(turn), replay(turn, "cart"), replay(turn, "response")
    assert list(differing(whole)) == ["cart", "response"]
    assert [line.partition(".")[2] for line in differing(alone)["cart"]] == ["quantity: expected 1, found 2"]
    assert differing(later) == {}


def test_a_replay_that_cancels_an_order_leaves_no_trace(
    robin, orders, monkeypatch, valkey, django_capture_on_commit_callbacks
):
    Order.objects.filter(number=1002).update(payment_provider="test_card", payment_status="paid")
    robin.say("cancel the order with the shirt")
    turn = robin.say("yes").turn
    Order.objects.filter(number=1002).update(status="placed", payment_status="paid")
    escaped = []
    monkeypatch.setattr(card.TestCard, "refund", escaped.append)
    monkeypatch.setattr(broker.client(), "publish", lambda *_: escaped.append("push"))
    before, keys = everything(), valkey.keys()
    with django_capture_on_commit_callbacks(execute=True) as after_commit:
        assert "1002 is cancelled" in replay(turn).replies[1]
    assert everything() == before
    assert (escaped, after_commit, mail.outbox, sorted(valkey.keys())) == ([], [], [], sorted(keys))


def test_the_command_shows_the_difference_and_says_what_it_cannot_replay(robin):
    turn, out = robin.say("hello").turn, io.StringIO()
    with planted("small_talk", swap("kind", "greeting", "thanks")):
        call_command("replay", turn, stdout=out)
    assert 'facts[0].kind: expected "greeting", found "thanks"' in out.getvalue()
    assert "The first agent to differ is small_talk." in out.getvalue()
    with pytest.raises(CommandError, match="Did you mean 'filter'"):
        call_command("replay", turn, agent="filtre")
    with pytest.raises(CommandError, match="There is no turn"):
        call_command("replay", 10**30)
    Turn.objects.update(erased=True)
    with pytest.raises(CommandError, match="erased"):
        call_command("replay", turn)


def test_admin_replays_only_for_staff_with_the_permission(robin, staff, client, settings):
    settings.CELERY_TASK_ALWAYS_EAGER = True
    page = f"/admin/advisor/turn/{robin.say('lamps <i>now</i>').turn}"
    reader, developer = staff("view_turn"), staff("view_turn", "replay_turn")
    assert "Replay" not in reader.get(f"{page}/change/").text
    assert "Replay this agent" in developer.get(f"{page}/change/").text
    outsiders = (client, reader, staff("replay_turn"))
    assert [one.post(f"{page}/replay/").status_code for one in outsiders] == [302, 403, 403]
    assert developer.get(f"{page}/replay/").status_code == 405
    shown = developer.post(f"{page}/replay/", {"agent": "filter"}).text
    assert ("Nothing differs" in shown, "<i>now" in shown) == (True, False)
    assert "No agent" in developer.post(f"{page}/replay/", {"agent": "nobody"}, follow=True).text
