"""What the store sells, in a few words."""

from advisor.agent import Fact, fact
from catalog.schema import schema
from shop.describing import listed

MOST = 8


def departments() -> list[str]:
    """The largest categories at the highest level that has more than one."""
    known = schema()
    categories = known.shelves.values
    partial = {
        name: value for name, value in categories.items() if value.products < known.products
    } or categories
    top = [value for name, value in partial.items() if known.parents.get(name) not in partial]
    labels = [value.label for value in sorted(top, key=lambda value: -value.products)[:MOST]]
    return [label[:1].upper() + label[1:] for label in labels]


def what_is_sold() -> list[Fact]:
    kinds = departments()
    return [fact("range", kinds=listed([kind.lower() for kind in kinds]))] if kinds else []
