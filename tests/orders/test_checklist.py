"""What admin's front page lists as still to set up."""

import re

from shop.models import Article, ExchangeRate, Store
from tests.checkout.buyers import open_store


def listed(client):
    section = client.get("/admin/").text.partition('id="checklist"')[2].partition("</section>")[0]
    return {text: link for link, text in re.findall(r'href="([^"]+)">([^<]+)</a>', section)}


def test_each_task_leads_to_its_page_and_goes_when_done(admin_client):
    tasks = listed(admin_client)
    assert tasks == {
        "Add or import your products": "/admin/catalog/product/",
        "Set up shipping": "/admin/shop/shippingmethod/",
        "Set up tax": "/admin/shop/taxrate/",
        "Write your policies": "/admin/shop/article/",
        "Name the store": "/admin/shop/store/",
        "Write payment instructions": "/admin/shop/store/",
    }
    open_store()
    Article.objects.create(title="Returns", slug="returns", body="Within 14 days.")
    Store.objects.update(name="Lamps", currency="EUO")
    ExchangeRate.objects.create(currency="GPB", worth=1)
    assert set(listed(admin_client)) == {
        "Correct an exchange rate",
        "Correct the currency",
        "Switch off the test card",
    }
    ExchangeRate.objects.update(currency="GBP")
    Store.objects.update(currency="EUR", test_card=False)
    assert "Before you sell" not in admin_client.get("/admin/").text


def test_staff_see_only_the_tasks_whose_page_they_may_open(staff):
    assert "Before you sell" not in staff("view_order").get("/admin/").text
    clerk = staff("view_taxrate", "change_shippingmethod")
    tasks = listed(clerk)
    assert list(tasks) == ["Set up shipping", "Set up tax"]
    assert {clerk.get(link).status_code for link in tasks.values()} == {200}
