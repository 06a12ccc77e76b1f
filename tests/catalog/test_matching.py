"""Finding a file's products in the store, when their ids or SKUs have changed or are missing."""

import pytest

from catalog.importers.drafts import ColumnsNeeded
from catalog.models import Product, Variant
from catalog.records import record
from tests.catalog.test_platforms import sample

WOO = "ID,Type,SKU,Name,Published,Regular price\n"
CLOGS = (
    "id,name,price,size,sku,stock,color\n1,Clog,10,S,c-s,3,Red\n1,Clog,12,M,c-m,4,Red\n2,Mule,20,,m,1,Tan\n"
)


def offers():
    return list(Variant.objects.values_list("product__name", "sku", "price", "stock"))


def test_a_sku_that_is_added_makes_no_second_product(load):
    load(sample("woo_sku_before"))
    load(sample("woo_sku_after"))
    assert offers() == [("Maple Bowl", "BOWL-1", 24, None)]


def test_one_imported_with_no_alias_is_known_by_its_id_and_name(load):
    load(sample("woo_sku_before"))
    Product.objects.update(alias="")
    assert load(sample("woo_sku_after")).added == 0


def test_a_changed_sku_keeps_the_products_ref_through_a_later_change_of_name(load):
    for row in ("7,simple,A,Bowl,1,5", "7,simple,B,Bowl,1,6", "7,simple,B,Deep bowl,1,7"):
        load(WOO + row)
    assert (Product.objects.get().ref, offers()) == ("A", [("Deep bowl", "B", 7, None)])


def test_another_shops_product_with_the_same_id_is_another_product(load):
    load(WOO + "7,simple,A,Bowl,1,5")
    assert load(WOO + "7,simple,Z,Lamp,1,9").added == 1


@pytest.mark.parametrize(
    ("row", "added"),
    [("B,Bowl,6,Oak,Red", 0), (",Bowl,6,Oak,Red", 0), ("B,Bowl,6,Ash,Red", 1), ("B,Bowl,6,Oak,Tan", 1)],
)
def test_in_a_table_of_skus_the_name_tells_unless_something_else_differs(load, row, added):
    load("sku,name,price,brand,color\nA,Bowl,5,Oak,Red\n")
    assert load(f"sku,name,price,brand,color\n{row}\n").added == added


def test_another_id_is_another_product_whatever_its_name(load):
    load("id,name,price\n1,Bowl,5\n")
    assert load("id,name,price\n2,Bowl,5\n").added == 1


def test_an_empty_sku_is_no_reason_to_skip_but_a_total_is(read):
    draft = read("sku,name,price\nA,Bowl,5\n,Tin whistle,9\n,Total,14\n")
    assert ([product.ref for product in draft.products], "totals" in draft.notes[-1]) == (
        ["A", "tin-whistle"],
        True,
    )


def test_a_list_of_skus_updates_variants_and_nothing_else(load):
    load(CLOGS)
    report = load("sku,price,stock\nc-m,13,\nc-s,,0\nm,21,5\nabsent,1,1\n")
    assert offers() == [("Clog", "c-s", 10, 0), ("Clog", "c-m", 13, 4), ("Mule", "m", 21, 5)]
    assert [(one.name, one.fields) for one in report.changes] == [
        ("Clog", ("price", "stock")),
        ("Mule", ("price", "stock")),
    ]
    assert "no product with the id or SKU 'absent'" in report.draft.problems[0].cause


def test_a_named_price_list_of_variants_makes_no_products_of_them(load):
    load(CLOGS)
    assert load("sku,name,price,color\nc-s,Clog S,11,\nc-m,Clog M,14,\n").added == 0
    clog = record("1")
    assert (clog.name, clog.details["color"].text, [v.price for v in clog.variants]) == (
        "Clog",
        "Red",
        [11, 14],
    )


def test_a_list_of_ids_with_skus_or_only_stock(load):
    load(CLOGS)
    load("id,sku,stock\n1,c-s,7\n1,c-m,8\n")
    load("id,stock\n2,9\n")
    assert [stock for *_, stock in offers()] == [7, 8, 9]


def test_a_nameless_file_that_matches_nothing_asks_for_its_columns(load):
    load(CLOGS)
    with pytest.raises(ColumnsNeeded, match="no product with the id or SKU '9'"):
        load("id,Thing,price\n9,Boot,5\n")


def test_a_sku_is_not_mistaken_for_another_products_id(load):
    load("id,sku,name,price\n1,2,Jug,5\n2,1,Cup,6\n1001,Z,Rug,7\n")
    load("sku,price\n2,11\n")
    for _ in range(2):
        load("sku,name,price\n1001,Lamp,9\n")
    assert [offer[:3] for offer in offers()] == [
        ("Jug", "2", 11),
        ("Cup", "1", 6),
        ("Rug", "Z", 7),
        ("Lamp", "1001", 9),
    ]


def test_a_sku_that_passes_to_another_product_leaves_the_first_as_it_is(load):
    load(WOO + "11,simple,A,Jug,1,5")
    jug = Product.objects.get()
    for _ in range(2):
        load(WOO + "11,simple,A-OLD,Jug,1,5\n12,simple,A,Vase,1,9")
    assert (Product.objects.get(name="Jug"), Product.objects.count()) == (jug, 2)


def test_a_name_alone_never_removes_variants(load):
    load(CLOGS)
    load("sku,name,size,price\nZ9,Clog,XL,30\n")
    assert record("1").options == {"Size": ["S", "M"]}


def test_namesakes_that_one_file_lists_are_two_products(load):
    for rows in ("A1,Candle,10", "B7,Candle,25", "A1,Candle,10\nB7,Candle,25"):
        load(f"sku,name,price\n{rows}\n")
    assert sorted(offer[1:3] for offer in offers()) == [("A1", 10), ("B7", 25)]
    assert Product.objects.count() == 2


def test_a_product_whose_ref_was_changed_in_admin_is_known_by_its_name_and_sku(load):
    load(CLOGS)
    Product.objects.filter(ref="1").update(ref="clog")
    assert load(CLOGS).added == 0


@pytest.mark.parametrize("heading", ["rrp", "compare at price", "buying price"])
def test_no_other_price_replaces_a_stored_one(load, heading):
    load(CLOGS)
    load(f"id,stock,{heading}\n2,4,35\n")
    assert offers()[2] == ("Mule", "m", 20, 4)


def test_a_nameless_list_adds_no_variant(load):
    load(CLOGS)
    report = load("id,size,price\n1,S,11\n1,Medium,13\n")
    assert ([offer[2] for offer in offers()], report.skipped) == ([11, 12, 20], 1)


def test_a_namesake_that_comes_and_goes_does_not_duplicate_the_first(load):
    for rows in ("Vase,10,blue", "Vase,10,blue\nVase,30,red", "Vase,10,blue"):
        load(f"name,price,description\n{rows}\n")
    assert sorted(Product.objects.values_list("description", flat=True)) == ["blue", "red"]


def test_a_list_of_woocommerces_ids_finds_its_products(load):
    load(WOO + "12,simple,A,Jug,1,5\n13,simple,12,Cup,1,6")
    load("ID,price\n12,30\n")
    assert [offer[2] for offer in offers()] == [30, 6]


def test_a_new_name_and_sku_at_once_are_followed_where_the_other_ids_agree(load):
    others = "2,simple,B,Cup,1,6\n3,simple,C,Rug,1,7\n"
    load(f"{WOO}{others}1,simple,A,Jug,1,5")
    assert load(f"{WOO}{others}1,simple,Z,Ewer,1,5").added == 0


@pytest.mark.parametrize("update", ["sku,stock\nT,2\n", "id,stock\np,2\n"])
def test_a_shared_stock_is_updated_by_its_products_sku_or_id(load, update):
    header = "handleId,fieldType,name,sku,price,inventory,productOptionName1,productOptionDescription1\n"
    load(header + "p,Product,Tee,T,9,5,Size,S;M\n")
    load(update)
    assert offers() == [("Tee", "T", 9, 2)] * 2
