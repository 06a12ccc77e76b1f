"""The JSON forms of cards, states and turns."""

from catalog.filters import Filter, Scalar
from catalog.records import Record
from catalog.search import PAGE_SIZE, Card, search
from shop.advice import Answer
from shop.api.protocol import Json
from shop.cart import priced
from shop.visit.values import VisitState


def _scalar(value: Scalar) -> Scalar | int:
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _filter(one: Filter) -> Json:
    value = [_scalar(v) for v in one.value] if isinstance(one.value, tuple) else _scalar(one.value)
    return {"key": one.key, "operator": one.operator, "value": value, "by": one.by}


def card(one: Card) -> Json:
    return one.model_dump(mode="json", exclude={"variants", "left"})


def product(one: Card, whole: Record) -> Json:
    return card(one) | {
        "description": whole.description,
        "categories": whole.categories,
        "attributes": {
            key: list(detail.values) if detail.kind == "choices" else _scalar(detail.values[0])
            for key, detail in whole.details.items()
        },
        "variants": [
            {"sku": v.sku, "options": v.options, "price": str(v.price), "available": v.available}
            for v in whole.variants
        ],
    }


def state(visit: VisitState) -> Json:
    results = search(visit.search.query, PAGE_SIZE)
    return {
        "filters": [_filter(one) for one in visit.search.filters],
        "text": visit.search.text,
        "sort": visit.search.sort,
        "total": results.total,
        "grid": [one.ref for one in results.cards],
        "cart": [
            {"ref": line.ref, "options": line.options, "quantity": line.quantity} for line in visit.cart
        ],
        "cart_total": f"{priced(visit.cart).total:.2f}",
    }


def turn(answer: Answer, visit: VisitState) -> Json:
    return answer.model_dump(mode="json", exclude={"picks"}) | {
        "cards": [card(pick.card) | {"reason": pick.reason, "group": pick.group} for pick in answer.picks],
        "state": state(visit),
    }
