"""What is made of a plain table's columns."""

import csv
import io

import pytest

from catalog.importers import formats
from catalog.importers.drafts import ColumnsNeeded, FileRefused, Known, Stock


def table(heading, cells, names=None):
    text = io.StringIO()
    rows = [(n, names[n] if names else f"Thing {n}", 5, cell) for n, cell in enumerate(cells)]
    csv.writer(text).writerows([("id", "name", "price", heading), *rows])
    return text.getvalue()


def test_columns_are_known_by_their_headings(read):
    draft = read(
        "productId,Item Title,Manufacturer,product_type,Price (EUR),RRP,Qty,SKU,Keywords,Details,Status\n"
        "a1,Lamp,Lumo,Home > Lighting,20,25,3,L-1,warm; dim,"
        "<p>One</p><ul><li>Two &amp; three</li></ul>,draft\n"
    )
    [lamp] = draft.products
    [variant] = lamp.variants
    assert (lamp.ref, lamp.name, lamp.brand, lamp.published) == ("a1", "Lamp", "Lumo", False)
    assert (lamp.categories, lamp.tags) == ([("Home", "Lighting")], "warm, dim")
    assert lamp.description == "One\nTwo & three"
    assert (variant.price, variant.compare_at_price, variant.stock, variant.sku) == (20, 25, Stock(3), "L-1")
    assert (draft.currency, draft.attributes) == ("EUR", [])


def test_headings_in_the_merchants_own_words_are_a_last_resort(read):
    [wine] = read("wine_id,Wine name,Price per bottle,Purchase price\nw9,Old Vine,12,4\n").products
    assert (wine.ref, wine.name, wine.variants[0].price, wine.values) == ("w9", "Old Vine", 12, {})


def test_a_sale_price_is_the_price_where_there_is_one(read):
    products = read("name,Regular price,Sale price\nLamp,20,15\nRug,30,\n").products
    assert [(p.variants[0].price, p.variants[0].compare_at_price) for p in products] == [(15, 20), (30, None)]


@pytest.mark.parametrize(
    ("heading", "cells", "attribute", "values"),
    [
        ("Color", ["Red", "N/A", "Blue"], ("color", "choice", ""), [["Red"], None, ["Blue"]]),
        ("Dimmable", ["TRUE", "no"], ("dimmable", "boolean", ""), [["yes"], ["no"]]),
        ("trim", ["['a', 'b']", '["c"]', "[]"], ("trim", "choices", ""), [["a", "b"], ["c"], []]),
        ("Rooms", ["hall|den", "den"], ("rooms", "choices", ""), [["hall", "den"], ["den"]]),
        ("Rooms", ["hall, den", "den"], ("rooms", "choices", ""), [["hall", "den"], ["den"]]),
        ("Author", ["Lee, Ann", "Roy, Ann"], ("author", "choice", ""), [["Lee, Ann"], ["Roy, Ann"]]),
        ("Weight (kg)", ["1.50", "2"], ("weight", "number", "kg"), [["1.5"], ["2"]]),
        ("depth_cm", ["1,5", "2"], ("depth", "number", "cm"), [["1.5"], ["2"]]),
        ("Weight", ["1 kg", "2kg", "500 g"], ("weight", "number", "kg"), [["1"], ["2"], ["0.5"]]),
        ("Screen", ['15.6"', "14 inches"], ("screen", "number", "in"), [["15.6"], ["14"]]),
        ("Release year", ["2020", "2021"], ("release_year", "number", ""), [["2020"], ["2021"]]),
        ("Age", ["8+", "12+"], ("age", "number", "years"), [["8"], ["12"]]),
        ("Size", ["8", "9.5"], ("size", "choice", ""), [["8"], ["9.5"]]),
        ("Dye", ["007", "012"], ("dye", "text", ""), [["007"], ["012"]]),
        (
            "Care",
            ["Wash it gently. " * 4 + "Dry."],
            ("care", "text", ""),
            [["Wash it gently. " * 4 + "Dry."]],
        ),
    ],
)
def test_other_columns_become_typed_attributes(read, heading, cells, attribute, values):
    draft = read(table(heading, cells))
    assert [(a.key, a.kind, a.unit) for a in draft.attributes] == [attribute]
    assert [product.values.get(attribute[0]) for product in draft.products] == values
    assert draft.problems == []


@pytest.mark.parametrize(
    ("cells", "names", "unit", "source"),
    [
        (["1", "2", "3"], None, "in", "usual size"),
        (["5", "7", "9"], None, "cm", "usual size"),
        (["2", "3"], ["Low 2 cm", "Mid 3cm"], "cm", "names and descriptions"),
    ],
)
def test_a_missing_unit_is_guessed_and_the_guess_reported(read, cells, names, unit, source):
    draft = read(table("heel_height", cells, names))
    assert draft.attributes[0].unit == unit
    assert f"guessed '{unit}'" in draft.notes[0]
    assert source in draft.notes[0]


def test_a_stray_word_among_numbers_costs_only_that_value(read):
    draft = read(table("Depth", [*map(str, range(2, 13)), "varies"]))
    assert (len(draft.products), draft.products[-1].values) == (12, {})
    assert [str(p) for p in draft.problems] == [
        "Row 13, column 'Depth': 'varies' is not a number. The value is skipped."
    ]


def test_a_row_of_units_does_not_sway_the_types(read):
    draft = read("id,name,price,depth\n,,USD,cm\n1,Lamp,5,20\n")
    assert (draft.attributes[0].kind, [problem.row for problem in draft.problems]) == ("number", [2])


@pytest.mark.parametrize("heading", ["Cost", "unit_cost", "Wholesale Price", "margin %", "Supplier", "Notes"])
def test_private_columns_are_left_out(read, heading):
    draft = read(table(heading, ["4242"]))
    assert "4242" not in repr(draft)
    assert (heading, "private, left out") in draft.columns


def test_columns_named_like_built_in_filters_do_not_shadow_them(read):
    draft = read("name,price,Price,brand,Brand,description,text,available\nLamp,5,6,A,B,Dim,Hello,no\n")
    assert [attribute.key for attribute in draft.attributes] == ["brand_2"]
    assert (draft.products[0].variants[0].price, draft.products[0].variants[0].stock) == (5, Stock(0, False))


@pytest.mark.parametrize(
    ("heading", "cells", "levels"),
    [
        ("Stock", ["1", "0", "-2", "1,500", "3.0", ""], [1, 0, 0, 1500, 3, None]),
        ("Availability", ["In stock", "out_of_stock", "yes", "no"], [None, 0, None, 0]),
        ("In stock", ["1", "0"], [None, 0]),
        ("In stock", ["1", "4"], [1, 4]),
    ],
)
def test_stock_is_a_count_or_a_word(read, heading, cells, levels):
    assert [p.variants[0].stock.quantity for p in read(table(heading, cells)).products] == levels


@pytest.mark.parametrize(
    ("cells", "first"),
    [
        (["A > B | Sale", "C"], [("A", "B"), ("Sale",)]),
        (["A > B, A > C"], [("A", "B"), ("A", "C")]),
        (["Pots, Pans & Lids", "Mugs"], [("Pots, Pans & Lids",)]),
        (['["A", "B", "C"]', '["A", "D"]'], [("A", "B", "C")]),
        (['["A", "Sale"]', '["B", "Sale"]', '["A", "New"]'], [("A",), ("Sale",)]),
    ],
)
def test_categories_are_nested_or_several(read, cells, first):
    assert read(table("Categories", cells)).products[0].categories == first


def test_rows_with_one_id_are_variants_or_further_categories(read):
    draft = read(
        "id,name,price,size,color,category\n"
        "1,Tee,10,S,Red,Tops\n1,,12,M,,\n1,Tee,10,S,Red,Sale\n1,Tee,99,s,Red,Tops\n2,Cap,5,,Blue,Hats\n2,Mug,5,,,\n"
    )
    tee, cap = draft.products
    assert [(v.options, v.price) for v in tee.variants] == [({"Size": "S"}, 10), ({"Size": "M"}, 12)]
    assert (tee.values, tee.categories) == ({"color": ["Red"]}, [("Tops",), ("Sale",)])
    assert (cap.name, cap.variants[0].options) == ("Cap", {})
    assert [problem.row for problem in draft.problems] == [5, 7]


def test_a_parent_column_groups_rows_that_have_ids_of_their_own(read):
    tee, cap = read("id,parent_id,name,price,size\nt-s,t,Tee,10,S\nt-m,t,Tee,10,M\nc,,Cap,5,\n").products
    assert (tee.ref, [variant.sku for variant in tee.variants], cap.ref) == ("t", ["t-s", "t-m"], "c")


def test_refs_made_from_names_outlast_new_prices_and_a_new_order(read):
    def refs(*rows):
        products = read("\n".join(["name,description,price,size", *rows])).products
        return {p.description: (p.ref, len(p.variants)) for p in products}

    before = refs("Lamp,Tall,5,", "Lamp,Short,6,", "Wool Rug,Soft,7,S", "Wool Rug,Soft,9,L")
    assert before == refs("Wool Rug,Soft,1,L", "Lamp,Short,2,", "Wool Rug,Soft,3,S", "Lamp,Tall,4,")
    assert before["Soft"] == ("wool-rug", 2)
    assert before["Tall"] != before["Short"]


def test_any_column_that_differs_with_the_price_is_an_option(read):
    draft = read("id,name,price,roast,rating\n1,Blend,5,Light,4\n1,Blend,6,Dark,5\n")
    assert [v.options for v in draft.products[0].variants] == [{"Roast": "Light"}, {"Roast": "Dark"}]
    assert (draft.roles["roast"], draft.roles["rating"]) == ("option", "attribute")


def test_two_names_under_one_id_make_no_options(read):
    draft = read("id,name,price,origin\n1,Jug,5,Peru\n1,Mug,6,Spain\n")
    assert "has the id '1' and another name" in draft.problems[0].cause


def test_a_parents_own_row_describes_the_product(read):
    draft = read("id,parent,name,price,size\nt-s,t,Tee S,10,S\nt,,Tee,,\nt-m,t,,12,M\n")
    assert ([(p.name, len(p.variants)) for p in draft.products], draft.problems) == ([("Tee", 2)], [])


@pytest.mark.parametrize("heading", ["", "#", "Unnamed: 0", "idx"])
def test_an_index_column_is_left_out(read, heading):
    draft = read(f"{heading},sku,name,price\n1,a,Rug,5\n2,b,Mat,6\n")
    assert [(p.ref, p.values) for p in draft.products] == [("a", {}), ("b", {})]


def test_what_a_spreadsheet_spoilt_is_reported(read):
    draft = read("id,name,price,depth\n4.00638E+12,Rug,5,1\n2,Mat,6,#REF!\n3,Jug,7,2\n")
    assert [(p.row, p.column, p.skipped) for p in draft.problems] == [(2, "id", True), (3, "depth", False)]


GERMAN = "Liste\nArtikel;Preis;EK;Röstung;Bio\nMocca;9,50;4242;Hell;no\n"


def test_unknown_headings_are_offered_for_mapping(read):
    with pytest.raises(ColumnsNeeded) as refusal:
        read(GERMAN)
    assert list(refusal.value.roles) == ["Artikel", "Preis", "EK", "Röstung", "Bio"]
    assert refusal.value.samples["Preis"] == ["9,50"]


def test_a_mapping_overrides_what_was_worked_out(saved):
    mapping = {"Artikel": "name", "Preis": "price", "EK": "private", "Röstung": "option", "Bio": "ignore"}
    draft = formats.read(saved(GERMAN), Known(), mapping)
    [mocca] = draft.products
    assert (mocca.variants[0].price, mocca.variants[0].options, mocca.values) == (
        9.5,
        {"Röstung": "Hell"},
        {},
    )
    assert draft.roles == mapping
    assert "4242" not in repr(draft)


def test_confirming_the_roles_changes_nothing(saved):
    path = saved(",id,name,price,size,color\n0,1,Tee,5,S,Red\n1,1,Tee,6,M,Red\n")
    draft = formats.read(path, Known())
    assert formats.read(path, Known(), draft.roles) == draft


@pytest.mark.parametrize(
    ("mapping", "cause"),
    [
        ({"Artikel": "name", "Preis": "name"}, "both marked 'Name'"),
        ({"Farbe": "name"}, "no column 'Farbe'"),
        ({"Preis": "prize"}, "cannot hold 'prize'"),
    ],
)
def test_a_bad_mapping_is_refused(saved, mapping, cause):
    with pytest.raises(FileRefused, match=cause):
        formats.read(saved(GERMAN), Known(), mapping)


def test_rounded_barcodes_are_noted_once(read):
    notes = read(table("EAN", ["4.00638E+12", "5901234123457", "5.90123E+12"])).notes
    assert sum("rounded" in note for note in notes) == 1


@pytest.mark.parametrize("cell", ["4,006,381,333,931", "4.006.381.333.931", "4 006 381 333 931"])
def test_a_barcode_may_have_thousands_separators(read, cell):
    assert read(table("EAN", [cell])).products[0].variants[0].barcode == "4006381333931"
