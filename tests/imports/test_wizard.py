"""Importing and exporting through the pages of admin."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from io import StringIO
from pathlib import Path

import pytest
from asgiref.sync import async_to_sync
from django.contrib.auth.models import Permission, User
from django.core.files.storage import storages
from django.core.management import call_command
from django.db import connection
from django.urls import reverse
from django.utils import timezone

from catalog import changes
from catalog.models import Product, Variant
from shop.admin import import_forms
from shop.demo import removing
from shop.models import CatalogImport
from shop.tasks import expire_uploads, run_import
from shop.uploads import progress, running
from tests.catalogs import product, stock
from tests.harness.stores import PATIENCE

LAMPS = "id,name,price,finish,cost\narc,Arc lamp,90,Brass,41.17\ndesk,Desk lamp,30,Steel,12\n"
LIST, UPLOAD, EXPORT = (f"admin:shop_catalogimport_{name}" for name in ("changelist", "add", "export"))
TO_IMPORT = {"add_catalogimport", "add_product", "change_product"}


def prices():
    return dict(Variant.objects.values_list("product__ref", "price"))


def path_of(job):
    return Path(storages["uploads"].path(job.stored_name))


def sign_in_with(client, permissions):
    user = User.objects.create(username="clerk", is_staff=True)
    user.user_permissions.set(Permission.objects.filter(codename__in=permissions))
    client.force_login(user)


def test_the_preview_changes_nothing_and_confirming_imports(wizard, settings):
    stock(product("desk", "Desk lamp", price=25))
    page = wizard.preview(LAMPS + "wall,Wall lamp,ask us,Steel,9\n")
    assert prices() == {"desk": 25}
    for shown in (
        "plain table",
        "<b>1</b> to add",
        "<b>1</b> to change",
        "<td>4</td><td>price</td>",
        "Brass",
    ):
        assert shown in page
    assert "41.17" not in page
    file = path_of(wizard.job)
    assert not file.is_relative_to(settings.MEDIA_ROOT)
    assert file.parent.parent.stat().st_mode & 0o077 == 0

    wizard.press("confirm")
    assert "lamps.csv is imported" in wizard.work()
    assert prices() == {"arc": 90, "desk": 30}
    assert not file.parent.exists()
    assert "1 added, 1 changed, 1 skipped" in wizard.client.get(reverse(LIST)).text


def test_a_merchant_names_the_columns_that_were_not_found(wizard):
    page = wizard.preview("Thing,Asking,Paid\nArc lamp,90,41.17\n")
    assert "where to find the name and the price" in page
    assert "Arc lamp" in page
    wizard.press("check", {"Thing": "name", "Asking": "price", "Paid": "price"})
    assert "keep one" in wizard.work()
    wizard.press("check", {"Paid": "private"})
    assert "41.17" not in wizard.work()
    wizard.press("confirm")
    wizard.work()
    assert list(prices().values()) == [90]


def test_a_correction_that_spoils_the_file_can_be_taken_back(wizard):
    wizard.preview(LAMPS)
    wizard.press("check", {"finish": "price"})
    assert "no product that can be imported" in wizard.work()
    wizard.press("check", {"finish": "attribute", "price": "price"})
    assert "<b>2</b> to add" in wizard.work()


def test_confirming_with_other_columns_than_were_previewed_previews_again(wizard):
    wizard.preview(LAMPS)
    wizard.press("confirm", {"finish": "brand"})
    assert "Preview of" in wizard.work()
    assert prices() == {}


def test_a_double_confirm_and_a_task_delivered_twice_import_once(wizard, valkey):
    wizard.preview(LAMPS)
    queued = valkey.llen("celery")
    wizard.press("confirm")
    wizard.press("confirm")
    assert valkey.llen("celery") == queued + 1
    wizard.work()
    Variant.objects.update(price=1)
    wizard.press("confirm")
    assert "<b>2</b> added" in wizard.work()
    assert prices() == {"arc": 1, "desk": 1}


def test_images_are_copied_only_if_asked(wizard, monkeypatch):
    asked, import_file = [], running.import_file

    def spy(path, *, copy_images, **options):
        asked.append(copy_images)
        return import_file(path, **options)

    monkeypatch.setattr(running, "import_file", spy)
    for choice in ({}, {"copy_images": "on"}):
        assert "Copy the images" in wizard.preview("name,price,image\nArc,90,https://shop.example/arc.jpg\n")
        wizard.press("confirm", **choice)
        wizard.work()
    assert asked == [False, False, False, True]


def test_a_failure_changes_nothing_and_can_be_tried_again(wizard, monkeypatch):
    wizard.preview(LAMPS)
    wizard.press("confirm")
    with monkeypatch.context() as patch:
        patch.setattr(changes, "publish", lambda *_: 1 / 0)
        assert "lamps.csv was not imported" in wizard.work()
    assert prices() == {}
    for button in ("check", "confirm"):
        wizard.press(button)
        wizard.work()
    assert len(prices()) == 2


def test_a_lost_task_is_noticed_and_does_nothing_if_it_turns_up(wizard, valkey):
    wizard.preview(LAMPS)
    wizard.press("confirm")
    assert "Waiting to start" in wizard.page()
    valkey.flushall()
    assert "worker stopped" in wizard.page()
    assert "Try again" in wizard.work()
    assert prices() == {}


@pytest.mark.django_db(transaction=True)
def test_a_running_import_shows_progress_keeps_others_queued_and_fails_if_it_dies(
    wizard, monkeypatch, valkey
):
    wizard.preview(LAMPS)
    wizard.press("confirm")
    pk, tell, indexed, die = wizard.job.pk, progress.tell, threading.Event(), threading.Event()

    def tell_and_die(job, stage, done, total):
        tell(job, stage, done, total)
        if stage == progress.INDEXING:
            indexed.set()
            die.wait(PATIENCE)
            raise SystemExit

    def work():
        try:
            run_import(pk)
        finally:
            connection.close()

    monkeypatch.setattr(progress, "tell", tell_and_die)
    with ThreadPoolExecutor() as pool:
        pool.submit(work)
        try:
            assert indexed.wait(PATIENCE)
            page = wizard.page()
            assert "Making them searchable: 2 of 2" in page
            assert '<noscript><meta http-equiv="refresh"' in page
            queued = valkey.llen("celery")
            run_import(pk + 1)
            assert valkey.llen("celery") == queued + 1
        finally:
            die.set()
    assert "worker stopped" in wizard.page()
    assert prices() == {}


@pytest.mark.parametrize(
    ("text", "name", "cause"),
    [(LAMPS * 2, "a.csv", "split it"), ("", "a.csv", "empty"), (LAMPS, "é" * 150, "name is too long")],
)
def test_a_bad_upload_is_refused_at_once(wizard, monkeypatch, text, name, cause):
    monkeypatch.setattr(import_forms, "LARGEST_FILE", len(LAMPS))
    assert cause in wizard.upload(text, name).context["form"].errors["file"][0]
    assert wizard.job is None


def test_a_file_goes_when_discarded_or_a_day_old(wizard):
    for _ in range(3):
        wizard.preview(LAMPS)
    wizard.press("discard")
    discarded, fresh, old = CatalogImport.objects.all()
    assert not path_of(discarded).exists()
    CatalogImport.objects.filter(pk=old.pk).update(uploaded=timezone.now() - timedelta(hours=25))
    expire_uploads()
    old.refresh_from_db()
    assert (old.state, old.columns) == ("discarded", [])
    assert (path_of(old).exists(), path_of(fresh).exists()) == (False, True)


def test_text_from_the_file_stays_text(wizard):
    rows = "id,name,price,<u>x\n<u>1,Lamp,9,<u>y\n2,Lamp,<u>z,\n"
    pages = [wizard.preview(rows, "<u>.csv"), wizard.client.get(reverse(LIST)).text]
    wizard.press("confirm")
    for page in (*pages, wizard.page(), wizard.work()):
        assert "&lt;u&gt;" in page
        assert "<u>" not in page


def test_the_demo_is_mentioned_while_it_is_there(wizard):
    link = f'href="{reverse("remove_demo")}">Remove the demo'
    stock(product("mug"))
    assert link not in wizard.preview(LAMPS)
    Product.objects.update(demo=True)
    assert link in wizard.page()


@pytest.mark.parametrize("lacking", ["", *removing.PERMISSIONS])
def test_only_staff_who_may_remove_the_demo_get_the_link(wizard, lacking):
    stock(product("mug"))
    Product.objects.update(demo=True)
    sign_in_with(wizard.client, {name.partition(".")[2] for name in removing.PERMISSIONS if name != lacking})
    page = wizard.client.get(reverse("admin:index")).text
    assert ("test card" in page, reverse("remove_demo") in page) == (True, not lacking)


@pytest.mark.parametrize(
    "file", [LAMPS, "id,title,price,image_link,availability,g:finish\narc,Arc lamp,90 USD,,in stock,Brass\n"]
)
def test_a_private_column_is_remembered_until_it_is_taken_back(wizard, file):
    def finish():
        wizard.press("confirm")
        assert "is imported" in wizard.work()
        return Product.objects.filter(values__value="Brass").exists()

    wizard.preview(file)
    assert finish()
    wizard.preview(file)
    wizard.press("check", {"finish": "private"})
    wizard.work()
    assert not finish()
    assert "<b>1</b> to add" in wizard.preview("name,price\nMug,4\n")
    assert wizard.job.mapping == {}
    assert "Brass" not in wizard.preview(file)
    wizard.press("check", {"finish": "attribute"})
    wizard.work()
    assert finish()
    assert "Brass" in wizard.preview(file)


@pytest.mark.parametrize(("queued", "note"), [(True, "to be copied"), (False, "no web image is copied")])
def test_the_result_says_whether_images_are_being_copied(wizard, monkeypatch, queued, note):
    monkeypatch.setattr(changes, "queue_image_copies", lambda ids: queued)
    wizard.preview("name,price,image\nArc,90,https://shop.example/arc.jpg\n")
    wizard.press("confirm", copy_images="on")
    assert note in wizard.work()


def test_the_export_streams_and_imports_without_a_change(wizard):
    stock(product("arc", "=Arc lamp", price=90, finish="Brass"), product("desk"))
    response = wizard.client.get(reverse(EXPORT))
    assert response["Content-Disposition"].startswith("attachment")

    async def download():
        return b"".join([piece async for piece in response.streaming_content])

    assert "<b>2</b> unchanged" in wizard.preview(async_to_sync(download)().decode())


@pytest.mark.parametrize("lacking", sorted(TO_IMPORT))
def test_importing_needs_each_permission(wizard, lacking):
    wizard.preview(LAMPS)
    sign_in_with(wizard.client, TO_IMPORT - {lacking} | {"view_catalogimport"})
    assert "Brass" not in wizard.page()
    assert wizard.client.get(reverse(UPLOAD)).status_code == 403
    assert wizard.upload(LAMPS).status_code == 403
    assert {wizard.press(button).status_code for button in ("confirm", "check", "discard")} == {403}
    assert wizard.job.state == "ready"


def test_those_permissions_are_enough(wizard):
    sign_in_with(wizard.client, TO_IMPORT)
    assert "Import these products" in wizard.preview(LAMPS)
    assert "Export the catalog" in wizard.client.get(reverse(LIST)).text


def test_other_staff_see_no_page(wizard):
    wizard.preview(LAMPS)
    sign_in_with(wizard.client, {"view_order"})
    for address in (reverse(LIST), reverse(EXPORT), wizard.address):
        assert wizard.client.get(address).status_code == 403


def test_the_preview_pages_through_the_old_and_new_values_of_every_change(wizard):
    stock(*(product(f"p{n}", f"Lamp {n}", price=100 + n) for n in range(60)))
    page = wizard.preview("id,price\n" + "".join(f"p{n},{200 + n}\n" for n in range(60)))
    assert "<td>100.00</td><td>200.00</td>" in page
    assert "<td>159.00</td><td>259.00</td>" in wizard.client.get(wizard.address, {"page": 2}).text


def test_a_doubtful_column_is_asked_about_until_it_is_answered(wizard):
    assert "may change prices or what is for sale" in wizard.preview("name,price,Discount\nArc,90,10\n")
    wizard.press("check", {"Discount": "discount_percent"})
    assert "may change prices" not in wizard.work()
    wizard.press("confirm")
    wizard.work()
    assert prices() == {"arc": 81}


def test_admin_and_the_command_follow_each_others_choices(wizard, tmp_path):
    file = tmp_path / "lamps.csv"
    file.write_text(rows := "name,price,finish,color\nArc,90,Brass,Red\n")
    call_command("import_catalog", file, "--column=finish=private", stdout=StringIO())
    assert "Brass" not in wizard.preview(rows)
    wizard.press("check", {"color": "private"})
    wizard.work()
    wizard.press("confirm")
    wizard.work()
    call_command("import_catalog", file, stdout=StringIO())
    assert not Product.objects.get().values.exists()
