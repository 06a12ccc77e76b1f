"""What this catalog can be filtered on."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, cast

from django.db import connection

from catalog.indexing import option_key
from catalog.models import Attribute, Category, Term, Trait
from catalog.spellings import usual
from catalog.text import fold
from catalog.version import per_version

Kind = Literal["choice", "choices", "number", "boolean", "text"]


@dataclass(frozen=True)
class Value:
    id: int
    key: str
    label: str
    products: int


@dataclass(frozen=True)
class Key:
    key: str
    name: str
    kind: Kind
    unit: str = ""
    option: bool = False
    """Whether it is chosen on the product page, as a size is."""
    values: dict[str, Value] = field(default_factory=dict)
    """By folded label; only those that some published product has."""
    span: tuple[float, float] | None = None
    """Lowest and highest value of a number."""
    read: bool = False
    """Whether its values were read from the products' text, and are no column of the merchant's."""


KIND: str = Trait.Key.KIND.value
ON_SALE = Key("on_sale", "On sale", "boolean")


@dataclass(frozen=True)
class Schema:
    keys: Mapping[str, Key]
    terms: Mapping[int, Value]
    parents: Mapping[str, str]
    """A category's parent, both by folded name."""
    products: int
    spellings: Mapping[int, int] = field(default_factory=dict)
    """For a category that is only a spelling of another, that one, which its products have too. By id."""

    def widened(self, terms: list[int]) -> list[int]:
        more = {self.spellings[term] for term in terms if term in self.spellings} if self.spellings else set()
        return [*terms, *more.difference(terms)] if more else terms

    @property
    def shelves(self) -> Key:
        """What the store is walked by: the merchant's categories, else the kinds that were read."""
        categories = self.keys["category"]
        return categories if len(categories.values) > 1 else self.keys.get(KIND, categories)

    def above(self, category: str) -> list[str]:
        """Folded names of the categories above this one, nearest first."""
        found = [fold(category)]
        while (parent := self.parents.get(found[-1])) and parent not in found:
            found.append(parent)
        return found[1:]


@per_version
def schema() -> Schema:
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT term, count(DISTINCT product_id) "
            "FROM (SELECT unnest(terms) term, product_id FROM catalog_offer) t GROUP BY term"
        )
        counts = dict(cursor.fetchall())
        cursor.execute(
            "SELECT key, min(value::float8), max(value::float8) "
            "FROM catalog_offer, jsonb_each_text(numbers) GROUP BY key"
        )
        spans = {key: (low, high) for key, low, high in cursor.fetchall()}
        cursor.execute("SELECT min(price), max(price), count(DISTINCT product_id) FROM catalog_offer")
        low, high, products = cursor.fetchone()
        cursor.execute("SELECT DISTINCT jsonb_object_keys(options) FROM catalog_variant ORDER BY 1")
        options = {option_key(name): name for (name,) in cursor.fetchall()}

    keys = {
        "category": Key("category", "Category", "choices"),
        "price": Key("price", "Price", "number", span=(float(low), float(high)) if products else None),
        "brand": Key("brand", "Brand", "choice"),
    }
    for attribute in Attribute.objects.all():
        if attribute.kind != Attribute.Kind.TEXT:
            key, kind = attribute.key, cast(Kind, attribute.kind)
            keys[key] = Key(key, attribute.name, kind, attribute.unit, key in options, span=spans.get(key))
    for key, name in options.items():
        keys.setdefault(key, Key(key, name[:1].upper() + name[1:].lower(), "choice", option=True))
    labels = Term.objects.order_by("id")
    used = {term.key for term in labels if term.pk in counts}
    own = {fold(key.name).replace("colour", "color") for key in keys.values() if key.key in used or key.span}
    for read in Trait.Key:  # the merchant's own column wins, though kinds are needed beside any
        if read in used and (read == KIND or fold(read.label) not in own):
            keys.setdefault(read.value, Key(read.value, read.label, "choices", read=True))
    keys["available"] = Key("available", "In stock", "boolean")
    keys.setdefault(ON_SALE.key, ON_SALE)  # an attribute of the merchant's may have had the name first
    keys["text"] = Key("text", "Word", "text")

    terms = {}
    for term in labels:
        if term.pk in counts and keys.get(term.key, ON_SALE) is not ON_SALE:
            terms[term.pk] = Value(term.pk, term.key, term.label, counts[term.pk])
            keys[term.key].values[term.value] = terms[term.pk]
    nested = Category.objects.filter(parent__isnull=False).values_list("name", "parent__name")
    parents, categories = {fold(name): fold(parent or "") for name, parent in nested}, keys["category"].values
    tops = sorted(categories.keys() - parents.keys(), key=lambda name: (-categories[name].products, name))
    spelt = usual(tops)
    for name, head in spelt.items():
        whole = replace(categories[head], products=categories[head].products + categories[name].products)
        categories[head] = terms[whole.id] = whole
    spellings = {categories[name].id: categories[head].id for name, head in spelt.items()}
    return Schema(keys, terms, parents | spelt, products, spellings)
