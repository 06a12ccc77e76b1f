"""Variants that sell from one stock."""

from functools import partial

import pytest

from catalog.cards import cards_for
from catalog.models import Offer, Variant
from catalog.records import record
from shop import cart
from shop.errors import Refused
from shop.importing import import_file
from shop.models import Visit
from shop.orders import stock
from shop.visit import dispatch
from tests.checkout.buyers import buy, cart_of, variants
from tests.checkout.test_races import race

FILE = "TITLE,PRICE,CURRENCY_CODE,QUANTITY,MATERIALS,IMAGE1,VARIATION 1 NAME,VARIATION 1 VALUES\n"
FILE += 'Cap,9,USD,3,,,Size,"S,M,L"\n'


@pytest.fixture(autouse=True)
def cap(committing_shop, tmp_path):
    (tmp_path / "caps.csv").write_text(FILE)
    import_file(tmp_path / "caps.csv")


def levels():
    return [variant.stock for variant in variants("cap")]


def visit_with(**quantities):
    visit = Visit.objects.create().pk
    for size, quantity in quantities.items():
        dispatch.click(visit, cart.addition("cap", {"Size": size}, quantity))
    return visit


def test_an_order_takes_from_all_and_gives_back_to_all():
    order = buy(visit_with(S=2, L=1))
    assert levels() == [0, 0, 0]
    assert not Offer.objects.filter(product__ref="cap", available=True).exists()
    stock.put_back(order.lines.all())
    assert levels() == [3, 3, 3]
    assert Offer.objects.filter(product__ref="cap", available=True).count() == 3


def test_it_is_counted_once():
    assert (cards_for(["cap"])[0].left, record("cap").left) == (3, 3)


def test_a_cart_holds_no_more_than_there_is_of_all_together():
    with pytest.raises(Refused, match="Only 3 left of Cap, in all its versions together"):
        visit_with(S=2, M=2)


def test_one_size_can_be_exchanged_for_another():
    visit = visit_with(S=3)
    exchange = cart.addition("cap", {"Size": "M"}, 3).model_copy(
        update={"replaces": cart_of(visit)[0].variant}
    )
    dispatch.click(visit, exchange)
    assert [(line.options, line.quantity) for line in cart_of(visit)] == [({"Size": "M"}, 3)]


def test_a_cart_that_another_order_has_overtaken_is_not_sold():
    slow = visit_with(S=1, M=1)
    buy(visit_with(L=2))
    with pytest.raises(Refused, match="Only 1 left"):
        buy(slow)


def test_buyers_of_different_sizes_race_for_the_same_units():
    results = race([partial(buy, visit_with(**{size: 1})) for size in "SMLSMLSML"])
    assert (results.count("out_of_stock"), levels()) == (6, [0, 0, 0])


def test_a_new_count_for_one_is_the_count_of_all(tmp_path):
    Variant.objects.filter(pk=variants("cap").last().pk).update(sku="CAP-L")
    (tmp_path / "counts.csv").write_text("sku,stock\nCAP-L,8\n")
    import_file(tmp_path / "counts.csv")
    assert levels() == [8, 8, 8]
    Variant.objects.filter(pk=variants("cap").first().pk).update(sku="CAP-S")
    (tmp_path / "counts.csv").write_text("sku,stock\nCAP-S,8\nCAP-L,9\n")
    assert (import_file(tmp_path / "counts.csv").changed, levels()) == (0, [8, 8, 8])
