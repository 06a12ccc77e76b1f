"""Google Merchant Center feeds."""

from decimal import Decimal
from pathlib import Path

SAMPLE = (Path(__file__).parent / "samples" / "google.csv").read_text(encoding="utf-8")


def test_only_a_group_with_options_is_one_product(read):
    draft = read(SAMPLE)
    tee, sofa, stool = draft.products
    assert (tee.ref, tee.name, tee.categories) == ("tee", "Café tee", [("Clothing", "Shirts")])
    assert [(v.sku, v.options, v.price, v.compare_at_price, v.stock.quantity) for v in tee.variants] == [
        ("0071", {"Size": "S"}, Decimal("19.50"), 25, None),
        ("0072", {"Size": "M"}, Decimal("21.50"), None, 0),
    ]
    assert (sofa.ref, stool.ref, draft.currency, draft.roles) == ("0081", "0091", "EUR", {})


def test_googles_category_stands_in_and_labels_are_left_out(read):
    draft = read(
        "id,title,price,image link,google product category,custom label 0\n"
        "a,Rug,5 USD,,598 - Home > Rugs,high margin\nb,Mat,5 USD,,598,\nc,Jug,5 EUR,,,\n"
    )
    assert [(p.categories, p.values) for p in draft.products] == [([("Home", "Rugs")], {}), ([], {})]
    assert "this price is in EUR" in draft.problems[0].cause


def test_a_column_of_the_merchants_own_is_kept(read):
    draft = read("id,title,price,image_link,availability,weave,supplier\na,Rug,5 USD,,in stock,Flat,Ames\n")
    assert draft.products[0].values == {"weave": ["Flat"]}


def test_unreadable_sale_dates_skip_the_item(read):
    draft = read(SAMPLE.replace("2099-03-04T23:59+0100", "soon"))
    assert [(problem.row, problem.column) for problem in draft.problems] == [(2, "sale_price_effective_date")]
    assert (draft.products[0].ref, draft.products[0].whole) == ("tee", False)
