"""Everything that touches uploads, on a storage with no local paths."""

import io

import pytest
from django.core.files.base import ContentFile
from django.core.files.storage import storages
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from catalog import storage, version
from catalog.exporting import csv_lines
from catalog.models import Product, ProductImage
from catalog.photos import indexing
from shop.importing import import_file
from shop.models import CatalogImport, Store
from shop.tasks import expire_uploads
from tests.catalogs import product, stock
from tests.harness import buckets
from tests.imports.conftest import wizard  # noqa: F401
from tests.photos.colours import embed_photos, photograph, picture
from tests.photos.conftest import seen  # noqa: F401

LAMPS = "id,name,price,cost\narc,Arc lamp,90,41.17\n"
TALL = picture("red", size=(400, 800))


@pytest.fixture
def media(db, settings, tmp_path):
    settings.STORAGES = settings.STORAGES | {"default": buckets.entry(tmp_path / "public")}
    return storages["default"]


@pytest.fixture
def merchant(wizard, media, settings, tmp_path):  # noqa: F811
    settings.STORAGES = settings.STORAGES | {"uploads": buckets.entry(tmp_path / "private")}
    return wizard


@pytest.fixture
def lamp(media, tmp_path):
    """The name of its picture."""
    (tmp_path / "lamp.png").write_bytes(TALL)
    (tmp_path / "lamps.csv").write_text("id,name,price,image\narc,Arc lamp,90,lamp.png\n")
    import_file(tmp_path / "lamps.csv")
    return ProductImage.objects.get().file.name


def test_an_imported_picture_is_served_by_the_store(lamp, client):
    answer = client.get(f"/media/{lamp}")
    assert (answer.getvalue(), answer["Content-Type"]) == (TALL, "image/png")
    assert "sandbox" in answer["Content-Security-Policy"]
    assert (
        client.get(f"/media/{lamp}", headers={"If-Modified-Since": answer["Last-Modified"]}).status_code
        == 304
    )
    for missing in ("/media/products/b.png", "/media/products", "/thumbnails/160/products/b.png"):
        assert client.get(missing).status_code == 404


def test_a_thumbnail_is_made_once(lamp, media, client):
    address = f"/thumbnails/160/{lamp}"
    assert Image.open(io.BytesIO(client.get(address).content)).size == (80, 160)
    [made] = storage.names(media, "thumbnails")
    storage.put(media, made, io.BytesIO(b"kept"))
    assert client.get(address).content == b"kept"


def test_pages_ask_the_storage_nothing_and_never_link_to_it(lamp, media, client):
    Store.objects.update_or_create(pk=Store.current().pk, defaults={"logo": "store/mark.svg"})
    version.bump()
    assert 'class="shop upright"' in client.get("/").text
    media.calls = 0
    for address in ("/?all", "/products/arc/"):
        page = client.get(address).text
        assert f"/thumbnails/320/{lamp} 320w" in page
        assert 'src="/media/store/mark.svg"' in page
    assert media.calls == 0


def test_pages_outlast_the_storage_and_its_pictures_are_not_called_missing(lamp, media, client):
    media.down, client.raise_request_exception = True, False
    assert "Arc lamp" in client.get("/?all").text
    assert [client.get(f"/{way}/{lamp}").status_code for way in ("media", "thumbnails/160")] == [500, 500]


def test_an_export_finds_its_pictures_again(lamp, tmp_path):
    (tmp_path / "all.csv").write_text("".join(csv_lines()))
    Product.objects.all().delete()
    assert import_file(tmp_path / "all.csv").draft.problems == []
    assert ProductImage.objects.get().file.name == lamp


def test_photos_are_embedded_but_not_given_up_on_in_an_outage(seen, media):  # noqa: F811
    photograph(stock(product("a"))["a"], "blue")
    media.down = True
    with pytest.raises(buckets.BucketError):
        embed_photos()
    media.down = False
    embed_photos()
    assert (seen, indexing.progress()) == ([(0, 0, 255)], (1, 0, 0))


def test_a_catalog_file_waits_in_private_and_goes_when_imported(merchant):
    merchant.preview(LAMPS)
    name = merchant.job.stored_name
    assert (list(storage.names(storages["uploads"])), list(storage.names(storages["default"]))) == (
        [name],
        [],
    )
    assert merchant.client.get(f"/media/{name}").status_code == 404
    merchant.press("confirm")
    assert "lamps.csv is imported" in merchant.work()
    assert Product.objects.get().name == "Arc lamp"
    assert list(storage.names(storages["uploads"])) == []


def test_a_file_that_an_outage_left_behind_expires(merchant):
    merchant.preview(LAMPS)
    storages["uploads"].down = True
    merchant.press("discard")
    storages["uploads"].down = False
    assert storages["uploads"].exists(merchant.job.stored_name)
    expire_uploads()
    assert list(storage.names(storages["uploads"])) == []


def test_an_upload_in_an_outage_is_refused_with_the_cause(merchant):
    storages["uploads"].down = True
    assert "could not keep the file: Could not connect to the bucket." in merchant.upload(LAMPS).text
    assert not CatalogImport.objects.exists()


def test_a_worker_that_does_not_share_the_storage_says_so(merchant):
    merchant.upload(LAMPS)
    storages["uploads"].delete(merchant.job.stored_name)
    assert "they must share their storage" in merchant.work()


def test_a_logo_is_uploaded_in_admin(media, admin_client):
    address = f"/admin/shop/store/{Store.objects.create().pk}/change/"
    logo = SimpleUploadedFile("mark.png", TALL)
    assert admin_client.post(address, {"name": "Alder", "currency": "USD", "logo": logo}).status_code == 302
    assert admin_client.get("/media/store/mark.png").getvalue() == TALL


def test_a_file_in_a_folder_is_replaced_whole_or_not_at_all(settings, tmp_path):
    class Torn(io.BytesIO):
        def read(self, size=-1):
            if self.tell():
                raise OSError("the disk is full")
            return super().read(1)

    settings.MEDIA_ROOT = tmp_path
    folder = storages["default"]
    folder.save("products/a.png", ContentFile(b"old"))
    with pytest.raises(OSError, match="full"):
        storage.put(folder, "products/a.png", Torn(b"new"))
    assert [file.read_bytes() for file in tmp_path.glob("products/*")] == [b"old"]
