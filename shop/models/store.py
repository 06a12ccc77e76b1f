"""The merchant's settings and articles."""

from decimal import Decimal

from django.core.exceptions import ValidationError
from django.core.validators import FileExtensionValidator, MinValueValidator, RegexValidator
from django.db import models
from pgvector.django import VectorField

from catalog import currencies
from catalog.models import Product
from catalog.models.index import DIMENSIONS

hex_color = RegexValidator(r"\A#[0-9a-fA-F]{6}\Z", "Write the colour as # and six digits, such as #1f4d3f.")


def _clean_currency(row: "Store | ExchangeRate") -> bool:
    """Whether the code is new to this row. One that is stored passes, so that the rest can be edited."""
    row.currency = row.currency.upper()
    if not row.currency or type(row).objects.filter(pk=row.pk, currency=row.currency).exists():
        return False
    if problem := currencies.problem_with(row.currency):
        raise ValidationError({"currency": problem})
    return True


class Store(models.Model):
    """One row. Pages read it through `shop.store.store`, which is cached."""

    name = models.CharField(max_length=100, default="Floorwalker")
    tagline = models.CharField(max_length=120, blank=True, help_text="The home page's headline.")
    logo = models.FileField(
        upload_to="store/",
        blank=True,
        validators=[FileExtensionValidator(["svg", "png", "jpg", "jpeg", "webp"])],
        help_text="Stands in the header in place of the name. SVG, PNG, JPEG or WebP, up to 1 MB.",
    )
    accent = models.CharField(
        "accent colour",
        max_length=7,
        blank=True,
        validators=[hex_color],
        help_text="Such as #1f4d3f. It is darkened or lightened where it would be hard to read.",
    )
    currency = models.CharField(
        max_length=3,
        default="USD",
        help_text="An ISO 4217 code, such as EUR. You are asked to confirm a change.",
    )
    payment_instructions = models.TextField(
        max_length=2000, blank=True, help_text="How to pay an invoice. Shown with every unpaid order."
    )
    test_card = models.BooleanField(
        "offer the test card",
        default=False,
        help_text="Anyone can then place an order that counts as paid, though no money moves.",
    )
    demo_card = models.BooleanField(
        db_default=False,
        default=False,
        editable=False,
        help_text="The demo switched the test card on, not the merchant.",
    )
    demo_removed = models.BooleanField(
        default=False, editable=False, help_text="So that the next start doesn't fill the empty store again."
    )

    class Meta:
        verbose_name = verbose_name_plural = "store settings"

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        _clean_currency(self)

    @classmethod
    def current(cls) -> "Store":
        """The row as it is stored, or an unsaved one with the defaults."""
        return cls.objects.first() or cls()

    def offers_test_card(self) -> bool:
        """What the demo switched on must not pay for real goods."""
        return self.test_card and not (self.demo_card and Product.objects.filter(demo=False).exists())


class ExchangeRate(models.Model):
    currency = models.CharField(max_length=3, unique=True, help_text="An ISO 4217 code, such as EUR.")
    worth = models.DecimalField(
        max_digits=14,
        decimal_places=6,
        validators=[MinValueValidator(Decimal("0.000001"))],
        help_text="What one unit of this currency is worth in the store's currency.",
    )
    demo = models.BooleanField("demo data", default=False, db_default=False)

    def __str__(self) -> str:
        return self.currency

    def clean(self) -> None:
        if _clean_currency(self) and self.currency == Store.current().currency:
            raise ValidationError({"currency": f"The store sells in {self.currency}, so it needs no rate."})


class Article(models.Model):
    """A policy or a guide. After a change, call `shop.articles.index`."""

    title = models.CharField(max_length=200)
    slug = models.SlugField(unique=True, max_length=200)
    body = models.TextField(
        max_length=50_000,
        help_text="Plain text. Leave an empty line between paragraphs; start a heading with '# '. "
        "The advisor quotes a paragraph at a time, so let each stand on its own.",
    )
    published = models.BooleanField(default=True)
    demo = models.BooleanField("demo data", default=False)

    class Meta:
        ordering = ("title",)

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return f"/help/{self.slug}/"


class Passage(models.Model):
    """A sentence of an article, with the paragraph that is quoted when it matches."""

    article = models.ForeignKey(Article, on_delete=models.CASCADE, related_name="passages")
    paragraph = models.TextField()
    vector = VectorField(dimensions=DIMENSIONS)

    def __str__(self) -> str:
        return self.paragraph[:50]
