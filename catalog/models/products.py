"""What merchants edit. After a change, call `catalog.indexing.reindex`."""

import math
from typing import ClassVar

from django.core.exceptions import ValidationError
from django.core.validators import MinValueValidator
from django.db import models
from django.db.models.functions import Lower

from catalog import storage
from catalog.text import key_for

# Filters and the listing's address use these names themselves.
RESERVED_KEYS = frozenset({"price", "brand", "category", "available", "text"})


class Brand(models.Model):
    name = models.CharField(max_length=200)

    class Meta:
        ordering = ("name",)
        constraints: ClassVar = [models.UniqueConstraint(Lower("name"), name="one_brand_a_name")]

    def __str__(self) -> str:
        return self.name


class Category(models.Model):
    name = models.CharField(max_length=200)
    parent = models.ForeignKey(
        "self", null=True, blank=True, on_delete=models.PROTECT, related_name="children"
    )

    class Meta:
        ordering = ("name",)
        verbose_name_plural = "categories"

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        above = self.parent
        while above is not None:
            if above.pk == self.pk:
                raise ValidationError({"parent": "A category cannot be placed below itself."})
            above = above.parent


class Attribute(models.Model):
    class Kind(models.TextChoices):
        CHOICE = "choice", "One choice"
        CHOICES = "choices", "Several choices"
        NUMBER = "number", "Number"
        BOOLEAN = "boolean", "Yes or no"
        TEXT = "text", "Text"

    name = models.CharField(max_length=100)
    key = models.CharField(
        max_length=100, unique=True, blank=True, help_text="Used in filters. Left empty, it follows the name."
    )
    kind = models.CharField(max_length=10, choices=Kind.choices, default=Kind.CHOICE)
    unit = models.CharField(max_length=20, blank=True, help_text="For numbers: cm, in, kg, years and so on.")
    position = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ("position", "id")

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        self.key = key_for(self.key or self.name)
        if not self.key:
            raise ValidationError({"key": "The key needs a letter or a digit."})
        if self.key in RESERVED_KEYS:
            raise ValidationError({"key": f"'{self.key}' is a built-in filter. Choose another key."})


class Product(models.Model):
    class Advice(models.TextChoices):
        NORMAL = "normal"
        BOOST = "boost"
        NEVER = "never", "Never recommend"

    ref = models.CharField(max_length=255, unique=True, help_text="The identifier in your catalog file.")
    alias = models.CharField(
        max_length=300,
        blank=True,
        default="",
        db_default="",
        editable=False,
        help_text="What else a catalog file knows it by.",
    )
    name = models.CharField(max_length=500)
    description = models.TextField(blank=True, help_text="Plain text.")
    brand = models.ForeignKey(
        Brand, null=True, blank=True, on_delete=models.SET_NULL, related_name="products"
    )
    categories = models.ManyToManyField(Category, blank=True, related_name="products")
    tags = models.TextField(blank=True, help_text="Separated by commas.")
    published = models.BooleanField(default=True)
    expires = models.DateTimeField(
        "published until", null=True, blank=True, help_text="It is then unpublished by itself."
    )
    advice = models.CharField(
        max_length=10,
        choices=Advice.choices,
        default=Advice.NORMAL,
        db_default=Advice.NORMAL,
        help_text="Boost: shown earlier among the matches. Never recommend: still sold, but never suggested.",
    )
    demo = models.BooleanField("demo data", default=False)

    class Meta:
        ordering = ("id",)
        indexes: ClassVar = [
            models.Index(
                fields=("advice", "id"), condition=~models.Q(advice="normal"), name="advised_products"
            ),
            models.Index(fields=["expires"], condition=models.Q(expires__isnull=False), name="due_expiry"),
        ]

    def __str__(self) -> str:
        return self.name


class AttributeValue(models.Model):
    """One row a value: several choices make several rows."""

    product = models.ForeignKey(Product, on_delete=models.CASCADE, related_name="values")
    attribute = models.ForeignKey(Attribute, on_delete=models.CASCADE, related_name="values")
    value = models.TextField(help_text="A number is written without its unit; yes or no as 'yes' or 'no'.")

    class Meta:
        ordering = ("id",)

    def __str__(self) -> str:
        return self.value

    def clean(self) -> None:
        if self.attribute_id is None:
            return  # a half-filled admin row
        if self.attribute.kind == Attribute.Kind.NUMBER and self.number is None:
            raise ValidationError({"value": f"{self.attribute} takes a number such as 2.5, without a unit."})
        if self.attribute.kind == Attribute.Kind.BOOLEAN and self.value.lower() not in ("yes", "no"):
            raise ValidationError({"value": f"{self.attribute} takes 'yes' or 'no'."})

    @property
    def number(self) -> float | None:
        try:
            number = float(self.value)
        except ValueError:
            return None
        return number if math.isfinite(number) else None


class Variant(models.Model):
    product = models.ForeignKey(Product, on_delete=models.CASCADE, related_name="variants")
    sku = models.CharField("SKU", max_length=255, blank=True)
    barcode = models.CharField(
        max_length=20, blank=True, db_default="", default="", help_text="EAN, UPC or ISBN."
    )
    options = models.JSONField(default=dict, blank=True, help_text='For example {"Size": "M"}.')
    price = models.DecimalField(max_digits=12, decimal_places=2, validators=[MinValueValidator(0)])
    compare_at_price = models.DecimalField(max_digits=12, decimal_places=2, null=True, blank=True)
    sale_price = models.DecimalField(
        "planned sale price",
        max_digits=12,
        decimal_places=2,
        null=True,
        blank=True,
        validators=[MinValueValidator(0)],
        help_text="Becomes the price when the sale starts.",
    )
    sale_starts = models.DateTimeField(null=True, blank=True)
    sale_ends = models.DateTimeField(null=True, blank=True, help_text="The former price then returns.")
    stock = models.PositiveIntegerField(null=True, blank=True, help_text="Empty: stock is not tracked.")
    backorder = models.BooleanField("sell when out of stock", default=False)
    pool = models.CharField(
        "shared stock",
        max_length=50,
        blank=True,
        default="",
        db_default="",
        help_text="The product's variants with the same word here sell from one stock.",
    )
    """Each of them holds the whole count in `stock`, so whatever changes one must change all."""

    class Meta:
        ordering = ("id",)
        constraints: ClassVar = [
            models.CheckConstraint(condition=models.Q(price__gte=0), name="price_not_negative")
        ]
        indexes: ClassVar = [
            models.Index(fields=[name], condition=models.Q(**{f"{name}__isnull": False}), name=f"due_{name}")
            for name in ("sale_starts", "sale_ends")
        ]

    def __str__(self) -> str:
        return " / ".join(self.options.values()) or self.sku or "Standard"

    def clean(self) -> None:
        self.options = self.options or {}
        if not isinstance(self.options, dict) or not all(isinstance(v, str) for v in self.options.values()):
            self.options = {}
            raise ValidationError({"options": 'Write options as names and texts: {"Size": "M"}.'})

    def with_pool(self) -> "models.QuerySet[Variant]":
        """It, and the variants that share its stock."""
        if self.pool:
            return Variant.objects.filter(product_id=self.product_id, pool=self.pool)
        return Variant.objects.filter(pk=self.pk)

    @property
    def limit(self) -> int | None:
        """How many can be sold; None where there is no limit."""
        return None if self.backorder else self.stock

    @property
    def available(self) -> bool:
        return self.limit != 0


class ImportedEdit(models.Model):
    """What a row of an export held when it was last imported with edits. See `catalog.importers.marks`."""

    export = models.CharField(max_length=8)
    variant = models.ForeignKey(Variant, on_delete=models.CASCADE, related_name="+")
    entries = models.TextField()

    class Meta:
        default_permissions = ()
        constraints: ClassVar = [models.UniqueConstraint(fields=["export", "variant"], name="one_edit_a_row")]

    def __str__(self) -> str:
        return f"{self.export}-{self.variant_id}"


class ProductImage(models.Model):
    product = models.ForeignKey(Product, on_delete=models.CASCADE, related_name="images")
    file = models.FileField(upload_to="products/", max_length=255, blank=True)
    address = models.URLField(max_length=2000, blank=True, help_text="Used where there is no file.")
    alt = models.CharField("description", max_length=500, blank=True)
    position = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ("position", "id")

    def __str__(self) -> str:
        return self.file.name or self.address

    def clean(self) -> None:
        if not self.file and not self.address:
            raise ValidationError("Choose a file or give an address.")

    @property
    def url(self) -> str:
        return storage.address(self.file.name) if self.file.name else self.address
