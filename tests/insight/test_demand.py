from datetime import timedelta

import pytest
from django.db.models import F

from advisor.insight import noticing
from advisor.models import AgentRun, Demand, Turn
from catalog.filters import Filter
from catalog.models import Product, Synonym
from shop.models import Article
from shop.visit import commands as c
from shop.visit import dispatch
from tests.advisor.playing import Chat

REPORT = "/admin/advisor/demand/"
STRANGE = "do you have plimmies?"


def noted():
    return list(Demand.objects.order_by("id").values_list("kind", "text"))


def listed(client, **query):
    groups = client.get(REPORT, query).context["groups"]
    return [(group.latest.text, group.conversations) for group in groups]


def remedy(name):
    return f"{REPORT}{Demand.objects.latest('id').pk}/{name}/"


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("do you sell kayaks?", [("product", "kayaks")]),
        ("Nike boots", [("brand", "Nike")]),
        ("boots under $5", [("no_match", "boots under $5")]),
        ("can I pay with cheques", [("question", "Can I pay with cheques?")]),
        (STRANGE, [("word", "plimmies")]),
        ("squidgy boots", [("word", "squidgy")]),
        ("show me lamps", []),
        ("what is the capital of France", []),
        ("where is my order 1234 with the plimmies", []),
        ("boots for my trip to Reykjavik", []),
        ("my neighbour Gerald is retiring from the railway after a splendid career and I want a mug", []),
        ("show me boots, I am zorblat@example.com", []),
        (
            "can I pay with cheques? I am zorblat@example.com",
            [("question", "can I pay with cheques? I am [private]")],
        ),
    ],
)
def test_what_a_message_leaves_unmet(chat, message, expected):
    chat.say(message)
    assert noted() == expected


def test_clicks_that_leave_nothing_count_with_the_same_search_by_chat(chat, admin_client):
    chat.click(c.AddFilter(filter=Filter(key="category", operator="==", value="Boots")))
    assert noted() == []
    chat.click(c.AddFilter(filter=Filter(key="price", operator="<", value=5)))
    chat.click(c.SetSort(sort="price"))
    Chat().say("boots under $5")
    assert noted() == [("no_match", "boots under $5")] * 2
    assert listed(admin_client) == [("boots under $5", 2)]


def test_a_failure_to_record_costs_no_answer(chat, monkeypatch, caplog):
    monkeypatch.setattr(noticing, "redacted", None)
    assert "kayaks" in chat.say("do you sell kayaks?").answer.reply
    assert "Could not record the unmet demand" in caplog.text


def test_starting_over_erases_it_even_where_the_turn_is_kept_for_its_cost(chat):
    chat.say("do you sell kayaks?")
    AgentRun.objects.update(calls=1)
    chat.click(c.SetText(text="theremin"))
    assert noted() == [("product", "kayaks"), ("no_match", "theremin")]
    dispatch.start_over(chat.visit)
    assert (Turn.objects.count(), noted()) == (1, [])


def test_alike_rows_are_ranked_by_conversations_within_the_period(chat, admin_client):
    for _ in range(3):
        chat.say("Nike boots")
    for message in ("do you have a kayak?", "do you sell kayaks?"):
        Chat().say(message)
    assert listed(admin_client) == [("kayaks", 2), ("Nike", 1)]
    assert listed(admin_client, kind="brand") == [("Nike", 1)]
    assert f"/admin/advisor/conversation/{chat.visit}/change/?turn=" in admin_client.get(REPORT).text
    Turn.objects.filter(visit=chat.visit).update(created=F("created") - timedelta(days=8))
    assert listed(admin_client, days=7) == [("kayaks", 2)]
    assert len(listed(admin_client, days="x", kind="\0", page="x")) == 2


def test_one_question_in_two_wordings_is_one_row(admin_client):
    for message in ("do you offer gift wrapping?", "Is gift wrapping available?"):
        Chat().say(message)
    assert listed(admin_client) == [("Is gift wrapping available?", 2)]


def test_a_synonym_makes_the_same_message_work(chat, admin_client):
    chat.say(STRANGE)
    for bad in ("", "Plimmies", "?", "x" * 201, "a\0"):
        assert (
            "No synonym was added" in admin_client.post(remedy("synonym"), {"means": bad}, follow=True).text
        )
    assert listed(admin_client) == [("plimmies", 1)]
    page = admin_client.post(remedy("synonym"), {"means": "gondolas"}, follow=True)
    assert "No product in stock mentions" in page.text
    admin_client.post(remedy("synonym"), {"means": "boots"})
    assert Synonym.objects.get().means == "boots"
    assert Chat().say(STRANGE).refs == ["boot"]
    assert listed(admin_client) == []


def test_a_dismissed_row_comes_back_if_it_recurs(chat, admin_client):
    chat.say(STRANGE)
    assert admin_client.get(remedy("dismiss")).status_code == 405
    assert admin_client.post(remedy("dismiss") + "?days=7&kind=word").url == f"{REPORT}?days=7&kind=word"
    assert listed(admin_client) == []
    Chat().say(STRANGE)
    assert listed(admin_client) == [("plimmies", 1)]


def test_only_saving_the_article_settles_the_question(chat, admin_client):
    chat.say("can I pay with cheques")
    assert 'value="Can I pay with cheques?"' in admin_client.get(remedy("article")).text
    article = {"title": "Cheques", "slug": "cheques", "published": "on"}
    assert admin_client.post(remedy("article"), article).status_code == 200
    assert listed(admin_client)
    saved = admin_client.post(remedy("article"), article | {"body": "You cannot pay with cheques."})
    assert saved.url.startswith(REPORT)
    assert Article.objects.get().title == "Cheques"
    assert "You cannot pay with cheques." in Chat().say("can I pay with cheques").answer.reply
    assert listed(admin_client) == []


def test_the_product_is_added_from_the_report(chat, admin_client):
    chat.say("do you sell kayaks?")
    shown = admin_client.get(remedy("product")).context
    form = {name: shown["adminform"].form.initial[name] for name in ("name", "ref")}
    assert form == {"name": "Kayaks", "ref": "kayaks"}
    form |= {field.name: field.value() for field in shown["adminform"].form if field.value()}
    for inline in shown["inline_admin_formsets"]:
        form |= {field.html_name: field.value() for field in inline.formset.management_form}
    assert admin_client.post(remedy("product"), form | {"variants-0-price": "400"}).status_code == 302
    assert Product.objects.filter(name="Kayaks").exists()
    assert listed(admin_client) == []


def test_each_remedy_needs_its_permissions(chat, staff):
    chat.say(STRANGE)
    assert staff().get(REPORT).status_code == 403
    reader = staff("view_demand", "add_synonym", "add_article", "add_product")
    assert "Dismiss" not in reader.get(REPORT).text
    dismisser = staff("change_demand")
    for name in ("synonym", "article", "product"):
        for client in (reader, dismisser):
            assert client.post(remedy(name), {"means": "boots"}).status_code == 403
    assert reader.post(remedy("dismiss")).status_code == 403
    assert listed(reader) == [("plimmies", 1)]
