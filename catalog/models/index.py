"""The search index. Derived from published products by `catalog.indexing`, and never edited."""

from typing import ClassVar

from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.contrib.postgres.search import SearchVectorField
from django.db import models
from pgvector.django import VectorField

from catalog.models.products import Product, Variant

DIMENSIONS = 384


class Term(models.Model):
    """A value that can be filtered on: a brand, a category, a choice or an option."""

    id = models.AutoField(primary_key=True)
    key = models.CharField(max_length=200)
    value = models.CharField(max_length=500, help_text="Folded for comparison.")
    label = models.CharField(max_length=500)

    class Meta:
        constraints: ClassVar = [models.UniqueConstraint(fields=("key", "value"), name="one_term_a_value")]

    def __str__(self) -> str:
        return f"{self.key}: {self.label}"


class Offer(models.Model):
    """A variant with its product's terms, so that all filters hold on one row."""

    variant = models.OneToOneField(Variant, primary_key=True, on_delete=models.CASCADE, related_name="+")
    product = models.ForeignKey(Product, on_delete=models.CASCADE, related_name="+")
    price = models.DecimalField(max_digits=12, decimal_places=2)
    available = models.BooleanField()
    terms = ArrayField(models.IntegerField())
    numbers = models.JSONField(default=dict)

    class Meta:
        indexes: ClassVar = [GinIndex(fields=("terms",), name="offer_terms")]

    def __str__(self) -> str:
        return f"offer {self.pk}"


class Document(models.Model):
    product = models.OneToOneField(Product, primary_key=True, on_delete=models.CASCADE, related_name="+")
    text = SearchVectorField(help_text="Weights: A title, B handle and tags, C description, D the rest.")
    summary = models.TextField(help_text="What is embedded.")
    digest = models.CharField(
        max_length=32, db_default="", help_text="Of the text that traits are read from."
    )

    class Meta:
        indexes: ClassVar = [GinIndex(fields=("text",), name="document_text")]

    def __str__(self) -> str:
        return self.summary


class Embedding(models.Model):
    """Apart from Document, so that vectors stay in line and are not moved out to TOAST."""

    product = models.OneToOneField(Product, primary_key=True, on_delete=models.CASCADE, related_name="+")
    vector = VectorField(dimensions=DIMENSIONS)

    def __str__(self) -> str:
        return f"embedding {self.pk}"


class IndexVersion(models.Model):
    """A row for each `version.Part`, changed with it, so that every process drops what it has cached."""

    token = models.UUIDField()

    def __str__(self) -> str:
        return str(self.token)
