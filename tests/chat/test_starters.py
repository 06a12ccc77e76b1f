"""Starter prompts on small catalogs. tests/browser/test_panel.py tries those of the demo."""

import re

from shop.models import Article
from shop.views import starters
from tests.advisor.playing import Chat
from tests.catalogs import product, stock


def finds(text):
    played = Chat().say(text)
    assert played.answer.outcome == "results", text
    return {(key, operator) for key, operator, _ in played.filters}


def test_they_show_a_colour_a_brand_a_budget_and_an_exclusion(shelves, chat):
    kind, budget = ("category", "=="), ("price", "<")
    assert [finds(text) for text in starters.for_store()] == [
        {kind, budget, ("color", "==")},
        {kind, budget, ("brand", "==")},
        {kind, ("color", "!=")},
    ]


def test_they_follow_the_catalog_and_skip_what_names_no_product(chat):
    assert starters.for_store() == []
    stock(product("cap", category="Mens"), product("pot", category="Teapots", stock=0))
    assert starters.for_store() == ["What do you sell?"]
    stock(product("mug", category="Mugs", price=12))
    assert starters.for_store() == ["Mugs under $15"]
    assert chat.say("Mugs under $15").refs == ["mug"]


def test_a_policy_is_offered_only_where_an_article_is_published(db):
    Article.objects.create(title="Returns", slug="returns", body="Within 30 days.", published=False)
    assert starters.for_store() == []
    Article.objects.update(published=True)
    assert starters.for_store() == ["What is your return policy?"]


def test_those_of_a_product_suit_it(tab):
    def offered(page):
        return re.findall('value="([^"]*)"', tab.get("/chat/starters/", {"page": page}).text)

    assert offered("/products/lantern/") == ["Tell me about this one", "More like this"]
    assert {"Which sizes does it come in?", "Anything cheaper than this?"} < set(offered("/products/shirt/"))
    for page in ("/cart/", "/products/none/", "/orders/1001/", "//[", "/products/%00/", ""):
        assert offered(page) == []
