"""What the merchant sets for the advisor, and the products that it boosts or never recommends."""

import re

import pytest

from advisor.preferences import AdvisorSettings
from advisor.wording import wordings
from catalog import version
from catalog.filters import Filter
from catalog.models import Product
from catalog.search import Query, search
from shop.visit import commands as c
from tests.advisor.obeying import assert_cards_obey
from tests.catalogs import product, stock


@pytest.fixture(autouse=True)
def lamps(db):
    reds = [product(f"red-{n}", f"Lamp {n}", category="Lamps", color="Red", price=10 + n) for n in range(10)]
    stock(*reds, product("blue", "Don't Panic Lamp", category="Lamps", color="Blue", price=5))


def choose(**fields):
    AdvisorSettings.objects.update_or_create(pk=1, defaults=fields)
    version.bump()


def advise(ref, advice):
    Product.objects.filter(ref=ref).update(advice=advice)


def test_name_and_greeting_set_in_admin_show_at_once_as_text(admin_client, client, chat):
    page = admin_client.get("/admin/advisor/advisorsettings/", follow=True)
    fields = {"name": "<i>Ada</i>", "greeting": "Hullo {there}, what'll it be?", "tone": "friendly"}
    saved = admin_client.post(page.request["PATH_INFO"], fields | {"on_clicks": "filters", "keep_days": 30})
    assert saved.status_code == 302
    home = client.get("/").text
    assert "Ask &lt;i&gt;Ada&lt;/i&gt;" in home
    assert "Hullo {there}" in home
    assert chat.say("hello").answer.reply == fields["greeting"]
    assert "<i>Ada</i>" in chat.say("what can you do?").answer.reply


def test_the_tones_word_the_same_facts(chat):
    replies = {}
    for tone in AdvisorSettings.Tone.values:
        choose(tone=tone)
        replies[tone] = chat.say("add the Don't Panic Lamp to my cart").answer.reply
        chat.click(c.EmptyCart())
        assert all(word in replies[tone] for word in ("Don't Panic Lamp", "$5"))
    assert len(replies["brief"]) <= len(replies["friendly"])
    choose(tone="formal")
    assert "'" not in chat.say("what can you do?").answer.reply


def test_a_formal_wording_takes_the_slots_of_the_one_it_replaces():
    def slots(texts):
        return set(re.findall(r"{(\w+)}", " ".join(texts)))

    assert all(slots(texts) == slots(wordings()[kind]) for kind, texts in wordings("formal").items())


@pytest.mark.parametrize(
    ("level", "speaks"), [("filters", [True, True]), ("problems", [False, True]), ("never", [False, False])]
)
def test_how_much_it_speaks_on_clicks(chat, level, speaks):
    choose(on_clicks=level)
    clicks = [Filter(key="color", value="Red"), Filter(key="price", operator="<", value=6)]
    assert [bool(chat.click(c.AddFilter(filter=one)).answer.reply) for one in clicks] == speaks
    assert len(chat.state.search.filters) == 2


def test_a_boost_comes_first_but_breaks_no_filter_and_no_sort(chat):
    advise("red-9", "boost")
    advise("blue", "boost")
    for message, first in (
        ("red lamps", "red-9"),
        ("under $15", "red-0"),
        ("any price, cheapest first", "red-0"),
    ):
        played = chat.say(message)
        assert_cards_obey(played)
        assert (played.refs[0], "blue" in played.refs) == (first, False)


def test_never_recommend_is_still_sold_and_listed(chat, client):
    advise("blue", "never")
    assert "blue" not in chat.say("lamps, cheapest first").refs
    only = chat.say("blue ones")
    assert (only.refs, [one.kind for one in only.facts].count("only_listed")) == ([], 1)
    assert chat.say("which would you pick?").refs == []
    assert "blue" in [card.ref for card in search(Query()).cards]
    assert "Panic" not in client.get("/products/red-0/").text
    assert [line.ref for line in chat.say("add the Don't Panic Lamp to my cart").state.cart] == ["blue"]
