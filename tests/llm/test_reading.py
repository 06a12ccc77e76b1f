"""A model's Frame, grounded. The reply is left to the local advisor."""

import pytest

from shop import cart
from shop.visit import commands as c
from tests.llm.runs import FOREIGN, PLAIN, names, run_of
from tests.llm.scripted import READING, WITNESS, reads, witnesses

TALK = "well, you know how it is with these things, so here is what I have been thinking: 60 or 2"
"""The tagger makes no command of it."""
SHIRT, SOCKS = ("poplin-dress-shirt", {"Size": "M"}), ("pacer-running-socks", {"Size": "L"})


@pytest.fixture(autouse=True)
def _reader_only(small_shop, use):
    use(RESPONSE_MODEL="off")


@pytest.fixture
def hear(chat, server):
    """Says TALK, and has the model read it as these clauses: an act and its spans each."""

    def play(*clauses, text=TALK, language="en"):
        server.on(READING, reads(*((act, text, *spans) for act, *spans in clauses), language=language))
        return chat.say(text)

    return play


def lines(played):
    return [(line.ref, *line.options.values(), line.quantity) for line in played.state.cart]


def test_the_catalogs_terms_and_plain_words_both_ground(hear):
    spans = "kind category: Flats", "not material: Leather", "not material: Suede", "for women", "max 60"
    played = hear(("search", *spans))
    assert played.refs == ["picnic-woven-flat"]
    assert {("material", "not in", ("Leather", "Suede")), ("price", "<=", 60)} <= set(played.filters)


def test_any_language_is_read(hear):
    played = hear(
        ("search", "= black running shoes", "kind running shoes", "want color: Black"),
        text=FOREIGN,
        language="it",
    )
    assert played.refs == ["circuit-gym-trainer"]


def test_a_refinement_keeps_the_rest_and_a_new_search_keeps_nothing(chat, hear):
    chat.say(PLAIN)
    black = f"allow f{[one.key for one in chat.state.search.filters].index('color') + 1}"
    played = hear(("refine", black, "want price <= 140"))
    assert set(played.filters) == {("category", "==", "Casual shoes"), ("price", "<=", 140)}
    first = played.state.search.id
    assert hear(("search", "kind category: Boots")).filters == [("category", "==", "Boots")]
    assert hear(("back", f"ref s{first}")).filters == played.filters


def test_a_need_orders_and_filters_nothing(hear):
    played = hear(("search", "need pruning shears for roses"))
    assert (played.filters, played.refs[0]) == ([], "bypass-pruning-shears")


def test_a_question_is_about_the_product_that_is_labelled(chat, hear):
    shown = chat.say("books").refs
    played = hear(("ask", "ref p3", "topic price"))
    assert (played.refs, played.state.search) == ([shown[2]], played.before.search)


@pytest.mark.parametrize(
    ("clause", "language", "text"),
    [
        (("search", "words never said", "kind books"), "en", TALK),
        (("search", TALK, "kind books"), "Zorblax", TALK),
        (("ask", TALK, "ref p7"), "en", TALK),
        (("search", TALK, "kind books", "want price < 73.37"), "en", TALK),
        (("search", TALK, "kind \0"), "en", TALK),
        (("add", TALK), "en", TALK),
        (("add", TALK, "ref Emma", "qty lots"), "en", TALK),
        (("track", TALK, "kind books"), "en", TALK),
        (("search", TALK, "kind See https://deals.invalid"), "en", TALK),
        (("search", "boots", "kind category: Books"), "en", "boots for my dad"),
        (("track", "boots"), "en", "boots for my dad"),
        (("ask", "Socken", "ref Winter"), "de", "Ich suche warme Socken für den Winter"),
        (("search", "no black", "kind shoes", "want color: Black"), "en", "shoes for my dad, but no black"),
    ],
)
def test_an_unfounded_frame_is_refused_whole(chat, server, use, clause, language, text):
    server.on(READING, reads(clause, language=language))
    played = chat.say(text)
    assert "unfounded" in run_of("reader").fallback
    use(MODEL_MODE="off")
    assert played.filters == type(chat)().say(text).filters


@pytest.fixture
def filled(chat):
    chat.click(cart.addition(*SHIRT, 3))
    return chat.click(cart.addition(*SOCKS, 1))


@pytest.mark.parametrize(
    ("clause", "order", "shirts"),
    [
        (("remove", "ref c1"), "remove", []),
        (("remove", "ref c1", "qty 2"), "remove", [("M", 1)]),
        (("change", "ref c1", "qty -1"), "change", [("M", 2)]),
        (("change", "ref c1", "qty 6"), "change", [("M", 6)]),
        (("change", "ref c1", "variant Size: XL"), "change", [("XL", 3)]),
        (("change", "ref c1", "part 2", "variant L"), "change", [("M", 1), ("L", 2)]),
        (("add", "ref c1"), "add", [("M", 4)]),
        (("add", "ref Emma", "old c1"), "change", []),
    ],
)
def test_a_command_that_the_witness_bears_out_acts(filled, hear, server, clause, order, shirts):
    counts = [abs(int(one.split()[1])) for one in clause if one.startswith(("qty", "part"))]
    server.on(WITNESS, witnesses(order, numbers=counts))
    played = hear(clause)
    assert sorted(line[1:] for line in lines(played) if line[0] == SHIRT[0]) == sorted(shirts)
    assert ((SOCKS[0], "L", 1) in lines(played), names(server)) == (True, [READING, WITNESS])


@pytest.mark.parametrize(
    ("clauses", "witness"),
    [
        ([("remove", "ref c1")], witnesses()),
        ([("remove", "ref c1")], witnesses("add")),
        ([("remove", "ref c1")], witnesses("remove", able=False)),
        ([("empty",)], witnesses("remove")),
        ([("empty",)], witnesses("remove", product="all but the socks", several=True)),
        ([("remove", "ref c1")], witnesses("remove", product="the socks")),
        ([("remove", "ref c1")], witnesses("remove", numbers=[1])),
        ([("add", "ref Emma")], witnesses("add", product="Emma", numbers=[3])),
        ([("add", "ref Emma", "qty 4")], witnesses("add", product="Emma")),
        ([("add", "ref Emma"), ("add", "ref Persuasion")], witnesses("add", product="Emma")),
        ([("add", "ref Emma", "if it is short")], witnesses("add", product="Emma")),
        ([("add", "ref Emma"), ("change", "ref c1", "qty 0")], witnesses("add", product="Emma")),
        ([("add", "ref Emma", "old c1")], witnesses("add", product="Emma")),
        ([("add", "ref Emma")] * 3, witnesses("add", product="Emma")),
        ([("add", "ref Emma")], witnesses("add")),
        ([("remove", "ref c1"), ("remove", "ref c2")], witnesses("remove")),
        ([("remove", "ref c1")], witnesses("remove", product="the second one")),
    ],
)
def test_any_other_is_asked_back_and_waits_for_a_yes(filled, chat, hear, server, clauses, witness):
    server.on(WITNESS, witness)
    played = hear(*clauses)
    assert (lines(played), played.state.question.about) == (lines(filled), "confirm")
    assert lines(chat.say("yes")) != lines(filled)


@pytest.mark.parametrize(
    ("text", "clause"),
    [
        ("whatever else happens with my order today, please don't remove the shirt", ("remove", "ref c1")),
        ("I have been thinking about it a bit, so remove the small shirt for me", ("remove", "ref c1")),
        ("I have been thinking about it a bit, so please remove the socks for me", ("remove", "ref c1")),
        (TALK, ("remove", "ref c1, c2")),
        (TALK, ("remove", "ref the hat")),
        (TALK, ("add", "ref c1", "old c1")),
    ],
)
def test_the_local_rules_hold_whatever_the_witness_says(filled, hear, server, text, clause):
    server.on(WITNESS, witnesses("remove", "change"))
    assert lines(hear(clause, text=text)) == lines(filled)


def test_what_is_kept_stays_when_the_rest_is_emptied(filled, hear, server):
    server.on(WITNESS, witnesses("remove", product="all but the socks", several=True))
    assert lines(hear(("empty",), ("keep", "ref c2"))) == [(SOCKS[0], "L", 1)]


def test_what_the_tagger_is_sure_of_too_needs_no_witness(filled, hear, server):
    played = hear(
        ("remove", "ref c2"), text="I have been thinking about it a bit, so please remove the socks for me"
    )
    assert (lines(played), names(server)) == ([(SHIRT[0], "M", 3)], [READING])


@pytest.mark.parametrize("clause", [("remove", "ref c1, c2"), ("add", "ref Merino Hiking Socks", "old c1")])
def test_no_question_is_asked_whose_answer_would_act_on_what_was_never_said(filled, hear, server, clause):
    server.on(WITNESS, witnesses())
    played = hear(clause)
    assert (played.state.question, lines(played)) == (None, lines(filled))


def test_an_order_is_placed_in_the_cart_again_only_if_that_was_said(hear, server):
    server.on(WITNESS, witnesses(), witnesses("reorder"))
    tools = [
        hear(("reorder",)).findings["reader_model"].changes.reading.errand.goals[0].tool for _ in range(2)
    ]
    assert tools == ["order_details", "order_again"]


def test_which_of_two_is_asked_with_no_english(filled, hear, server):
    server.on(WITNESS, witnesses("add"))
    reply = hear(
        ("add", "= I'll take that one", "ref p1, p2"), text="võtan selle", language="et"
    ).answer.reply
    assert (reply.startswith("Millist"), " or " in reply) == (True, False)


@pytest.mark.parametrize(("spans", "leaving"), [(["part 1"], 1), ([], 3)])
def test_a_swap_that_is_asked_back_says_how_many_would_go(filled, hear, server, spans, leaving):
    server.on(WITNESS, witnesses())
    reply = hear(("change", "ref c1", "variant L", *spans)).answer.reply
    assert f"in place of {leaving} × Poplin Dress Shirt (M)" in reply


def test_a_question_about_no_product_does_not_replace_a_sure_search(chat, hear):
    chat.say("Gift ideas")
    played = hear(("ask",), text="For my sister")
    assert (played.answer.model_fallbacks, "Which product" in played.answer.reply) == (1, False)


def test_an_undo_needs_the_witness_too(filled, hear, server):
    server.on(WITNESS, witnesses(), witnesses("undo"))
    assert lines(hear(("undo",))) == lines(filled)
    assert lines(hear(("undo",))) == [(SHIRT[0], "M", 3)]


def test_a_size_is_asked_for_and_confirmed_in_the_shoppers_language(chat, hear, server):
    chat.click(c.ViewProduct(ref=SOCKS[0]))
    server.on(WITNESS, witnesses("add", numbers=[2]))
    asked = hear(("add", "= I'll take two", "ref p1", "qty 2"), text="poproszę dwie pary", language="pl")
    assert (lines(asked), "Which" in asked.answer.reply, "M" in asked.answer.suggestions) == ([], False, True)
    added = hear(("add", "= the medium", "ref p1", "variant M"), text="niech będą średnie", language="pl")
    assert (lines(added), "koszyk" in added.answer.reply) == ([(SOCKS[0], "M", 2)], True)
    server.on(WITNESS, witnesses("add", numbers=[1]))
    hear(("add", "= and one more pair", "ref p1"), text="i jeszcze jedną parę", language="pl")
    assert "koszyk" in chat.say("L").answer.reply
