"""The home page, the menus, breadcrumbs and suggestions."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from advisor.models import Turn
from catalog.models import ProductImage, Variant
from catalog.version import bump
from shop.models import Visit
from shop.views.departments import departments
from tests.catalogs import product, stock, variant
from tests.storefront.shelves import Tab, refs


def shelves_of(response):
    return {shelf.heading: [card.ref for card in shelf.cards] for shelf in response.context["home"].shelves}


def options(tab, typed):
    context = tab.get("/suggest/", {"q": typed}).context
    return [label for label, _, _ in context["places"]] + [card.ref for card in context["cards"]]


@pytest.mark.parametrize("address", ["/", "/?utm_source=letter"])
def test_the_bare_address_is_the_home_page(tab, address):
    tiles = tab.get(address).context["home"].tiles
    assert [(tile.department.text, tile.card.ref) for tile in tiles] == [
        ("Clothing", "shirt"),
        ("Lamps", "lamp"),
    ]


@pytest.mark.parametrize("address", ["/?all", "/?q=", "/?page=1", "/?sort=name", "/?max.price=999"])
def test_any_part_of_a_search_makes_it_the_listing(tab, address):
    assert len(refs(tab.get(address))) == 5


def test_an_empty_store_says_so(db):
    assert "The shelves are still empty" in Tab().get("/").text


def test_a_catalog_without_categories_or_pictures_has_a_shelf(db):
    stock(product("one"), product("two"))
    response = Tab().get("/")
    assert shelves_of(response) == {"From our shelves": ["one", "two"]}
    assert response.context["home"].hero == []


def test_shelves_hold_what_is_in_stock_and_nothing_twice(tab):
    cheaper = [product(f"mat{n}", category="Mats", variants=[variant(5, was=9, stock=n)]) for n in range(3)]
    made = stock(*cheaper, *(product(f"rug{n}", category="Mats") for n in range(4)))
    ProductImage.objects.create(product=made["rug3"], address="https://pictures.example/rug.jpg")
    bump()
    response = tab.get("/")
    assert shelves_of(response) == {"On sale": ["mat1", "mat2"], "Mats": ["rug3", "rug0", "rug1", "rug2"]}
    assert refs(tab.get(response.context["home"].shelves[0].more.url)) == ["mat1", "mat2", "mat0"]
    assert "Only 2 left" in response.text
    Variant.objects.filter(product=made["mat2"]).update(stock=40)
    assert "Only 2 left" not in tab.get("/").text


def test_queries_do_not_grow_with_the_catalog(tab, monkeypatch):
    monkeypatch.setattr("catalog.version.RECHECK_SECONDS", float("inf"))

    def queries():
        with CaptureQueriesContext(connection) as made:
            tab.get("/")
        return len(made)

    bump()
    cold, warm = queries(), queries()
    stock(*(product(f"p{n}", category=f"Aisle {n % 5} > Shelf {n % 10}") for n in range(60)))
    assert (queries(), queries()) == (cold, warm)
    assert warm < cold


def test_the_last_chip_leaves_all_products_and_home_leaves_the_search(tab):
    tab.click("/?is.brand=Cedar")
    assert len(refs(tab.refine(remove="is.brand"))) == 5
    assert tab.address == "/?all"
    tab.refine(add="is.brand=Cedar")
    tab.click("/")
    assert (tab.address, tab.state.search.empty) == ("/", True)


def test_a_search_from_home_is_not_narrowed_by_another_tabs_filters(tab):
    tab.click("/?is.brand=Cedar")
    tab.address = "/"
    assert refs(tab.refine(q="wool")) == ["coat"]


def test_a_department_without_categories_is_parted_by_an_attribute(tab):
    kinds = zip(("wall", "floor", "table", "clip"), ("red", "tan", "pink", "teal"), strict=True)
    stock(*(product(mount, category="Lamps", mount=mount, color=color) for mount, color in kinds))
    [column] = departments()[0].columns
    assert (column.head.text, len(column.links)) == ("Mount", 4)
    assert refs(tab.get(column.links[0].url)) == ["clip"]


def test_a_menu_parts_women_from_men_only_where_a_department_has_both(tab):
    stock(
        product("skirt", category="Clothing > Skirts", worn_by="Women's"),
        product("tie", category="Clothing > Ties", worn_by="Men's"),
        product("cap", category="Clothing > Caps", worn_by="Unisex"),
        product("bulb", category="Lamps > Bulbs"),
    )
    clothing, lamps = departments()
    assert [(one.head.text, [link.text for link in one.links]) for one in clothing.columns] == [
        ("Women", ["Caps", "Skirts"]),
        ("Men", ["Caps", "Ties"]),
    ]
    assert refs(tab.get(clothing.columns[0].head.url)) == ["skirt", "cap"]
    assert [(one.head, [link.text for link in one.links]) for one in lamps.columns] == [(None, ["Bulbs"])]


@pytest.mark.parametrize(
    ("query", "steps"),
    [
        ("is.category=Shirts", ["Clothing", "Shirts"]),
        ("is.category=Shirts&is.category=Coats", ["Clothing"]),
        ("is.category=Shirts&is.category=Lamps", []),
        ("not.category=Shirts", []),
    ],
)
def test_breadcrumbs_go_as_far_as_the_categories_agree(tab, query, steps):
    assert [link.text for link in tab.get(f"/?{query}").context["grid"].trail] == steps


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("la", ["Lamps", "lantern", "lamp"]),
        ("ALD", ["Alder", "shirt", "coat"]),
        ("shi lin", ["shirt"]),
        ("runni", ["rug"]),
        ("creme", ["rug"]),
        ("amp", []),
        ("", []),
        ("\0%:*'", []),
        ("x" * 5000, []),
    ],
    ids=lambda value: str(value)[:12].strip("\0"),
)
def test_suggestions_go_on_from_the_start_of_each_word(tab, typed, offered):
    stock(product("rug", "Crème running rug"), product("hidden", "Lamp oil", published=False))
    assert options(tab, typed) == offered


def test_suggestions_start_no_visit_and_keep_text_as_text(tab):
    stock(product("odd", "Odd <b>one", brand="Odd <b>maker"))
    response = tab.click("/suggest/?q=odd")
    assert (response.text.count("&lt;b&gt;"), response.text.count("<b>")) == (2, 0)
    assert (Visit.objects.count(), Turn.objects.count(), dict(response.cookies)) == (0, 0, {})
