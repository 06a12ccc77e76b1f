"""Other platforms' exports. The files in samples/platforms are our own, under each platform's headings."""

import csv
import io
from decimal import Decimal
from pathlib import Path

import pytest

from catalog.importers import formats
from catalog.importers.drafts import ColumnsNeeded, FileRefused, Known
from catalog.models import Attribute, Category, Product, Variant
from catalog.records import record
from catalog.search import Query, search
from shop.models import Store
from tests.catalog.test_file_types import FORMS
from tests.catalogs import snapshot

FOLDER = Path(__file__).parent / "samples" / "platforms"
PLATFORMS = [
    *("squarespace", "wix", "magento", "prestashop", "bigcommerce", "bigcommerce_bulk"),
    *("square", "etsy", "ebay"),
]


def sample(name):
    return next(FOLDER.glob(f"{name}.*")).read_text(encoding="utf-8")


def on_sale():
    """Each published product's variants: their options, price, former price and stock."""
    return {
        product.name: [
            (*v.options.values(), v.price, *filter(None, [v.compare_at_price]), v.stock)
            for v in product.variants.all()
        ]
        for product in Product.objects.filter(published=True)
    }


EXPECTED = {
    "squarespace": ({"Oak Tray": [(40, 5)], "Wool Cap": [("S", 20, 3), ("L", 22, 4)]}, []),
    "prestashop": ({"Olive Oil 500 ml": [(9, 12)], "Wooden Spoon": [(4, 3)]}, ["Truffle Salt 100 g"]),
    "wix": (
        {"Linen Apron": [("S", 30, 4), ("L", 35, 0)], "Clay Jug": [(40, 50, 7)], "Tin Whistle": [(9, 2)]},
        [],
    ),
    "magento": (
        {"Harbour Hoodie": [("S", 50, 10), ("L", 50, 10)], "Steel Bottle": [(20, 5)]},
        ["Withdrawn Satchel"],
    ),
    "square": ({"House Blend": [("250 g", 9, 6), ("1 kg", 30, 0)]}, ["Staff Lunch", "Old Mug"]),
    "bigcommerce": (
        {"Cord Jacket": [("S", 80, 4), ("L", 85, 2)], "Brass Hook": [(6, 0)]},
        ["Next Season Scarf"],
    ),
    "bigcommerce_bulk": (
        {
            "Trail Flask": [
                *(("Small", "Teal", 20, 3), ("Large", "Teal", 25, 4)),
                *(("Large", "Rust", 27.5, 5), ("Huge", "Rust", 40, 0)),
            ],
            "Camp Mug": [("Teal", 6, 8, 7), ("Rust", 6, 8, 7)],
            "Route Guide": [(3, None)],
        },
        [],
    ),
    "etsy": (
        {
            "Fox Print Tee": [(size, 24, 30) for size in "SML"],
            "Moss Brooch": [(12, 1)],
            "Fern Brooch": [(14, 1)],
        },
        [],
    ),
    "ebay": ({"Enamel Teapot": [(Decimal("19.99"), 0)], "Work Gloves": [("M", 8, 4), ("L", 9, 5)]}, []),
    "amazon_quote": ({"Cork Mat": [(15, 4)], '"Zen" Strap': [(7, 2)]}, ["Cork Block", "Cork Roller"]),
    "medusa": ({"Rain Hat": [("S", 20, None), ("L", 21, None)]}, ["Sun Hat"]),
    "meta": ({"Felt Slippers": [(30, 2)]}, ["Retired Slippers"]),
    "placeholders": ({"ALDER": [(265, None)], "BIRCH": [(995, 1195, None)], "CEDAR": [(95, None)]}, []),
    "zero_price": ({"Lip Balm": [(4.5, None)]}, []),
    "initial_price": ({"Cat Bowl": [(5, 8, None)]}, []),
    "shopify_no_quantity": ({"Brass Bell": [(15, 0)]}, []),
}


@pytest.mark.parametrize("name", EXPECTED)
def test_what_is_on_sale_and_that_importing_again_changes_nothing(load, name):
    load(sample(name))
    unpublished = list(Product.objects.filter(published=False).values_list("name", flat=True))
    assert (on_sale(), unpublished) == EXPECTED[name]
    again = load(sample(name))
    assert (again.added, again.changes) == (0, ())


@pytest.mark.parametrize(
    ("name", "secrets"),
    [
        ("prestashop", ["Acme", "18"]),
        ("square", ["Acme", "AR-1", "3.1", "High Street"]),
        ("bigcommerce", ["A-14", "31", "23"]),
        ("bigcommerce_bulk", ["D-4", "4242"]),
        ("ebay", ["shelf3", "Watchers", "Sold"]),
        ("wix", ["11", "18"]),
    ],
)
def test_the_merchants_own_columns_are_not_stored(load, name, secrets):
    load(sample(name))
    products, attributes = snapshot()
    stored = repr([*products.values(), attributes, list(Category.objects.values_list("name"))])
    assert [secret for secret in secrets if secret in stored] == []


@pytest.mark.parametrize(
    ("name", "ref", "categories", "images", "values"),
    [
        ("squarespace", "p1", [("kitchen", "trays")], 2, {}),
        ("prestashop", "1", [("Pantry",)], 1, {}),
        ("wix", "product_1", [("Kitchen",), ("Gifts",)], 0, {}),
        ("magento", "HD1", [("Men", "Hoodies")], 0, {"material": ["Cotton"]}),
        ("bigcommerce", "11", None, 1, {}),
        ("bigcommerce_bulk", "31", [("Outdoor", "Flasks"), ("Sale",)], 1, {}),
        ("etsy", "fox-print-tee", None, 1, {"material": ["cotton"]}),
        ("ebay", "110000000001", [("Teapots",)], 0, {"condition": ["Used"]}),
        ("medusa", "prod_1", None, 0, {}),
        ("initial_price", "9", None, 0, {"material": ["Steel"]}),
        ("woo_newline", "SCR", None, 0, {"size": ["80 x 80", "90 x 90"]}),
    ],
)
def test_the_first_products_details(saved, name, ref, categories, images, values):
    first = formats.read(saved(sample(name)), Known(currency="USD")).products[0]
    assert (first.ref, first.categories, len(first.images), first.values) == (ref, categories, images, values)


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("placeholders", "Row 4, column 'width': 'ask us' is not a number"),
        ("zero_price", "Held back, because their price is 0 or missing: Eye Pencil, Face Mist."),
        ("shopify_no_quantity", "Stock is tracked but came with no counts"),
        ("ebay", "as attributes: Sold quantity, Watchers."),
        ("bigcommerce_bulk", "and downloads: Route Guide."),
    ],
)
def test_the_report_says_what_was_not_taken(load, name, told):
    assert told in "\n".join(load(sample(name)).lines())


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("name", PLATFORMS)
def test_a_resaved_export_reads_the_same(read, name, form):
    rows = list(csv.reader(io.StringIO(sample(name)), delimiter=";" if name == "prestashop" else ","))
    clean, draft = read(sample(name)), read(FORMS[form](rows))
    assert (draft.format, draft.products, draft.problems) == (clean.format, clean.products, [])


def test_prices_in_several_currencies_are_the_stores_or_asked_about(load):
    Store.objects.create(currency="GBP")
    with pytest.raises(ColumnsNeeded, match="prices in EUR and USD; say which"):
        load(sample("medusa"))
    load(sample("medusa"), mapping={"Variant Price EUR": "price"})
    assert (Store.current().currency, record("prod_1").variants[0].price) == ("EUR", 18)


def test_a_file_with_no_names_updates_products_and_codes_are_found(load):
    load(sample("product_codes"))
    for text, ref in [
        *(("K7730215", "5"), ("7730215", "5"), ("ZED.0412", "3"), ("21-04", "4"), ("LMP220", "1")),
        *(("4006381333931", "1"), ("C++", "7"), ("S20+", "10")),
    ]:
        assert ref in [card.ref for card in search(Query(text=text), 2).cards]
    assert load(sample("update_without_name")).changed == 1
    lamp = record("1")
    assert (lamp.name, lamp.variants[0].price, lamp.variants[0].available) == ("Arc Desk Lamp", 44, False)


@pytest.mark.parametrize("name", ["squarespace", "wix", "magento", "prestashop", "square", "etsy", "ebay"])
def test_a_file_that_was_imported_as_a_plain_table_makes_no_duplicates(load, monkeypatch, name):
    with monkeypatch.context() as patch:
        patch.setattr(formats, "PLATFORMS", [])
        assert load(sample(name)).draft.format == "plain table"
    before = set(Variant.objects.exclude(sku__contains=",").exclude(sku="").values_list("pk", "sku"))
    load(sample(name))
    assert {name: sorted(offers) for name, offers in on_sale().items()} == {
        name: sorted(offers) for name, offers in EXPECTED[name][0].items()
    }
    assert Product.objects.count() == sum(map(len, EXPECTED[name]))
    after = set(Variant.objects.values_list("pk", "sku"))
    assert {pk for pk, sku in before if sku in dict(after).values()} <= dict(after).keys()
    assert (load(sample(name)).added, load(sample(name)).changed) == (0, 0)


def test_what_a_plain_import_showed_of_a_platforms_columns_is_taken_back_once(load):
    load(
        "id,name,price,Bin Picking Number\n11,Cord Jacket,80,A-14\n",
        mapping={"Bin Picking Number": "attribute"},
    )
    load(sample("bigcommerce"))
    jacket = Product.objects.get(ref="11")
    assert not jacket.values.exists()
    jacket.values.create(attribute=Attribute.objects.create(key="type", name="Type"), value="Coat")
    assert load(sample("bigcommerce")).changed == 0


def test_a_held_column_can_be_shown_but_not_given_a_role(load):
    load(sample("ebay"), mapping={"Watchers": "attribute"})
    assert record("110000000001").details["watchers"].text == "3"
    with pytest.raises(FileRefused, match="choose from attribute, private, ignore"):
        load(sample("ebay"), mapping={"Watchers": "price"})


WIX = (
    "handleId,fieldType,name,productImageUrl,price,surcharge,visible,discountMode,discountValue,inventory,"
    "productOptionName1,productOptionDescription1,additionalInfoTitle1,additionalInfoDescription1\n"
)


def test_wix_choices_with_no_rows_share_a_stock_and_a_hidden_product_stays_hidden(read):
    jug, mug = read(
        f"{WIX}a,Product,Jug,ab_1~mv2.png,30,,true,AMOUNT,5,4,Color,"
        '"#ff0000:Red;rgb(0, 0, 0):Black",Care,Rinse\n'
        "b,Product,Mug,,0.0,,false,PERCENT,0,0,Size,S;L\nb,Variant,,,,9,true,,,2,,S\n"
    ).products
    assert [(v.options, v.price, v.stock.quantity, v.pool) for v in jug.variants] == [
        ({"Color": color}, 25, 4, "product") for color in ("Red", "Black")
    ]
    assert (jug.images[0].source, jug.values) == (
        "https://static.wixstatic.com/media/ab_1~mv2.png",
        {"care": ["Rinse"]},
    )
    assert (mug.published, [(v.price, v.stock.quantity) for v in mug.variants]) == (False, [(9, 2)])


MAGENTO = (
    "sku,store_view_code,product_type,categories,name,product_online,visibility,price,additional_attributes,"
    "qty,is_in_stock,manage_stock,use_config_manage_stock,configurable_variations\n"
)


def test_magentos_store_views_stock_switches_and_unsold_kinds(read):
    draft = read(
        f'{MAGENTO}A,,simple,"Default Category/Art/Cats, Dogs,Default Category",Print,1,Catalog,9,'
        '"paper=Matt,cost=4242",100,0,1,1\nA,de,,,Druck,2,,7\nB,,simple,,Card,1,Search,2,,0,1,0,0\n'
        "C,,simple,,Part,1,Not Visible Individually,2,,1,1,0,1\nD,,bundle,,Kit,1,Catalog,5,,0,1,1,1\n"
        'E,,configurable,,Tee,1,Catalog,,,0,1,1,1,"sku=absent,size=S"\n'
    )
    assert [
        (p.name, p.published, p.variants[0].price, p.variants[0].stock.quantity) for p in draft.products
    ] == [*(("Print", True, 9, 0), ("Card", True, 2, None), ("Part", False, 2, 1), ("Kit", False, 5, 0))]
    assert (draft.products[0].categories, draft.products[0].values) == (
        [("Art", "Cats, Dogs")],
        {"paper": ["Matt"]},
    )
    assert "none of its variants is in the file" in draft.problems[-1].cause


def test_squares_locations_are_summed_and_namesakes_stay_apart(read):
    draft = read(
        "Token,Item Name,Variation Name,Price,Current Quantity North,Current Quantity South\n"
        "A,Tote,Regular,9,4,-1\nB,Tote,Regular,12,,\nC,Cake,Slice,variable,,\n"
    )
    assert [(v.price, v.stock.quantity) for p in draft.products for v in p.variants] == [(9, 3), (12, None)]
    assert len({product.ref for product in draft.products}) == 2


def test_the_status_in_prestashops_list_does_not_hide_what_is_in_stock(read):
    [soap] = read(
        '"Product ID";Image;Nom;Référence;Catégorie;"Montant HT";"Montant TTC";Quantité;État\n'
        "4;;Savon;S4;Bain;3.250000;3,90 €;7;0\n"
    ).products
    assert (soap.published, soap.variants[0].price, soap.variants[0].stock.quantity) == (None, 3.25, 7)


def test_prestashops_combinations_add_to_the_products_price_only_once(load):
    combinations = (
        "Product ID*;Attribute (Name:Type:Position)*;Value (Value:Position)*;Reference;"
        "Impact on price;Quantity\n"
        "3;Wood:select:0, Size:select:1;Beech:0, S:1;SPN-S;0;2\n"
        "3;Wood:select:0, Size:select:1;Oak:0, L:1;;1.5;5\n"
    )
    with pytest.raises(FileRefused, match="Import the products first"):
        load(combinations)
    for file in (sample("prestashop"), combinations, combinations, sample("prestashop")):
        load(file)
    assert on_sale()["Wooden Spoon"] == [("S", "Beech", 4, 2), ("L", "Oak", 5.5, 5)]


ETSY = "TITLE,PRICE,CURRENCY_CODE,QUANTITY,MATERIALS,IMAGE1,VARIATION 1 NAME,VARIATION 1 VALUES,SKU\n"


def test_etsys_larger_packs_wait_for_a_price_which_then_outlasts_imports_and_a_new_title(load):
    file = f'{ETSY}Bulbs,6,USD,20,,https://example.com/b.jpg,Amount,"4x bulbs,1x bulb","B-2,B-1"\n'
    load(file)
    assert on_sale() == {"Bulbs": [("4x bulbs", 6, 0), ("1x bulb", 6, 20)]}
    assert set(Variant.objects.values_list("sku", flat=True)) == {""}
    Variant.objects.filter(stock=0).update(price=20)
    load(file.replace("Bulbs", "Tulip bulbs"))
    assert on_sale() == {"Tulip bulbs": [("4x bulbs", 20, 20), ("1x bulb", 6, 20)]}


def test_one_price_for_all_does_not_undo_a_variants_sale(load):
    load(sample("etsy"))
    Variant.objects.filter(sku="FOX-S").update(price=20, compare_at_price=24)
    assert load(sample("etsy")).changed == 0


def test_ebays_template_has_variations_on_the_next_rows_and_an_auction_is_not_sold(read):
    boots, vase = read(
        "#INFO,Version=1.0.0\n*Action(SiteID=UK|Currency=GBP),ItemID,*Title,*Format,*StartPrice,*Quantity,"
        "RelationshipDetails,C:Brand,C:Upper\nAdd,,Boots,FixedPrice,,,Size=8;9|Color=Tan,Oak,Suede\n"
        ",,,,50,1,Size=8|Color=Tan\n,,,,55,2,Size=9|Color=Tan\nAdd,,Vase,Auction,.99,1\n"
    ).products
    assert [(v.options, v.price) for v in boots.variants] == [
        ({"Size": "8", "Color": "Tan"}, 50),
        ({"Size": "9", "Color": "Tan"}, 55),
    ]
    assert (boots.brand, boots.values, vase.published) == ("Oak", {"upper": ["Suede"]}, False)


def test_bigcommerce_runs_options_together_and_lists_images_in_any_order(read):
    [tee] = read(
        "Item,ID,Name,Options,Inventory Tracking,Current Stock,Price,Image URL (Import),Image is Thumbnail\n"
        "Product,1,Tee,,none,0,9\nVariant,1,,Type=Radio|Name=Size|Value=XSType=Swatch|Name=Color|Value=Ash[#ccc],,0\n"
        "Image,1,,,,,,https://example.com/2.jpg,FALSE\nImage,2,,,,,,https://example.com/1.jpg,TRUE\n"
    ).products
    assert [(v.options, v.stock.quantity) for v in tee.variants] == [({"Size": "XS", "Color": "Ash"}, None)]
    assert [image.source[-5] for image in tee.images] == ["1", "2"]


@pytest.mark.parametrize(
    "file",
    [
        "title,price,currency code,image 1,material,stock,active\nMug,10,USD,,Clay,0,no",
        "id,name,image,reference,quantity,base price,status\n1,Mug,,M,0,10,draft",
        "Item Number,Title,Current Price,Custom label,Available Quantity,Active\n1,Mug,10,,0,no",
        "sku,name,price,stock,product online\nM,Mug,10,0,0",
        "id,title,price,image link,product type,stock quantity,published\n1,Mug,10,,Mugs,0,no",
    ],
)
def test_a_table_that_only_looks_like_a_platforms_keeps_its_stock_and_status(read, file):
    [mug] = read(file).products
    assert (mug.published, mug.variants[0].price, mug.variants[0].stock.quantity) == (False, 10, 0)


def test_a_files_combinations_are_limited(read, monkeypatch):
    monkeypatch.setattr("catalog.importers.fields.MOST_ROWS", 2)
    with pytest.raises(FileRefused, match="options make more than 2 variants"):
        read(sample("etsy"))
