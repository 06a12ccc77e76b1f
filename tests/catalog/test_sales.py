"""Sales with dates, from the file to their end."""

from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from catalog import sales
from catalog.models import Product, Variant
from catalog.search import Query, search
from tests.catalogs import write_csv
from tests.harness.stores import eventually

HEADER = "id,name,price,sale price,sale starts,sale ends\n"


def price_at(monkeypatch, *moment):
    monkeypatch.setattr(timezone, "now", lambda: datetime(*moment, tzinfo=UTC))
    sales.advance_due()
    [card] = search(Query()).cards
    return card.price, card.compare_at_price


def test_a_sale_starts_and_ends_at_its_times_and_zones(load, monkeypatch):
    load(HEADER + "1,Jug,10,8,2090-03-01T09:00+0900,2090-03-04T18:30-0500\n")
    assert price_at(monkeypatch, 2090, 2, 28, 23, 59) == (10, None)
    assert price_at(monkeypatch, 2090, 3, 1, 0, 0) == (8, 10)
    assert price_at(monkeypatch, 2090, 3, 4, 23, 29) == (8, 10)
    assert price_at(monkeypatch, 2090, 3, 4, 23, 30) == (10, None)


def test_bare_days_are_the_stores_and_include_the_last(load, settings):
    settings.TIME_ZONE = "Asia/Tokyo"
    report = load(HEADER + "1,Jug,10,8,1/3/2090,24/3/2090\n")
    variant = Variant.objects.get()
    assert (variant.sale_starts, variant.sale_ends) == (
        datetime(2090, 2, 28, 15, tzinfo=UTC),
        datetime(2090, 3, 24, 15, tzinfo=UTC),
    )
    assert "Dates with no time zone are read in the store's: Asia/Tokyo." in report.notes


def test_a_sale_that_passed_while_the_store_was_off_changes_nothing(load, monkeypatch):
    load("id,name,price,rrp,sale price,sale starts,sale ends\n1,Jug,10,12,8,2090-03-01,2090-03-02\n")
    assert price_at(monkeypatch, 2091, 1, 1) == (10, 12)


def test_a_sale_ends_at_the_regular_price_and_not_the_recommended_one(load, monkeypatch):
    load("id,name,price,rrp,sale price,sale ends\n1,Jug,10,12,8,2090-03-02\n")
    assert price_at(monkeypatch, 2091, 1, 1) == (10, None)


def test_the_end_of_a_sale_does_not_undo_a_new_price(load, monkeypatch):
    load(HEADER + "1,Jug,10,8,,2090-03-02\n")
    load("id,price\n1,9\n")
    assert price_at(monkeypatch, 2091, 1, 1)[0] == 9


@pytest.mark.parametrize(
    ("dates", "cause"),
    [
        (",soon", "is not a date"),
        (",2090-01-01 10:00 XYZ", "is not a date"),
        ("2090-02-01,2090-01-01", "ends before it starts"),
    ],
)
def test_a_date_that_cannot_be_trusted_costs_the_sale(read, dates, cause):
    draft = read(f"{HEADER}1,Jug,10,8,{dates}\n")
    [variant] = draft.products[0].variants
    assert (variant.price, variant.sale_price, cause in draft.problems[0].cause) == (10, None, True)


def test_dates_that_can_be_read_two_ways_give_the_shorter_sale_and_a_note(load):
    report = load(HEADER + "1,Jug,10,8,01/02/2090,11/12/2090\n")
    variant = Variant.objects.get()
    assert (f"{variant.sale_starts:%b %d}", f"{variant.sale_ends:%b %d}") == ("Feb 01", "Nov 13")
    assert report.notes[0].endswith("write them as 2030-12-31: 01/02/2090, 11/12/2090.")


def test_a_feeds_item_is_unpublished_when_it_expires(load, monkeypatch):
    load("id,title,price,image_link,availability,expiration_date\na,Jug,5 USD,,in stock,2090-03-01T12:00Z\n")
    assert price_at(monkeypatch, 2090, 3, 1, 11)[0] == 5
    monkeypatch.setattr(timezone, "now", lambda: datetime(2090, 3, 1, 12, tzinfo=UTC))
    sales.advance_due()
    assert (Product.objects.get().published, search(Query()).total) == (False, 0)


def test_a_running_store_starts_a_sale_by_itself(start_store, tmp_path):
    soon = (timezone.now() + timedelta(days=1)).isoformat()
    row = {"id": "jug", "name": "Jug", "price": 10, "sale price": 8, "sale starts": soon}
    store = start_store(catalog=write_csv(tmp_path / "jug.csv", [row]))
    store.sql("UPDATE catalog_variant SET sale_starts = now() RETURNING id")
    eventually(lambda: store.sql("SELECT price FROM catalog_offer") == [(8,)])


def test_a_list_of_sale_prices_plans_them_on_the_stored_prices(load, monkeypatch):
    load("id,name,price\n1,Jug,10\n")
    load("id,sale price,sale starts,sale ends\n1,8,2090-03-01,2090-03-04\n")
    load("id,name,price,rrp\n1,Jug,10,\n")
    assert [price_at(monkeypatch, 2090, 3, day)[0] for day in (2, 6)] == [8, 10]


def test_a_sale_that_the_price_shows_already_still_ends(load, monkeypatch):
    load("name,price,regular price,sale price,sale ends\nJug,8,10,8,2090-03-04\n")
    assert [price_at(monkeypatch, 2090, 3, day)[0] for day in (2, 6)] == [8, 10]


def test_a_second_list_of_sale_prices_keeps_the_regular_price(load, monkeypatch):
    load("id,name,price,sale price\n1,Jug,20,15\n")
    load("id,sale price,sale ends\n1,18,2090-03-04\n")
    assert [price_at(monkeypatch, 2090, 3, day) for day in (2, 6)] == [(18, 20), (20, None)]
