"""Export followed by import: nothing changes in the same store, and an empty one becomes the same."""

import csv
import io
import random
from decimal import Decimal

import pytest
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.core.management import CommandError, call_command
from hypothesis import given, settings
from hypothesis import strategies as st

from catalog.exporting import csv_lines
from catalog.importers import notation
from catalog.importers.drafts import FileRefused
from catalog.models import Attribute, Brand, Category, Product, ProductImage, Variant
from shop.importing import import_file
from shop.models import Store
from tests.catalogs import snapshot

PIECES = [
    *("Oak", "oak", "Café", "Cafe", "Cafe\u0301", "CafÃ©", "靴", "👟", "n/a", "none", "yes"),
    *("007", "1234567890123456", "1,5", "=1+1", "+2", "-3", "@sum", "＝1", '="x"', "'", "'12"),
    *('"', '"a"', "\\", "\\n", "[1]", "{", "<b>x</b>", "&amp;", ">", " > ", "|", ",", ";", ": "),
    *(" ", "  ", "\t", "\n", "\r\n", "\xa0", "\u200b", "\ufeff", "\x1b[0m"),
]
FILE = """id,name,price,size,sku,stock,category,Weight (kg),image
1,Clog,10,S,007,3,Home > Slippers,0.5,https://example.com/a.jpg
1,,12,M,008,0
2,Mule,20,S,,,Outdoor,1
"""


def fill(seed):
    """A catalog of awkward text, made without the importer."""
    dice = random.Random(seed)

    def text():
        return "".join(dice.choices(PIECES, k=dice.choice([1, 1, 2, 4])))

    def some(items, most):
        return dice.sample(items, dice.randint(0, most))

    names = {name.lower(): name for name in ["Café", "Cafe", text(), text(), text()]}
    brands = [Brand.objects.create(name=name) for name in names.values()]
    categories = []
    for name in [*names.values(), "Cafe"]:
        parent = categories[-1] if name in [c.name for c in categories] else dice.choice([None, *categories])
        categories.append(Category.objects.create(name=name, parent=parent))
    makers = {
        "choice": lambda: [text()],
        "choices": lambda: list(dict.fromkeys([text(), text(), text()])),
        "text": lambda: [text()],
        "number": lambda: [dice.choice(["1.250", "-4", "007", "1e3", "0"])],
        "boolean": lambda: [dice.choice(["yes", "No"])],
    }
    attributes = [
        Attribute.objects.create(
            name=text(), key=f"a_{kind}", kind=kind, unit=dice.choice(["", "kg", '"', "°C"])
        )
        for kind in makers
    ]
    for ref in dict.fromkeys(text() for _ in range(25)):
        product = Product.objects.create(
            ref=ref,
            name=text(),
            description=dice.choice(["", text(), f"{text()}\n\n{text()}"]),
            tags=dice.choice(["", text()]),
            brand=dice.choice([None, *brands]),
            published=dice.random() < 0.7,
            demo=dice.random() < 0.3,
        )
        product.categories.set(some(categories, 3))
        for attribute in some(attributes, 4):
            for value in makers[attribute.kind]():
                product.values.create(attribute=attribute, value=value)
        for n in range(dice.randint(1, 3)):
            product.variants.create(
                options={text(): f"{text()}{n}", "Size": text()} if n or dice.random() < 0.5 else {},
                sku=dice.choice(["", "shared", text()]),
                price=Decimal(dice.choice(["0", "1.25", "1299", "9999999999.99"])),
                compare_at_price=dice.choice([None, 0, 2000]),
                stock=dice.choice([None, 0, 1, 1000]),
                backorder=dice.random() < 0.3,
            )
        for n in range(dice.randint(0, 3)):
            local = {"file": default_storage.save("products/my lamp.png", ContentFile(b"picture"))}
            source = dice.choice([local, {"address": f"https://example.com/w_1,h_2|{n}.jpg?a=1&amp;b"}])
            product.images.create(**source, alt=dice.choice(["", text()]), position=dice.choice([0, 7]))


def empty_the_store():
    Category.objects.update(parent=None)
    for model in (Product, Category, Brand, Attribute):
        model.objects.all().delete()


def exported():
    return "".join(csv_lines())


@pytest.mark.parametrize("seed", range(6))
def test_any_catalog_comes_back_as_it_was(load, settings, tmp_path, seed):
    fill(seed)
    whole, portable, file = snapshot(), snapshot(local_pictures=False), exported()
    rows = [list(model.objects.values()) for model in (Variant, ProductImage, Category, Brand)]
    report = load(file)
    assert (report.added, report.changed_sample, report.draft.problems) == (0, (), [])
    assert (report.unchanged, snapshot()) == (Product.objects.count(), whole)
    assert [list(model.objects.values()) for model in (Variant, ProductImage, Category, Brand)] == rows

    cells = [cell for row in csv.reader(io.StringIO(file, newline="")) for cell in row]
    assert not [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@＝")) or cell[:1].isspace()]

    empty_the_store()
    settings.MEDIA_ROOT = tmp_path / "elsewhere"
    report = load(file)
    assert snapshot() == portable
    assert {(problem.column, problem.skipped) for problem in report.draft.problems} == {("Images", False)}


@settings(derandomize=True, deadline=None)
@given(
    st.lists(
        st.lists(st.text(st.characters(min_codepoint=1, codec="utf-8")), min_size=1, max_size=3), max_size=3
    )
)
def test_the_notation_carries_any_text(groups):
    assert notation.read_groups(notation.write_groups(groups, " > "), " > ") == groups


def test_ordinary_cells_are_plain_to_read(load):
    load(FILE)
    header, *rows = csv_lines([Product.objects.get(ref="1").pk], currency="USD")
    assert header.endswith(",Shared stock,Attribute: Weight | weight | number | kg,As exported\r\n")
    assert [row.rpartition(",")[0] for row in rows] == [
        "1,Clog,Size: S,'007,10.00,,USD,3,no,yes,,Home > Slippers,,,https://example.com/a.jpg,,no,,,,,,0.5",
        "1,,Size: M,'008,12.00,,USD,0,no,,,,,,,,,,,,,,",
    ]


def test_an_edited_export_changes_what_was_edited_and_names_bad_cells(load):
    load(FILE)
    report = load(exported().replace("12.00", "13.00").replace(",,,1,v", ",,,heavy,v"))
    assert [(one.ref, one.fields) for one in report.changed_sample] == [("1", ("price",))]
    [problem] = report.draft.problems
    assert (problem.row, problem.cause) == (4, "Weight takes a number such as 2.5, without a unit")


def test_columns_taken_out_of_an_export_are_left_alone(load):
    load(FILE)
    before = snapshot()
    assert load("Floorwalker ref,Name,Options,Price\n1,Clog,Size: S,10\n1,,Size: M,12\n").unchanged == 1
    assert snapshot() == before


def test_numbers_in_another_unit_than_the_stores_are_left_out(load):
    load(FILE)
    report = load(exported().replace("| kg", "| lb").replace("0.5", "1.1"))
    assert (report.changed, report.draft.columns[-2][1]) == (0, "left out, since the store's unit is kg")


@pytest.mark.parametrize(
    ("headings", "cause"),
    [
        ("Name", "lost its column 'Price'"),
        ("Name,Price,Attribute: Weight | weight | heavy", "should be like"),
        ("Name,Price,Attribute: Brand", "built-in filter"),
        ("Name,Price,Attribute: Fit,Attribute: Cut | fit", "Two columns"),
    ],
)
def test_a_damaged_header_is_refused(load, headings, cause):
    with pytest.raises(FileRefused, match=cause):
        load(f"Floorwalker ref,{headings}\n1,Clog\n")


def test_two_categories_of_one_name_keep_their_products(load):
    load(FILE)
    twin = Category.objects.create(name="Outdoor")
    Product.objects.get(ref="1").categories.set([twin])
    assert load(exported()).changed == 0


def test_the_command_carries_the_currency_and_pictures_move_with_their_folder(
    load, settings, media, tmp_path
):
    (tmp_path / "a.jpg").write_bytes(b"front")
    load("name,price,image\nLamp,5,a.jpg\n")
    Store.objects.update_or_create(defaults={"currency": "ISK"})
    before = snapshot()
    call_command("export_catalog", media / "all.csv", stdout=io.StringIO())
    empty_the_store()
    Store.objects.all().delete()
    settings.MEDIA_ROOT = tmp_path / "elsewhere"
    import_file(media / "all.csv")
    assert (snapshot(), Store.objects.get().currency) == (before, "ISK")
    assert ProductImage.objects.get().file.read() == b"front"


def test_the_command_names_a_file_that_it_cannot_write(db, tmp_path):
    with pytest.raises(CommandError, match=r"Cannot write .*No such file"):
        call_command("export_catalog", tmp_path / "absent" / "all.csv")


def edited(change):
    """An export, after `change` has had its rows as dicts."""
    rows = list(csv.DictReader(io.StringIO(exported().lstrip("\ufeff"), newline="")))
    header, text = list(rows[0]), io.StringIO()
    change(rows)
    csv.DictWriter(text, list(dict.fromkeys([*header, *rows[0]]))).writerows(
        [{h: h for h in [*header, *rows[0]]}, *rows]
    )
    return text.getvalue()


def told(report):
    return [str(change) for product in report.changes for change in product.changes]


def test_only_the_edited_cells_are_applied_whatever_happened_since(load):
    load(FILE)
    file = edited(lambda rows: rows[1].update(Price="13"))
    Variant.objects.filter(sku="007").update(stock=1, price=8, compare_at_price=10)
    Product.objects.filter(ref="1").update(name="Sabot", published=False)
    clog = Product.objects.get(ref="1")
    clog.variants.create(options={"Size": "L"}, price=14)
    clog.values.update(value="0.7")
    clog.images.all().delete()
    clog.categories.clear()
    assert told(load(file)) == ["price (M): 12.00 -> 13.00"]


def test_a_spreadsheets_respelling_is_no_edit(load):
    load(FILE)

    def respell(rows):
        for row in rows:
            row |= {"Price": row["Price"].removesuffix(".00"), "Backorder": "FALSE"}
            row["Stock"] += row["Stock"] and ".0"
        rows[0]["Attribute: Weight | weight | number | kg"] = "0,50"
        rows.reverse()

    file = edited(respell)
    Variant.objects.update(stock=1, price=5, backorder=True)
    Product.objects.get(ref="1").values.update(value="0.7")
    assert told(load(file)) == []


def test_the_preview_gives_old_and_new_values_of_all_that_changes(load):
    load(FILE)

    def change(rows):
        rows[0] |= {"Name": "Sabot", "Images": "", "Categories": "Gifts", "Stock": "", "Brand": "Oak"}
        rows[1] = rows[0] | {"Options": "Size: L", "SKU": "009", "Stock": "2"}

    assert told(load(edited(change), dry_run=True)) == [
        "name: Clog -> Sabot",
        "brand: none -> Oak",
        "stock (S): 3 -> not tracked",
        "variants added (L): none -> 009, 10.00, 2 in stock",
        "variants removed (M): 008, 12.00, 0 in stock -> none",
        "categories: Home > Slippers -> Gifts",
        "images: https://example.com/a.jpg -> none",
    ]


def test_deleting_a_products_first_row_removes_only_that_variant(load):
    load(FILE)
    assert told(load(edited(lambda rows: rows.pop(0)))) == [
        "variants removed (S): 007, 10.00, 3 in stock -> none"
    ]


def test_what_was_deleted_since_stays_deleted(load):
    load(FILE)
    file = exported()
    Variant.objects.filter(sku="008").delete()
    Product.objects.filter(ref="2").delete()
    report = load(file)
    assert (report.added, report.changed) == (0, 0)
    assert [problem.cause.partition(" has been deleted")[0] for problem in report.draft.problems] == [
        "its variant",
        "its product",
    ]


@pytest.mark.parametrize(
    ("row", "cells", "said"),
    [
        (1, {"Brand": "Oak"}, "it belongs to the whole product, so it is read from row 2 only"),
        (0, {"Colour": "Red"}, "Not applied, because an export has no such columns"),
        (0, {"Published": ""}, "it needs yes or no"),
        (0, {"Stock": "many"}, "'many' is not a number of items"),
        (0, {"Sale price": "5", "Sale starts": "soon"}, "'soon' is not a date"),
        (0, {"Sale ends": "2090-01-01"}, "a date needs a sale price"),
        (0, {"Sale price": "5", "Sale ends": "2020-01-01"}, "the end must be still to come"),
        (0, {"Price": "0"}, "Held back, because their price is 0"),
        (1, {"Floorwalker ref": ""}, "a ref cannot be changed here"),
        (2, {"Floorwalker ref": "1"}, "a ref cannot be changed here"),
        (0, {"Currency": "EUR"}, "this price is in EUR"),
    ],
)
def test_an_edit_that_cannot_be_applied_is_named(load, row, cells, said):
    load(FILE)
    file = edited(lambda rows: [one.update(Currency="USD") for one in rows] and rows[row].update(cells))
    report = load(file)
    assert (report.changed, said in "\n".join(report.lines())) == (0, True)


def test_a_sale_that_is_typed_in_starts_and_the_export_carries_it(load):
    load(FILE)
    load(edited(lambda rows: rows[0].update({"Sale price": "7", "Sale ends": "2090-01-01"})))
    load(edited(lambda rows: rows[1].update({"Sale price": "9", "Sale starts": "2090-01-01T09:00+02:00"})))
    fields = ("price", "compare_at_price", "sale_price", "sale_starts", "sale_ends")
    before, file = list(Variant.objects.values_list(*fields)), exported()
    assert [row[:3] for row in before[:2]] == [(7, 10, None), (12, None, 9)]
    empty_the_store()
    load(file)
    assert list(Variant.objects.values_list(*fields)) == before


def test_an_export_without_its_last_column_is_applied_whole_and_says_so(load):
    load(FILE)
    file = edited(lambda rows: [row.update({"As exported": ""}) for row in rows])
    Variant.objects.filter(sku="007").update(stock=1)
    report = load(file)
    assert (told(report), "every cell is applied" in report.notes[0]) == (["stock (S): 1 -> 3"], True)


@pytest.mark.parametrize(
    "sku", ["1E5", "1e-3", "1.10", "21-04", "3/4", "SEPT2", "1-Mar", "5%", "TRUE", "1,000"]
)
def test_a_code_that_a_spreadsheet_would_convert_is_guarded(load, sku):
    load(FILE)
    Variant.objects.filter(sku="007").update(sku=sku)
    file = exported()
    assert next(csv.DictReader(io.StringIO(file)))["SKU"] in (f"'{sku}", f'"{sku}"')
    empty_the_store()
    load(file)
    assert Variant.objects.first().sku == sku


def test_importing_a_sheet_again_applies_only_what_was_edited_since(load):
    load(FILE)
    file = edited(lambda rows: rows[0].update(Stock="20", Price="50"))
    load(file)
    Variant.objects.filter(sku="007").update(stock=3)
    assert told(load(file.replace("'007,50,", "'007,10,"))) == ["price (S): 50.00 -> 10.00"]


def test_a_sale_that_began_since_is_called_off_by_emptying_its_cells(load):
    load(FILE)
    first = Variant.objects.filter(sku="007")
    first.update(sale_price=8, sale_starts="2089-01-01T00:00Z", sale_ends="2090-01-01T00:00Z")
    file = edited(lambda rows: rows[0].update(dict.fromkeys(["Sale price", "Sale starts", "Sale ends"], "")))
    first.update(price=8, compare_at_price=10, sale_price=None, sale_starts=None)
    load(file)
    assert first.values_list("price", "compare_at_price", "sale_ends").get() == (10, None, None)


def test_an_export_finds_a_product_whose_ref_has_changed_since(load):
    load(FILE)
    file = edited(lambda rows: rows[2].update(Price="21"))
    Product.objects.filter(ref="2").update(ref="mule")
    assert told(load(file)) == ["price (S): 20.00 -> 21.00"]


def test_rows_that_were_added_to_a_sheet_are_applied_only_once(load):
    load(FILE)

    def add(rows):
        rows.append(rows[1] | {"Options": "Size: L", "SKU": "009", "Stock": "3"})
        rows.append(rows[2] | {"Floorwalker ref": "3", "Name": "Boot", "Stock": "3"})

    file = edited(add)
    assert load(file).added == 1
    Variant.objects.update(stock=0)
    assert told(load(file.replace("Boot", "Bootee"))) == ["name: Boot -> Bootee"]
