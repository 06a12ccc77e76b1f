import re

from django.template.loader import render_to_string

from advisor.models import Turn
from catalog.search import Card
from shop.advice import Answer, Link, Pick, Table, advisor
from shop.models import Article
from shop.views import frames
from tests.catalogs import product, stock, variant
from tests.storefront.shelves import Tab

MARKUP = '"><b id=x>'


def test_articles(tab):
    Article.objects.create(title="Returns", slug="returns", body=f"# How\nWithin 30 days. {MARKUP}")
    Article.objects.create(title="Draft", slug="draft", body="Soon.", published=False)
    page = tab.get("/help/returns/").text
    assert "<h2>How</h2>" in page
    assert MARKUP not in page
    assert "/help/draft/" not in page
    assert tab.get("/help/draft/").status_code == 404


def test_error_pages(tab):
    response = tab.get("/nowhere/")
    assert response.status_code == 404
    assert 'id="composer"' in response.text
    assert "Something went wrong" in render_to_string("500.html")


def test_pages_keep_text_as_text_and_need_no_inline_code(tab):
    variants = [variant(**{MARKUP: value}) for value in (MARKUP, "plain")]
    texts = dict.fromkeys(("brand", "category", "description", "color"), MARKUP)
    stock(product("odd", MARKUP, variants=variants, **texts))
    tab.send("/products/odd/add/", key="one", **{f"option.{MARKUP}": MARKUP})
    advisor().hear_message(tab.visit.pk, MARKUP)
    for address in (
        "/",
        "/?all",
        f"/?q={MARKUP}&is.color={MARKUP}&sort={MARKUP}",
        "/products/odd/",
        "/cart/",
    ):
        page = tab.get(address).text
        assert "&lt;b id=x&gt;" in page
        assert "<b id" not in page
        assert not re.search(
            r"<style|<script(?![^>]* src=| type=.application/ld)| style=| on[a-z]+=|hx-on", page
        )


def test_an_answer_shows_all_its_parts_as_text(shelves):
    card = Card(ref="lamp", name=f"name{MARKUP}", price=60)
    answer = Answer(
        reply=f"reply{MARKUP}",
        picks=(Pick(card=card, number=7, reason=f"Reason{MARKUP}", group=f"Group{MARKUP}"),),
        table=Table(head=("", f"head{MARKUP}"), rows=(("Price", f"cell{MARKUP}"),)),
        links=(Link(text=f"link{MARKUP}", url="javascript:void(0)"),),
        suggestions=(f"quick{MARKUP}",),
    )
    html = frames.reply(1, answer).html
    for part in ("reply", "name", "Reason", "Group", "head", "cell", "link", "quick"):
        assert f"{part}&quot;&gt;&lt;b id=x&gt;" in html
    assert '"number">7<' in html
    assert "/products/lamp/add/" in html
    assert "javascript:" not in html
    assert frames.reply(1, Answer(suggestions=("More",))).html == ""


def test_every_page_holds_its_own_visits_conversation(tab):
    tab.send("/chat/start/")
    turn = advisor().hear_message(tab.visit.pk, "any lamps?")
    Turn.objects.filter(pk=turn).update(answer=Answer(reply="Two of them.").model_dump(mode="json"))
    for address in ("/", "/products/tee/", "/cart/"):
        assert re.search(r"any lamps\?.*Two of them", tab.get(address).text, re.DOTALL)
        assert "any lamps" not in Tab().get(address).text


def test_the_first_message_is_heard_with_the_page_that_it_was_typed_on(tab):
    tab.address = "/products/shirt/?option.Size=M"
    tab.send("/chat/start/")
    assert (tab.state.open_product, tab.state.picked_variant is not None) == ("shirt", True)
