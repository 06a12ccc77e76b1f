"""Pictures that are chosen on a product's page."""

import os
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from catalog.admin import chosen_files
from catalog.models import ProductImage
from shop.tasks import expire_uploads
from tests.catalog.pages import Page, picture
from tests.catalogs import product, stock

SVG = b'<svg xmlns="http://www.w3.org/2000/svg"><circle r="4"/></svg>'
ILLUSTRATOR = b'<!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg">]><svg xmlns="&ns;"/>'


@pytest.fixture(autouse=True)
def kept(settings, tmp_path):
    private = settings.STORAGES["uploads"] | {"OPTIONS": {"location": tmp_path}}
    settings.STORAGES = settings.STORAGES | {"uploads": private}
    return tmp_path / chosen_files.FOLDER


@pytest.fixture
def lamp(db):
    return stock(product("lamp"))["lamp"]


@pytest.fixture
def page(admin_client, lamp):
    return Page(admin_client, lamp)


def rows(*files):
    data = {"images-TOTAL_FORMS": len(files)}
    for index, file in enumerate(files):
        data |= {f"images-{index}-file": file, f"images-{index}-position": 0}
    return data


def names():
    return [Path(image.file.name).name for image in ProductImage.objects.all()]


def test_every_kind_of_picture_is_stored_whole_after_an_error(page):
    files = [picture(f"a.{kind}", kind) for kind in ("jpeg", "png", "gif", "webp", "avif")]
    files += [picture("b.jpg"), SimpleUploadedFile("a.svg", SVG), SimpleUploadedFile("b.SVG", ILLUSTRATOR)]
    assert "required" in page.save(rows(*files) | {"name": ""})
    assert "/thumbnails/" not in page.text
    assert page.save({"name": "Lamp"}) == ""
    assert [image.file.read() for image in ProductImage.objects.all()] == [f.file.getvalue() for f in files]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.png", b"text"),
        ("a.png", SVG),
        ("a.jpg", picture(kind="JPEG").read()[:-300]),
        ("a.jpg", picture(kind="TIFF").read()),
        ("a.svg", b"text with <svg in it"),
        ("a.svg", b"<html>" + SVG + b"</html>"),
        ("a.svg", b"<svg/>"),
        ("a.svg", picture().read()),
    ],
    ids=range(8),
)
def test_what_no_browser_shows_is_refused_and_the_good_picture_is_kept(page, name, content):
    assert "not a picture" in page.save(rows(picture(), SimpleUploadedFile(name, content)))
    assert page.save() == ""
    assert names() == ["vase.png"]


def test_a_kept_picture_can_be_replaced_or_unticked(page):
    assert page.save(rows(picture("a.png"), picture("b.png")) | {"name": ""})
    assert page.save({"name": "Lamp", "images-0-file": picture("c.png"), "images-1-file-kept": None}) == ""
    assert names() == ["c.png"]


def test_clear_stays_ticked_after_an_error(admin_client, lamp):
    lamp.images.create(file="products/copy.png", address="https://pictures.test/a.jpg")
    page = Page(admin_client, lamp)
    assert page.save({"images-0-file-clear": "on", "name": ""})
    assert page.save({"name": "Lamp"}) == ""
    assert names() == [""]


def test_a_picture_is_kept_for_a_day_and_then_asked_for_again(page, kept):
    assert page.save(rows(picture()) | {"name": ""})
    expire_uploads()
    [file] = kept.iterdir()
    os.utime(file, (0, file.stat().st_mtime - chosen_files.KEPT_FOR.total_seconds() - 1))
    expire_uploads()
    assert page.save({"name": "Lamp"})
    assert ("Choose vase.png again" in page.text, names()) == (True, [])


def test_a_picture_that_cannot_be_kept_is_asked_for_again(page, kept):
    kept.write_text("in the folder's place")
    assert page.save(rows(picture()) | {"name": ""})
    assert "Choose vase.png again" in page.text
