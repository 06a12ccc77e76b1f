import socket

import pytest
from django.core.exceptions import ImproperlyConfigured

from shop.models import Order
from shop.site.environment import MailServer, address, mail_server
from tests.checkout.buyers import Buyer


def test_the_confirmation_is_plain_text_with_the_stores_own_address(committing_shop, mailoutbox, settings):
    settings.FLOORWALKER_URL = "https://shop.example.com"
    buyer = Buyer(headers={"Host": "localhost:9"}).add("tee", 2)
    buyer.pay(buyer.review(name="Robin O'Vale & Co"), card=None)
    (mail,), number = mailoutbox, Order.objects.get().number
    assert (mail.to, mail.subject) == (["robin@example.com"], f"Your order {number}")
    for said in ("Plain tee, 2 × $20.00: $40.00", "Total: $49.45", "O'Vale & Co", "account 12-34"):
        assert said in mail.body
    link = mail.body.split()[-1]
    assert link.startswith(f"https://shop.example.com/orders/{number}/link/")
    assert "Plain tee" in Buyer().get(link.removeprefix(settings.FLOORWALKER_URL), follow=True).text


def test_a_mail_server_that_is_down_does_not_lose_the_order(committing_shop, settings, caplog):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = deaf.getsockname()
        settings.EMAIL_TIMEOUT = 1
        assert "Thank you" in Buyer().add("tee").pay().text
    assert f"order {Order.objects.get().number} could not be sent" in caplog.text


@pytest.mark.parametrize(
    ("url", "server"),
    [
        ("", MailServer()),
        ("smtp://localhost:1025", MailServer("smtp", "localhost", 1025)),
        (
            "smtp+starttls://a%40b:p%2Fw@mail.test",
            MailServer("smtp+starttls", "mail.test", 587, "a@b", "p/w"),
        ),
    ],
)
def test_the_mail_server_is_read_from_its_address(monkeypatch, url, server):
    monkeypatch.setenv("SETTING", url)
    assert mail_server("SETTING") == server


@pytest.mark.parametrize("url", ["mail.test", "imap://u:secret@mail.test", "smtp://u:secret@", "smtp://h:x"])
def test_a_bad_mail_server_is_refused_without_its_password(monkeypatch, url):
    monkeypatch.setenv("SETTING", url)
    with pytest.raises(ImproperlyConfigured, match="SETTING must look like") as caught:
        mail_server("SETTING")
    assert "secret" not in str(caught.value)


def test_the_stores_address_needs_a_scheme(monkeypatch):
    monkeypatch.setenv("SETTING", "https://shop.example.com/")
    assert address("SETTING", default="") == "https://shop.example.com"
    monkeypatch.setenv("SETTING", "shop.example.com")
    with pytest.raises(ImproperlyConfigured, match="SETTING must look like"):
        address("SETTING", default="")
