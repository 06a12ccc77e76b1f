"""The cards of a reply: their reasons, their menus and their marks in the grid."""

import re

import pytest

from catalog.models import Variant
from shop import push
from shop.views import frames
from tests.catalogs import product, stock, variant


def choices(html):
    return re.findall(r'<option value="[^"]+"([^>]*)>([^<]*)', html)


def test_a_card_offers_todays_sizes_with_the_one_asked_for_chosen(shelves, chat):
    answer = chat.say("shirts in size M").answer
    Variant.objects.filter(options={"Size": "L"}).update(price=45)
    Variant.objects.filter(options={"Size": "XS"}).update(stock=0)
    assert choices(frames.reply(1, answer).html) == [
        (" disabled", "XS · sold out"),
        (" selected", "M"),
        ("", "L · $45"),
        (" disabled", "XL · sold out"),
    ]
    Variant.objects.update(stock=0)
    html = frames.reply(1, answer).html
    assert ("Sold out" in html, "to the cart" in html, choices(html)) == (True, False, [])


def test_the_grid_is_redrawn_with_the_numbers_of_the_latest_cards(
    shelves, chat, monkeypatch, django_capture_on_commit_callbacks
):
    notices = []
    monkeypatch.setattr(push, "send", lambda _visit, *sent: notices.extend(sent))
    with django_capture_on_commit_callbacks(execute=True):
        refs = chat.say("lamps, dearest first").refs
    assert [(one.search, one.picks) for one in notices if one.kind == "change"][-1] == (False, tuple(refs))
    listing = frames.state(chat.visit, after=0, search=True, cart=False).regions["listing"]
    cards = [card for card in listing.split('<li class="card')[1:] if 'class="picked"' in card]
    marks = {re.search(r"pick </span>(\d)", one)[1]: re.search(r"/products/(\w+)/", one)[1] for one in cards}
    assert marks == {"1": refs[0], "2": refs[1]} == {"1": "lamp", "2": "lantern"}
    for link, mark in frames.marks(1, refs).marks.items():  # as a grid that is already drawn is sent them
        assert any(f'id="{link}"' in card and mark in card for card in cards)


LAST_SIZES = [variant(stock=int(size == "M"), Size=size) for size in "SML"]


@pytest.mark.parametrize(
    ("details", "reason"),
    [
        ({"color": "Navy", "material": "Canvas"}, "Navy; Canvas"),
        ({"base_type": "Round", "brightness": "Low"}, "Round base; Low brightness"),
        ({"minimum_players": 2, "maximum_players": 4, "minimum_age": 8}, "2–4 players; Age 8+"),
        ({"designer": "Ada Lind", "bulbs": 3}, "By Ada Lind; 3 bulbs"),
        ({"height": 40, "dimmable": True}, "Height 40 cm; Dimmable"),
        ({"variants": LAST_SIZES}, "Only in size M"),
    ],
)
def test_a_reason_reads_naturally(chat, details, reason):
    stock(
        product("arc", category="Lamps", **details), product("jute", category="Rugs"), units={"height": "cm"}
    )
    assert [pick.reason for pick in chat.say("show me lamps").answer.picks] == [reason]
