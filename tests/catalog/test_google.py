"""Google Merchant Center feeds."""

from decimal import Decimal
from pathlib import Path

import pytest

from catalog.models import Product
from catalog.records import record

SAMPLE = (Path(__file__).parent / "samples" / "google.csv").read_text(encoding="utf-8")


def test_only_a_group_with_options_is_one_product(read):
    draft = read(SAMPLE)
    tee, sofa, stool = draft.products
    assert (tee.ref, tee.name, tee.categories) == ("tee", "Café tee", [("Clothing", "Shirts")])
    assert [(v.sku, v.options, v.price, v.compare_at_price, v.stock.quantity) for v in tee.variants] == [
        ("0071", {"Size": "S"}, Decimal("19.50"), 25, None),
        ("0072", {"Size": "M"}, Decimal("21.50"), None, 0),
    ]
    assert (sofa.ref, stool.ref, draft.currency) == ("0081", "0091", "EUR")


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


def test_unreadable_sale_dates_cost_the_sale(read):
    draft = read(SAMPLE.replace("2099-03-04T23:59+0100", "soon"))
    assert [(problem.row, problem.column) for problem in draft.problems] == [(2, "sale_price_effective_date")]
    assert draft.products[0].variants[0].price == 25


FEED = "id,title,price,image_link,availability"


@pytest.mark.parametrize(
    ("heading", "cell", "for_sale"),
    [
        *(("pause", "all", False), ("pause", "", True)),
        *(("expiration_date", "2020-01-01T10:00+0100", False), ("expiration_date", "2090-01-01", True)),
        *(("installment", "24:30 USD", False), ("installment", "10:10.50 USD", True)),
        ("subscription_cost", "month:12:35.00USD", False),
    ],
)
def test_what_is_paused_expired_or_paid_for_later_is_not_sold(load, heading, cell, for_sale):
    load(f"{FEED},{heading}\na,Phone,99 USD,,in stock,{cell}\n")
    assert Product.objects.get().published == for_sale


def test_a_preorder_is_not_sold_as_if_it_were_in_stock(load):
    report = load(f"{FEED}\na,Phone,99 USD,,preorder\n")
    assert (record("a").left, report.notes[0].endswith(": Phone.")) == (0, True)


def test_a_group_keeps_its_ref_and_name_as_it_shrinks_and_grows(load):
    rows = [f"t{size},Tee - {size},9 USD,,in stock,tee,{size}\n" for size in "SM"]
    for listed, sizes in ((rows, ["S", "M"]), (rows[1:], ["M"]), (rows, ["M", "S"])):
        load(f"{FEED},item_group_id,size\n{''.join(listed)}")
        assert (Product.objects.get().name, record("tee").options) == ("Tee", {"Size": sizes})


def test_an_item_that_gains_a_sibling_stays_one_product(load):
    rows = [f"t{size},Tee,9 USD,,in stock,tee,{size}\n" for size in "SM"]
    for listed in (rows[:1], rows, rows[1:]):
        load(f"{FEED},item_group_id,size\n{''.join(listed)}")
    assert (Product.objects.count(), record("tS").options) == (1, {"Size": ["M"]})


def structured(memory):
    title = "<g:digital_source_type>default</g:digital_source_type><g:content>Slate</g:content>"
    return f"""<item><g:id>s{memory}</g:id><g:item_group_id>slate</g:item_group_id><g:price>99 USD</g:price>
        <g:structured_title>{title}</g:structured_title><g:availability>in stock</g:availability>
        <g:variant_option><g:name>Memory</g:name><g:value>{memory} GB</g:value></g:variant_option>
        <g:variant_option><g:name>Shell</g:name><g:value>Grey</g:value></g:variant_option>
        <g:product_detail><g:section_name>Screen</g:section_name><g:attribute_name>Zorbl</g:attribute_name>
        <g:attribute_value>Matt</g:attribute_value></g:product_detail>
        <g:product_highlight>Light, thin</g:product_highlight><g:product_highlight>Quiet</g:product_highlight>
        </item>"""


@pytest.mark.parametrize(
    "file",
    [
        "id\titem_group_id\tstructured_title\tprice\tavailability\tvariant_option\tproduct_detail\tproduct_highlight\n"
        + "".join(
            f's{n}\tslate\tdefault:"Slate"\t99 USD\tin stock\tMemory:{n} GB,Shell:Grey\tScreen:Zorbl:Matt\t'
            '"Light, thin","Quiet"\n'
            for n in (64, 128)
        ),
        f'<rss xmlns:g="http://base.google.com/ns/1.0"><channel>{structured(64)}{structured(128)}</channel></rss>',
    ],
    ids=["text", "xml"],
)
def test_structured_titles_options_details_and_highlights(read, file):
    [slate] = read(file).products
    assert (slate.name, slate.description, slate.values) == (
        "Slate",
        "Light, thin\nQuiet",
        {"zorbl": ["Matt"]},
    )
    assert [v.options for v in slate.variants] == [{"Memory": f"{n} GB", "Shell": "Grey"} for n in (64, 128)]


def test_an_expired_item_is_sold_out_and_leaves_its_group_on_sale(load):
    rows = (
        f"t{size},Tee,9 USD,,in stock,tee,{size},{year}-01-01\n" for size, year in (("S", 2020), ("M", 2090))
    )
    load(f"{FEED},item_group_id,size,expiration_date\n{''.join(rows)}")
    assert ([v.limit for v in record("tee").variants], Product.objects.get().expires.year) == (
        [0, None],
        2090,
    )
