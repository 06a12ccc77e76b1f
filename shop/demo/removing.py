"""Takes the demo out of a store, and leaves what the merchant has added or edited."""

from functools import partial

from django.contrib.auth.models import User
from django.core.files.storage import default_storage
from django.db import transaction
from django.db.models import Model

from catalog import indexing, version
from catalog.models import Attribute, Brand, Category, FitRule, Product, ProductImage, Size, Synonym
from shop.accounts import visits
from shop.demo import edits, terms
from shop.models import Order, Store
from shop.orders.access import DEMO_USERNAME

PERMISSIONS = ("catalog.delete_product", "shop.delete_article", "shop.change_store", "shop.change_order")
"""What staff need to remove it in admin."""


def is_present() -> bool:
    marked: list[type[Model]] = [Product, *terms.TERMS, Order]
    return any(model._default_manager.filter(demo=True).exists() for model in marked)


@transaction.atomic
def remove() -> int:
    """Returns the number of products removed."""
    indexing.lock()
    for user in User.objects.filter(username=DEMO_USERNAME):
        visits.end_all(user)
        user.orders.all().delete()
        user.delete()
    for model, ids in edits.unedited_advice():
        model._default_manager.filter(pk__in=ids).delete()
    count = _remove_products()  # before the codes, in the order that checkout locks them
    Order.objects.filter(demo=True).delete()
    for model in terms.TERMS:
        model._default_manager.filter(pk__in=terms.unedited(model)).delete()
        model._default_manager.filter(demo=True).update(demo=False)
    Synonym.objects.filter(demo=True).update(demo=False)
    store = Store.current()
    store.test_card = store.test_card and not store.demo_card
    store.demo_card, store.demo_removed = False, True
    if terms.is_demo_wording(store.payment_instructions):
        store.payment_instructions = ""
    store.save()
    version.bump()
    return count


def _remove_products() -> int:
    """With the unedited brands, categories, attributes and pictures that only they used."""
    products = Product.objects.filter(demo=True)
    products.filter(pk__in=edits.edited_products()).update(demo=False)
    brands, attributes = (
        list(products.values_list(field, flat=True).distinct()) for field in ("brand", "values__attribute")
    )
    categories = set(products.values_list("categories", flat=True))
    files = set(
        ProductImage.objects.filter(product__demo=True).exclude(file="").values_list("file", flat=True)
    )
    count = products.count()
    products.delete()
    # A size or a fit rule that is left is the merchant's, and would go with its category or attribute.
    rules = FitRule.objects.all()
    kept_attributes = edits.changed_in_admin(Attribute) | {rule.attribute_id for rule in rules}
    kept_categories = edits.changed_in_admin(Category) | {
        *Size.objects.exclude(category=None).values_list("category", flat=True),
        *(pk for rule in rules for pk in (rule.accessory_id, rule.main_id)),
    }
    Brand.objects.filter(pk__in=set(brands) - edits.changed_in_admin(Brand), products=None).delete()
    Attribute.objects.filter(pk__in=set(attributes) - kept_attributes, values=None).delete()
    unused = Category.objects.filter(products=None, children=None).exclude(pk__in=kept_categories)
    while empty := list(unused.filter(pk__in=categories)):
        categories |= {category.parent_id for category in empty if category.parent_id}
        Category.objects.filter(pk__in=[category.pk for category in empty]).delete()
    for name in files - set(ProductImage.objects.filter(file__in=files).values_list("file", flat=True)):
        transaction.on_commit(partial(default_storage.delete, name), robust=True)
    return count
