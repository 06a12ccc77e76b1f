import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from catalog.filters import MOST_VALUES, Filter
from catalog.models import Variant
from shop import cart
from shop.errors import Refused
from shop.models import FrontendEvent, Visit
from shop.visit import commands as c
from shop.visit import dispatch
from shop.visit.yielding import OVERTAKEN
from tests.harness.stores import PATIENCE


def add(key, value, operator="=="):
    return c.AddFilter(filter=Filter(key=key, operator=operator, value=value))


def shirt(size, quantity=1, **fields):
    return cart.addition("shirt", {"size": size}, quantity).model_copy(update=fields)


def stored(visit):
    return dispatch.state_of(Visit.objects.get(pk=visit))


def held(visit):
    return {one.key: one.value for one in stored(visit).search.filters}


def lines(visit):
    return [(line.ref, *line.options.values(), line.quantity) for line in stored(visit).cart]


def refusal(visit, *batch):
    before = (stored(visit), FrontendEvent.objects.count())
    with pytest.raises(Refused) as caught:
        dispatch.click(visit, *batch)
    assert (stored(visit), FrontendEvent.objects.count()) == before
    return caught.value


def test_a_click_with_a_known_key_is_not_applied_again(visit):
    first, second = (dispatch.click(visit, shirt("M"), key="form") for _ in range(2))
    assert (second.state, second.number, second.turn) == (first.state, 1, None)
    dispatch.click(Visit.objects.create().pk, shirt("M"), key="form")
    assert (lines(visit), FrontendEvent.objects.count()) == ([("shirt", "M", 1)], 2)


def test_a_commit_with_a_known_key_gives_its_first_result(visit):
    first, second = (dispatch.commit(visit, [shirt("M"), shirt("XL")], key="turn", seen=0) for _ in range(2))
    assert first == second
    assert first.commands == [shirt("M", name="Linen shirt")]
    assert (len(first.refusals), lines(visit)) == (1, [("shirt", "M", 1)])


def test_one_bad_command_refuses_the_whole_click(visit):
    assert refusal(visit, add("color", "red"), add("flavour", "mint")).code == "bad_filter"


def test_values_take_the_catalogs_spelling(visit):
    dispatch.click(visit, add("Brand", "CEDAR"), add("price", "30", "<"))
    assert held(visit) == {"brand": "Cedar", "price": 30}


def test_a_search_has_limits(visit):
    dispatch.click(visit, add("color", tuple(f"shade {n}" for n in range(MOST_VALUES)), "in"))
    assert str(MOST_VALUES) in str(refusal(visit, add("color", "red")))
    words = [add("text", f"word{n}") for n in range(dispatch.MOST_FILTERS)]
    assert str(dispatch.MOST_FILTERS) in str(refusal(visit, *words))


def test_a_click_during_a_turn_wins_on_its_key_alone(visit):
    dispatch.click(visit, add("color", "red"), c.SetSort(sort="price"), c.SetText(text="desk"))
    batch = [c.StartSearch(), add("color", "black"), add("brand", "Cedar"), c.SetSort(sort="name")]
    search = dispatch.commit(visit, batch, key="turn", seen=0).state.search
    assert (held(visit), search.sort, search.text) == ({"color": "red", "brand": "Cedar"}, "price", "desk")


def test_a_filter_removed_during_a_turn_stays_removed(visit):
    dispatch.click(visit, add("color", "red"))
    dispatch.click(visit, c.RemoveFilter(key="color"))
    dispatch.commit(visit, [add("color", "black")], key="turn", seen=1)
    assert held(visit) == {}


def test_a_click_before_the_turn_does_not_win(visit):
    dispatch.click(visit, add("color", "red"))
    dispatch.commit(visit, [c.ClearFilters()], key="turn", seen=1)
    assert held(visit) == {}


def test_a_turn_that_does_not_clash_leaves_the_clicked_page_alone(visit):
    dispatch.click(visit, add("color", "red"), c.SetPage(page=2))
    assert dispatch.commit(visit, [c.Settle(key="brand")], key="turn", seen=0).state.search.page == 2


def test_a_cart_line_changed_during_a_turn_stays_as_clicked(visit):
    medium = shirt("M").variant
    dispatch.click(visit, shirt("M"))
    dispatch.click(visit, c.SetQuantity(ref="shirt", variant=medium, quantity=2))
    for command in (
        shirt("M"),
        shirt("L", replaces=medium),
        c.SetQuantity(ref="shirt", variant=medium, quantity=1),
        c.RemoveFromCart(ref="shirt", variant=medium),
        c.RemoveFromCart(ref="shirt"),
        c.EmptyCart(),
        c.Undo(),
    ):
        assert dispatch.commit(visit, [command], key="turn", seen=1).refusals == [OVERTAKEN]
    dispatch.commit(visit, [shirt("L")], key="turn", seen=1)
    assert lines(visit) == [("shirt", "M", 2), ("shirt", "L", 1)]


def test_the_cart_refuses_what_cannot_be_sold(visit):
    dispatch.click(visit, shirt("M", 2))
    medium, large = shirt("M").variant, shirt("L").variant
    for command, code, said in [
        (shirt("XL"), "out_of_stock", "sold out"),
        (shirt("M", 2), "out_of_stock", "3 left"),
        (shirt("XL", replaces=medium), "out_of_stock", "sold out"),
        (c.SetQuantity(ref="shirt", variant=medium, quantity=4), "out_of_stock", "3 left"),
        (c.SetQuantity(ref="shirt", variant=large, quantity=1), "not_in_cart", "Linen shirt"),
        (c.AddToCart(ref="lamp", variant=medium), "no_such_variant", "Desk lamp"),
        (c.AddToCart(ref="gone", variant=medium), "unknown_product", "gone"),
        (cart.addition("lamp", {}, cart.MOST_OF_ONE + 1), "too_many", "999"),
    ]:
        refused = refusal(visit, command)
        assert (refused.code, said in str(refused)) == (code, True)


def test_a_full_cart_takes_a_swap_but_no_new_line(visit, monkeypatch):
    monkeypatch.setattr(cart, "MOST_LINES", 1)
    dispatch.click(visit, shirt("M"))
    assert refusal(visit, shirt("L")).code == "cart_full"
    dispatch.click(visit, shirt("L", replaces=shirt("M").variant))
    assert lines(visit) == [("shirt", "L", 1)]


def test_a_line_above_a_fallen_stock_is_flagged_and_can_be_lowered(visit):
    medium = shirt("M", 3)
    dispatch.click(visit, medium)
    Variant.objects.filter(pk=medium.variant).update(stock=1)
    state = dispatch.click(visit, c.SetQuantity(ref="shirt", variant=medium.variant, quantity=2)).state
    assert "1 left" in cart.priced(state.cart).lines[0].problem
    Variant.objects.filter(pk=medium.variant).delete()
    assert cart.priced(state.cart).total == 0


def at_once(count, work):
    """Each call's result or refusal, on a connection of its own."""
    start = threading.Barrier(count, timeout=PATIENCE)

    def call(number):
        try:
            connection.ensure_connection()
            start.wait()
            return work(number)
        except Refused as refused:
            return refused
        finally:
            connection.close()

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(call, range(count)))


@pytest.mark.django_db(transaction=True)
def test_concurrent_clicks_are_all_kept_and_numbered(visit):
    clicks = at_once(8, lambda number: dispatch.click(visit, add("color", f"shade {number}")))
    assert sorted(click.number for click in clicks) == list(range(1, 9))
    assert sorted(held(visit)["color"]) == [f"shade {number}" for number in range(8)]


@pytest.mark.django_db(transaction=True)
def test_concurrent_clicks_pass_neither_the_stock_nor_a_key(visit):
    medium, large = shirt("M"), shirt("L")
    results = at_once(8, lambda _: dispatch.click(visit, medium))
    assert sum(isinstance(result, Refused) for result in results) == 5
    at_once(8, lambda _: dispatch.click(visit, large, key="form"))
    assert lines(visit) == [("shirt", "M", 3), ("shirt", "L", 1)]
