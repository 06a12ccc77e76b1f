"""The categories as a shopper walks them: the header's menus, and breadcrumbs."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import yaml

from catalog.facets import found_with
from catalog.filters import Filter
from catalog.models.products import RESERVED_KEYS
from catalog.schema import Value, schema
from catalog.text import fold, words
from catalog.version import per_version
from shop.advice import Link
from shop.views.address import address_of
from shop.views.labels import is_scale, swatches
from shop.visit.values import Search

MOST_DEPARTMENTS = 8
FEWEST_LINKS, MOST_LINKS = 4, 16
_AUDIENCES = yaml.safe_load(Path(__file__).with_name("audiences.yaml").read_text("utf-8"))


@dataclass(frozen=True)
class Column:
    head: Link | None
    """Without a `url` it is only a heading."""
    links: list[Link]


@dataclass(frozen=True)
class Department:
    category: Value
    text: str
    url: str
    columns: list[Column]


@per_version
def departments() -> list[Department]:
    """The largest top categories, or those below the top one where there is only one."""
    tops = _below(None)
    if len(tops) == 1:
        tops = _below(tops[0]) or tops
    tops, audiences = tops[:MOST_DEPARTMENTS], _audiences()
    beside = found_with([*tops, *(value for values in audiences.values() for value in values)])
    return [Department(top, top.label, _link(top).url, _menu(top, audiences, beside)) for top in tops]


def trail(categories: Sequence[str]) -> list[Link]:
    """The way down to the most deeply filed of these."""
    known = schema()
    values = known.keys["category"].values
    paths = [[*reversed(known.above(name)), fold(name)] for name in categories]
    return [_link(values[name]) for name in max(paths, key=len, default=[]) if name in values]


def _below(parent: Value | None) -> list[Value]:
    """Largest first."""
    known, wanted = schema(), fold(parent.label) if parent else None
    below = [one for name, one in known.shelves.values.items() if known.parents.get(name) == wanted]
    return sorted(below, key=lambda one: -one.products)


def _audiences() -> dict[str, list[Value]]:
    """From the attribute that tells who a product is for, if there is one: each one's own value first."""
    for key in schema().keys.values():
        named = {" ".join(words(name)): value for name, value in key.values.items()}
        own = {who: [named[n] for n in names if n in named] for who, names in _AUDIENCES["columns"].items()}
        if key.key not in ("category", "brand") and all(own.values()):
            shared = [named[name] for name in _AUDIENCES["everyone"] if name in named]
            return {who: values + shared for who, values in own.items()}
    return {}


def _menu(top: Value, audiences: dict[str, list[Value]], beside: dict[int, set[int]]) -> list[Column]:
    if audiences and all(top.id in beside[values[0].id] for values in audiences.values()):
        return [_column_for(name, own, top, beside) for name, own in audiences.items()]
    if below := _below(top):
        return [Column(None, _links(below))]
    return _by_attribute(top, beside[top.id])


def _by_attribute(top: Value, present: set[int]) -> list[Column]:
    """The attribute that parts the department most finely, colours and sizes aside."""
    columns = []
    for key in schema().keys.values():
        labels = sorted((value.label for value in key.values.values() if value.id in present), key=fold)
        own = not (key.option or key.read or key.key in RESERVED_KEYS or swatches(labels) or is_scale(labels))
        if own and FEWEST_LINKS <= len(labels) <= MOST_LINKS:
            links = [Link(text=one, url=_link(top, Filter(key=key.key, value=one)).url) for one in labels]
            columns.append(Column(Link(text=key.name, url=""), links))
    return sorted(columns, key=lambda column: -len(column.links))[:1]


def _column_for(name: str, audience: list[Value], top: Value, beside: dict[int, set[int]]) -> Column:
    here = [value for value in audience if top.id in beside[value.id]]
    who = Filter.of(here[0].key, [value.label for value in here])
    stocked = [one for one in _below(top) if any(one.id in beside[value.id] for value in here)]
    return Column(Link(text=name, url=_link(top, who).url), _links(stocked, who))


def _links(categories: list[Value], *also: Filter) -> list[Link]:
    return [_link(one, *also) for one in sorted(categories[:MOST_LINKS], key=lambda one: fold(one.label))]


def _link(category: Value, *also: Filter) -> Link:
    filters = (Filter(key=category.key, value=category.label), *also)
    return Link(text=category.label, url=address_of(Search(filters=filters)))
