"""WooCommerce's export."""

from decimal import Decimal
from pathlib import Path

import pytest

from catalog.importers.drafts import Stock

SAMPLE = (Path(__file__).parent / "samples" / "woocommerce.csv").read_text(encoding="utf-8")
HEADER = "ID,Type,SKU,Name,Published,Stock,Regular price,Parent," + "".join(
    f"Attribute {n} name,Attribute {n} value(s),Attribute {n} visible," for n in (1, 2)
)


def test_products_and_their_variations(read):
    tee, sofa, gift = read(SAMPLE).products
    assert (tee.ref, tee.description, tee.values) == ("tee", "Soft\nOne\nTwo", {"weight": ["0.25"]})
    assert (tee.categories, sofa.categories) == ([("Clothing", "Shirts"), ("Sale",)], [("Seats, soft",)])
    assert [(v.options, v.price, v.compare_at_price, v.stock.quantity) for v in tee.variants] == [
        ({"Size": "S"}, Decimal("19.50"), 25, 4),
        ({"Size": "M"}, Decimal("21.50"), None, 0),
    ]
    assert (sofa.ref, sofa.values["fabric"], sofa.variants[0].stock) == ("14", ["Linen"], Stock(1500, True))
    assert [product.published for product in (tee, sofa, gift)] == [True, True, False]


def test_importing_it_again_changes_nothing(load):
    assert (load(SAMPLE).added, load(SAMPLE).unchanged) == (3, 3)


def test_open_options_disabled_variations_and_hidden_attributes(read):
    draft = read(
        f'{HEADER}\n1,variable,tee,Tee,1,9,,,Color,"Red, Blue",1,Size,"S, M",1\n'
        "2,variation,,Tee,1,parent,10,tee,Color,Red,,Size,\n3,variation,,Tee,1,2,12,tee,Color,Red,,Size,M\n"
        "4,variation,,Tee,0,2,12,tee,Color,Blue,,Size,M\n5,simple,,Cap,0,,5,,Shelf,4242,0,Brand,Larkmoor,1\n"
    )
    tee, cap = draft.products
    assert [(*v.options.values(), v.price, v.stock.quantity) for v in tee.variants] == [
        ("Red", "M", 12, 2),
        ("Red", "S", 10, 9),
    ]
    assert (cap.published, cap.brand, cap.values) == (False, "Larkmoor", {})
    assert [variant.pool for variant in tee.variants] == ["", "product"]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("2,grouped,,Set,1", "only lists others"),
        ("2,external,,Book,1,,5", "sold on another site"),
        ("2,variation,,Tee,1,,5,id:9", "its parent 'id:9' is not in the file"),
        ("2,variable,,Tee,1", "no variation with a usable price"),
        ("2,simple,cap,Mug,1,,5", "row 2 has the same SKU or ID"),
    ],
)
def test_a_row_that_cannot_be_sold_is_reported(read, row, cause):
    draft = read(f"{HEADER}\n1,simple,cap,Cap,1,,5\n{row}\n")
    [problem] = draft.problems
    assert (len(draft.products), problem.row) == (1, 3)
    assert cause in problem.cause


@pytest.mark.parametrize(
    ("start", "end", "price"),
    [("", "", 8), ("2099-01-01 0:00:00", "", 10), ("", "01/02/2020", 10), ("43832", "31.12.2099", 8)],
)
def test_a_sale_price_holds_between_its_dates(read, start, end, price):
    header = "ID,Type,Name,Date sale price starts,Date sale price ends,Sale price,Regular price"
    assert read(f"{header}\n1,simple,Cap,{start},{end},8,10").products[0].variants[0].price == price


def test_weights_have_a_point_whatever_the_prices_have_and_shortcodes_are_dropped(read):
    [cap] = read(
        "ID;Type;Name;Regular price;Weight (kg);Description\n"
        "1;simple;Cap;9,50;1.250;[vc_row][box]Warm [2 pack] [new][/box][/vc_row] [gallery ids=4]\n"
    ).products
    assert (cap.values, cap.description) == ({"weight": ["1.25"]}, "Warm [2 pack] [new]")


def test_translated_headings(read):
    [tee] = read(
        "ID;Typ;Name;Veröffentlicht;Regulärer Preis;Übergeordnetes Produkt;"
        "Attribut 1 Name;Attribut 1 Wert(e)\n"
        "1;variable;Hemd;'-1;;;Größe;S, M\n2;variation;Hemd;1;9,50;id:1;Größe;S\n"
    ).products
    assert (tee.published, tee.variants[0].options, tee.variants[0].price) == (False, {"Größe": "S"}, 9.5)


@pytest.mark.parametrize(("gtin", "low_stock"), [(0, 0), (0, 1), (1, 1)])
def test_an_unknown_language_is_read_by_the_order_of_the_columns(read, gtin, low_stock):
    start = [
        "7",
        "simple",
        "cap",
        *[""] * gtin,
        "Cap",
        "1",
        "0",
        "visible",
        "",
        "Warm",
        "",
        "",
        "taxable",
        "",
    ]
    start += ["1", "4", *[""] * low_stock, "0", "0"]
    rest = ["1", "", "8", "10", "Hats", *[""] * 12]
    header = ["甲"] * len(start) + ["乙 (kg)", *["丙 (cm)"] * 3] + ["丁"] * len(rest) + ["戊 1"] * 4
    row = [*start, "", "", "", "", *rest, "Fabric", "Wool", "1", "0"]
    [cap] = read(f"{','.join(header)}\n{','.join(row)}\n").products
    assert (cap.ref, cap.name, cap.description, cap.categories) == ("cap", "Cap", "Warm", [("Hats",)])
    assert (cap.variants[0].price, cap.variants[0].stock.quantity, cap.values) == (8, 4, {"fabric": ["Wool"]})
