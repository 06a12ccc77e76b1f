from catalog.models.advice import FitRule, Size, Synonym
from catalog.models.index import Document, Embedding, IndexVersion, Offer, Term
from catalog.models.photos import PhotoVector, TextModel
from catalog.models.products import (
    Attribute,
    AttributeValue,
    Brand,
    Category,
    ImportedEdit,
    Product,
    ProductImage,
    Variant,
)
from catalog.models.reading import Reading, Trait

__all__ = [
    "Attribute",
    "AttributeValue",
    "Brand",
    "Category",
    "Document",
    "Embedding",
    "FitRule",
    "ImportedEdit",
    "IndexVersion",
    "Offer",
    "PhotoVector",
    "Product",
    "ProductImage",
    "Reading",
    "Size",
    "Synonym",
    "Term",
    "TextModel",
    "Trait",
    "Variant",
]
