"""The merchant's logo and accent, and thumbnails."""

import io
import itertools
import re
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import ExifTags, Image

from catalog.models import Product, ProductImage
from catalog.version import bump
from shop import accent
from shop.models import Store

SVG = b'<svg xmlns="http://www.w3.org/2000/svg"/>'


@pytest.fixture(autouse=True)
def photos(settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path
    (tmp_path / "products").mkdir()
    return tmp_path / "products"


def picture_of(ref, **fields):
    ProductImage.objects.create(product=Product.objects.get(ref=ref), **fields)
    bump()


def opened(response):
    return Image.open(io.BytesIO(response.content))


@pytest.fixture
def save(admin_client):
    address = f"/admin/shop/store/{Store.objects.create().pk}/change/"
    return lambda **fields: admin_client.post(address, {"name": "Alder & Co", "currency": "USD", **fields})


def test_the_look_is_set_in_admin(tab, save):
    assert "accent.css" not in tab.get("/").text
    logo = SimpleUploadedFile("mark.svg", SVG)
    assert save(tagline="Fine <things>", accent="#7A1F3D", logo=logo).status_code == 302
    page = tab.get("/").text
    assert '<img src="/media/store/mark.svg" alt="Alder &amp; Co">' in page
    assert "Fine &lt;things&gt;</h1>" in page
    assert "--accent: #7a1f3d" in tab.get(re.search(r'href="(/accent.css[^"]+)', page)[1]).text
    assert b"".join(tab.get("/media/store/mark.svg").streaming_content) == SVG


@pytest.mark.parametrize("color", ["red", "#12345", "#000;}*"])
def test_a_bad_accent_is_refused(save, color):
    assert "six digits" in save(accent=color).text


@pytest.mark.parametrize(
    ("name", "times", "reason"),
    [
        ("a.png", 1, "not a picture"),
        ("a.svg", 1, "not a picture"),
        ("a.html", 1, "not a picture"),
        ("a.svg", 10**6, "1 MB"),
    ],
)
def test_a_bad_logo_is_refused(save, name, times, reason):
    errors = save(logo=SimpleUploadedFile(name, b"words" * times)).context["adminform"].form.errors
    assert reason in errors["logo"][0]


def test_any_accent_is_legible_in_both_schemes():
    tokens = (Path(accent.__file__).parent / "static/shop/css/tokens.css").read_text()
    grounds = [
        re.findall(rf"--{name}: (#\w+)", tokens) for name in ("paper", "surface", "sunken", "on-accent")
    ]
    assert accent.contrast("#000000", "#ffffff") == pytest.approx(21)
    for parts in itertools.product(("00", "40", "80", "ff"), repeat=3):
        shades = re.findall(r"#\w{6}", accent.stylesheet("#" + "".join(parts)))
        for schemes in grounds:
            assert min(map(accent.contrast, shades, schemes)) >= 4.5


def test_a_photo_is_shrunk_once_upright_and_never_enlarged(tab, photos):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    Image.new("RGB", (1200, 600)).save(photos / "a b.jpg", exif=exif)
    picture_of("tee", file="products/a b.jpg")
    tab.send("/products/tee/add/", key="one")
    for address in ("/?all", "/products/tee/", "/cart/"):
        assert "/thumbnails/320/products/a%20b.jpg 320w" in tab.get(address).text
    assert 'class="shop upright"' in tab.get("/").text
    assert opened(tab.get("/thumbnails/320/products/a%20b.jpg")).size == (160, 320)
    [made] = photos.parent.glob("thumbnails/*")
    made.write_bytes(b"kept")
    assert tab.get("/thumbnails/320/products/a%20b.jpg").content == b"kept"
    assert opened(tab.get("/thumbnails/1280/products/a%20b.jpg")).size == (600, 1200)


def test_a_thumbnail_stays_transparent(tab, photos):
    Image.new("RGBA", (400, 400)).save(photos / "clear.png")
    assert opened(tab.get("/thumbnails/160/products/clear.png")).getpixel((0, 0))[3] == 0


def test_drawings_and_web_addresses_stay_as_they_are(tab):
    picture_of("tee", file="products/tee.svg")
    picture_of("lamp", address="https://pictures.example/media/products/lamp.jpg")
    page = tab.get("/?all").text
    assert 'src="/media/products/tee.svg"' in page
    assert 'src="https://pictures.example/media/products/lamp.jpg"' in page
    assert "srcset" not in page


def test_a_huge_or_damaged_photo_is_served_as_it_is(tab, photos):
    Image.new("1", (8000, 7000)).save(photos / "huge.png")
    (photos / "damaged.jpg").write_bytes(b"words")
    for name in ("huge.png", "damaged.jpg"):
        assert tab.get(f"/thumbnails/160/products/{name}").url == f"/media/products/{name}"


@pytest.mark.parametrize(
    "path",
    [
        "161/products/a.png",
        "160/products/b.png",
        "160/products/../a.png",
        "160/a.png",
        "160/products/%00.png",
    ],
)
def test_only_product_photos_in_the_fixed_sizes_are_made(tab, photos, path):
    for folder in (photos, photos.parent):
        Image.new("RGB", (9, 9)).save(folder / "a.png")
    assert tab.get(f"/thumbnails/{path}").status_code == 404
