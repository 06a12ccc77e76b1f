from catalog.models.advice import FitRule, Synonym
from catalog.models.index import Document, Embedding, IndexVersion, Offer, Term
from catalog.models.photos import PhotoVector, TextModel
from catalog.models.products import (
    Attribute,
    AttributeValue,
    Brand,
    Category,
    Product,
    ProductImage,
    Variant,
)

__all__ = [
    "Attribute",
    "AttributeValue",
    "Brand",
    "Category",
    "Document",
    "Embedding",
    "FitRule",
    "IndexVersion",
    "Offer",
    "PhotoVector",
    "Product",
    "ProductImage",
    "Synonym",
    "Term",
    "TextModel",
    "Variant",
]
