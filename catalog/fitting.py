"""The merchant's fit rules: which products go together, and which don't."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from catalog.filters import Filter, Scalar, same
from catalog.indexing import option_key
from catalog.models import FitRule
from catalog.records import Record
from catalog.schema import schema
from catalog.text import fold
from catalog.version import per_version


@dataclass(frozen=True)
class Rule:
    accessory: str
    main: str
    key: str


@dataclass(frozen=True)
class Item:
    """A product, with the options chosen so far."""

    product: Record
    options: Mapping[str, str] = field(default_factory=dict)

    def is_a(self, category: str) -> bool:
        return any(fold(category) in (fold(own), *schema().above(own)) for own in self.product.categories)

    def values(self, key: str) -> tuple[Scalar, ...]:
        picked = tuple(value for name, value in self.options.items() if option_key(name) == key)
        return picked or (self.product.details[key].values if key in self.product.details else ())

    def matches(self, key: str, categories: Sequence[str]) -> list[Filter]:
        """Filters for the products of these categories that share a value with this one."""
        return [Filter.of("category", categories), Filter.of(key, self.values(key))]


@per_version
def rules() -> list[Rule]:
    found = FitRule.objects.order_by("pk").values_list("accessory__name", "main__name", "attribute__key")
    return [Rule(*row) for row in found]


def misfits(rule: Rule, accessory: Item, main: Item, among: Sequence[Item]) -> bool:
    """False where a value is unknown, or where the accessory fits something else among these."""
    own = accessory.values(rule.key)
    if not (accessory.is_a(rule.accessory) and main.is_a(rule.main) and own and main.values(rule.key)):
        return False
    mains = (other for other in among if other is not accessory and other.is_a(rule.main))
    return not any(same(a, b) for other in mains for a in other.values(rule.key) for b in own)


def accessories_for(item: Item) -> list[list[Filter]]:
    """One search for each rule that names accessories for it."""
    own = (rule for rule in rules() if item.is_a(rule.main) and item.values(rule.key))
    return [item.matches(rule.key, [rule.accessory]) for rule in own]


def mains_for(item: Item) -> list[list[Filter]]:
    """One search for each rule that makes it an accessory."""
    own = (rule for rule in rules() if item.is_a(rule.accessory) and item.values(rule.key))
    return [item.matches(rule.key, [rule.main]) for rule in own]
