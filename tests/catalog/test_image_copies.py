"""Copying web images. The address check is tested without connecting, and downloads with a local server."""

import io
import socket
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from django.core.management import call_command
from django.forms import modelform_factory
from kombu.exceptions import OperationalError
from PIL import Image

from catalog import downloading, image_copies, tasks
from catalog.admin.forms import ImageForm
from catalog.downloading import NotFetched, download, public_address
from catalog.exporting import csv_lines
from catalog.importers import images
from catalog.models import ProductImage

NOT_PUBLIC = [
    *("127.0.0.1", "0.0.0.0", "10.1.2.3", "172.16.0.1", "192.168.1.1", "169.254.1.1", "100.64.0.1"),
    *("192.0.0.100", "224.0.0.1", "255.255.255.255", "::1", "::", "fe80::1%eth0", "fc00::1", "fec0::1"),
    *("ff0e::1", "::10.0.0.1", "::ffff:127.0.0.1", "64:ff9b::10.0.0.1", "2002:a00:1::1"),
]


@pytest.mark.parametrize("address", NOT_PUBLIC)
def test_a_host_with_any_address_that_is_not_public_is_refused(address):
    for answer in ([address], ["93.184.216.34", address]):
        with pytest.raises(NotFetched, match="not on the public internet"):
            public_address("pictures.test", lambda host, answer=answer: answer)


@pytest.mark.parametrize("address", ["93.184.216.34", "2606:2800:220:1::1", "64:ff9b::93.184.216.34"])
def test_a_public_host_gives_the_address_that_was_checked(address):
    assert public_address("pictures.test", lambda host: [address]) == address


def test_an_unknown_host_is_named():
    def resolve(host):
        raise socket.gaierror

    with pytest.raises(NotFetched, match=r"no host pictures\.test"):
        public_address("pictures.test", resolve)


def picture(kind):
    made = io.BytesIO()
    Image.new("RGB", (4, 4), "red").save(made, kind)
    return made.getvalue()


class Pictures(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append((self.headers["Host"].partition(":")[0], self.path))
        port = self.server.server_port
        moves = {
            "/moved": "/lamp.jpg",
            "/inward": f"http://inner.test:{port}/lamp.jpg",
            "/ftp": f"ftp://pictures.test:{port}/lamp.jpg",
            "/loop": "/loop",
        }
        bodies = {"/lamp.jpg": picture("PNG"), "/page": b"<svg/>", "/huge": picture("PNG") + bytes(2000)}
        self.send_response(302 if self.path in moves else 404 if self.path == "/gone" else 200)
        self.send_header("Location", moves.get(self.path, ""))
        self.end_headers()
        with suppress(OSError):
            self.wfile.write(bodies.get(self.path, b""))
            while self.path == "/trickle" and not self.server.over.wait(0.02):
                self.wfile.write(b".")

    def log_message(self, *parts):
        pass


@pytest.fixture
def server(monkeypatch):
    """Stands at pictures.test, the only host that the replaced check lets through."""

    def check(host):
        if host != "pictures.test":
            raise NotFetched(f"{host} is not on the public internet")
        return "127.0.0.1"

    monkeypatch.setattr(downloading, "public_address", check)
    with ThreadingHTTPServer(("127.0.0.1", 0), Pictures) as running:
        running.asked, running.over = [], threading.Event()
        running.url = f"http://pictures.test:{running.server_port}"
        threading.Thread(target=running.serve_forever, args=[0.01]).start()
        yield running
        running.over.set()
        running.shutdown()


@pytest.fixture
def copying(load, monkeypatch, django_capture_on_commit_callbacks):
    """Import with copying, and do the worker's part here."""
    monkeypatch.setattr(tasks.copy_images, "apply_async", lambda given, *_, **__: tasks.copy_images(*given))

    def run(file, **options):
        with django_capture_on_commit_callbacks(execute=True):
            return load(file, **{"copy_images": True} | options)

    return run


def test_a_copy_is_shown_and_outlasts_later_imports(server, copying, media):
    file = f"name,price,image\nLamp,5,{server.url}/moved\n"
    copying(file)
    image = ProductImage.objects.get()
    assert (image.url.endswith(".png"), (media / image.file.name).read_bytes()) == (True, picture("PNG"))
    assert (copying(file).unchanged, copying("".join(csv_lines())).unchanged) == (1, 1)
    assert server.asked == [("pictures.test", "/moved"), ("pictures.test", "/lamp.jpg")]
    assert copying(file.replace("moved", f"gone|{server.url}/moved"), copy_images=False).changed == 1
    assert [one.file.name for one in ProductImage.objects.all()] == ["", image.file.name]


@pytest.mark.parametrize("options", [{"copy_images": False}, {"dry_run": True}])
def test_nothing_is_fetched_unasked(server, copying, options):
    assert copying(f"name,price,image\nLamp,5,{server.url}/lamp.jpg\n", **options).added == 1
    assert server.asked == []


def test_a_failed_copy_keeps_its_address_and_the_rest_go_on(server, copying, monkeypatch, caplog):
    monkeypatch.setattr(images, "LARGEST_IMAGE", 1000)
    monkeypatch.setattr(image_copies, "TURN_SECONDS", 0)
    causes = {
        "gone": "answered 404",
        "page": "not a JPEG",
        "huge": "over 1,000 bytes",
        "inward": "inner.test is not on the public internet",
        "ftp": "not an http or https address",
        "loop": "redirects more than",
    }
    addresses = [f"{server.url}/{name}" for name in [*causes, "lamp.jpg"]]
    copying(f"name,price,image\nLamp,5,{'|'.join(addresses)}\n")
    *failed, copied = ProductImage.objects.all()
    assert ([image.url for image in failed], bool(copied.file)) == (addresses[:-1], True)
    assert all(cause in message for cause, message in zip(causes.values(), caplog.messages, strict=True))
    assert {host for host, _ in server.asked} == {"pictures.test"}


def test_a_picture_of_too_many_pixels_is_not_copied(server, copying, monkeypatch, media):
    monkeypatch.setattr(image_copies, "MOST_PIXELS", 15)
    copying(f"name,price,image\nLamp,5,{server.url}/lamp.jpg\n")
    assert (len(server.asked), list(media.iterdir())) == (1, [])


def test_a_server_that_never_finishes_is_left(server, monkeypatch):
    monkeypatch.setattr(downloading, "SECONDS", 0.3)
    with pytest.raises(NotFetched, match="took over"):
        download(f"{server.url}/trickle", 10**6)


def test_the_command_queues_the_work(db, saved, valkey, django_capture_on_commit_callbacks):
    file = saved("name,price,image\nLamp,5,https://pictures.test/a.jpg\n")
    with django_capture_on_commit_callbacks(execute=True):
        call_command("import_catalog", file, "--copy-images", stdout=io.StringIO())
    assert b"catalog.tasks.copy_images" in valkey.lpop("celery")


def test_a_broker_that_is_down_is_reported(copying, monkeypatch):
    def refuse(*given, **options):
        raise OperationalError

    monkeypatch.setattr(tasks.copy_images, "apply_async", refuse)
    report = copying("name,price,image\nLamp,5,https://pictures.test/a.jpg\n")
    assert (report.added, "no web image is copied" in report.draft.notes[-1]) == (1, True)


@pytest.mark.parametrize(
    ("address", "shown"),
    [
        ("https://pictures.test/b.jpg", "/b.jpg"),
        ("https://pictures.test/a.jpg", "/copy.png"),
        ("", "/copy.png"),
    ],
)
def test_a_new_address_in_admin_replaces_the_copy(load, address, shown):
    load("name,price,image\nLamp,5,https://pictures.test/a.jpg\n")
    ProductImage.objects.update(file="products/copy.png")
    form = modelform_factory(ProductImage, ImageForm, fields=("file", "address"))
    form({"address": address}, instance=ProductImage.objects.get()).save()
    assert ProductImage.objects.get().url.endswith(shown)
