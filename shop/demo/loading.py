from pathlib import Path
from tempfile import TemporaryDirectory

from django.db import transaction

from catalog import changes, indexing, version
from catalog.importers.report import Report
from catalog.importers.stored import known
from catalog.models import Attribute, Category, FitRule, Product, Size, Synonym, Variant
from catalog.schema import schema
from catalog.vocabulary import translations
from shop import articles
from shop.demo import customer, edits, terms
from shop.demo.products import Entry, entries, lay_out
from shop.demo.removing import is_present
from shop.demo.settings import Settings, demo_settings
from shop.importing import import_file
from shop.models import Article, DiscountCode, ExchangeRate, ShippingMethod, Store, TaxRate

RATES_ARE_IN = "USD"


@transaction.atomic
def load() -> Report | None:
    """Loading again undoes no edit: it adds missing products, restocks, and restores the customer's orders.

    The report is that of the products added, if any were.
    """
    indexing.lock()
    settings, first, listed = demo_settings(), not is_present(), entries()
    _restock(listed)
    stored, report = set(Product.objects.values_list("ref", flat=True)), None
    if missing := [entry for entry in listed if entry.identifier not in stored]:
        with TemporaryDirectory() as folder:
            report = import_file(lay_out(Path(folder), missing), demo=True)
    if first:
        _load_fit_rules(settings)
        _load_terms(settings)
        load_articles()
    if first or not Size.objects.exists():
        _load_sizes(settings)
    if first or not Synonym.objects.filter(demo=True).exists():
        load_synonyms()
    version.bump()
    customer.restore(settings.orders)
    return report


def load_articles() -> None:
    for article in _add(Article):
        articles.index(article)


def load_synonyms() -> None:
    """Its categories and colours in other languages. A word that the merchant has defined is left alone."""
    keys = schema().keys
    own = {*keys["category"].values, *keys["color"].values}
    synonyms = (
        Synonym(word=word, means=means, language=language, demo=True)
        for language, words in translations().items()
        for word, means in words.items()
        if means in own
    )
    Synonym.objects.bulk_create(synonyms, ignore_conflicts=True)


def _restock(listed: list[Entry]) -> None:
    """Puts back what was sold, except of products that the merchant has had a hand in."""
    levels = {offer.sku: offer.stock for entry in listed for offer in entry.offers()}
    spared = {*edits.edited_products(), *edits.changed_in_admin(Product)}
    variants = Variant.objects.filter(product__demo=True, sku__in=levels).exclude(product__in=spared)
    sold = [one for one in variants.order_by("pk") if one.stock != levels[one.sku]]
    for variant in sold:  # by id, as checkout locks them
        Variant.objects.filter(pk=variant.pk).update(stock=levels[variant.sku])
    changes.publish({variant.product_id for variant in sold})


def _load_fit_rules(settings: Settings) -> None:
    for accessory, main, key in settings.fit_rules:
        FitRule.objects.get_or_create(
            accessory=Category.objects.filter(name=accessory).earliest("pk"),
            main=Category.objects.filter(name=main).earliest("pk"),
            attribute=Attribute.objects.get(key=known().attributes[key].key),
        )


def _load_sizes(settings: Settings) -> None:
    for category, wearer, us, uk, eu in settings.sizes:
        filed = Category.objects.filter(name=category).order_by("pk").first()
        if filed and not Size.objects.filter(category=filed, wearer=wearer, listed=us).exists():
            Size.objects.create(category=filed, wearer=wearer, listed=us, us=us, uk=uk, eu=eu)


def _load_terms(settings: Settings) -> None:
    store = Store.current()
    if not ShippingMethod.objects.exists():  # or the demo's would undercut or repeat the merchant's
        _add(ShippingMethod)
    _add(TaxRate)
    _add(DiscountCode)
    if store.currency == RATES_ARE_IN:
        _add(ExchangeRate)
    if not store.test_card:
        store.test_card = store.demo_card = True
    store.payment_instructions = store.payment_instructions or settings.payment_instructions
    store.save()


def _add(model: type[terms.M]) -> list[terms.M]:
    """The demo's rows, except where the merchant has one of the same name."""
    rows, name = model._default_manager, terms.TERMS[model]
    return [
        rows.create(**fields, demo=True)
        for fields in terms.shipped(model)
        if not rows.filter(**{f"{name}__iexact": fields[name]}).exists()
    ]
