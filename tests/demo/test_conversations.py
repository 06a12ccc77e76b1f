"""The demo's showpieces, each in several wordings. They assert state, never the reply's wording."""

import pytest

from catalog.filters import Filter
from catalog.records import record, records
from catalog.schema import schema
from catalog.search import Query, search
from catalog.text import fold
from shop import cart
from shop.demo import customer
from shop.models import Order, Visit
from shop.visit import commands as c
from shop.visit.state import identity
from tests.advisor.obeying import assert_cards_obey

AUTOMATIC = "Fully automatic machines"
IN_STOCK = Filter(key="available", value=True)


def find(category, **values):
    filters = [Filter(key=key, value=value) for key, value in {"category": category, **values}.items()]
    return search(Query([*filters, IN_STOCK], sort="price"), 1000).cards


def grid(played):
    """Every product of the active search."""
    return records([card.ref for card in search(played.state.search.query, 1000).cards])


def is_in(product, category):
    return any(fold(category) in (fold(own), *schema().above(own)) for own in product.categories)


def price(product):
    return min(variant.price for variant in product.variants)


def said(chat, message):
    played = chat.say(message)
    assert_cards_obey(played)
    return played


@pytest.mark.parametrize(
    ("first", "then"),
    [
        ("I'm after a fully automatic coffee machine for no more than $1000", "only from {}"),
        ("fully automatic coffee machines under 1000", "just {} please"),
        ("Do you have a bean-to-cup machine? I can spend up to 1,000 dollars", "it has to be a {}"),
        ("need a super-automatic espresso machine, max a thousand bucks", "what have you got by {}?"),
    ],
)
def test_a_fully_automatic_machine_with_a_cap_and_then_one_maker(chat, first, then):
    cheap = [card for card in find(AUTOMATIC) if card.price < 1000]
    played = said(chat, first)
    assert played.refs
    assert {card.ref for card in cheap} <= {one.ref for one in grid(played)}
    assert all(is_in(one, AUTOMATIC) and price(one) <= 1000 for one in grid(played))
    maker = cheap[0].brand
    played = said(chat, then.format(maker))
    assert set(played.refs) == {card.ref for card in cheap if card.brand == maker}


@pytest.mark.parametrize(
    ("message", "category"),
    [
        ("show me capsule machines", "Capsule machines"),
        ("I need a grinder", "Grinders"),
        ("any gas grills?", "Gas grills"),
    ],
)
def test_a_clicked_maker_is_acknowledged_and_remembered(chat, message, category):
    chat.say(message)
    maker = find(category)[0].brand
    clicked = chat.click(c.AddFilter(filter=Filter(key="brand", value=maker)))
    assert maker in clicked.answer.reply
    played = said(chat, "which is the cheapest?")
    assert played.refs[0] == find(category, brand=maker)[0].ref


@pytest.mark.parametrize(
    ("main", "accessory", "key", "message"),
    [
        ("Portafilter machines", "Tampers", "portafilter_size", "add the {} to my cart"),
        ("Portafilter machines", "Filter baskets", "portafilter_size", "I'll take the {} too"),
        ("Capsule machines", "Capsules", "capsule_system", "put {} in the basket"),
        (AUTOMATIC, "Water filters", "filter_cartridge", ""),
        ("Gas grills", "Grill covers", "grill_size", ""),
    ],
)
def test_an_accessory_that_does_not_fit_is_caught(chat, main, accessory, key, message):
    machine = record(find(main)[0].ref)
    wrong = next(
        one
        for one in records([card.ref for card in find(accessory)])
        if one.details[key] != machine.details[key]
    )
    chat.click(cart.addition(machine.ref, machine.variants[0].options))
    addition = cart.addition(wrong.ref, wrong.variants[0].options)
    played = chat.say(message.format(wrong.name)) if message else chat.click(addition)
    assert [line.ref for line in played.state.cart] == [machine.ref, wrong.ref]
    assert "misfit" in [one.kind for one in played.facts]
    assert played.refs
    assert all(one.details[key] == machine.details[key] for one in records(played.refs))


@pytest.mark.parametrize(
    "messages",
    [
        ("I'm looking for a gift", "it's for my mom", "she loves gardening", "under 50 euros"),
        ("need a present", "my mother", "she's always out in the garden", "no more than €50"),
        (
            "Can you help me with a birthday gift?",
            "For my mum.",
            "Gardening is her thing",
            "My budget is fifty euros",
        ),
    ],
)
def test_gardening_gifts_for_mom_built_up_in_four_messages(chat, messages):
    *_, played = (said(chat, message) for message in messages)
    assert played.state.search.requirements.gender == "women"
    assert [one.number for one in played.state.search.filters if one.key == "price"] == [55]
    assert len(played.refs) >= 4
    assert all(is_in(one, "Garden") for one in grid(played))
    assert {card.ref for card in find("Garden") if card.price < 55} <= {one.ref for one in grid(played)}
    assert {"Garden tools", "Planters"} <= {name for one in grid(played) for name in one.categories}
    books = grid(said(chat, "or maybe a book"))
    assert {one.ref for one in books} >= {card.ref for card in find("Books", genre="Gardening")}
    assert all("Gardening" in one.details["genre"].values for one in books)


@pytest.mark.parametrize(
    ("games", "books", "back"),
    [
        ("board games for 4 players", "actually, books", "back to the games"),
        ("show me games under $30", "what about some books instead?", "let's see those games again"),
        ("I want a card game", "now I'd like to look at novels", "can we return to the card games"),
    ],
)
def test_games_then_books_then_back(chat, games, books, back):
    first = said(chat, games)
    assert grid(first)
    assert all(is_in(one, "Games") for one in grid(first))
    second = said(chat, books)
    assert len(grid(second)) > 50
    assert all(is_in(one, "Books") for one in grid(second))
    assert identity(said(chat, back).state.search) == identity(first.state.search)


@pytest.mark.parametrize(
    ("wish", "reversal"),
    [
        (["a gift for a 9 year old, but not books"], "books are fine after all"),
        (["something under $20", "no books please"], "ok, include books again"),
        (["present for my nephew, he's 10", "anything except books"], "on second thought books are okay too"),
    ],
)
def test_not_books_and_its_reversal(chat, wish, reversal):
    *_, without = (said(chat, message) for message in wish)
    assert grid(without)
    assert not any(is_in(one, "Books") for one in grid(without))
    after = grid(said(chat, reversal))
    assert any(is_in(one, "Books") for one in after)
    assert {one.ref for one in grid(without)} <= {one.ref for one in after}


@pytest.mark.parametrize(
    "message",
    ["more by this author", "what else did she write?", "do you have other books from the same writer"],
)
def test_more_by_this_author(chat, message):
    chat.click(c.ViewProduct(ref="pride-and-prejudice"))
    played = said(chat, message)
    assert len(set(played.refs) - {"pride-and-prejudice"}) >= 2
    assert {one.details["author"].text for one in grid(played)} == {"Jane Austen"}


@pytest.mark.parametrize(
    ("question", "more"),
    [
        ("is the {} one suitable for a 5-year-old?", "show more"),
        ("would the {} be ok for my son? he's five", "any others?"),
        ("can a 5 yo play the {} game", "next ones please"),
    ],
)
def test_whether_a_game_suits_a_child_and_then_more(chat, question, more):
    first = said(chat, "show me board games")
    for ordinal, ref in zip(("first", "second", "third"), first.refs, strict=False):
        played = chat.say(question.format(ordinal))
        suits = record(ref).details["minimum_age"].values[0] <= 5
        assert played.refs == [ref]
        assert ("suitable" if suits else "unsuitable") in [one.kind for one in played.facts]
    played = said(chat, more)
    assert identity(played.state.search) == identity(first.state.search)
    assert len(played.refs) >= 4
    assert not set(played.refs) & set(first.refs)


@pytest.mark.parametrize(
    "messages",
    [
        (
            "what's the status of the order with the socks?",
            "What was that in euros?",
            "cancel the other one",
            "yes",
        ),
        ("have my socks been sent?", "and the total in EUR?", "please call off the shirt order", "go ahead"),
        (
            "where's the parcel with the white socks",
            "convert it to euros",
            "I want to cancel my other order",
            "yep",
        ),
    ],
)
def test_the_order_with_the_socks(chat, messages):
    Visit.objects.filter(pk=chat.visit).update(customer=customer.on_offer())
    socks, shirt = (Order.objects.get(lines__name__contains=word) for word in ("Socks", "Shirt"))
    status, euros, question, _ = (chat.say(message).answer.reply for message in messages)
    assert socks.shipments.get().tracking_number in status
    assert f"€{float(socks.total) / 1.1:.2f}" in euros
    assert str(shirt.number) in question
    assert [Order.objects.get(pk=one.pk).status for one in (socks, shirt)] == ["shipped", "cancelled"]
