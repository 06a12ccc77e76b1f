"""Columns that shoppers may not see, that qualify a price, or that hold bad cells."""

from decimal import Decimal
from io import StringIO

import pytest
from django.core.management import call_command

from catalog.importers.drafts import ColumnsNeeded, FileRefused
from catalog.models import Attribute, Product, Variant
from catalog.records import record
from shop.demo import loading
from shop.models import Store
from tests.catalog.test_table import table


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("Bought from", ["Ames & Sons", "Birk"]),
        ("Zorbl", ["Ames", "Birk"]),
        ("Factory colour code", ["Red", "Blue"]),
        ("Carton weight (kg)", ["12", "14"]),
        ("Drawer", ["A-3", "B-1"]),
        ("Materials", ["2.84", "3.10"]),
        ("Designer", ["ann@example.com", "bo@example.com"]),
    ],
)
def test_a_column_that_does_not_evidently_describe_the_product_is_held_back_and_listed(load, heading, cells):
    report = load(table(heading, cells))
    assert not Attribute.objects.exists()
    assert f"Columns held back from shoppers, until you mark them as attributes: {heading}." in report.notes
    load(table(heading, cells), mapping={heading: "attribute"})
    assert len(record("0").details) == 1


@pytest.mark.parametrize(
    ("heading", "cells", "names"),
    [
        ("Sleeve length", ["Long", "Short"], None),
        ("Zorbl", ["4 kg", "10-30 g"], None),
        ("Zorbl (cm)", ["4", "5"], None),
        ("Zorbl", ["Alpaca", "Mohair"], ["Alpaca wrap", "Soft mohair wrap"]),
        ("Free from", ["Nuts", "Soy"], None),
    ],
)
def test_a_heading_a_unit_or_the_products_own_words_show_that_it_does(read, heading, cells, names):
    assert len(read(table(heading, cells, names)).attributes) == 1


def test_none_of_the_demos_columns_is_held_back(db):
    draft = loading.load().draft
    assert (draft.listed, draft.questions, draft.problems) == ({}, [], [])


def test_a_vendor_is_the_brand_only_where_nothing_makes_it_a_supplier(read):
    files = ("vendor\nRug,5,Ames", "vendor,brand\nRug,5,Ames,Oak", "vendor,vendor code\nRug,5,Ames,A1")
    found = [read(f"name,price,{rest}\n").products[0] for rest in files]
    assert [(one.brand, one.values) for one in found] == [("Ames", {}), ("Oak", {}), (None, {})]


def test_a_supplier_that_differs_with_the_price_is_no_option(read):
    draft = read("id,name,price,Bought from\n1,Jug,5,Ames\n1,Jug,6,Birk\n")
    assert "Birk" not in repr(draft.products)


@pytest.mark.parametrize(
    ("headings", "cells", "price", "was", "published"),
    [
        ("price,sale price,on sale", "10,8,no", 10, None, None),
        ("price,sale price,on sale", "10,8,yes", 8, 10, None),
        ("price,Discount %", "10,25", 7.5, 10, None),
        ("price,discount", "10,25%", 7.5, 10, None),
        ("price,discount amount", "10,3", 7, 10, None),
        ("price,mrp,discount %", "8,10,20", 8, 10, None),
        ("final price,discount %", "8,20", 8, None, None),
        ("price,special price,sale end date", "10,8,2020-01-31", 10, None, None),
        ("price,special price,sale start date", "10,8,2090-01-31", 10, None, None),
        ("price,sale price,valid until", "10,8,2020-01-31", 10, None, None),
        ("Price (monthly),Price", "2,9", 9, None, None),
        ("Price (per litre),Price", "18,9", 9, None, None),
        ("price,final price", "10,8", 8, None, None),
        ("price,active,archived", "10,yes,yes", 10, None, False),
        ("price,status,visible", "10,active,no", 10, None, False),
        ("price,is_hidden", "10,0", 10, None, True),
    ],
)
def test_a_column_that_qualifies_the_offer_is_honoured(read, headings, cells, price, was, published):
    [jug] = read(f"name,{headings}\nJug,{cells}\n").products
    [variant] = jug.variants
    assert (variant.price, variant.compare_at_price, jug.published, jug.values) == (price, was, published, {})


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        *(("Discount", "10"), ("Discount %", "0.1"), ("On sale", "no"), ("Price per kg", "4")),
        *(("Promo until", "2030-01-01"), ("Status", "Z9"), ("Available from", "2030-01-01")),
    ],
)
def test_one_that_cannot_be_told_is_asked_about(load, heading, cell):
    report = load(table(heading, [cell]))
    assert (record("0").variants[0].price, record("0").details) == (5, {})
    assert any(line.startswith(f"Question: '{heading}' may change") for line in report.lines())
    assert load(table(heading, [cell]), mapping={heading: "ignore"}).draft.questions == []


def test_a_price_per_measure_is_never_taken_for_the_price(read):
    with pytest.raises(ColumnsNeeded, match="No column holds the price"):
        read("name,Price per 100 g\nTea,4\n")


def test_sold_out_beside_a_count_holds(read):
    draft = read("name,price,quantity,availability\nJug,5,4,out of stock\nMug,5,4,in stock\n")
    assert [product.variants[0].stock.quantity for product in draft.products] == [0, 4]


@pytest.mark.parametrize(
    ("heading", "good", "bad"),
    [
        *(("old price", "9", "No old price"), ("sale price", "4", "soon"), ("stock", "3", "see Ann")),
        *(("brand", "Oak", "x" * 300), ("category", "Jugs", "a>" * 20), ("sku", "J1", "x" * 300)),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_optional_cell_costs_only_that_cell(load, heading, good, bad):
    report = load(table(heading, [good, good, bad]))
    assert (report.added, report.skipped) == (3, 0)
    assert [(problem.row, problem.column) for problem in report.draft.problems] == [(4, heading)]
    assert (record("2").variants[0].price, record("2").variants[0].limit) == (
        5,
        0 if heading == "stock" else None,
    )


def test_a_bad_cell_leaves_what_is_stored(load):
    load("id,name,price,stock,Depth (cm)\n1,Jug,5,3,20\n")
    assert load("id,name,price,stock,Depth (cm)\n1,Jug,5,see Ann,deep\n").changed == 0


def test_a_status_that_cannot_be_read_keeps_the_product_from_shoppers(read):
    draft = read(table("status", ["active", "active", "Z9"]))
    assert [product.published for product in draft.products] == [True, True, False]


def test_in_stock_does_not_make_a_counted_stock_unlimited(load):
    load("id,name,price,stock\n1,Jug,5,3\n2,Mug,5,0\n")
    load("id,name,price,stock\n1,Jug,5,in stock\n2,Mug,5,in stock\n")
    assert [variant.stock for variant in Variant.objects.all()] == [3, None]


@pytest.mark.parametrize(
    ("heading", "cell", "currency"),
    [
        *(("price", "10.00 PEN", "PEN"), ("price_gel", "10", "GEL"), ("price", "10 Kč", "CZK")),
        *(("Price per cup", "10", "USD"), ("Pen price", "10", "USD"), ("price", "$10", "USD")),
    ],
)
def test_any_currency_is_known(load, heading, cell, currency):
    load(f"name,{heading}\nJug,{cell}\n")
    assert (Store.current().currency, Variant.objects.get().price) == (currency, Decimal(10))


@pytest.mark.parametrize("rest", ["price\nJug,10 kr", "price,currency\nJug,10,EUO"])
def test_money_that_cannot_be_the_stores_is_refused(load, rest):
    with pytest.raises(FileRefused, match="the store sells in USD"):
        load(f"name,{rest}\n")


def run(path, *columns, dry_run=False):
    out = StringIO()
    call_command("import_catalog", path, column=list(columns), dry_run=dry_run, stdout=out)
    return out.getvalue()


def test_the_command_remembers_roles_for_the_same_headings_and_secrets_for_any(db, saved):
    german = "Artikel;Preis;Farbe;Zorbl\nKrug;9,50;Rot;Ames\n"
    run(saved(german), "Artikel=name", "Preis=price", "Farbe=private", "Zorbl=attribute")
    assert "As you chose for an earlier file: Artikel = name" in run(saved(german.replace("9,50", "8,50")))
    assert (record("krug").variants[0].price, list(record("krug").details)) == (8.5, ["zorbl"])
    run(saved("name,price,Preis,FARBE,Zorbl\nMug,4,99,Blau,Birk\n"))
    assert (record("mug").variants[0].price, list(record("mug").details)) == (4, ["zorbl"])


def test_a_dry_run_is_not_remembered(db, saved):
    run(saved("name,price,color\nMug,4,Red\n"), "color=private", dry_run=True)
    run(saved("name,price,color\nMug,4,Red\n"))
    assert Product.objects.get().values.count() == 1


def test_too_many_values_are_refused_before_any_is_read(read, monkeypatch):
    monkeypatch.setattr("catalog.importers.table.MOST_VALUES", 1)
    with pytest.raises(FileRefused, match="over 1 values of attributes; split it"):
        read(table("Color", ["Red", "Blue"]))


@pytest.mark.parametrize(
    ("headings", "cells", "left"),
    [
        ("Stock Leeds,Stock York,Minimum stock", "4,3,50", 7),
        ("Shop inventory,Low stock alert", "4,2", 4),
        ("quantity,available quantity", "500,3", 3),
        ("quantity,out of stock", "5,TRUE", 0),
        ("track inventory", "yes", 0),
    ],
)
def test_stock_under_other_headings_is_not_taken_for_unlimited(read, headings, cells, left):
    assert read(f"name,price,{headings}\nJug,5,{cells}\n").products[0].variants[0].stock.quantity == left


@pytest.mark.parametrize(
    ("headings", "cells", "left"),
    [
        ("Stock Leeds,Stock York,Total stock", "2,3,5", 5),
        ("Stock in,Stock out,Current stock", "20,17,3", 3),
        ("On hand,Committed,Available", "10,7,3", 3),
        ("stock,availability", "5,Ships in 3 days", 5),
        ("stock,sold out", "5,x", 0),
    ],
)
def test_of_several_columns_the_one_that_can_be_sold_is_the_stock(read, headings, cells, left):
    assert read(f"name,price,{headings}\nJug,5,{cells}\n").products[0].variants[0].stock.quantity == left


@pytest.mark.parametrize(
    ("heading", "mapping"), [("Supplier details", {}), ("Details", {"Details": "private"})]
)
def test_a_private_column_of_json_is_not_unpacked(load, heading, mapping):
    load(table(heading, ['{"color": "Ames"}']), mapping=mapping)
    assert (record("0").details, record("0").description) == ({}, "")


def test_a_specification_cannot_be_the_stock(read):
    [screws] = read("name,price,Attribute 1 name,Attribute 1 value\nScrews,10,Quantity,100\n").products
    assert screws.variants[0].stock is None


@pytest.mark.parametrize("heading", ["Price (cost)", "Buying price"])
def test_what_was_paid_is_never_the_price(read, heading):
    with pytest.raises(ColumnsNeeded, match="No column holds the price"):
        read(f"name,{heading}\nTea,4\n")


def test_a_selling_price_that_only_some_rows_have_is_their_sale_price(read):
    draft = read("name,price,selling price\nMug,10,\nCup,12,9\n")
    assert [product.variants[0].price for product in draft.products] == [10, 9]


def test_an_empty_stock_cell_leaves_a_product_sold_out(load):
    load("id,name,price,stock\n1,Jug,5,0\n")
    assert load("id,name,price,stock\n1,Jug,5,\n").changed == 0


def test_variants_with_no_count_share_their_parents(read):
    [tee] = read("id,parent,name,price,size,stock\nt,,Tee,,,5\ns,t,,9,S,\nm,t,,9,M,\n").products
    assert [(v.stock.quantity, v.pool) for v in tee.variants] == [(5, "product")] * 2


def test_choices_for_one_layout_outlast_anothers_and_leaving_out_stock_does_not_spread(db, saved):
    first = "id,name,price,stock,Zorbl\n1,Jug,5,0,Ames\n"
    run(saved(first), "Zorbl=private")
    run(saved("id,name,price,stock,Zorbl,color\n2,Mug,5,0,Matt,Red\n"), "Zorbl=attribute", "stock=ignore")
    run(saved(first + "3,Cup,5,0,Birk\n"))
    assert (record("3").details, record("3").left) == ({}, 0)


@pytest.mark.parametrize("heading", ["price_cents", "Price (pence)", "price_in_cents"])
def test_a_price_in_cents_is_converted(read, heading):
    assert read(f"name,{heading}\nMug,1999\n").products[0].variants[0].price == Decimal("19.99")


def test_display_is_a_switch_or_an_attribute_by_its_cells(read):
    assert [product.published for product in read(table("Display", ["yes", "no"])).products] == [True, False]
    assert read(table("Display", ["OLED"])).products[0].values == {"display": ["OLED"]}


def test_ones_under_in_stock_are_said_to_mean_yes_and_can_be_counted(load):
    assert "If each is a count of one" in load(table("In stock", ["1"])).notes[0]
    load(table("In stock", ["1"]), mapping={"In stock": "stock"})
    assert record("0").left == 1


def test_what_a_pack_holds_is_not_the_stock(read):
    assert read(table("Quantity", ["500 g"])).products[0].variants[0].stock is None


@pytest.mark.parametrize(
    "file",
    [
        "id,name,price,stock,status\n1,Jug,0,1,archived\n",
        "ID,Type,Name,Published,Stock,Regular price\n1,simple,Jug,0,1,\n",
        "Handle,Title,Variant Price,Variant Inventory Qty,Status\n1,Jug,0.00,1,archived\n",
    ],
)
def test_a_row_with_no_price_still_withdraws_a_stored_product(load, file):
    load("id,name,price,stock,color\n1,Jug,5,3,Red\n")
    load(file)
    jug = Product.objects.get()
    assert (jug.published, jug.values.count(), jug.variants.values_list("price", "stock").get()) == (
        False,
        1,
        (5, 1),
    )
