from shop.demo.loading import load
from shop.models import Article, ShippingMethod, Store
from shop.store import money


def test_the_demos_terms_agree_with_its_article_and_a_reload_leaves_them(db):
    load()
    article, methods = Article.objects.get(slug="shipping").body, ShippingMethod.objects.all()
    for method in methods:
        method.full_clean()
        assert f"{method.name} shipping costs {money(method.price)}" in article
    assert f"free on orders of {money(methods.get(name='Standard').free_above)} or more" in article
    assert Store.objects.get().test_card

    Store.objects.update(test_card=False)
    load()
    assert (Store.objects.get().test_card, ShippingMethod.objects.count()) == (False, 3)
