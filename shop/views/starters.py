"""What the chat offers to say: about the whole store, and about the page that is open."""

from urllib.parse import unquote, urlsplit

from django.urls import Resolver404, resolve

from catalog.filters import Filter
from catalog.records import Record, record
from catalog.search import count_each
from shop import articles
from shop.advice import advisor
from shop.models import Order
from shop.orders import lifecycle
from shop.orders.access import Owner, orders_of

# By a word in an article's title.
POLICY_QUESTIONS = {
    "return": "What is your return policy?",
    "refund": "What is your refund policy?",
    "shipping": "How much is shipping?",
    "delivery": "How long does delivery take?",
}


def for_store() -> list[str]:
    titles = [title.lower() for title in articles.shown().values_list("title", flat=True)]
    known = [question for word, question in POLICY_QUESTIONS.items() if any(word in one for one in titles)]
    policies = known or [f"What is your policy on {title}?" for title in titles]
    return [*advisor().starters(), *policies[:1]]


def for_page(address: str, owner: Owner) -> list[str]:
    """Empty unless the address is a product's, or that of an order of the owner's."""
    try:
        route = resolve(unquote(urlsplit(address).path))
    except (ValueError, Resolver404):
        return []
    if route.url_name == "product" and (product := record(route.kwargs["ref"])):
        return _for_product(product)
    if route.url_name in ("order", "order_thanks"):
        order = orders_of(owner).filter(number=route.kwargs["number"]).first()
        return _for_order(order) if order else []
    return []


def _for_product(product: Record) -> list[str]:
    kind = [Filter(key="category", value=name) for name in product.categories[:1]]
    lower = Filter(key="price", operator="<", value=float(min(one.price for one in product.variants)))
    alike, cheaper = count_each([kind, [*kind, lower]])
    options = [name.lower() for name, values in product.options.items() if len(values) > 1]
    offered = {
        "Tell me about this one": True,
        **{
            f"Which {name}s does it come in?": True for name in options if name in ("size", "color", "colour")
        },
        "More like this": alike > 1,
        "Anything cheaper than this?": cheaper > 0,
    }
    return [text for text, fits in offered.items() if fits]


def _for_order(order: Order) -> list[str]:
    offered = {
        f"Where is order {order.number}?": order.status != Order.Status.CANCELLED,
        f"Cancel order {order.number}": not lifecycle.why_not_cancel(order),
        f"Return order {order.number}": bool(lifecycle.returnable(order)),
        f"Reorder order {order.number}": True,
    }
    return [text for text, fits in offered.items() if fits]
