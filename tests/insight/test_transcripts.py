from advisor.admin import conversations
from advisor.models import AgentRun, Turn
from catalog.filters import Filter
from shop import cart
from shop.advice import advisor
from shop.visit import commands as c
from tests.advisor.playing import Chat
from tests.checkout.buyers import buy

LIST = "/admin/advisor/conversation/"
MARKUP = "<script>alert(1)</script>"


def transcript(chat):
    return f"{LIST}{chat.visit}/change/"


def test_a_transcript_tells_messages_cards_and_clicks_in_order(chat, admin_client):
    chat.say("show me lamps")
    chat.click(c.AddFilter(filter=Filter(key="price", operator="<", value=100)), c.SetSort(sort="-price"))
    chat.click(c.ViewProduct(ref="lamp"), cart.addition("lamp", {}, 2))
    order = buy(chat.visit)
    page = admin_client.get(transcript(chat)).text
    parts = [
        "show me lamps",
        'href="/products/lamp/"',
        "Chose the filter “under $100”",
        "Sorted by price, highest first",
        "Looked at Desk lamp",
        "Put 2 × Desk lamp in the cart",
        f"Placed order {order.number}",
    ]
    assert sorted(parts, key=page.index) == parts
    assert f"/admin/advisor/turn/{Turn.objects.first().pk}/change/" in page


def test_the_list_is_searched_and_filtered(chat, admin_client):
    def found(**query):
        return [row.pk for row in admin_client.get(LIST, query).context["cl"].result_list]

    buyer, browser = Chat(), Chat()
    chat.say("boots")
    chat.say("boots under $5")
    advisor().rate(chat.visit, Turn.objects.last().pk, "down")
    buyer.say("mugs")
    buyer.click(cart.addition("mug", {}))
    buy(buyer.visit)
    browser.click(c.ViewProduct(ref="mug"))
    assert found() == [buyer.visit, chat.visit]
    assert found(q="BOOTS") == found(**{"with": "down"}) == found(**{"with": "no_match"}) == [chat.visit]
    assert found(**{"with": "ordered"}) == [buyer.visit]
    assert found(**{"with": "clicks"}) == [browser.visit]
    assert found(**{"with": "up"}) == found(**{"with": "fell_back"}) == []


def test_a_link_to_a_turn_opens_its_page_of_the_transcript(chat, admin_client, monkeypatch):
    monkeypatch.setattr(conversations, "TURNS_A_PAGE", 1)
    chat.say("mugs")
    chat.say("lamps")
    for turn in Turn.objects.all():
        page = admin_client.get(transcript(chat), {"turn": turn.pk})
        assert [entry.turn for entry in page.context["entries"]] == [turn]


def test_a_turn_shows_its_agents_by_phase_with_what_a_model_did(chat, admin_client):
    chat.say("mugs")
    AgentRun.objects.update(milliseconds=10)
    AgentRun.objects.filter(agent="response").update(
        milliseconds=40, model="scribe", calls=1, cost="0.0025", dropped=["It is free."]
    )
    page = admin_client.get(f"/admin/advisor/turn/{Turn.objects.get().pk}/change/")
    phases = [{bar.run.agent: bar.percent for bar in bars} for _, bars in page.context["timeline"]]
    assert (len(phases), phases[0]["reader"], phases[-1]) == (5, 25, {"response": 100})
    for part in ("scribe", "cost 0.002500", "Dropped sentence: It is free.", ">local<"):
        assert part in page.text


def test_words_of_shoppers_and_models_stay_text(chat, admin_client):
    chat.say(f"mugs {MARKUP}")
    chat.click(c.SetText(text=MARKUP))
    turn = Turn.objects.first()
    turn.answer |= {"reply": MARKUP, "suggestions": [MARKUP, MARKUP]}
    turn.save()
    AgentRun.objects.update(fallback=MARKUP, dropped=[MARKUP], error=MARKUP)
    own = f"/admin/advisor/turn/{turn.pk}/change/"
    for address in (LIST, transcript(chat), own, "/admin/advisor/demand/", "/admin/"):
        page = admin_client.get(address).text
        assert "&lt;script&gt;alert" in page
        assert "<script>alert" not in page


def test_reading_needs_permission_and_changes_nothing(chat, staff, admin_client):
    chat.say("mugs")
    turn = f"/admin/advisor/turn/{Turn.objects.get().pk}/change/"
    outsider, reader = staff("view_demand"), staff("view_conversation")
    assert {outsider.get(address).status_code for address in (LIST, transcript(chat), turn)} == {403}
    assert turn not in reader.get(transcript(chat)).text
    assert reader.get(turn).status_code == admin_client.post(transcript(chat)).status_code == 403
