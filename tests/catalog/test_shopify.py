import pytest

from catalog.importers.drafts import Stock
from catalog.models import Product

OLD = (
    "Handle,Title,Body (HTML),Vendor,Product Category,Type,Tags,Published,Status,Option1 Name,Option1 Value,"
    "Variant SKU,Variant Inventory Tracker,Variant Inventory Qty,Variant Inventory Policy,Variant Price,"
    "Variant Compare At Price,Image Src,Cost per item,Google Shopping / Gender,Google Shopping / Age Group"
)
NEW = (
    "URL handle,Title,Description,Vendor,Product category,Type,Tags,Published on online store,Status,"
    "Option1 name,Option1 value,SKU,Inventory tracker,Inventory quantity,Continue selling when out of stock,"
    "Price,Compare-at price,Product image URL,Cost per item,"
    "Google Shopping / Gender,Google Shopping / Age group"
)
ROWS = """
mitt,Mitt,<p>Very <b>warm</b></p><script>x()</script><ul><li>Wool</li><li>Lined</li></ul>,Polar,A > B,Gloves,\
"winter, wool",true,active,Size,S,'001,shopify,4,deny,20.00,25.00,https://example.com/1.jpg,4242,,adult
mitt,,,,,,,,,,M,002,shopify,-1,deny,20.00,,https://example.com/2.jpg
mitt,,,,,,,,,,L,003,shopify,0,continue,22.00
mitt,,,,,,,,,,XL,004,,0,deny,22.00
mitt,,,,,,,,,,,,,,,,,https://example.com/3.jpg
wax,Wax,,Polar,Sport > Care,,,true,draft,Title,Default Title,,,,,5.00,,,,female,adult
pole,Pole,,Polar,,Poles,,false,active,Title,One Size,,,,,9.00,,,,,adult
strap,Strap,,Polar,,Poles,,true,active,Title,Short,,,,,3.00,,,,,kids
strap,,,,,,,,,,Long,,,,,4.00
"""


@pytest.fixture(params=[OLD, NEW], ids=["old", "new"])
def draft(request, read):
    return read(request.param + ROWS)


def test_a_product_is_gathered_from_its_rows(draft):
    mitt = draft.products[0]
    assert (draft.format, draft.problems) == ("Shopify product CSV", [])
    assert (mitt.ref, mitt.name, mitt.brand, mitt.tags) == ("mitt", "Mitt", "Polar", "winter, wool")
    assert mitt.description == "Very warm\nWool\nLined"
    assert [image.source for image in mitt.images] == [f"https://example.com/{n}.jpg" for n in "123"]
    assert [(v.options["Size"], v.sku, v.price, v.compare_at_price, v.stock) for v in mitt.variants] == [
        ("S", "001", 20, 25, Stock(4, False)),
        ("M", "002", 20, None, Stock(0, False)),
        ("L", "003", 22, None, Stock(0, True)),
        ("XL", "004", 22, None, Stock(None, False)),
    ]
    assert "4242" not in repr(draft)


def test_drafts_and_hidden_products_are_unpublished(draft):
    assert [product.published for product in draft.products] == [True, False, False, True]


def test_the_type_is_the_category_and_else_the_product_category(draft):
    assert [product.categories for product in draft.products[:2]] == [[("Gloves",)], [("Sport", "Care")]]


def test_the_title_option_stays_only_where_it_tells_variants_apart(draft):
    options = [[variant.options for variant in product.variants] for product in draft.products[1:]]
    assert options == [[{}], [{}], [{"Option": "Short"}, {"Option": "Long"}]]


def test_only_well_filled_google_columns_become_attributes(draft):
    assert [attribute.key for attribute in draft.attributes] == ["age_group"]
    assert draft.products[3].values == {"age_group": ["kids"]}
    assert "1 of 4 products" in draft.notes[0]


def test_bad_rows_are_reported_once_and_the_rest_is_kept(read):
    draft = read(
        "Handle,Title,Option1 Name,Option1 Value,Variant Price\n"
        "a,Mitt,Size,S,free\na,,,M,5\na,,,m,6\nb,,,S,5\n,Cap,,,5\nc,Wax,,,oops\n"
    )
    mitt, cap = draft.products
    assert cap.ref == "cap"
    assert (mitt.name, [variant.options for variant in mitt.variants]) == ("Mitt", [{"Size": "M"}])
    assert [(problem.row, problem.column) for problem in draft.problems] == [
        (2, "Variant Price"),
        (4, ""),
        (5, "Title"),
        (7, "Variant Price"),
    ]


def test_metafields_that_describe_the_product_are_attributes_and_uncategorized_is_no_category(read):
    [mitt] = read(
        "Handle,Title,Product Category,Variant Price,Fabric (product.metafields.shopify.fabric),"
        "Bought from (product.metafields.custom.source),Pattern (product.metafields.custom.pattern)\n"
        "mitt,Mitt,Uncategorized,5,wool; silk,Ames,gid://shopify/Metaobject/1\n"
    ).products
    assert (mitt.categories, mitt.values) == (None, {"fabric": ["wool", "silk"]})


def test_a_gift_card_is_reported(load):
    [note] = load("Handle,Title,Variant Price,Gift Card\ngift,Gift,25,true\nwax,Wax,5,false\n").notes
    assert note.endswith("deliver these gift cards and downloads: Gift.")


def test_a_file_with_no_counts_leaves_those_that_the_store_has(load):
    load(OLD + ROWS)
    load(
        "Handle,Title,Option1 Name,Option1 Value,Variant Inventory Tracker,Variant Price\n"
        "mitt,Mitt,Size,S,shopify,20\n"
    )
    assert Product.objects.get(ref="mitt").variants.get().stock == 4


def test_a_draft_stays_one_whatever_its_later_rows_say(read):
    header = "Handle,Title,Option1 Name,Option1 Value,Variant Price,Published,Status\n"
    assert read(header + "t,Tee,Size,S,10,TRUE,draft\nt,Tee,Size,M,10,TRUE,\n").products[0].published is False
