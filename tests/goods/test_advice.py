"""The advisor on a catalog that has only names, prices and descriptions."""

import pytest

from advisor.searching.search_box import sentence
from catalog import version
from catalog.filters import Filter
from catalog.search import Query, ranked
from shop import articles
from shop.models import Article, ShippingMethod
from shop.views.sidebar import sidebar
from shop.visit.commands import ViewProduct
from shop.visit.values import Search

pytestmark = pytest.mark.usefixtures("yard")


def grid(played):
    return set(ranked(played.state.search.query).refs)


@pytest.mark.parametrize(
    ("messages", "found"),
    [
        (["show me grills"], {"grill", "gas"}),
        (["I need a kitchen tap"], {"faucet"}),
        (["deck stain", "the 5 gallon size"], {"stain-5"}),
        (["I'd like a quart of deck stain"], {"stain-q"}),
        (["deck stain, at least 3 litres"], {"stain-1", "stain-5"}),
        (["a 9x6 rug"], {"rug-l", "rug-j"}),
        (["a 6 by 9 foot rug", "make it 4 by 6"], {"rug-s"}),
        (["rugs", "made of wool"], {"rug-s", "rug-l"}),
        (["do you have a waterproof cover?"], {"cover"}),
        (["YD-PUMP-4510"], {"pump"}),
        (["have you got part number pump4510?"], {"pump"}),
    ],
)
def test_what_is_found(chat, messages, found):
    played = [chat.say(text) for text in messages][-1]
    assert (grid(played), set(played.refs)) == (found, found)


@pytest.mark.parametrize("text", ["do you sell drills?", "I'm looking for a ladder"])
def test_a_word_in_another_things_title_is_not_that_thing(chat, text):
    played = chat.say(text)
    assert (played.answer.outcome, played.filters) == ("no_match", [])


def test_only_what_is_near_stands_in_for_what_is_not_sold(chat):
    assert chat.say("do you sell violins?").refs == []


@pytest.mark.parametrize(
    ("text", "ref", "reason"),
    [
        ("my cellar fills with water after every storm", "pump", "water rises"),
        ("there are rodents living under my floor", "trap", "mice"),
    ],
)
def test_a_need_gets_its_remedy_with_the_listings_words(chat, text, ref, reason):
    played = chat.say(text)
    assert (played.refs[0], reason in played.answer.reply) == (ref, True)


@pytest.mark.parametrize(
    ("ref", "question", "told"),
    [
        ("grill", "how heavy is it?", "32 lbs"),
        ("grill", "how many burgers does it take?", "13 burgers"),
        ("dust", "is it waterproof?", "not waterproof"),
        ("stain-5", "how big an area does one can do?", "1,250"),
        ("grill", "does it come with a warranty?", "doesn't say"),
    ],
)
def test_a_question_is_answered_from_the_description_or_not_at_all(chat, ref, question, told):
    chat.click(ViewProduct(ref=ref))
    assert told in chat.say(question).answer.reply


def test_a_comparison_quotes_what_sets_each_apart(chat):
    chat.say("show me grills")
    reply = chat.say("compare the first two").answer.reply
    assert all(words in reply for words in ("$180", "burgers", "burner"))


def test_a_pick_goes_by_what_matters_and_takes_no_denial_for_praise(chat):
    chat.say("show me covers")
    assert chat.say("which of these is waterproof?").refs == ["cover"]


def test_a_set_keeps_its_total_and_follows_changes(chat):
    first = chat.say("I need a dining table, a chair and a rug, 500 for the lot")
    assert len(first.refs) == 3
    assert sum(pick.card.price for pick in first.answer.picks) <= 500
    cheaper = chat.say("can you get it all under 270?")
    assert (cheaper.refs, "$264" in cheaper.answer.reply) == (["small-table", "chair", "rug-s"], True)
    assert "$64 over" in chat.say("200 in total is my limit").answer.reply
    assert chat.say("skip the rug").refs == ["small-table", "chair"]
    added = chat.say(first.answer.suggestions[0])
    assert [line.ref for line in added.state.cart] == ["small-table", "chair"]


def test_one_piece_of_a_set_is_swapped(chat):
    table, rug = chat.say("a dining table and a rug, 600 together").refs
    swapped = chat.say("Different rug").refs
    assert (swapped[0], swapped[1] != rug, swapped[1][:3]) == (table, True, "rug")


def test_a_piece_stays_when_there_is_no_cheaper_one_and_the_total_can_be_asked(chat):
    first = chat.say("a dining table and a chair, 250 together")
    again = chat.say("a cheaper chair")
    assert (again.refs, "kept" in again.answer.reply) == (first.refs, True)
    total = sum(pick.card.price for pick in first.answer.picks)
    assert f"${total:.0f}" in chat.say("what's the total?").answer.reply


def test_the_search_box_knows_the_chats_words():
    assert ranked(Query(sentence("carpets").filters)).total == 3
    assert ranked(Query(text="grill")).refs[:2] in (["grill", "gas"], ["gas", "grill"])


def test_the_search_box_keeps_the_words_of_a_read_kind_unless_it_sorts():
    assert sentence("a cedar stain for decks").filters == ()
    cheapest = sentence("cheapest grill")
    assert ranked(Query(cheapest.filters, cheapest.text, sort=cheapest.sort)).refs == ["grill", "gas"]


@pytest.mark.parametrize(
    "text",
    [
        "We're after a dining table and a rug. Would you choose one of each, 300 for both?",
        "300 in total for a rug and a dining table, pick one of each for me",
    ],
)
def test_a_set_may_be_asked_for_as_a_choice(chat, text):
    picks = chat.say(text).answer.picks
    assert (len(picks), sum(pick.card.price for pick in picks) <= 300) == (2, True)


def test_kinds_and_facts_are_facets():
    rugs = sidebar(Search(filters=(Filter(key="listed_kind", value="Area rugs"),)), 3)
    panels = {panel.key.name: [row.label for row in panel.rows] for panel in rugs.panels}
    assert {"Deck stains", "Area rugs"} <= set(panels["Kind"])
    assert set(panels["Dimensions"]) == {"4 ft × 6 ft", "6 ft × 9 ft"}
    assert ranked(Query([Filter(key="listed_material", value="Wool")])).total == 2


def test_an_article_on_a_neighbouring_subject_is_no_answer(chat):
    body = "# Do you offer gift wrapping?\nYes. We wrap any gift for $3, with a card."
    articles.index(Article.objects.create(title="Extras", slug="extras", body=body))
    assert "don't know" in chat.say("do you take gift vouchers?").answer.reply
    assert chat.say("do you gift wrap orders?").answer.reply == "We wrap any gift for $3, with a card."


def test_shipping_is_answered_from_the_methods(chat):
    ShippingMethod.objects.create(
        name="Van", description="2 days", price=9, free_above=200, countries="DE, AT"
    )
    version.bump()
    assert all(part in chat.say("how much is delivery?").answer.reply for part in ("Van", "$9", "$200"))
    assert "we ship to Austria" in chat.say("do you ship to Austria?").answer.reply
    assert "doesn't ship to Norway" in chat.say("can you deliver to Norway?").answer.reply
