"""Storing a file, and storing it again."""

from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from kombu.exceptions import OperationalError

from catalog import changes, embeddings, indexing
from catalog.filters import Filter
from catalog.importers import importing, writer
from catalog.importers.drafts import FileRefused
from catalog.models import Attribute, Brand, Category, Product, ProductImage, Variant
from catalog.records import record
from catalog.search import Query, search
from shop.store import store
from tests.catalogs import snapshot

FILE = """id,name,brand,category,price,size,sku,stock,heel_height
1,Clog,Oak,Home > Slippers,10,S,c-s,3,1
1,Clog,Oak,Home > Slippers,12,M,c-m,0,1
2,Mule,OAK,Outdoor,20,S,m-s,1,2
"""


def variant_ids():
    return dict(Variant.objects.values_list("sku", "id"))


def test_an_import_is_searchable_at_once_and_queues_the_embeddings(
    load, valkey, django_capture_on_commit_callbacks
):
    with django_capture_on_commit_callbacks(execute=True):
        report = load(FILE)
    assert (report.added, Brand.objects.count()) == (2, 1)
    assert [card.ref for card in search(Query([Filter(key="category", value="home")])).cards] == ["1"]
    assert (indexing.pending(), valkey.llen("index")) == (2, 1)


def test_a_broker_that_is_down_does_not_fail_the_import(
    load, monkeypatch, caplog, django_capture_on_commit_callbacks
):
    def refuse(**options):
        raise OperationalError

    monkeypatch.setattr(changes.embed_pending, "apply_async", refuse)
    with django_capture_on_commit_callbacks(execute=True):
        assert load(FILE).added == 2
    assert "broker does not answer" in caplog.text


def test_the_same_file_again_changes_nothing(load):
    load(FILE)
    before = variant_ids()
    report = load(FILE)
    assert (report.added, report.changed, report.unchanged, variant_ids()) == (0, 0, 2, before)


def test_variants_keep_their_ids_through_new_prices_skus_and_spellings(load):
    load(FILE)
    before = variant_ids()
    report = load(FILE.replace("10,S,c-s", "11,S,new").replace("M,c-m", "Medium,c-m"))
    assert variant_ids() == {"new": before["c-s"], "c-m": before["c-m"], "m-s": before["m-s"]}
    assert (report.changed, search(Query()).cards[0].price) == (1, 11)


def test_a_withdrawn_variant_goes(load):
    load(FILE)
    load(FILE.replace("12,M,c-m", "12,L,c-l"))
    assert set(variant_ids()) == {"c-s", "c-l", "m-s"}


@pytest.mark.parametrize("damage", ["oops,M", "12,50,M"])
def test_a_variant_whose_row_was_skipped_stays(load, damage):
    load(FILE)
    before = record("1")
    assert load(FILE.replace("12,M", damage)).skipped == 1
    assert record("1") == before


def test_one_row_of_a_product_keeps_its_option(load):
    load(FILE)
    load("id,name,price,size\n2,Mule,25,S\n")
    assert [(v.options, v.sku, v.price) for v in record("2").variants] == [({"Size": "S"}, "m-s", 25)]
    assert not Attribute.objects.filter(key="size").exists()


def test_what_the_file_does_not_mention_is_left_alone(load):
    load("id,name,price,stock,brand,category,color\n1,Lamp,5,3,Lumo,Lights,Red\n2,Rug,9,1,,,\n")
    load("id,name,price\n1,Desk lamp,6\n")
    lamp = record("1")
    assert (lamp.name, lamp.brand, lamp.categories) == ("Desk lamp", "Lumo", ("Lights",))
    assert (lamp.details["color"].text, lamp.variants[0].limit, record("2").name) == ("Red", 3, "Rug")


def test_a_price_list_without_options_does_not_wipe_the_variants(load):
    load(FILE)
    before = record("1")
    report = load("id,name,price\n1,Clog,99\n")
    assert record("1") == before
    assert any("Clog" in line and "variants" in line for line in report.lines())


def test_the_merchants_corrections_outlast_an_import(load):
    file = "id,name,price,category,heel_height,rooms\n1,Clog,5,Clogs,2,hall/den\n"
    load(file)
    Attribute.objects.filter(key="heel_height").update(unit="cm", key="heel")
    Attribute.objects.filter(key="rooms").update(kind="text")
    Category.objects.update(parent=Category.objects.create(name="Top").pk)
    Category.objects.filter(name="Top").update(parent=None)
    assert load(file).unchanged == 1
    assert list(Attribute.objects.values_list("key", "kind", "unit")) == [
        ("heel", "number", "cm"),
        ("rooms", "text", ""),
    ]
    assert Category.objects.get(name="Clogs").parent.name == "Top"


def test_a_stated_unit_is_converted_to_the_stores(load):
    load("id,name,price,Depth (cm)\n1,Shelf,5,20\n")
    load("id,name,price,Depth (in)\n2,Desk,5,10\n")
    assert record("2").details["depth"].text == "25.4 cm"


def test_a_failure_leaves_the_store_as_it_was(load, monkeypatch):
    monkeypatch.setattr(indexing, "reindex", lambda *given: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        load(FILE.replace("price", "price_eur"))
    assert (Product.objects.count(), Brand.objects.count(), store().currency) == (0, 0, "USD")


def test_a_first_import_sets_the_currency_and_a_later_one_must_agree(load):
    load("name,price\nLamp,£5\n")
    assert store().currency == "GBP"
    with pytest.raises(FileRefused, match="are in EUR, and the store sells in GBP"):
        load("name,price,currency\nRug,5,EUR\n")
    assert Product.objects.count() == 1


def test_local_images_are_copied_once_and_addresses_kept(load, tmp_path, media):
    (tmp_path / "images").mkdir()
    (tmp_path / "a.jpg").write_bytes(b"front")
    (tmp_path / "images/b.png").write_bytes(b"back")
    file = 'name,price,image,Photo 2\nLamp,5,"a.jpg, b.png","https://example.com/w_1,h_2/c"\n'
    load(file)
    front, back, web = ProductImage.objects.all()
    assert [(media / image.file.name).read_bytes() for image in (front, back)] == [b"front", b"back"]
    assert web.url == "https://example.com/w_1,h_2/c"
    assert (load(file).unchanged, len(list(media.glob("products/*")))) == (1, 2)


@pytest.mark.parametrize("name", ["../{}", "{}", "link.jpg", "catalog.csv", "absent.jpg", "ftp://host/a.jpg"])
def test_only_images_within_the_files_folder_are_taken(load, tmp_path, media, name):
    outside = tmp_path.with_suffix(".jpg")
    outside.write_bytes(b"private")
    (tmp_path / "link.jpg").symlink_to(outside)
    report = load(f"name,price,image\nLamp,5,{name.format(outside if name == '{}' else outside.name)}\n")
    assert (report.added, ProductImage.objects.count(), list(media.iterdir())) == (1, 0, [])
    assert [(problem.column, problem.skipped) for problem in report.draft.problems] == [("image", False)]


def test_a_dry_run_reports_and_saves_nothing(db, saved, tmp_path, media):
    (tmp_path / "a.jpg").write_bytes(b"front")
    out = StringIO()
    call_command(
        "import_catalog", saved("name,price_eur,image\nLamp,5,a.jpg\nRug,x,\n"), "--dry-run", stdout=out
    )
    assert "Added: 1. Changed: 0. Unchanged: 0. Rows skipped: 1." in out.getvalue()
    assert "Row 3, column 'price_eur': 'x' is not a price." in out.getvalue()
    assert (Product.objects.count(), store().currency, list(media.iterdir())) == (0, "USD", [])


def test_a_file_with_no_good_row_fails_the_command(db, saved):
    with pytest.raises(CommandError, match=r"no product that can be imported\.\nRow 2"):
        call_command("import_catalog", saved("name,price\nLamp,x\n"))


def test_queries_do_not_grow_with_the_rows(load, django_assert_max_num_queries):
    with django_assert_max_num_queries(70):
        load("id,name,price,brand,color\n" + "".join(f"{n},Lamp {n},5,Lumo,Red\n" for n in range(500)))


def test_the_report_shows_a_sample_of_what_is_added_and_changed(load, monkeypatch):
    monkeypatch.setattr(importing, "SAMPLE", 2)
    load(FILE)
    more = "".join(f"{n},Boot,Oak,Outdoor,5,S,,1,1\n" for n in range(3, 7))
    edited = FILE.replace("12,M,c-m,0", "13,M,c-m,4").replace("Outdoor,20,S,m-s,1,2", "Yard,20,L,m-l,1,3")
    report = load(edited + more, dry_run=True)
    assert (report.added, [one.ref for one in report.added_sample]) == (4, ["3", "4"])
    assert [(one.name, one.fields) for one in report.changed_sample] == [
        ("Clog", ("price", "stock")),
        ("Mule", ("categories", "Heel height", "variants added", "variants removed")),
    ]


@pytest.mark.parametrize(("dry_run", "indexed"), [(False, [("Indexing", 2, 2)]), (True, [])])
def test_progress_is_told_and_a_dry_run_does_not_index(load, monkeypatch, dry_run, indexed):
    monkeypatch.setattr(writer, "BATCH", 1)
    told = []
    load(FILE, dry_run=dry_run, progress=lambda *step: told.append(step))
    assert told == [("Reading", 0, 1), ("Saving", 0, 2), ("Saving", 1, 2), ("Saving", 2, 2), *indexed]


@pytest.mark.parametrize("at", [("Saving", 1, 3), ("Indexing", 2, 2)])
def test_a_failure_midway_leaves_the_catalog_and_its_search_as_they_were(load, monkeypatch, at):
    monkeypatch.setattr(writer, "BATCH", 1)
    load(FILE)
    before = snapshot(), variant_ids(), search(Query()).cards
    with pytest.raises(ZeroDivisionError):
        load(
            FILE.replace("Clog,Oak", "Sabot,Elm") + "3,Boot,Ash,New,5\n",
            progress=lambda *step: 1 / (step != at),
        )
    assert (snapshot(), variant_ids(), search(Query()).cards) == before
    assert Brand.objects.count() == 1


def test_an_import_leaves_the_embedding_model_to_the_worker(load, monkeypatch):
    monkeypatch.setattr(embeddings, "_encoder", lambda: pytest.fail("the model was loaded"))
    assert load(FILE).added == 2


def test_a_products_standing_with_the_advisor_outlasts_an_import(load):
    load(FILE)
    Product.objects.update(advice=Product.Advice.BOOST)
    assert load(FILE.replace("Clog", "Sabot")).changed == 1
    assert {product.advice for product in Product.objects.all()} == {Product.Advice.BOOST}


def test_a_column_marked_private_loses_the_values_that_were_imported(load):
    file = "id,name,price,finish,Crate (kg),Bought from\na,Arc,9,Brass,4,Ames\n"
    load(file + "b,Desk,9,Steel,5,Birk\n", mapping={"Bought from": "attribute"})
    assert load(file, mapping={"Crate (kg)": "ignore"}).changed == 0
    private = {"Crate (kg)": "private", "Bought from": "private"}
    assert load(file, mapping=private, dry_run=True).changed_sample[0].fields == ("Bought from", "Crate")
    load(file, mapping=private)
    left = {p.ref: [value.value for value in p.values.all()] for p in Product.objects.all()}
    assert left == {"a": ["Brass"], "b": ["Steel", "5", "Birk"]}


def test_an_images_description_stays_unless_the_file_has_a_column_for_it(load):
    file = "id,name,price,image\na,Arc,9,https://pictures.test/a.jpg"
    load(file)
    ProductImage.objects.update(alt="A brass lamp")
    assert load(file).changed == 0
    load(file + "|https://pictures.test/b.jpg")
    assert [image.alt for image in ProductImage.objects.all()] == ["A brass lamp", ""]
    load("Floorwalker ref,Name,Price,Images,Image descriptions\na,Arc,9,https://pictures.test/a.jpg,\n")
    assert ProductImage.objects.get().alt == ""


TABLE = "Thing,Asking,weave\nRug,5,Flat\n"
FEED = "id,title,price,image_link,availability,weave\na,Rug,5 USD,,in stock,Flat\n"


@pytest.mark.parametrize(("file", "more"), [(TABLE, ["Thing=name", "Asking=price"]), (FEED, [])])
@pytest.mark.parametrize("role", ["private", "ignore"])
def test_the_command_corrects_columns(db, saved, file, more, role):
    flags = [f"--column={one}" for one in [*more, f"weave={role}"]]
    call_command("import_catalog", saved(file), *flags, stdout=StringIO())
    assert (Product.objects.get().name, Attribute.objects.count()) == ("Rug", 0)


@pytest.mark.parametrize(
    ("file", "given", "cause"),
    [
        (TABLE, "weave", "takes HEADING=ROLE"),
        (TABLE, "weave=private weave=tags", "two roles"),
        (TABLE, "wave=private", "no column 'wave'. The headings are 'Thing'"),
        (TABLE, "weave=secret", "choose from name"),
        (FEED, "price=private", "not one of the columns that can be corrected"),
        (FEED, "weave=brand", "choose from attribute, private, ignore"),
        ("Floorwalker ref,Name,Price\na,Rug,5\n", "Name=private", "cannot be corrected"),
    ],
)
def test_the_command_refuses_a_correction_that_it_cannot_follow(db, saved, file, given, cause):
    with pytest.raises(CommandError, match=cause):
        call_command("import_catalog", saved(file), *(f"--column={one}" for one in given.split()))
