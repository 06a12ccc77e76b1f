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
    assert header.endswith(",Demo,Barcode,Attribute: Weight | weight | number | kg\r\n")
    assert rows == [
        "1,Clog,Size: S,'007,10.00,,USD,3,no,yes,,Home > Slippers,,,https://example.com/a.jpg,,no,,0.5\r\n",
        "1,,Size: M,'008,12.00,,USD,0,no,,,,,,,,,,\r\n",
    ]


def test_an_edited_export_changes_what_was_edited_and_names_bad_cells(load):
    load(FILE)
    report = load(exported().replace("12.00", "13.00").replace(",no,,1\r", ",no,,heavy\r"))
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
    assert (report.changed, report.draft.columns[-1][1]) == (0, "left out, since the store's unit is kg")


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
