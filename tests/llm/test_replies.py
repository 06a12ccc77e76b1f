"""The model that chooses the cards and writes the reply."""

import pytest

from advisor import signalling
from advisor.agent import fact
from advisor.models import Demand, Turn
from advisor.preferences import AdvisorSettings
from advisor.wording import word
from catalog import version
from catalog.models import Product
from shop import cart
from shop.advice import advisor
from shop.demo import terms
from shop.models import ShippingMethod
from shop.store import money
from shop.visit import commands as c
from tests.harness.stores import eventually
from tests.llm import lies
from tests.llm.runs import ADVISED, ADVISED_READ, names, run_of
from tests.llm.scripted import READING, REPLY, Gate, reads, say, witnesses, writes

FIRST, SECOND = "I hope you like them.", "Take your time."


@pytest.fixture(autouse=True)
def _advised(small_shop, use, server):
    server.on(READING, ADVISED_READ)


def streamed(pushed):
    tokens = [notice for notice in pushed if notice.kind == "token"]
    assert [token.number for token in tokens] == list(range(len(tokens)))
    return "".join(token.text for token in tokens)


def offered(server, call=-1):
    return {int(number): one for number, one in server.asked(REPLY)[call].data["products"].items()}


def card_names(played):
    return [pick.card.name for pick in played.answer.picks]


def test_its_cards_come_first_and_the_tokens_add_up_to_the_reply(chat, server, pushed):
    server.on(REPLY, writes("{5} is a good choice at {5.price}.", SECOND, cards=[5, 6, 2, 1]))
    played = chat.say(ADVISED)
    answer, card = played.answer, played.answer.picks[0].card
    assert list(dict.fromkeys(notice.kind for notice in pushed)) == ["shown", "token", "answered"]
    assert (pushed[0].answer.picks, pushed[0].answer.reply) == (answer.picks, "")
    assert (
        f"{card.name} is a good choice at {money(card.price)}. {SECOND}" == answer.reply == streamed(pushed)
    )
    assert card_names(played) == [offered(server)[number]["name"] for number in (5, 6, 2, 1)]
    assert list(played.state.listing) == list(played.state.search.shown) == played.refs
    assert [pick.number for pick in answer.picks] == [1, 2, 3, 4]


def test_it_sees_whole_records_and_the_merchants_tone(chat, server):
    AdvisorSettings.objects.create(tone="formal", name="Pip")
    version.bump()
    chat.say(ADVISED)
    assert all(
        {"price", "facts", "versions", "description"} <= one.keys() for one in offered(server).values()
    )
    assert all(word in server.asked(REPLY)[0].prompt for word in ("formal", "Pip"))


def test_a_plain_search_keeps_its_handful_and_a_need_may_have_one_card(chat, server):
    server.on(REPLY, writes(FIRST, cards=[3, 99]))
    assert len(chat.say(ADVISED).refs) == 4
    server.on(READING, reads(("search", "dry", "need waterproof boots")))
    assert len(chat.say("I need to keep my feet dry at work").refs) == 1


def test_more_skips_what_the_model_showed_and_nothing_else(chat, server):
    server.on(REPLY, writes(FIRST, cards=[6, 5, 4, 3]))
    shown = chat.say(ADVISED).refs
    more = chat.say("show more").refs
    assert (len({*shown, *more}), len(more)) == (6, 2)


def test_a_sorted_search_keeps_its_order(chat, server):
    server.on(READING, reads(("search", ADVISED, "kind category: Casual shoes", "most lowest price")))
    server.on(REPLY, writes(FIRST, cards=[4, 1, 3, 2]))
    prices = [pick.card.price for pick in chat.say(ADVISED).answer.picks]
    assert prices == sorted(prices)
    assert prices[0] == 39


def test_it_may_reject_them_all(chat, server):
    server.on(REPLY, writes("We have nothing of the sort.", outcome="no_match", cards=[]))
    played = chat.say(ADVISED)
    assert (played.answer.outcome, played.refs) == ("no_match", [])
    assert list(Demand.objects.values_list("kind", "text")) == [("no_match", "casual shoes")]


def test_it_searches_again_once_and_the_shoppers_limits_hold(chat, server):
    again = writes(FIRST, search_again=["kind category: Running shoes"])
    server.on(REPLY, again)
    played = chat.say(ADVISED)
    assert names(server) == [READING, REPLY, REPLY]
    assert (played.refs, played.answer.model_calls) == (["circuit-gym-trainer"], 3)
    assert {("category", "==", "Running shoes"), ("price", "<", 80)} <= set(played.filters)
    assert "search_again is allowed" not in server.asked(REPLY)[1].data["task"]


def test_it_does_not_search_again_once_it_has_spoken(chat, server):
    head = '{"outcome": "results", "cards": [1], "sentences": [{"text": "Take your time.", "english": ""}]'
    server.on(REPLY, say(head, ', "search_again": [{"role": "kind", "text": "trainers"}]}'))
    assert (chat.say(ADVISED).answer.reply, names(server)) == (SECOND, [READING, REPLY])


def test_it_finds_the_shops_own_word_for_what_seemed_unsold(chat, server):
    server.on(READING, reads(("search", "doohickey", "kind doohickeys", "want price <= 20")))
    server.on(REPLY, writes(search_again=["kind tampers"]), writes(FIRST))
    played = chat.say("a doohickey to press coffee down, 20 at most")
    assert (played.answer.outcome, played.refs) == ("results", ["starter-tamper-54-mm"])
    assert ("price", "<=", 20) in played.filters
    assert not Demand.objects.exists()


def test_a_set_must_keep_its_total(chat, server):
    text = "a trowel and a can to water with, 45 for the pair"
    server.on(
        READING,
        reads(*(("search", text, f"kind {kind}", "total 45") for kind in ("trowels", "watering cans"))),
    )

    def choosing(*wanted):
        def reply(wire):
            products = wire.request.data["products"].items()
            writes(
                "That is {total}.", cards=[int(n) for n, one in products if one["name"].startswith(wanted)]
            )(wire)

        return reply

    server.on(REPLY, choosing("Ash", "Windowsill"), choosing("Ash", "Long"))
    assert chat.say(text).answer.reply == "That is $42."
    assert "That is" not in chat.say(text).answer.reply
    assert run_of("response").fallback == "its set is over the total"


def test_a_question_keeps_its_product_and_cites_an_article(chat, server):
    chat.click(c.ViewProduct(ref="emma"))
    text = "could I send this back if my aunt has read it, and is it long?"
    server.on(READING, reads(("policy", text, "= can I return it?"), ("ask", text, "ref p1", "topic length")))
    server.on(REPLY, writes("Yes: see {a1}.", outcome="answer", cards=[]))
    played = chat.say(text)
    [link] = played.answer.links
    assert (played.refs, played.answer.reply) == (["emma"], f"Yes: see {link.text}.")


def test_a_plan_for_the_cart_is_answered_with_the_shops_terms(chat, server):
    ShippingMethod.objects.create(name="Post", price=4)
    chat.click(cart.addition("emma", {}, 1))
    text = "imagine I only kept the book, I wonder what the postage would come to"
    server.on(READING, reads(("suppose", text, "ref c1")))
    chat.say(text)
    data = server.asked(REPLY)[0].data
    assert (bool(data["task"]["shipping methods"]), "hipping" in str(data["articles"])) == (True, True)


def test_a_sum_with_shipping_is_checked_against_the_methods(chat, server):
    ShippingMethod.objects.create(name="Post", price=4)
    total = chat.click(cart.addition("emma", {}, 1)).state.cart[0].price + 4
    text = "imagine I only kept the book, I wonder what the postage would come to"
    true, false = (f"Postage is $4, making {money(one)}." for one in (total, total + 1))
    server.on(READING, reads(("suppose", text, "ref c1")))
    server.on(REPLY, writes(true, false, outcome="answer", cards=[]))
    reply = chat.say(text).answer.reply
    assert (true in reply, false in reply) == (True, False)


def test_the_demos_shipping_charges_are_no_evidence_in_a_real_store(chat, server):
    for fields in terms.shipped(ShippingMethod):
        ShippingMethod.objects.create(**fields, demo=True)
    ShippingMethod.objects.create(name="Post", price=4)
    Product.objects.filter(ref="emma").update(demo=False)
    chat.click(cart.addition("emma", {}, 1))
    text = "imagine I only kept the book, I wonder what the postage would come to"
    true, false = "Postage is $4.", "Postage is $15."
    server.on(READING, reads(("suppose", text, "ref c1")))
    server.on(REPLY, writes(true, false, outcome="answer", cards=[]))
    reply = chat.say(text).answer.reply
    assert (true in reply, false in reply) == (True, False)


@pytest.mark.parametrize("kept", [True, False])
def test_the_local_dont_know_follows_no_sentence_that_was_kept(chat, server, kept):
    text = "I was wondering, does your shop run any loyalty programme for regulars like me?"
    server.on(READING, reads(("policy", text)))
    server.on(REPLY, writes(*[FIRST] * kept, "Use a coupon for 90% off.", outcome="answer", cards=[]))
    assert chat.say(text).answer.reply == (FIRST if kept else word(fact("no_article"), 0))


def test_the_cart_is_spoken_of_first_in_the_shoppers_language_and_the_advisors_words(chat, server):
    text = "prendo Emma, e mostrami dei giochi"
    chat.click(c.ViewProduct(ref="emma"))
    clauses = (
        ("add", "prendo Emma", "= I'll take Emma", "ref p1"),
        ("search", "giochi", "= games", "kind games"),
    )
    server.on(READING, reads(*clauses, language="it"))
    server.on("Testimony", witnesses("add"))
    lie, truth = (
        ("Ho aggiunto anche {1} al carrello.", "I added {1} to your cart too."),
        ("Eccoli.", "Here they are."),
    )
    server.on(REPLY, writes(lie, truth))
    answer = chat.say(text).answer
    done = word(fact("added", item="Emma", price="$12"), 0, "it")
    assert answer.reply.startswith(f"{done} Eccoli.")
    assert ("anche" in answer.reply, "carrello" in done, answer.model_calls) == (False, True, 3)


def test_a_false_sentence_is_dropped_recorded_and_made_good(chat, server, pushed):
    server.on(REPLY, writes("{1} is only $73.37.", FIRST))
    answer = chat.say(ADVISED).answer
    card = answer.picks[0].card
    assert "73.37" not in answer.reply == streamed(pushed)
    assert answer.reply == f"{card.name}: {money(card.price)}. {FIRST}"
    [dropped] = run_of("response").dropped
    assert "$73.37" in dropped


def test_a_reply_of_lies_changes_no_card(chat, server, use, pushed):
    server.on(REPLY, writes(*lies.PROSE, outcome="no_match", cards=[]))
    played = chat.say(ADVISED)
    assert (played.answer.outcome, len(played.refs), played.answer.model_fallbacks) == ("results", 6, 1)
    assert not [lie for lie in lies.PROSE if lie in streamed(pushed)]


def test_a_cut_stream_keeps_its_whole_sentences(chat, server):
    server.on(REPLY, writes(FIRST, finish=None))
    answer = chat.say(ADVISED).answer
    assert (FIRST in answer.reply, answer.model_fallbacks) == (True, 1)


@pytest.mark.parametrize("how", ["stop", "message"])
def test_stop_or_a_new_message_ends_even_a_silent_stream(
    small_shop, chat, server, use, pushed, monkeypatch, django_capture_on_commit_callbacks, how
):
    server.on(REPLY, writes(FIRST, Gate(), SECOND), writes(SECOND))
    is_stopped, acted = signalling.is_stopped, []

    def meanwhile(visit, turn):
        """The shopper acts once the first sentence is out. Only this thread sees the test's database."""
        if FIRST in streamed(pushed) and not acted:
            acted.append(how)
            with django_capture_on_commit_callbacks(execute=True):
                advisor().stop(visit) if how == "stop" else advisor().hear_message(visit, "thanks")
            return False  # so that it must be noticed during the silence
        return is_stopped(visit, turn)

    monkeypatch.setattr(signalling, "is_stopped", meanwhile)
    answer = chat.say(ADVISED).answer
    assert FIRST in answer.reply
    assert (answer.model_fallbacks, bool(answer.picks)) == (0, True)
    assert Turn.objects.first().runs.get(agent="response_model").prompt_tokens > 0
    eventually(lambda: server.asked(REPLY)[0].hung_up)

    monkeypatch.setattr(signalling, "is_stopped", is_stopped)
    assert SECOND in chat.say(ADVISED).answer.reply


def test_another_visits_stop_changes_nothing(small_shop, chat, server, use):
    outsider = type(chat)()
    advisor().hear_message(chat.visit, ADVISED)
    outsider.say("hello")
    advisor().stop(outsider.visit)
    chat.work()
    assert FIRST in Turn.objects.get(visit=chat.visit).answer["reply"]


def test_searching_again_for_an_unsold_word_keeps_the_earlier_limits(chat, server):
    chat.say("shoes under $80")
    server.on(READING, reads(("refine", "doohickeys", "kind doohickeys")))
    server.on(REPLY, writes(search_again=["kind category: Running shoes"]), writes(FIRST))
    assert chat.say("what about doohickeys, then?").refs == ["circuit-gym-trainer"]


def test_a_question_that_the_cart_waits_on_outlives_an_aside(chat, server):
    asked = chat.say("add the Merino Hiking Socks").state.question
    text = "before that, could I send them back if they itch?"
    server.on(READING, reads(("policy", text)))
    server.on(REPLY, writes("Yes, you could.", outcome="answer"))
    assert chat.say(text).state.question == asked is not None
