import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from advisor.models import Turn
from catalog.filters import Filter
from shop.models import Visit
from shop.visit import commands as c
from shop.visit import dispatch
from tests.catalogs import product, stock, variant
from tests.storefront.shelves import Tab, panels, refs


def test_a_crawler_starts_no_visit(tab):
    for address in ("/", "/?is.brand=Alder&page=2", "/products/shirt/?option.Size=M", "/cart/"):
        assert tab.get(address).status_code == 200
    assert (Visit.objects.count(), Turn.objects.count()) == (0, 0)
    assert "sessionid" not in tab.cookies


def test_each_click_is_an_event_that_reaches_the_advisor(tab):
    assert refs(tab.refine(add="is.brand=Alder")) == ["shirt", "coat"]
    assert refs(tab.refine(add="is.brand=Cedar")) == ["shirt", "lamp", "lantern", "coat"]
    assert refs(tab.refine(add="not.color=black")) == ["shirt", "lantern", "coat"]
    assert refs(tab.refine(sort="price")) == ["lantern", "shirt", "coat"]
    assert tab.address == "/?is.brand=Alder&is.brand=Cedar&not.color=black&sort=price"
    assert refs(tab.refine(remove="is.brand=Alder")) == ["lantern"]
    assert refs(tab.refine(undo="1")) == ["lantern", "shirt", "coat"]
    assert len(refs(tab.refine(clear="1"))) == 5
    assert refs(tab.refine(q="wool")) == ["coat"]
    expected = [*["filter_added"] * 3, "sorted", "filter_removed", "undone", "filters_cleared", "searched"]
    assert tab.events == expected
    assert [click["type"] for turn in Turn.objects.all() for click in turn.clicks] == expected


def test_the_first_click_keeps_the_search_of_a_shared_link(tab):
    tab.address = "/?is.brand=Cedar"
    assert refs(tab.refine(add="is.color=red")) == ["lantern"]
    assert tab.address == "/?is.brand=Cedar&is.color=red"


def test_a_click_from_a_page_that_is_behind_undoes_nothing(tab):
    tab.refine(add="is.brand=Cedar")
    tab.address = "/"
    assert refs(tab.refine(add="is.color=black")) == ["lamp"]


def test_a_reload_is_no_event_and_keeps_what_the_address_cannot_hold(tab):
    tab.refine(add="is.brand=Cedar")
    dispatch.commit(tab.visit.pk, [c.SetWishes(wishes="lantern")], key="turn", seen=1)
    assert refs(tab.get(tab.address)) == ["lantern", "lamp"]
    assert tab.events == ["filter_added", "wishes_set"]
    tab.get("/?is.brand=Alder", headers={"Sec-Purpose": "prefetch"})
    assert len(tab.events) == 2
    tab.get("/?is.brand=Alder")
    assert tab.events[2:] == ["search_opened"]


def test_forms_work_without_javascript(tab):
    response = tab.post("/refine/", {"add": "not.color=red", "from": "/?is.brand=Cedar"})
    assert (response.status_code, response.url) == (303, "/?is.brand=Cedar&not.color=red")
    response = tab.post("/refine/", {"range": "price", "max": "x", "from": response.url}, follow=True)
    assert "needs a number" in response.text
    assert refs(response) == ["lamp"]


def test_a_form_needs_its_csrf_token(shelves):
    response = Tab(enforce_csrf_checks=True).post("/refine/", {"clear": "1"})
    assert response.status_code == 403
    assert "Nothing was changed" in response.text


def test_a_search_from_another_page_leaves_unseen_filters_behind(tab):
    tab.refine(add="is.brand=Cedar")
    tab.click("/cart/")
    assert refs(tab.refine(q="wool")) == ["coat"]


def test_a_range_changes_only_the_end_that_moved(tab):
    tab.click("/?under.price=60")
    assert refs(tab.refine(range="price", min="20", max="60")) == ["shirt", "lantern"]
    assert tab.address == "/?under.price=60&min.price=20"
    tab.refine(range="price", min="20", max="")
    assert tab.address == "/?min.price=20"


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"range": "price", "min": "90", "max": "10"}, "cannot be above"),
        ({"add": "is.flavour=mint"}, "no filter called"),
        ({"add": "brand"}, "no filter called"),
        ({"remove": "is.brand=\0"}, "printable"),
        ({"sort": "luck"}, "cannot be sorted"),
        ({"q": "x" * 201}, "at most 200"),
        ({}, "names no change"),
    ],
)
def test_a_refusal_is_shown_and_changes_nothing(tab, fields, reason):
    tab.refine(add="is.brand=Cedar")
    response = tab.refine(**fields)
    assert reason in response.text
    assert (refs(response), tab.events) == (["lamp", "lantern"], ["filter_added"])


def test_undo_on_the_listing_never_touches_the_cart(tab):
    tab.refine(add="is.brand=Cedar")
    tab.send("/products/lamp/add/", key="one")
    assert "Nothing was undone" in tab.refine(undo="1").text
    assert len(tab.state.cart) == 1


def test_a_chip_stands_for_one_filter_and_removes_it(tab):
    tab.refine(add="is.brand=Alder")
    blue = Filter.of("color", ["blue", "navy"], label="blue").model_copy(update={"by": "advisor"})
    words = [Filter(key="text", value="wool"), Filter(key="text", value="coat")]
    dispatch.commit(tab.visit.pk, [c.AddFilter(filter=one) for one in (blue, *words)], key="turn", seen=1)
    chips = tab.click("/results/").context["grid"].chips
    assert [chip.text for chip in chips] == ["Alder", "blue", "wool", "coat"]
    assert [chip.by_advisor for chip in chips] == [False, True, False, False]
    tab.refine(remove=chips[1].removal)
    tab.refine(remove=chips[2].removal)
    assert tab.address == "/?is.brand=Alder&is.text=coat"


def test_categories_unfold_and_a_child_replaces_its_parent(tab):
    def tree(response):
        return [(row.label, row.depth, row.count) for row in panels(response)["category"].rows]

    assert tree(tab.get("/?all")) == [("Clothing", 0, 3), ("Lamps", 0, 2)]
    unfolded = [("Clothing", 0, 3), ("Shirts", 1, 2), ("Coats", 1, 1), ("Lamps", 0, 2)]
    assert tree(tab.refine(add="is.category=Clothing")) == unfolded
    assert refs(tab.refine(add="is.category=Coats")) == ["coat"]


def test_the_sidebar_offers_only_keys_that_narrow_the_results(tab):
    assert set(panels(tab.get("/?is.category=Lamps"))) == {"category", "price", "color", "height", "sort"}
    shirts = panels(tab.get("/?is.category=Shirts"))
    assert "height" not in shirts
    assert [row.label for row in shirts["size"].rows] == ["XS", "M", "L", "XL"]
    assert refs(tab.refine(add="is.available=yes")) == ["shirt", "tee", "lamp", "lantern"]


def test_one_departments_keys_wait_until_it_is_chosen(tab):
    stock(product("mat", category="Mats", variants=[variant(5, was=9)], color="red"))
    everything = tab.get("/?all")
    assert set(panels(everything)) == {"category", "price", "brand", "color"}
    switches = everything.context["grid"].sidebar.switches
    assert [(row.label, row.count) for row in switches] == [("In stock only", 5), ("On sale", 1)]
    assert refs(tab.refine(add="is.on_sale=yes")) == ["mat"]


def test_a_long_tree_folds_the_other_departments_away(tab):
    stock(*(product(f"p{n}", category=f"Aisle {n}") for n in range(12)))
    tree = panels(tab.get("/?is.category=Clothing"))["category"]
    assert ([row.label for row in tree.rows], len(tree.more)) == (["Clothing", "Shirts", "Coats"], 13)


def test_a_choice_that_matches_nothing_can_still_be_unticked(tab):
    response = tab.get("/?is.brand=Birch&is.color=red")
    assert "Nothing matches" in response.text
    assert [(row.label, row.count) for row in panels(response)["brand"].rows if row.mark] == [("Birch", 0)]


def crowd():
    stock(*(product(f"p{n}", brand=f"Maker {n % 20}", color="black", height=n) for n in range(60)))


def test_paging_and_long_lists(tab):
    crowd()
    brands = panels(first := tab.click("/?all"))["brand"]
    assert (len(brands.rows), len(brands.more)) == (6, 17)
    second = tab.click(first.context["grid"].next)
    assert tab.events == ["paged"]
    assert len(set(refs(first)) | set(refs(second))) == 48
    assert len(refs(tab.click("/?page=99"))) == 65 - 48
    chosen = brands.more[-1].label
    assert chosen in [row.label for row in panels(tab.refine(add=f"is.brand={chosen}"))["brand"].rows]


def test_queries_do_not_grow_with_the_catalog(tab, monkeypatch):
    monkeypatch.setattr("catalog.version.RECHECK_SECONDS", float("inf"))

    def queries():
        tab.refine(clear="1")  # fills the caches
        with CaptureQueriesContext(connection) as made:
            tab.refine(add="is.color=black")
            tab.get(tab.address)
        return len(made)

    few = queries()
    crowd()
    assert queries() == few


def test_a_misspelt_search_says_what_it_was_read_as(tab):
    assert "Showing results for “lantern”" in tab.get("/?q=lantren").text
    assert "Showing results for" not in tab.get("/?q=lantern").text


def test_htmx_gets_a_fragment_but_a_history_restore_the_whole_page(tab):
    fragment = tab.click("/")
    assert "<html" not in fragment.text
    assert "HX-Request" in fragment["Vary"]
    assert "<html" in tab.get("/", headers={"HX-Request": "true", "HX-History-Restore-Request": "true"}).text
