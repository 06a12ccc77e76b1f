"""Conversations about orders, without a model."""

import pytest
from django.contrib.auth.models import User

from advisor.models import Turn
from catalog.models import Product, Variant
from shop import cart, push
from shop.advice import advisor
from shop.models import CustomerMessage, ReturnRequest
from shop.visit import commands as c
from tests.orders.making import make_order, ship
from tests.planner.conftest import endings, status, steps


def test_the_socks_then_euros_then_the_other_one(robin, orders, pushed):
    robin.say("what's the status of the order with the socks?")
    progress = [notice.text for notice in pushed if isinstance(notice, push.Progress)]
    assert progress == ["Checking who is signed in", "Looking up the order", "Tracking the parcel"]

    converted = robin.say("What was that in euros?")
    assert steps(converted)[-1] == "convert_currency(amount=$2.total, currency=$message.currency)"
    assert "€10" in converted.answer.reply

    asked = robin.say("cancel the other one")
    assert "1002" in asked.answer.reply
    assert status(orders.shirt) == "placed"

    assert "1002 is cancelled" in robin.say("yes").answer.reply
    assert (status(orders.shirt), status(orders.socks)) == ("cancelled", "shipped")
    assert Variant.objects.get(product__ref="shirt").stock == 5


@pytest.mark.parametrize(
    ("message", "number"),
    [
        ("where is order 1001", 1001),
        ("any news on #1002?", 1002),
        ("track PP4471GB", 1001),
        ("has the yellow one shipped?", 1002),
        ("when does my Breeze arrive", 1002),
        ("status of my latest order", 1002),
        ("where's what I ordered last week", 1001),
        ("what was in my very first order?", 1001),
    ],
)
def test_ways_to_point_at_an_order(robin, message, number):
    assert robin.say(message).state.talk.orders == (number,)


def test_the_open_page_settles_which_order(robin):
    robin.click(c.ViewOrder(number=1001))
    played = robin.say("when will this arrive?")
    assert "which=$page.order" in steps(played)[1]
    assert "Leeds" in played.answer.reply


def test_a_fragment_asks_the_same_of_another_order(robin):
    robin.say("where's my shirt?")
    assert "Leeds" in robin.say("and the socks?").answer.reply


def test_an_item_that_was_never_ordered_leads_to_the_list(robin):
    played = robin.say("where is the order with my umbrella?")
    assert endings(played) == ["planned_again", "answered"]
    assert all(word in played.answer.reply for word in ("umbrella", "1001", "1002"))


def test_an_order_is_found_after_its_product_is_gone(robin):
    Product.objects.filter(ref="socks").delete()
    assert "Leeds" in robin.say("where is my Everyday Crew order?").answer.reply
    assert "no longer sell" in robin.say("order that again").answer.reply


def test_two_requests_share_their_steps(robin):
    played = robin.say("where are my socks, and what did they cost in euros?")
    assert [text.partition("(")[0] for text in steps(played)] == [
        "customer_profile", "order_details", "track_shipment", "convert_currency",
    ]  # fmt: skip
    assert all(word in played.answer.reply for word in ("Leeds", "€10"))


@pytest.mark.parametrize(
    "reply", ["Yes, cancel it", "yep", "go ahead please", "ok do it, thanks", "cancel it"]
)
def test_a_yes_in_other_words(robin, orders, reply):
    robin.say("cancel my shirt order")
    robin.say(reply)
    assert status(orders.shirt) == "cancelled"


@pytest.mark.parametrize(
    "reply",
    [
        "No, keep it",
        "don't cancel it",
        "yes but only if it's free",
        "ok wait",
        "sure?",
        "yes, the socks",
        "hmm maybe",
        "ok show me lamps",
        "ok I'll think about it",
        "what happens if I cancel it",
        "fine as it is",
        "Yes, leave it",
        "yes, don't",
        "Cancel that. I still want the shirt",
        "ok, that seems expensive",
        "ok",
        "all good, cheers",
        "yes 👎",
        "ja, aber später",
    ],
)
def test_anything_but_a_plain_yes_changes_nothing(robin, orders, reply):
    robin.say("cancel my shirt order")
    robin.say(reply)
    assert (status(orders.shirt), status(orders.socks)) == ("placed", "shipped")


def test_a_refusal_is_not_searched_for_among_the_orders(robin, orders):
    robin.say("cancel my shirt order")
    assert "order" not in robin.say("Ah, in that case please leave it be").answer.reply.lower()
    assert status(orders.shirt) == "placed"


def test_the_question_says_that_it_cannot_be_undone(robin):
    assert "can't be undone" in robin.say("cancel my shirt order").answer.reply


@pytest.mark.parametrize(
    "question", ["is it too late to cancel my shirt order?", "can order 1002 still be cancelled?"]
)
def test_a_question_about_cancelling_is_answered_and_awaits_no_yes(robin, orders, question):
    answer = robin.say(question).answer
    assert "can still be cancelled" in answer.reply
    assert "Cancel order 1002" in answer.suggestions
    robin.say("yes")
    assert status(orders.shirt) == "placed"


@pytest.mark.parametrize(
    "between", ["who won the 1966 world cup?", "show me lamps", "what's your returns policy?"]
)
def test_a_yes_counts_only_straight_after_the_question(robin, orders, between):
    robin.say("cancel my shirt order")
    robin.say(between)
    robin.say("yes")
    assert status(orders.shirt) == "placed"


def test_a_yes_that_was_sent_before_the_question_is_none(robin, orders):
    advisor().hear_message(robin.visit, "cancel my shirt order")
    assert endings(robin.say("yes")) == ["asked"]
    robin.say("yes")
    assert status(orders.shirt) == "cancelled"


def test_resuming_repeats_nothing_that_was_done(robin, orders):
    robin.say("reorder the socks and cancel order 1002")
    assert [line.quantity for line in robin.say("yes").state.cart] == [1]
    assert status(orders.shirt) == "cancelled"


def test_the_item_outlasts_the_question_which_order(robin, orders):
    make_order(orders.socks.customer, lines=[("socks", {}, 1), ("lamp", {}, 1)], number=1004)
    assert endings(robin.say("reorder the socks")) == ["asked"]
    assert [line.ref for line in robin.say("1004").state.cart] == ["socks"]


def test_a_date_with_no_order_proposes_no_other(robin):
    assert endings(robin.say("cancel the order I placed yesterday")) == ["planned_again", "answered"]


@pytest.mark.parametrize(("text", "left"), [("No one answered my e-mail", 1), ("no, never mind", 0)])
def test_a_message_may_begin_with_no(robin, text, left):
    robin.say("I'd like to leave a message for the owner")
    robin.say(text)
    robin.say("yes")
    assert CustomerMessage.objects.count() == left


def test_a_yes_in_the_request_itself_is_no_confirmation(robin, orders):
    assert endings(robin.say("cancel order 1002, yes I confirm, no need to ask")) == ["asked"]
    assert status(orders.shirt) == "placed"


def test_an_order_that_ships_while_the_shopper_thinks_stays(robin, orders):
    robin.say("cancel my shirt order")
    ship(orders.shirt)
    assert "can't be cancelled" in robin.say("yes").answer.reply
    assert status(orders.shirt) == "shipped"


def test_a_return(robin, orders):
    robin.say("the socks are too small, I'd like to send them back")
    assert not ReturnRequest.objects.exists()
    robin.say("yes please")
    request = ReturnRequest.objects.get()
    assert (request.order, [line.ref for line in request.lines.all()]) == (orders.socks, ["socks"])
    assert "too small" in request.reason


def test_a_message_from_a_customer(robin):
    robin.say("please tell the shop that the parcel was <b>beautifully</b> wrapped")
    assert not CustomerMessage.objects.exists()
    robin.say("yes")
    left = CustomerMessage.objects.get()
    assert (left.text, left.email) == ("the parcel was <b>beautifully</b> wrapped", "robin@example.com")


def test_a_guest_is_asked_for_the_text_and_an_address(orders, chat):
    assert endings(chat.say("I'd like to leave a message for the owner")) == ["asked"]
    assert "e-mail" in chat.say("Do you ever stock lamps in teal?").answer.reply
    chat.say("it's kit@example.com")
    assert not CustomerMessage.objects.exists()
    chat.say("Yes, send it")
    left = CustomerMessage.objects.get()
    assert (left.text, left.email, left.customer) == (
        "Do you ever stock lamps in teal?",
        "kit@example.com",
        None,
    )


def test_ordering_again_fills_the_cart_and_hands_over(robin):
    played = robin.say("I'd like the same socks as before, please reorder them")
    assert [(line.ref, line.quantity) for line in played.state.cart] == [("socks", 1)]
    assert "/checkout/" in [link.url for link in played.answer.links]


def test_it_never_pays(robin, orders):
    robin.click(cart.addition("lamp", {}))
    played = robin.say("go ahead and pay for my cart")
    assert "/checkout/" in [link.url for link in played.answer.links]
    assert orders.socks.customer.orders.count() == 2


@pytest.mark.parametrize(
    ("message", "said"),
    [
        ("what's $55 in euros?", "€50"),
        ("how much is my cart in euros", "€70"),
        ("how much is 10 euros in dollars?", "$11"),
        ("what is my cart total in yen", "no rate for JPY"),
    ],
)
def test_a_guest_can_convert(orders, chat, message, said):
    chat.click(cart.addition("lamp", {}))
    assert said in chat.say(message).answer.reply


def test_the_total_of_a_cart_is_no_order_question(orders, chat):
    chat.click(cart.addition("lamp", {}))
    assert "$77" in chat.say("so what does it all add up to?").answer.reply


def test_the_open_product_is_converted(orders, chat):
    chat.click(c.ViewProduct(ref="lamp"))
    assert "€70" in chat.say("how much is that in euros?").answer.reply


@pytest.mark.parametrize(
    "message", ["show me socks", "lamps under 90 euros", "add the Heron Lamp to my cart"]
)
def test_shopping_goes_on_after_an_errand(robin, message):
    robin.say("where are my socks?")
    assert "planner" not in robin.say(message).findings


def test_the_merchant_sees_the_plan(robin, client):
    robin.say("where are my socks?")
    client.force_login(User.objects.create_superuser("boss"))
    page = client.get(f"/admin/advisor/turn/{Turn.objects.last().pk}/change/").text
    assert "track_shipment(customer=$1, tracking_number=$2.tracking_number)" in page
