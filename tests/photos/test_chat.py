"""Photos in the chat: those that a shopper sends, and those that words find."""

import struct
import zlib

import pytest
from django.core.cache import cache
from PIL import ImageColor

from catalog.models import PhotoVector
from catalog.photos import dropped, encoding
from shop.models import Visit
from tests.photos.colours import photograph, picture
from tests.storefront.shelves import Tab, refs


@pytest.fixture
def tab(items):
    return Tab()


def send(tab, content):
    return tab.post("/chat/photo/", content, content_type="image/png", headers={"HX-Request": "true"})


def claiming(width, height):
    """A PNG whose header promises more pixels than it has."""
    small, header = picture("red"), b"IHDR" + struct.pack(">II5B", width, height, 8, 2, 0, 0, 0)
    return small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:]


def test_a_photo_orders_the_grid_and_the_cards_within_the_filters(tab, chat, settings, monkeypatch):
    monkeypatch.setattr("advisor.agents.lookalikes.CARDS", 2)
    stored = set(settings.MEDIA_ROOT.rglob("*"))
    tab.click("/?all")
    tab.refine(sort="-price")
    chat.visit = tab.visit.pk
    chat.say("under $45")
    turn = send(tab, picture("orangered", "JPEG")).json()["turn"]
    chat.work()
    answer = tab.visit.turns.get(pk=turn).answer
    assert [pick["card"]["ref"] for pick in answer["picks"]] == ["a3", "a2"]
    assert "like your photo" in answer["reply"]
    assert refs(tab.click("/results/")) == ["a3", "a2", "a4", "a1"]
    assert chat.say("show more").refs == ["a4", "a1"]
    assert chat.say("under $25").refs == ["a2", "a1"]
    assert set(settings.MEDIA_ROOT.rglob("*")) == stored


def test_the_photo_is_a_chip_that_expires_and_can_be_removed(tab):
    send(tab, picture("lime"))
    assert "Like your photo" in tab.click("/results/").text
    assert "photo" not in tab.address
    cache.clear()
    shown = tab.click("/results/")
    assert ("Your photo has expired" in shown.text, len(refs(shown))) == (True, 5)
    assert "chip:photo" not in tab.refine(q="").text


def test_a_bad_photo_is_refused_and_changes_nothing(tab, seen):
    before = len(seen)
    for content, cause in [
        (b"", "not a JPEG"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a JPEG"),
        (picture("red", "TIFF"), "not a JPEG"),
        (picture("red", "JPEG", (200, 200))[:-300], "damaged"),
        (picture("red") + bytes(dropped.LARGEST), "at most 10 MB"),
        (claiming(8000, 8000), "50 million pixels"),
        (claiming(90_000, 90_000), "50 million pixels"),
    ]:
        refusal = send(tab, content)
        assert (refusal.status_code, cause in refusal.json()["error"]) == (400, True), refusal.json()
    assert (len(seen), tab.state.search.like) == (before, "")


def test_what_is_transparent_counts_as_white(items, seen):
    dropped.remember(picture((0, 0, 0, 0), mode="RGBA"))
    assert seen[-1] == (255, 255, 255)


def test_photos_are_refused_while_they_cannot_be_served(tab, settings, monkeypatch):
    monkeypatch.setattr(encoding, "PATIENCE_SECONDS", 0)
    with encoding._looking:
        assert "busy" in send(tab, picture("red")).json()["error"]
    PhotoVector.objects.all().delete()
    settings.FLOORWALKER_PHOTO_MODEL += "-next"
    settings.FLOORWALKER_RATE_LIMITS = True
    errors = [send(tab, picture("red")).json()["error"] for _ in range(21)]
    assert ("no product photos" in errors[0], "Too many photos" in errors[-1]) == (True, True)


def test_with_the_switch_off_there_is_no_button_and_no_route(tab, settings):
    assert "Search by photo" in tab.get("/").text
    settings.FLOORWALKER_PHOTO_SEARCH = False
    assert "Search by photo" not in tab.get("/").text
    assert send(tab, picture("red")).json() == {"error": "This store does not search by photo."}
    assert not Visit.objects.exists()


def test_words_find_what_only_the_photos_show(items, chat):
    played = chat.say("something red under $25")
    assert (played.refs, played.state.search.text, played.filters) == (["a2"], "red", [("price", "<", 25)])
    played = chat.say("in blue")
    assert (played.refs[0], played.state.search.text) == ("a1", "blue")


def test_a_colour_alone_does_not_pass_for_a_thing_that_is_not_sold(items, chat):
    played = chat.say("red umbrellas")
    assert (played.refs, played.facts[0].kind) == ([], "unsold")


def test_a_thing_that_the_photos_show_is_sold(items, chat, monkeypatch):
    monkeypatch.setitem(ImageColor.colormap, "umbrellas", "#0000ff")
    played = chat.say("do you have umbrellas?")
    assert (played.refs, played.answer.outcome) == (["a1"], "results")


def test_the_merchant_sees_the_progress(items, admin_client):
    photograph(items["a5"], "red")
    assert "Photo search covers 5 photos, with 1 to go." in admin_client.get("/admin/").text
