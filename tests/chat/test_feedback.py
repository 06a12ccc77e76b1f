"""Thumbs, from the page and through the API."""

import pytest

from advisor import tasks
from advisor.models import Turn
from shop.advice import advisor
from tests.api.conftest import api, new_caller  # noqa: F401
from tests.storefront.shelves import Tab


@pytest.fixture
def turn(tab, chat):
    tab.send("/chat/start/")
    turn = advisor().hear_message(tab.visit.pk, "lamps")
    tasks.advance(str(tab.visit.pk))
    return turn


def rating_of(turn):
    return Turn.objects.get(pk=turn).rating


def test_a_thumb_is_stored_changed_and_taken_back(tab, turn):
    for rating in ("up", "down", ""):
        pressed = tab.send(f"/chat/rate/{turn}/", rating=rating).text.count('aria-pressed="true"')
        assert (rating_of(turn), pressed) == (rating, bool(rating))


def test_a_thumb_without_javascript_shows_on_the_page_and_in_admin(tab, turn, admin_client):
    response = tab.post(f"/chat/rate/{turn}/", {"rating": "down", "from": "/cart/"})
    assert response.url == f"/cart/#turn-{turn}"
    assert 'aria-pressed="true" aria-label="Not helpful"' in tab.get("/cart/").text
    link = f"/admin/advisor/turn/{turn}/"
    assert link in admin_client.get("/admin/advisor/turn/?rating__exact=down").text
    assert link not in admin_client.get("/admin/advisor/turn/?rating__exact=up").text
    assert "thumbs down" in admin_client.get(f"{link}change/").text


def test_only_a_finished_reply_of_ones_own_takes_a_thumb(tab, turn):
    outsider = Tab()
    assert "expired" in outsider.send(f"/chat/rate/{turn}/", rating="up").text
    outsider.send("/chat/start/")
    waiting = advisor().hear_message(tab.visit.pk, "red ones")
    for who, which in ((outsider, turn), (tab, waiting), (tab, 10**30)):
        assert "no such reply" in who.send(f"/chat/rate/{which}/", rating="up").text
    assert "is &#x27;up&#x27;" in tab.send(f"/chat/rate/{turn}/", rating="sideways").text
    assert not Turn.objects.exclude(rating="").exists()


def test_the_api_takes_a_thumb_by_the_turns_id(api, new_caller):  # noqa: F811
    turn = api.say("lamps")["id"]
    given = {"turn": turn, "rating": "up"}
    assert api.call("POST", "visit/feedback", given).json() == given
    for caller, body, status, code in (
        (new_caller(), {"turn": turn, "rating": "down"}, 404, "unknown_turn"),
        (api, {"turn": turn, "rating": ["down"]}, 400, "bad_rating"),
        (api, {"turn": turn}, 400, "bad_rating"),
        (api, {"turn": True, "rating": "down"}, 400, "bad_rating"),
    ):
        response = caller.call("POST", "visit/feedback", body)
        assert (response.status_code, response.json()["error"]["code"]) == (status, code)
    assert rating_of(turn) == "up"
