from pathlib import Path
from tempfile import TemporaryDirectory

from django.db import transaction

from catalog import version
from catalog.importers.report import Report
from catalog.importers.stored import known
from catalog.models import Attribute, Category, FitRule, Size, Synonym
from catalog.schema import schema
from catalog.vocabulary import translations
from shop import articles
from shop.demo import customer
from shop.demo.products import lay_out
from shop.demo.settings import Settings, demo_settings
from shop.importing import import_file
from shop.models import Article, DiscountCode, ExchangeRate, ShippingMethod, Store, TaxRate

HERE = Path(__file__).parent


@transaction.atomic
def load() -> Report:
    """Loading again restores the products and orders, and leaves articles, rates and terms as they are."""
    settings = demo_settings()
    with TemporaryDirectory() as folder:
        report = import_file(lay_out(Path(folder)), demo=True)
    for accessory, main, key in settings.fit_rules:
        FitRule.objects.get_or_create(
            accessory=Category.objects.filter(name=accessory).earliest("pk"),
            main=Category.objects.filter(name=main).earliest("pk"),
            attribute=Attribute.objects.get(key=known().attributes[key].key),
        )
    for category, wearer, us, uk, eu in settings.sizes:
        filed = Category.objects.filter(name=category).earliest("pk")
        Size.objects.get_or_create(
            category=filed, wearer=wearer, listed=us, defaults={"us": us, "uk": uk, "eu": eu}
        )
    for currency, worth in settings.rates.items():
        ExchangeRate.objects.get_or_create(currency=currency, defaults={"worth": worth})
    load_articles()
    load_synonyms()
    if not ShippingMethod.objects.exists():
        _set_terms(settings)
    version.bump()
    customer.restore(settings.orders)
    return report


def load_articles() -> None:
    for path in sorted((HERE / "articles").glob("*.txt")):
        title, _, body = path.read_text(encoding="utf-8").partition("\n")
        fields = {"title": title, "body": body.strip(), "demo": True}
        articles.index(Article.objects.get_or_create(slug=path.stem, defaults=fields)[0])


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


def _set_terms(settings: Settings) -> None:
    for method in settings.shipping_methods:
        ShippingMethod.objects.create(**method, demo=True)
    for country, percent in settings.tax_rates.items():
        TaxRate.objects.get_or_create(country=country, defaults={"percent": percent, "demo": True})
    codes = [DiscountCode(**code, demo=True) for code in settings.discount_codes]
    DiscountCode.objects.bulk_create(codes, ignore_conflicts=True)
    store = Store.current()
    store.test_card = store.demo_card = True
    store.payment_instructions = store.payment_instructions or settings.payment_instructions
    store.save()
