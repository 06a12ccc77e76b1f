from decimal import Decimal
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml
from django.db import transaction
from pydantic import BaseModel

from catalog import version
from catalog.importers.importing import Report
from catalog.importers.writer import known
from catalog.models import Attribute, Category, FitRule
from shop import articles
from shop.demo.products import lay_out
from shop.importing import import_file
from shop.models import Article, DiscountCode, ExchangeRate, ShippingMethod, Store, TaxRate

HERE = Path(__file__).parent


class Settings(BaseModel):
    rates: dict[str, Decimal]
    fit_rules: list[tuple[str, str, str]]
    shipping_methods: list[dict[str, str]]
    tax_rates: dict[str, Decimal]
    discount_codes: list[dict[str, str]]
    payment_instructions: str


@transaction.atomic
def load() -> Report:
    """Loading again restores the products, and leaves articles, rates and terms as the merchant has them."""
    settings = Settings.model_validate(yaml.safe_load((HERE / "store.yaml").read_text()))
    with TemporaryDirectory() as folder:
        report = import_file(lay_out(Path(folder)), demo=True)
    for accessory, main, key in settings.fit_rules:
        FitRule.objects.get_or_create(
            accessory=Category.objects.filter(name=accessory).earliest("pk"),
            main=Category.objects.filter(name=main).earliest("pk"),
            attribute=Attribute.objects.get(key=known().attributes[key].key),
        )
    for currency, worth in settings.rates.items():
        ExchangeRate.objects.get_or_create(currency=currency, defaults={"worth": worth})
    load_articles()
    if not ShippingMethod.objects.exists():
        _set_terms(settings)
    version.bump()
    return report


def load_articles() -> None:
    for path in sorted((HERE / "articles").glob("*.txt")):
        title, _, body = path.read_text(encoding="utf-8").partition("\n")
        fields = {"title": title, "body": body.strip(), "demo": True}
        articles.index(Article.objects.get_or_create(slug=path.stem, defaults=fields)[0])


def _set_terms(settings: Settings) -> None:
    for method in settings.shipping_methods:
        ShippingMethod.objects.create(**method, demo=True)
    for country, percent in settings.tax_rates.items():
        TaxRate.objects.get_or_create(country=country, defaults={"percent": percent, "demo": True})
    codes = [DiscountCode(**code, demo=True) for code in settings.discount_codes]
    DiscountCode.objects.bulk_create(codes, ignore_conflicts=True)
    store = Store.objects.first() or Store()
    store.test_card = True
    store.payment_instructions = store.payment_instructions or settings.payment_instructions
    store.save()
