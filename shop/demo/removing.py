"""Takes the demo out of a store, and leaves what the merchant has added."""

from functools import partial

from django.contrib.auth.models import User
from django.core.files.storage import default_storage
from django.db import transaction

from catalog import indexing, version
from catalog.models import Attribute, Brand, Category, Product, ProductImage, Synonym
from shop.accounts import visits
from shop.demo.settings import demo_settings
from shop.models import Article, DiscountCode, ExchangeRate, Order, ShippingMethod, Store, TaxRate
from shop.orders.access import DEMO_USERNAME

PERMISSIONS = ("catalog.delete_product", "shop.delete_article", "shop.change_store", "shop.change_order")
"""What staff need to remove it in admin."""


def is_present() -> bool:
    marked = (Product, Article, ShippingMethod, TaxRate, DiscountCode, Order)
    return any(model._default_manager.filter(demo=True).exists() for model in marked)


@transaction.atomic
def remove() -> int:
    """Returns the number of products removed."""
    indexing.lock()
    settings = demo_settings()
    for user in User.objects.filter(username=DEMO_USERNAME):
        visits.end_all(user)
        user.orders.all().delete()
        user.delete()
    count = _remove_products()  # before the codes, in the order that checkout locks them
    for model in (Synonym, Order, Article, ShippingMethod, TaxRate, DiscountCode):
        model._default_manager.filter(demo=True).delete()
    for currency, worth in settings.rates.items():
        ExchangeRate.objects.filter(currency=currency, worth=worth).delete()
    store = Store.current()
    store.test_card, store.demo_card, store.demo_removed = False, False, True
    if store.payment_instructions == settings.payment_instructions:
        store.payment_instructions = ""
    store.save()
    version.bump()
    return count


def _remove_products() -> int:
    """With the brands, categories, attributes and pictures that only they used."""
    products = Product.objects.filter(demo=True)
    brands, attributes = (
        list(products.values_list(field, flat=True).distinct()) for field in ("brand", "values__attribute")
    )
    categories = set(products.values_list("categories", flat=True))
    files = set(
        ProductImage.objects.filter(product__demo=True).exclude(file="").values_list("file", flat=True)
    )
    count = products.count()
    products.delete()
    Brand.objects.filter(pk__in=brands, products=None).delete()
    Attribute.objects.filter(pk__in=attributes, values=None).delete()
    while empty := list(Category.objects.filter(pk__in=categories, products=None, children=None)):
        categories |= {category.parent_id for category in empty if category.parent_id}
        Category.objects.filter(pk__in=[category.pk for category in empty]).delete()
    for name in files - set(ProductImage.objects.filter(file__in=files).values_list("file", flat=True)):
        transaction.on_commit(partial(default_storage.delete, name), robust=True)
    return count
