"""Files as people save them."""

from decimal import Decimal

import pytest

from catalog.importers import formats, reading
from catalog.importers.drafts import FileRefused, Known

CLEAN = 'id,name,price,color\n007,Café table,1249.50,Red\n008,"Stool, tall",20.00,Blue\n'
SEMICOLONS = "id;name;price;color\n007;Café table;1.249,50 €;Red\n008;Stool, tall;20,00 €;Blue\n"


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("é", "e\u0301"),
        CLEAN.replace("007", "'007").replace("008", '="008"'),
        CLEAN.replace("1249.50", '"$1,249.50"').replace("20.00", "$20"),
        CLEAN.replace("1249.50", "1.2495E+03").replace("20.00", "２０"),
        CLEAN.replace("id,name,price,color", " ID , Product Name,PRICE,COLOR").replace("\n0", ",,\n\n,,,\n0"),
        "Spring list, second draft\n\n" + CLEAN,
        CLEAN + "id,name,price,color\n",
        ',id,name,price,color\n0,007,Café table,1249.5,Red\n1,008,"Stool, tall",20,Blue\n',
        SEMICOLONS,
        "sep=;\n" + SEMICOLONS,
        SEMICOLONS.replace(";", "\t").replace("1.249", "1\u202f249"),
    ],
)
def test_a_resaved_file_gives_the_same_products(read, content):
    draft = read(content)
    assert [(p.ref, p.name, p.variants[0].price, p.values) for p in draft.products] == [
        ("007", "Café table", Decimal("1249.50"), {"color": ["Red"]}),
        ("008", "Stool, tall", Decimal(20), {"color": ["Blue"]}),
    ]
    assert draft.problems == []


def test_another_alphabet_is_recognised_and_reported(read):
    names = ["Настольная лампа с абажуром", "Деревянный стул для кухни", "Большое зеркало в раме"]
    draft = read(("name,price\n" + "".join(f"{name},10\n" for name in names)).encode("cp1251"))
    assert [product.name for product in draft.products] == names
    assert any("cp1251" in note for note in draft.notes)


@pytest.mark.parametrize(
    ("price", "cause"),
    [
        ("", "the price is missing"),
        ("ask us", "'ask us' is not a price"),
        ("10-20", "is not a price"),
        ("from 10", "is not a price"),
        ("10k", "is not a price"),
        ("1.2.3", "is not a price"),
        ("-5", "below zero"),
        ("-$5", "below zero"),
        ("99999999999", "above the highest price"),
        ("1.299", "may have decimals or mean 1299"),
        ("€5", "this price is in €"),
    ],
)
def test_a_bad_price_skips_its_row_and_is_named(read, price, cause):
    draft = read(f"Title line\nid,name,Price\n1,Lamp,$5\n2,Rug,{price}\n3,Vase,$7\n")
    [problem] = draft.problems
    assert [product.ref for product in draft.products] == ["1", "3"]
    assert (problem.row, problem.column, problem.skipped) == (4, "Price", True)
    assert cause in problem.cause


@pytest.mark.parametrize(("other", "price"), [("12,50", 1299), ("12.50", Decimal("1.30"))])
def test_the_other_prices_settle_an_ambiguous_one(read, other, price):
    assert read(f"name;price\nLamp;1.299\nRug;{other}\n").products[0].variants[0].price == price


def test_a_row_with_too_many_cells_is_skipped_and_a_short_one_is_read(read):
    draft = read("name,price,color\nStool, tall,20,Red\nLamp,5\n")
    assert [product.name for product in draft.products] == ["Lamp"]
    assert "Row 2: it has 4 cells for 3 columns" in str(draft.problems[0])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "holds no table"),
        (b"PK\x03\x04....", "save the products as CSV"),
        (b"\xd0\xcf\x11\xe0....", r"old Excel file \(\.xls\).*save the products as CSV"),
        ("<!DOCTYPE html><html></html>", "is a web page"),
        ("Handle,Option1 Name,Variant Price\ntee,Size,5\n", "No column holds the name"),
        ("name,color\nLamp,Red\n", "No column holds the price"),
        ("name,cost\nLamp,4\n", "No column holds the price"),
        ("id,price\n1,5\n", "No column holds the name"),
        ('name,price\nLamp,5\n"Rug,6\nVase,7\n', "Row 3 has a quotation mark"),
        ("name,price" + ",x" * 500, "the limit is 500"),
        pytest.param(f"name,price\n{'x' * 1_000_001},5\n", "Row 2 has a cell of over", id="long cell"),
    ],
)
def test_an_unusable_file_is_refused_with_the_cause(read, content, cause):
    with pytest.raises(FileRefused, match=cause):
        read(content)


@pytest.mark.parametrize("limit", ["MOST_ROWS", "LARGEST_FILE"])
def test_a_file_past_a_limit_is_refused(read, monkeypatch, limit):
    monkeypatch.setattr(reading, limit, 1)
    with pytest.raises(FileRefused, match="split it"):
        read(CLEAN)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(FileRefused, match=r"absent\.csv: no such file"):
        formats.read(tmp_path / "absent.csv", Known())


def test_pounds_in_a_short_western_file(read):
    draft = read("name,price\nMug,£10\n".encode("cp1252"))
    assert (draft.currency, draft.products[0].variants[0].price) == ("GBP", 10)
