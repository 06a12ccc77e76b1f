import json
import re

import pytest

from shop.models import Article
from tests.catalogs import product, stock, variant

STORE = "https://shop.example"


@pytest.fixture(autouse=True)
def public_address(settings):
    settings.FLOORWALKER_URL = STORE


def places(response):
    return re.findall("<loc>(.*?)</loc>", response.text)


@pytest.mark.parametrize(
    ("address", "canonical"),
    [
        ("/?utm_source=letter", "/"),
        ("/?sort=price", "/?all"),
        ("/?is.category=lamps&sort=-price&page=9", "/?is.category=Lamps"),
        ("/products/shirt/?option.Size=M", "/products/shirt/"),
    ],
)
def test_a_page_and_its_fragment_name_the_canonical_address(tab, address, canonical):
    for response in (tab.get(address), tab.click(address)):
        assert f'rel="canonical" href="{STORE}{canonical}"' in response.text
        assert re.search(r'name="description" content="\w', response.text)
        assert "noindex" not in response.text


def test_a_shoppers_own_pages_are_not_for_search_engines(tab):
    assert 'content="noindex"' in tab.get("/cart/").text
    rules = tab.get("/robots.txt").text.splitlines()
    assert {"Disallow: /checkout/", f"Sitemap: {STORE}/sitemap.xml"} <= set(rules)


def test_the_sitemap_lists_what_is_published(tab):
    stock(product("a/b"), product("draft", published=False))
    Article.objects.create(title="Returns", slug="returns", body="Within 30 days.")
    paths = [place.removeprefix(STORE) for place in places(tab.get("/sitemap.xml"))]
    assert {"/", "/?is.category=Coats", "/help/returns/", "/products/a~2Fb/"} <= set(paths)
    assert "/products/draft/" not in paths
    assert {tab.get(path).status_code for path in paths} == {200}


def test_a_long_sitemap_is_split(tab, monkeypatch):
    whole = places(tab.get("/sitemap.xml"))
    monkeypatch.setattr("shop.views.crawling._Section.limit", 2)
    files = places(tab.get("/sitemap.xml"))
    assert len(files) > 2
    assert [place for file in files for place in places(tab.get(file))] == whole


def test_structured_data_holds_the_offers_and_no_text_breaks_out(tab):
    text = "</script><!-- <b> & \u2028"
    variants = [variant(19.9, sku="A1", Size="S"), variant(25, stock=0, Size="M")]
    stock(product("odd", text, brand="Alder", description=text, variants=variants))
    [written] = re.findall(r'ld\+json">(.*?)</script>', tab.get("/products/odd/").text)
    data = json.loads(written)
    assert "<" not in written
    assert (data["@type"], data["name"], data["brand"]["name"]) == ("Product", text, "Alder")
    assert [(one["price"], one["priceCurrency"], one["availability"]) for one in data["offers"]] == [
        ("19.90", "USD", "https://schema.org/InStock"),
        ("25.00", "USD", "https://schema.org/OutOfStock"),
    ]
