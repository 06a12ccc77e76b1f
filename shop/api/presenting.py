"""From the shop's values to the API's shapes."""

from decimal import Decimal

from catalog.filters import Filter, Scalar
from catalog.records import Record
from catalog.search import PAGE_SIZE, Card, search
from shop.advice import Answer
from shop.api import shapes
from shop.cart import priced
from shop.visit.values import VisitState


def _value(value: Scalar) -> shapes.Value:
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _filter(one: Filter) -> shapes.Filter:
    value = [_value(v) for v in one.value] if isinstance(one.value, tuple) else _value(one.value)
    return shapes.Filter(key=one.key, operator=one.operator, value=value, by=one.by)


def card(one: Card) -> shapes.Card:
    return shapes.Card(**dict(one))


def product(one: Card, whole: Record) -> shapes.Product:
    return shapes.Product(
        **dict(card(one)),
        description=whole.description,
        categories=list(whole.categories),
        attributes={
            key: list(detail.values) if detail.kind == "choices" else _value(detail.values[0])
            for key, detail in whole.details.items()
        },
        variants=[shapes.Variant.model_validate(variant, from_attributes=True) for variant in whole.variants],
    )


def state(visit: VisitState) -> shapes.State:
    results = search(visit.search.query, PAGE_SIZE)
    return shapes.State(
        filters=[_filter(one) for one in visit.search.filters],
        text=visit.search.text,
        sort=visit.search.sort,
        total=results.total,
        grid=[one.ref for one in results.cards],
        cart=[shapes.CartLine(**dict(line)) for line in visit.cart],
        cart_total=priced(visit.cart).total.quantize(Decimal("0.01")),
    )


def turn(number: int | None, answer: Answer, visit: VisitState) -> shapes.Turn:
    cards = [shapes.Pick(**dict(pick.card), reason=pick.reason, group=pick.group) for pick in answer.picks]
    return shapes.Turn(**dict(answer), id=number, cards=cards, state=state(visit))
