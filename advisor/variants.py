"""Works out which variant of a product a shopper means, or what to ask."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from advisor.agent import Fact, fact
from advisor.language.options import choose
from catalog.filters import same
from catalog.indexing import option_key
from catalog.records import Record, VariantRecord
from shop import cart
from shop.describing import listed
from shop.visit.values import VisitState


@dataclass
class Settling:
    variant: VariantRecord | None = None
    option: str = ""
    values: list[str] = field(default_factory=list)
    """What to offer for `option`, where no variant is settled."""
    options: dict[str, str] = field(default_factory=dict)
    """What is settled so far."""
    facts: list[Fact] = field(default_factory=list)


def having(variants: Sequence[VariantRecord], wanted: Mapping[str, Sequence[str]]) -> list[VariantRecord]:
    return [v for v in variants if all(v.options.get(name) in values for name, values in wanted.items())]


def _values(variants: Sequence[VariantRecord], name: str) -> list[str]:
    return list(dict.fromkeys(variant.options[name] for variant in variants if name in variant.options))


def settle(product: Record, words: Sequence[str], known: Mapping[str, str], state: VisitState) -> Settling:
    """The shopper's words come first, then `known`, then what they picked on the page or filtered by."""
    stocked = [variant for variant in product.variants if variant.available]
    if not stocked:
        return Settling(facts=[fact("sold_out", item=product.name)])
    chosen = choose(product, words)
    if all(len(values) == 1 for values in product.options.values()):
        chosen.missing = [word for word in chosen.missing if not word.isdigit()]  # a count, and no size
    wanted = {name: [value] for name, value in known.items()} | chosen.values
    if not having(product.variants, wanted) and state.question and state.question.options == known:
        wanted = chosen.values  # an answer may start afresh from a combination that didn't exist
    fitting = having(product.variants, wanted)
    if chosen.missing or not any(variant.available for variant in fitting):
        named = listed([listed(values, "or") for values in wanted.values()])
        if chosen.missing or not fitting:
            problem = fact("no_such_variant", name=product.name, wanted=listed(chosen.missing) or named)
        else:
            problem = fact("sold_out", item=cart.title(product.name, {"": named}))
        return _offer(product, stocked, wanted, problem)
    for hint in _hints(product, state):
        narrowed = having(fitting, {name: values for name, values in hint.items() if name not in wanted})
        fitting = narrowed if any(variant.available for variant in narrowed) else fitting
    for name in product.options:
        if len(_values(fitting, name)) > 1:
            settled = {
                other: values[0]
                for other in product.options
                if len(values := _values(fitting, other)) == 1 and other in wanted
            }
            return Settling(
                option=name, values=_values([v for v in fitting if v.available], name), options=settled
            )
    return Settling(variant=next(variant for variant in fitting if variant.available))


def _hints(product: Record, state: VisitState) -> list[dict[str, list[str]]]:
    picked = [v for v in product.variants if v.id == state.picked_variant]
    filtered = [
        {name: [value for value in values if any(same(value, other) for other in one.values)]}
        for name, values in product.options.items()
        for one in state.search.filters
        if one.key == option_key(name) and one.side == "wanted"
    ]
    return [*({name: [value] for name, value in v.options.items()} for v in picked), *filtered]


def _offer(
    product: Record, stocked: list[VariantRecord], wanted: dict[str, list[str]], problem: Fact
) -> Settling:
    """Give up one of the options asked for, and offer what is in stock with the others."""
    for name in sorted(
        product.options,
        key=lambda name: (
            len(product.options[name]) == 1,
            name in wanted and len(wanted) < len(product.options),
        ),
    ):
        others = {other: values for other, values in wanted.items() if other != name}
        if values := _values(having(stocked, others), name):
            settled = {other: own[0] for other, own in others.items() if len(own) == 1}
            return Settling(option=name, values=values, options=settled, facts=[problem])
    first = next(iter(product.options), "")
    return Settling(option=first, values=_values(stocked, first), facts=[problem])
